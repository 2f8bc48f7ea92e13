"""The quality report of `deck check`: repeats, related words, overused words, spelling, missing glyphs."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.decks import spelling
from game.decks.deck import Deck, Location
from game.decks.library import OUR_FOLDER
from game.decks.word_families import Relation, relation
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
    """Check a deck. Misspellings are faults in `ours`, and remarks in people's, which are full of names."""
    faults = [*deck.skipped, *_card_faults(deck), *missing_characters(deck)]
    skipped = set(deck.skipped)
    remarks = [warning for warning in deck.warnings if warning not in skipped]
    remarks += [*_overused(deck), *_unequal_colours(deck)]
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
        location.note(
            msg("the game’s fonts cannot show {characters}", characters=_with_code_points(text, missing))
        )
        for location, text in zip(deck.locations, texts, strict=True)
        if not missing.isdisjoint(text)
    ]


def _with_code_points(text: str, missing: set[str]) -> str:
    """List the missing characters with their code points, since the screen cannot draw them."""
    characters = [character for character in dict.fromkeys(text) if character in missing]
    named = [f"{character} (U+{ord(character):04X})" for character in characters[:3]]
    return ", ".join(named) + ("…" if len(characters) > 3 else "")


def _rows(deck: Deck) -> Iterator[tuple[Location, Entry]]:
    return zip(deck.locations, deck.entries, strict=True)


def _key(forbidden: str) -> str:
    return Entry(forbidden, ()).key


def _card_faults(deck: Deck) -> Iterator[Message]:
    for location, entry in _rows(deck):
        seen: set[str] = set()
        for forbidden in entry.forbidden:
            if _key(forbidden) in seen:
                yield location.note(
                    msg("“{forbidden}” is forbidden twice for “{word}”", forbidden=forbidden, word=entry.word)
                )
            elif fault := _related_fault(entry.word, forbidden):
                yield location.note(fault)
            seen.add(_key(forbidden))


def _related_fault(word: str, forbidden: str) -> Message | None:
    match relation(word, forbidden):
        case Relation.SAME:
            return msg("“{word}” is among its own forbidden words", word=word)
        case Relation.PART:
            return msg("“{forbidden}” and “{word}” have a part in common", forbidden=forbidden, word=word)
        case Relation.DERIVED:
            return msg("“{forbidden}” and “{word}” share the same root", forbidden=forbidden, word=word)
        case None:
            return None


def _overused(deck: Deck) -> Iterator[Message]:
    if len(deck.entries) < _SMALLEST_DECK_FOR_SHARES:
        return
    uses: dict[str, list[Location]] = {}
    for location, entry in _rows(deck):
        for key in dict.fromkeys(map(_key, entry.forbidden)):
            uses.setdefault(key, []).append(location)
    for key, locations in uses.items():
        if len(locations) >= _FEWEST_USES_TO_REPORT and len(locations) * 100 > MOST_PERCENT * len(
            deck.entries
        ):
            yield locations[0].note(
                msg(
                    "“{forbidden}” is forbidden on {count} cards out of {total}, more than {percent} %",
                    forbidden=key,
                    count=len(locations),
                    total=len(deck.entries),
                    percent=MOST_PERCENT,
                )
            )


def _unequal_colours(deck: Deck) -> Iterator[Message]:
    sizes = Counter(entry.colour for entry in deck.entries)
    if len(set(sizes.values())) > 1:
        listed = ", ".join(f"{colour or '–'} {size}" for colour, size in sizes.most_common(12))
        yield msg("The colours have different numbers of cards: {sizes}.", sizes=listed)


def _misspelt(deck: Deck, *, ours: bool) -> list[Message] | None:
    rows = [spelling.tokens(" ".join((entry.word, *entry.forbidden))) for entry in deck.entries]
    words = {word for row in rows for word in row}
    language = deck.name.partition("-")[0]  # The pack fr-kids is in French.
    if not ours:
        unknown = spelling.unknown_in_likeliest_language(words)
    elif unknown := spelling.unknown_words(words, spelling.DICTIONARIES[language]):
        unknown = spelling.without_accepted(unknown, _accepted_words(language))
    if unknown is None:
        return None
    return [
        location.note(msg("“{word}” is not in the dictionary", word=word))
        for location, row in zip(deck.locations, rows, strict=True)
        for word in dict.fromkeys(row)
        if word in unknown
    ]


def _accepted_words(language: str) -> list[str]:
    path = OUR_FOLDER / f"{language}.words"
    return unicodedata.normalize("NFC", path.read_text("utf-8")).splitlines() if path.exists() else []
