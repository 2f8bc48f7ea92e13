"""The faults of a deck that a program can see."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.decks import spelling
from game.decks.deck import Deck, Place
from game.decks.kinship import Kinship, kinship
from game.decks.library import OUR_FOLDER
from game.resources import fonts
from game.rules.entry import Entry
from game.text.messages import Message, msg

MOST_PERCENT = 2
# In a small deck, 2 % is a single card.
_SMALLEST_DECK_FOR_SHARES = 50
_FEWEST_USES_TO_REPORT = 5


@dataclass(frozen=True, slots=True)
class Report:
    faults: tuple[Message, ...]
    #: Worth knowing, and no reason to fail.
    remarks: tuple[Message, ...]


def report(deck: Deck, *, ours: bool = False) -> Report:
    """A spelling mistake is a fault in `ours`, and a remark in people's decks, which are full of names."""
    faults = [*deck.skipped, *_card_faults(deck), *missing_characters(deck), *_overused(deck)]
    skipped = set(deck.skipped)
    remarks = [*(warning for warning in deck.warnings if warning not in skipped), *_unequal_colours(deck)]
    misspelt = _misspelt(deck, ours=ours)
    if misspelt is None:
        remarks.append(
            msg("Spelling was not checked: that needs hunspell and a dictionary of the deck’s language.")
        )
    else:
        (faults if ours else remarks).extend(misspelt)
    return Report(tuple(faults), tuple(remarks))


def missing_characters(deck: Deck) -> list[Message]:
    """One message for each entry with a character that no font has."""
    texts = [
        "".join((entry.word, *entry.forbidden, entry.colour or "", entry.theme or ""))
        for entry in deck.entries
    ]
    if not (missing := set(fonts.undrawable("".join(texts)))):
        return []
    return [
        place.note(msg("no font of the game can draw {characters}", characters=_spell_out(text, missing)))
        for place, text in zip(deck.places, texts, strict=True)
        if not missing.isdisjoint(text)
    ]


def _spell_out(text: str, missing: set[str]) -> str:
    """With code points, since the screen that shows this message cannot draw them either."""
    characters = [character for character in dict.fromkeys(text) if character in missing]
    named = [f"{character} (U+{ord(character):04X})" for character in characters[:3]]
    return ", ".join(named) + ("…" if len(characters) > 3 else "")


def _rows(deck: Deck) -> Iterator[tuple[Place, Entry]]:
    return zip(deck.places, deck.entries, strict=True)


def _same(forbidden: str) -> str:
    return Entry(forbidden, ()).key


def _card_faults(deck: Deck) -> Iterator[Message]:
    for place, entry in _rows(deck):
        seen: set[str] = set()
        for forbidden in entry.forbidden:
            if _same(forbidden) in seen:
                yield place.note(
                    msg("“{forbidden}” is forbidden twice for “{word}”", forbidden=forbidden, word=entry.word)
                )
            elif fault := _needless(entry.word, forbidden):
                yield place.note(fault)
            seen.add(_same(forbidden))


def _needless(word: str, forbidden: str) -> Message | None:
    match kinship(word, forbidden):
        case Kinship.SAME:
            return msg("“{word}” is among its own forbidden words", word=word)
        case Kinship.PART:
            return msg("“{forbidden}” and “{word}” have a part in common", forbidden=forbidden, word=word)
        case Kinship.DERIVED:
            return msg("“{forbidden}” and “{word}” are of the same family", forbidden=forbidden, word=word)
        case None:
            return None


def _overused(deck: Deck) -> Iterator[Message]:
    if len(deck.entries) < _SMALLEST_DECK_FOR_SHARES:
        return
    uses: dict[str, list[Place]] = {}
    for place, entry in _rows(deck):
        for key in dict.fromkeys(map(_same, entry.forbidden)):
            uses.setdefault(key, []).append(place)
    for key, places in uses.items():
        if len(places) >= _FEWEST_USES_TO_REPORT and len(places) * 100 > MOST_PERCENT * len(deck.entries):
            yield places[0].note(
                msg(
                    "“{forbidden}” is forbidden on {count} cards out of {total}, more than {percent} %",
                    forbidden=key,
                    count=len(places),
                    total=len(deck.entries),
                    percent=MOST_PERCENT,
                )
            )


def _unequal_colours(deck: Deck) -> Iterator[Message]:
    sizes = Counter(entry.colour for entry in deck.entries)
    if len(set(sizes.values())) > 1:
        listed = ", ".join(f"{colour or '–'} {size}" for colour, size in sizes.most_common(12))
        yield msg("The colours are not all the same size: {sizes}.", sizes=listed)


def _misspelt(deck: Deck, *, ours: bool) -> list[Message] | None:
    rows = [spelling.tokens(" ".join((entry.word, *entry.forbidden))) for entry in deck.entries]
    words = {word for row in rows for word in row}
    if not ours:
        unknown = spelling.unknown_in_likeliest_language(words)
    elif unknown := spelling.unknown_words(words, spelling.DICTIONARIES[deck.name]):
        unknown = spelling.without_accepted(unknown, _accepted_words(deck.name))
    if unknown is None:
        return None
    return [
        place.note(msg("“{word}” is not in the dictionary", word=word))
        for place, row in zip(deck.places, rows, strict=True)
        for word in dict.fromkeys(row)
        if word in unknown
    ]


def _accepted_words(name: str) -> list[str]:
    path = OUR_FOLDER / f"{name}.words"
    return unicodedata.normalize("NFC", path.read_text("utf-8")).splitlines() if path.exists() else []
