"""Which entry comes next."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
from operator import attrgetter
from random import Random

from game.rules.entry import Entry

#: A match takes this many entries with it, some forty times what it uses, so a huge deck makes no huge save.
RESERVE = 4096
#: Besides a deck's own colours, a table may choose its colourless entries, or all of them mixed.
NO_COLOUR, ALL_COLOURS = "", "*"


def colours_of(entries: Iterable[Entry]) -> list[str | None]:
    """In order of first appearance. Entries without a colour form one colour."""
    return list(dict.fromkeys(map(attrgetter("colour"), entries)))


def arrange(
    entries: Sequence[Entry],
    seen: Mapping[str, int],
    colour: str | None,
    rng: Random,
    skipped_levels: Collection[str] = (),
) -> tuple[Entry, ...]:
    """The order in which a match deals: the unseen, colour by colour from `colour`, then the longest unseen.

    `seen` gives each seen entry's key a number that grows with time.
    With ALL_COLOURS the colours are mixed. Some entries of the skipped levels are kept too.
    """
    colours = colours_of(entries)
    first = colours.index(colour) if colour in colours else 0
    spread = 1 if colour == ALL_COLOURS else len(colours)
    rank = {each: (index - first) % spread for index, each in enumerate(colours)}
    shuffled = list(entries)
    rng.shuffle(shuffled)
    shuffled.sort(key=lambda entry: (1, seen[entry.key]) if entry.key in seen else (0, rank[entry.colour]))
    room = {True: RESERVE, False: RESERVE // 2}
    kept = []
    for entry in shuffled:
        is_wanted = entry.level not in skipped_levels
        room[is_wanted] -= 1
        if room[is_wanted] >= 0:
            kept.append(entry)
    return tuple(kept)


class Mix(StrEnum):
    """When guests' cards, or one's own, are dealt."""

    FIRST = "first"
    #: Every third card of the match.
    MIXED = "mixed"


@dataclass(frozen=True, slots=True)
class Extras:
    """Cards that are dealt apart from the entries, each list in dealing order."""

    guests: tuple[Entry, ...] = ()
    guests_mix: Mix = Mix.FIRST
    #: From people's own decks. Each jumps the queue once.
    own: tuple[Entry, ...] = ()
    own_mix: Mix = Mix.FIRST
    #: The children's pack, where the table plays our decks.
    children: tuple[Entry, ...] = ()


NO_EXTRAS = Extras()


@dataclass(frozen=True, slots=True)
class Request:
    """What one turn needs of its next card."""

    drawn: Collection[Entry] = ()
    for_child: bool = False
    guessers: Collection[str] = ()
    skipped_levels: Collection[str] = ()


@dataclass(frozen=True, slots=True)
class Pack:
    """Deals in order, then the longest unseen first. A card that does not suit a turn keeps its place."""

    entries: tuple[Entry, ...]
    extras: Extras = NO_EXTRAS
    #: The key of each card dealt so far, repeats included.
    dealt: tuple[str, ...] = ()
    banned: frozenset[str] = frozenset()

    def draw(self, request: Request) -> tuple[Entry, Pack] | None:
        """The next entry that suits this turn and the pack without it, or None if it has had them all."""
        entry = next(self.upcoming(request), None)
        return (entry, replace(self, dealt=(*self.dealt, entry.key))) if entry else None

    def upcoming(self, request: Request) -> Iterator[Entry]:
        this_turn = {entry.key for entry in request.drawn}
        cards = chain(self._queue_jumpers(request), self._ordinary(request))
        return (entry for entry in cards if entry.key not in this_turn)

    def may_ban(self, entry: Entry) -> bool:
        """A match needs one card to go on."""
        return any(other.key not in self.banned | {entry.key} for other in self.entries)

    def _queue_jumpers(self, request: Request) -> Iterator[Entry]:
        spent, is_third = self.banned.union(self.dealt), len(self.dealt) % 3 == 2
        for cards, mix in (
            (self.extras.guests, self.extras.guests_mix),
            (self.extras.own, self.extras.own_mix),
        ):
            for entry in cards if (mix is Mix.FIRST or is_third) and not request.for_child else ():
                is_guessed_by_author = any(author in request.guessers for author in entry.authors)
                if (
                    entry.key not in spent
                    and entry.level not in request.skipped_levels
                    and not is_guessed_by_author
                ):
                    yield entry

    def _ordinary(self, request: Request) -> Iterator[Entry]:
        """From the first of these selections that has a card at all."""
        selections: tuple[tuple[tuple[Entry, ...], Callable[[Entry], bool]], ...] = (
            (self.entries, lambda entry: entry.level not in request.skipped_levels),
            (self.entries, lambda entry: True),
        )
        if request.for_child:
            selections = (
                (self.extras.children, lambda entry: True),
                (self.entries, lambda entry: entry.level == "easy" and not entry.adults_only),
                (self.entries, lambda entry: not entry.adults_only),
            )
        for entries, suits in selections:
            if any(suits(entry) and entry.key not in self.banned for entry in entries):
                return self._longest_unseen_first(filter(suits, entries))
        return iter(())

    def _longest_unseen_first(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        last_dealt, seen = {key: number for number, key in enumerate(self.dealt)}, []
        for entry in entries:
            if (key := entry.key) in last_dealt:
                seen.append(entry)
            elif key not in self.banned:
                yield entry
        yield from sorted(
            (each for each in seen if each.key not in self.banned), key=lambda e: last_dealt[e.key]
        )
