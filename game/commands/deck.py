"""`deck show`, `deck check`, `deck add` and `deck new`. Each prints, and returns the exit code."""

from __future__ import annotations

import json
import sys
from pathlib import Path

from game.decks.cleaning import clean
from game.decks.deck import Deck
from game.decks.library import OUR_DECKS, OUR_FOLDER, DeckLibrary
from game.decks.quality import missing_characters, report
from game.decks.template import write_template
from game.rules.entry import Entry
from game.text.messages import Message, msg, nmsg
from game.text.translator import Translator

_SHOWN = ("word", "forbidden", "colour", "level", "theme")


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
    found = report(deck, ours=name in OUR_DECKS or Path(name).absolute().parent == OUR_FOLDER)
    for fault in found.faults:
        print(tr(fault))
    for remark in found.remarks:
        print(tr(msg("(remark) {remark}", remark=remark)))
    verdict = nmsg("{n} fault", "{n} faults", len(found.faults)) if found.faults else msg("no fault")
    print(tr(msg("{deck}: {size}, {verdict}.", deck=deck.name, size=_size(deck), verdict=verdict)))
    return 1 if found.faults else 0


def add(library: DeckLibrary, file: Path | str, tr: Translator) -> int:
    deck = library.add(Path(file))
    _warn(deck, tr)
    print(tr(msg("“{deck}” is in the list of decks, with {size}.", deck=deck.name, size=_size(deck))))
    return 0


def new(file: Path | str, tr: Translator) -> int:
    write_template(Path(file), tr)
    print(tr(msg("“{file}” is ready. Fill it in, then drop it on the game’s window.", file=clean(str(file)))))
    return 0


def _size(deck: Deck) -> Message:
    return nmsg("{n} card", "{n} cards", len(deck.entries))


def _line(entry: Entry) -> str:
    labels = ", ".join(filter(None, (entry.colour, entry.level, entry.theme)))
    return f"{entry.word}: {', '.join(entry.forbidden)}" + (f"  [{labels}]" if labels else "")


def _warn(deck: Deck, tr: Translator) -> None:
    for warning in (*deck.warnings, *missing_characters(deck)):
        print(tr(msg("{deck}, {warning}", deck=deck.name, warning=warning)), file=sys.stderr)
