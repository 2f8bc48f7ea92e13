"""Judges a reading of a file: how much of it became sound cards, and whether it is a deck at all."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import median_high
from typing import TypeVar

from game.decks.cleaning import plain_words, shorten, strip_markup
from game.decks.deck import Deck, Draft, mostly_bare
from game.decks.limits import MAX_WORD_LENGTH
from game.rules.entry import MAX_FORBIDDEN
from game.text.messages import Message, Problem, msg

Name = TypeVar("Name")

_SAMPLE = 500
#: Any text is a list of lines, so a bare word counts for less than a word of a card.
_BARE_WORTH = 0.6
#: A few bad rows say nothing about a reading, however small the deck.
_FEW = 8
_TITLE_WORDS = 4
# What is left in a text that was cut in the wrong places, once its paired brackets and quotes are out.
_PAIRED = re.compile(r'(?<=.)\([^()"=;]+\)|(?<=\w )\[[\w ]+\]|"[\w ]+"')
_DEBRIS = re.compile(
    r'[][{}()";|\t]|</|/>|^\W*$(?<=[!-~]{2})|[,:=]$'
    r"|\w@\w+\.|://|\d:\d\d:\d|^[a-z]+\.\d+$|^[a-z][\w. ]{2,}="  # Addresses, times, settings.
)
# Names from programs and settings. A real card may well have one.
_TECHNICAL = re.compile(
    r"[=<>\\_@$`~]|^[#./*-]|\w: |\w/\w+[/.]|[a-z]\.[a-z]{2}|\d\.\d+\."
    r"|^[a-z]+[A-Z][a-z]|^(?:true|false|null|True|False|None)$"
)
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")
_NUMBER = re.compile(r"[-+ \d.,:/]+(?:%|px|r?em|m?s)?")


def worth(drafts: Sequence[Draft]) -> float:
    """How many of the file's words a reading puts on sound cards. The best reading has the most."""
    sound = {draft.word: draft for draft in drafts if draft.word and not (draft.fault or _flaw(draft))}
    sizes = [len(draft.forbidden) for draft in sound.values() if len(draft.forbidden) <= MAX_FORBIDDEN]
    if mostly_bare(drafts):
        return sum({0: _BARE_WORTH, 1: _BARE_WORTH / 2}.get(size, 1 + size) for size in sizes)
    return sum(1 + size for size in sizes if size)


def look_like_cards(drafts: Sequence[Draft]) -> bool:
    """Whether the file calls them cards, or they have the usual several forbidden words."""
    return bool(drafts) and (
        any(draft.named and draft.forbidden for draft in drafts)
        or median_high(len(draft.forbidden) for draft in drafts) > 2
    )


def without_side_lists(groups: Mapping[Name, list[Draft]]) -> dict[Name, list[Draft]]:
    """Leave out the notes and the lists of categories that stand beside real cards."""
    return {name: drafts for name, drafts in groups.items() if look_like_cards(drafts)} or dict(groups)


