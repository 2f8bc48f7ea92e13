"""Builds a deck from drafts: cleans each card, and skips those that cannot be played."""

from __future__ import annotations

from game.decks.cleaning import clean, shorten, strip_markup
from game.decks.deck import Deck, Location, Reading, mostly_bare
from game.decks.headings import level_named
from game.decks.limits import MAX_FORBIDDEN_LENGTH, MAX_LABEL_LENGTH, MAX_WORD_LENGTH
from game.rules.entry import DIFFICULTIES, MAX_FORBIDDEN, Entry
from game.text.messages import Message, Problem, msg


def build_deck(name: str, reading: Reading) -> Deck:
    drafts = reading.drafts
    is_list = mostly_bare(drafts)
    levels = _levels({draft.level for draft in drafts})
    labels = {
        text: _label(text) for text in {text for draft in drafts for text in (draft.colour, draft.theme)}
    }
    unknown_levels = {text for text, level in levels.items() if level is None and clean(text)}
    entries: list[Entry] = []
    locations: dict[str, Location] = {}
    warnings: list[Message] = []
    if reading.rival:
        warnings.append(
            msg("it is read as {taken}, but could be {other}", taken=reading.name, other=reading.rival)
        )
    skipped: list[Message] = []
    for draft in drafts:
        forbidden = tuple(filter(None, map(_text, draft.forbidden)))
        entry = Entry(
            _text(draft.word), forbidden, labels[draft.colour], levels[draft.level], labels[draft.theme]
        )
        if not (entry.word or forbidden or draft.fault):
            continue
        if fault := draft.fault or _fault(entry, is_list) or _repeat(entry, locations):
            skipped.append(msg("{place} is skipped: {fault}", place=draft.location.describe(), fault=fault))
            warnings.append(skipped[-1])
            continue
        entries.append(entry)
        locations[entry.key] = draft.location
        if draft.doubt:
            warnings.append(draft.location.note(draft.doubt))
        if draft.level in unknown_levels:
            unknown_levels.remove(draft.level)
            remark = msg("the level “{level}” is not easy, medium or hard", level=shorten(draft.level))
            warnings.append(draft.location.note(remark))
    if not entries and skipped:
        raise Problem(msg("none of its cards can be played ({example}).", example=skipped[0]))
    if not entries:
        raise Problem(msg("it has no cards. A card is a word, then its forbidden words."))
    how = msg("Read as {reading}.", reading=msg("a list of words") if is_list else reading.name)
    return Deck(name, tuple(entries), tuple(warnings), tuple(skipped), tuple(locations.values()), how)


def _text(written: str) -> str:
    return clean(strip_markup(written))


def _label(text: str) -> str | None:
    return clean(text)[:MAX_LABEL_LENGTH].rstrip() or None


def _levels(written: set[str]) -> dict[str, str | None]:
    """Map the file's levels to the game's. Numbers and stars are spread over the three."""
    grades = {text: grade for text in written if (grade := _grade(clean(text))) is not None}
    lowest = min([1, *grades.values()])
    steps = max([len(DIFFICULTIES), *(grade - lowest + 1 for grade in grades.values())])
    return {
        text: DIFFICULTIES[(grades[text] - lowest) * len(DIFFICULTIES) // steps]
        if text in grades
        else level_named(clean(text))
        for text in written
    }


def _grade(text: str) -> int | None:
    if text and not text.strip("*★⭐"):
        return len(text)
    text = text.removesuffix(".0")
    return int(text) if text.isdecimal() and len(text) <= 2 else None


def _fault(entry: Entry, is_list: bool) -> Message | None:
    if not entry.word:
        return msg("it has no word to guess")
    if len(entry.word) > MAX_WORD_LENGTH:
        return _too_long(entry.word, MAX_WORD_LENGTH)
    if not (entry.forbidden or is_list):
        return msg("“{word}” has no forbidden word", word=entry.word)
    if len(entry.forbidden) > MAX_FORBIDDEN:
        return msg("“{word}” has more than {limit} forbidden words", word=entry.word, limit=MAX_FORBIDDEN)
    if len(longest := max(entry.forbidden, key=len, default="")) > MAX_FORBIDDEN_LENGTH:
        return _too_long(longest, MAX_FORBIDDEN_LENGTH)
    return None


def _too_long(text: str, limit: int) -> Message:
    return msg("“{word}” is longer than {limit} characters", word=shorten(text), limit=limit)


def _repeat(entry: Entry, locations: dict[str, Location]) -> Message | None:
    first = locations.get(entry.key)
    return msg("“{word}” repeats {place}", word=entry.word, place=first.describe()) if first else None
