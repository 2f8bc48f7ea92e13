"""Which entry comes next."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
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
    """Dealt round and round, so that the card that comes again is always the longest unseen."""

    entries: tuple[Entry, ...]
    cursor: int = 0
    banned: frozenset[str] = frozenset()

    def draw(self, drawn_this_turn: Collection[Entry]) -> tuple[Entry, Pack] | None:
        """The next entry and the pack without it, or None when this turn has had them all."""
        for cursor in range(self.cursor, self.cursor + len(self.entries)):
            entry = self.entries[cursor % len(self.entries)]
            if entry in drawn_this_turn:
                break
            if entry.key not in self.banned:
                return entry, replace(self, cursor=cursor + 1)
        return None

    def may_ban(self, entry: Entry) -> bool:
        """A match needs one card to go on."""
        return len(self.banned | {entry.key}) < len(self.entries)