def refuse_junk(drafts: Sequence[Draft]) -> None:
    """Raise a Problem if a good part of the cards are not made of words."""
    sample = drafts[:: 1 + len(drafts) // _SAMPLE]
    flawed = [(flaw, draft) for draft in sample if (flaw := _flaw(draft))]
    # Almost any text makes cards of one or two words, so those must be cleaner to be believed.
    tolerated = max(len(sample) / 4, min(2, len(sample) / 2)) if look_like_cards(sample) else len(sample) / 6
    if len(flawed) > tolerated:
        commonest = Counter(flaw for flaw, _ in flawed).most_common(1)[0][0]
        draft = next(draft for flaw, draft in flawed if flaw == commonest)
        text = shorten(" ".join((draft.word, *draft.forbidden)))
        raise _not_cards(
            msg("{cause} ({place}: “{text}”)", cause=commonest, place=draft.location.describe(), text=text)
        )


def without_strays(drafts: list[Draft]) -> list[Draft]:
    """Mark as faulty the lines of code or of prose that stand among full cards."""
    if not look_like_cards(drafts) or drafts[0].named:
        return drafts
    return [
        draft._replace(fault=flaw) if len(draft.forbidden) == 1 and (flaw := _flaw(draft)) else draft
        for draft in drafts
    ]


def refuse_partial(deck: Deck, drafts: Sequence[Draft], text: str) -> None:
    """Raise a Problem if the deck leaves out most of its file, of which `text` is all the text."""
    named = any(draft.named for draft in drafts)
    # Under headings a repeated word is only a double. Without, it may be a key of the file.
    tried = len({draft.word.casefold() for draft in drafts}) if named else len(drafts)
    if (lost := min(tried - len(deck.entries), len(deck.skipped))) > max(_FEW, 1.5 * len(deck.entries)):
        cause = msg(
            "{lost} of its {total} cards cannot be played ({example})",
            lost=lost,
            total=tried,
            example=deck.skipped[0],
        )
        raise _not_cards(cause)
    word, count = Counter(draft.word for draft in drafts if draft.word).most_common(1)[0]
    if not named and count > max(_FEW / 2, len(drafts) / (MAX_FORBIDDEN + 2)):
        raise _not_cards(msg("“{word}” would be the word of {count} cards", word=shorten(word), count=count))
    if not named and len(drafts) > 2 and all(draft.word in draft.forbidden for draft in drafts):
        raise _not_cards(msg("each word is among its own forbidden words"))
    if not named and len(drafts) < _SAMPLE:
        used = set(plain_words(" ".join(" ".join((draft.word, *draft.forbidden)) for draft in drafts)))
        text = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), strip_markup(text[:1_000_000]))
        words = {word for word in plain_words(text) if not word.isdigit()}
        is_plain_deck = sum(len(entry.forbidden) > 2 for entry in deck.entries) > max(1, len(drafts) / 2)
        if len(words - used) > max(_TITLE_WORDS, len(words) * (0.85 if is_plain_deck else 0.3)):
            raise _not_cards(msg("most of it is something other than cards"))


def _is_sentence(text: str) -> bool:
    return len(text.split()) > 5 or text.count(",") > 1 or (" " in text and text.endswith("."))


def _not_cards(cause: Message) -> Problem:
    return Problem(
        msg(
            "{cause}. Write one card per line, as “word: forbidden, forbidden”, "
            "or label the columns “Word” and “Forbidden”.",
            cause=cause,
        )
    )


def _flaw(draft: Draft) -> Message | None:
    """What a draft is made of, if not words. Headings are trusted, short of plain debris."""
    forbidden = [strip_markup(text[:200]).strip() for text in draft.forbidden[:_FEW]]
    # A page of HTML would pass for a list of words once its tags were gone.
    word = (strip_markup(draft.word[:200]) if forbidden else draft.word[:200]).strip()
    code = msg("it holds code, markup or settings rather than cards")
    debris = sum(bool(_DEBRIS.search(_PAIRED.sub("", text))) for text in (word, *forbidden))
    if draft.named:
        return code if debris > (len(forbidden) > 1) or (not forbidden and word.count(",") > 2) else None
    half = max(1, len(forbidden) / 2)
    if forbidden:
        is_prose = len(word) > MAX_WORD_LENGTH or sum(map(_is_sentence, forbidden)) >= half
    else:
        is_prose = _is_sentence(word)
    if is_prose and not any(mark in "".join((word, *forbidden)) for mark in "{}=<;"):
        return msg("it holds sentences rather than cards")
    technical = sum(bool(_TECHNICAL.search(text)) for text in forbidden)
    if is_prose or debris or technical >= half or _TECHNICAL.search(word if len(forbidden) < 2 else ""):
        return code
    if sum(bool(_NUMBER.fullmatch(text)) for text in forbidden) * 3 > 2 * len(forbidden):
        return msg("it holds numbers rather than cards")
    return None
