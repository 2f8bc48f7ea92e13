"""Which entry comes next."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from random import Random

from game.rules.entry import Entry

#: A match takes this many entries with it, some forty times what it uses, so a huge deck makes no huge save.
RESERVE = 4096
#: Besides a deck's own colours, a table may choose its colourless entries, or all of them mixed.
NO_COLOUR, ALL_COLOURS = "", "*"


def colours_of(entries: Iterable[Entry]) -> list[str | None]:
    """In order of first appearance. Entries without a colour form one colour."""
    return list(dict.fromkeys(entry.colour for entry in entries))


def arrange(
    entries: Sequence[Entry], seen: Mapping[str, int], colour: str | None, rng: Random
) -> tuple[Entry, ...]:
    """The order in which a match deals: the unseen, colour by colour from `colour`, then the longest unseen.

    `seen` gives each seen entry's key a number that grows with time.
    """
    colours = colours_of(entries)
    first = colours.index(colour) if colour in colours else 0
    rank = {each: (index - first) % len(colours) for index, each in enumerate(colours)}
    shuffled = list(entries)
    rng.shuffle(shuffled)
    shuffled.sort(key=lambda entry: (1, seen[entry.key]) if entry.key in seen else (0, rank[entry.colour]))
    return tuple(shuffled[:RESERVE])


@dataclass(frozen=True, slots=True)
class Pack:
    """Deals in order, then the longest unseen first. A card that does not suit a turn keeps its place."""

    entries: tuple[Entry, ...]
    #: The index of each card dealt so far, repeats included.
    dealt: tuple[int, ...] = ()
    banned: frozenset[str] = frozenset()

    @property
    def cursor(self) -> int:
        """How far into the entries the deal has reached: past their end once a card has come twice."""
        return max(max(self.dealt, default=-1) + 1, len(self.dealt))

    def upcoming(self) -> Iterator[int]:
        """The indexes of the cards that are not banned, the next to be dealt first."""
        latest_first = dict.fromkeys(reversed(self.dealt))
        unseen = (index for index in range(len(self.entries)) if index not in latest_first)
        return (i for i in chain(unseen, reversed(latest_first)) if self.entries[i].key not in self.banned)

    def draw(self, suits: Callable[[Entry], bool]) -> tuple[Entry, Pack] | None:
        """The next entry that suits this turn and the pack without it, or None if none does."""
        for index in self.upcoming():
            if suits(self.entries[index]):
                return self.entries[index], replace(self, dealt=(*self.dealt, index))
        return None

    def may_ban(self, entry: Entry) -> bool:
        """A match needs one card to go on."""
        return len(self.banned | {entry.key}) < len(self.entries)
