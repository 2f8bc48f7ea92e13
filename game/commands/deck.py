"""The `deck` subcommands. Each prints, and returns the exit code."""

from __future__ import annotations

import json
import sys
from pathlib import Path

from game.decks.cleaning import clean
from game.decks.deck import Deck
from game.decks.library import OUR_FOLDER, DeckLibrary
from game.decks.quality import missing_characters, report
from game.decks.template import write_template
from game.rules.entry import Entry
from game.text.messages import Message, Problem, msg, nmsg
from game.text.translator import Translator

_SHOWN = ("word", "forbidden", "colour", "level", "theme")

_PREVIEWED_CARDS = 5


def show(library: DeckLibrary, name: str, as_json: bool, tr: Translator) -> int:
    deck = library.load(name)
    if as_json:
        print(
            json.dumps(
                {"entries": [{field: getattr(entry, field) for field in _SHOWN} for entry in deck.entries]},
                ensure_ascii=False,
            )
        )
    else:
        print(*map(_line, deck.entries), tr(_size(deck)), sep="\n")
    _warn(deck, tr)
    return 0


def check(library: DeckLibrary, name: str, tr: Translator) -> int:
    deck = library.load(name)
    found = report(deck, ours=library.pack(name) is not None or Path(name).absolute().parent == OUR_FOLDER)
    for fault in found.faults:
        print(tr(fault))
    for remark in found.remarks:
        print(tr(msg("(remark) {remark}", remark=remark)))
    verdict = nmsg("{n} problem", "{n} problems", len(found.faults)) if found.faults else msg("no problems")
    print(tr(msg("{deck}: {size}, {verdict}.", deck=deck.name, size=_size(deck), verdict=verdict)))
    return 1 if found.faults else 0


def add(library: DeckLibrary, file: Path | str, tr: Translator) -> int:
    deck = library.add(Path(file))
    if deck.reading:
        print(tr(deck.reading))
    for entry in deck.entries[:_PREVIEWED_CARDS]:
        print(" ", _line(entry))
    if (more := len(deck.entries) - _PREVIEWED_CARDS) > 0:
        print(" ", tr(nmsg("… and {n} more card", "… and {n} more cards", more)))
    _warn(deck, tr)
    if deck.skipped:
        print(tr(nmsg("{n} row was skipped.", "{n} rows were skipped.", len(deck.skipped))))
    print(tr(msg("“{deck}” is in the list of decks, with {size}.", deck=deck.name, size=_size(deck))))
    return 0


def new(file: Path | str, tr: Translator) -> int:
    write_template(Path(file), tr)
    print(tr(msg("“{file}” is ready. Fill it in, then drop it on the game’s window.", file=clean(str(file)))))
    return 0


def list_decks(library: DeckLibrary, as_json: bool, tr: Translator) -> int:
    """A deck that cannot be read is listed with no cards, and standard error says why."""
    decks = []
    for name in library.names():
        try:
            cards = len(library.load(name).entries)
        except Problem as problem:
            cards = 0
            print(tr(problem.message), file=sys.stderr)
        title, language, ours = library.title(name), library.language(name), library.pack(name) is not None
        decks.append({"name": name, "title": title, "language": language, "cards": cards, "built_in": ours})
        if not as_json:
            size = tr(nmsg("{n} card", "{n} cards", cards))
            print(f"{name:20} {size:>13}" + (f"  {title}" if ours else ""))
    if as_json:
        print(json.dumps({"decks": decks}, ensure_ascii=False))
    return 0


def print_cards(library: DeckLibrary, name: str, file: Path | str | None, tr: Translator) -> int:
    from game.decks.printing import write_pdf

    deck = library.as_dealt(library.load(name))
    target = Path(file or f"{deck.name}.pdf")
    write_pdf(deck, target, tr)
    _warn(deck, tr)
    print(tr(msg("“{file}” is ready to print, with {size}.", file=clean(str(target)), size=_size(deck))))
    return 0


def _size(deck: Deck) -> Message:
    return nmsg("{n} card", "{n} cards", len(deck.entries))


def _line(entry: Entry) -> str:
    labels = ", ".join(filter(None, (entry.colour, entry.level, entry.theme)))
    words = f"{entry.word}: {', '.join(entry.forbidden)}" if entry.forbidden else entry.word
    return words + (f"  [{labels}]" if labels else "")


def _warn(deck: Deck, tr: Translator) -> None:
    for warning in (*deck.warnings, *missing_characters(deck)):
        print(tr(msg("{deck}, {warning}", deck=deck.name, warning=warning)), file=sys.stderr)
