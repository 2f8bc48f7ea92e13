"""Finds a forbidden word that is the word to guess, a part of it, or derived from it.

The rules are cautious, and made for French and English: a missed pair costs less than a false alarm.
"""

from __future__ import annotations

import re
from enum import Enum, auto

from game.decks.cleaning import plain_words


class Relation(Enum):
    SAME = auto()
    PART = auto()
    DERIVED = auto()


_WORD = re.compile(r"[^\W_]+")
_STOP_WORDS = frozenset(
    _WORD.findall(
        """à au aux avec ce ces dans de des du en est et il la le les ma mes mon ne ou par pas pour qu
        que qui sa sans se ses son sous sur un une an and at by for from in into is it of off on one or
        out the to up with your"""
    )
)
_SUFFIXES = frozenset(
    _WORD.findall(
        """e s es er ers ir eur euse ier iere erie age ment ement ette et elle on iste isme ique ien
        ienne eux ant ation ateur atrice oir oire able ure esse ee ing ed y ly ness ful less ist ism ian
        ic al ish ion or ery ship hood"""
    )
)
_DOING_AND_DOER = frozenset({"er", "eur", "euse", "ing"})
_SHORTEST_WORD = 4
_SHORTEST_STEM = 5


def relation(word: str, forbidden: str) -> Relation | None:
    own, other = _WORD.findall(word.casefold()), _WORD.findall(forbidden.casefold())
    if own == other and (own or word == forbidden):
        return Relation.SAME
    pairs = [(first, second) for first in _meaningful(own) for second in _meaningful(other)]
    if any(first == second for first, second in pairs):
        return Relation.PART
    if any(_are_derived(first, second) for first, second in pairs):
        return Relation.DERIVED
    if any(_is_in_compound(second, first) or _is_in_compound(first, second) for first, second in pairs):
        return Relation.PART
    return None


def _meaningful(words: list[str]) -> list[str]:
    return [word for word in words if len(word) > 1 and word not in _STOP_WORDS]


def _is_in_compound(part: str, whole: str) -> bool:
    """Snow in snowman, pluie in parapluie; but not rain in train, nor donner in abandonner."""
    long_enough = len(part) >= _SHORTEST_WORD and len(whole) >= len(part) + 3
    return long_enough and (whole.startswith(part) or (whole.endswith(part) and not part.endswith("er")))


def _are_derived(first: str, second: str) -> bool:
    short, long = sorted((first, second), key=len)
    if len(short) > 2 and long in (short + "s", short + "x"):
        return True
    if len(short) < _SHORTEST_WORD:
        return False
    short, long = "".join(plain_words(short)), "".join(plain_words(long))
    if short == long:
        return False  # Only their accents differ: pâte and pâté, tache and tâche.
    # Jardin and jardinier, swim and swimmer, bake and baking.
    bases = (short, short + short[-1:], short.removesuffix("e"))
    if any(long.startswith(base) and long[len(base) :] in _SUFFIXES for base in bases):
        return True
    return not _stems(short).isdisjoint(_stems(long))


def _stems(word: str) -> set[str]:
    stems = {word[:end] for end in range(_SHORTEST_STEM, len(word)) if word[end:] in _SUFFIXES}
    return stems | {word[:_SHORTEST_WORD]} if word[_SHORTEST_WORD:] in _DOING_AND_DOER else stems
