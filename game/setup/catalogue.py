"""The catalogue of decks and boards: choices in, a match's set-up out."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.rules.dealing import ALL_COLOURS, Extras, arrange
from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.match import Setup
from game.rules.modes.together import paces
from game.rules.track import Track
from game.rules.twists import Twist
from game.setup.card_pool import NO_CARD_LEFT as NO_CARD_LEFT
from game.setup.card_pool import CardPool as CardPool
from game.setup.card_pool import colour_keys, gather
from game.storage.cards import Cards
from game.table.choices import Choices
from game.text.messages import Message, Problem, msg, nmsg
from game.text.translator import Translator

if TYPE_CHECKING:
    from game.boards.board import Board
    from game.boards.library import BoardLibrary
    from game.decks.deck import Deck
    from game.decks.library import DeckLibrary
    from game.decks.packs import DeckPack


class Catalogue:
    """The readers of decks and boards are imported on first use, so that the title does not wait for them."""

    def __init__(self, data_dir: Path, cards: Cards, tr: Translator, rng: Random) -> None:
        self._data_dir = data_dir
        self._cards = cards
        self._tr = tr
        self._rng = rng
        self._tracks: dict[str, Track] = {}

    @functools.cached_property
    def decks(self) -> DeckLibrary:
        from game.decks.library import DeckLibrary

        return DeckLibrary(self._data_dir)

    @functools.cached_property
    def boards(self) -> BoardLibrary:
        from game.boards.library import BoardLibrary

        return BoardLibrary(self._data_dir)

    def deck_names(self, choices: Choices) -> tuple[str, ...]:
        """With none chosen, the base and the general packs of the game's language."""
        chosen = tuple(map(self.decks.listed_name, choices.decks))
        return chosen or tuple(name for name, pack in self._packs().items() if pack.is_general)

    def pack_named(self, kind: str) -> str:
        """The name of that kind of pack in the game's language."""
        return next(name for name, pack in self._packs().items() if pack.kind == kind)

    def describe(self, choices: Choices) -> Message | str:
        """The chosen decks, in a few words."""
        names = self.deck_names(choices)
        return self.decks.title(names[0]) if len(names) == 1 else nmsg("{n} deck", "{n} decks", len(names))

    def deck_kinds(self, choices: Choices) -> list[str]:
        """The kinds of the chosen packs, and "own" for people's decks."""
        packs = map(self.decks.pack, self.deck_names(choices))
        return list(dict.fromkeys(pack.kind if pack else "own" for pack in packs))

    def unseen(self, entries: Iterable[Entry]) -> int:
        keys = {entry.key for entry in entries}
        return len(keys - self._cards.seen.keys() - self._cards.banned.keys())

    def preload(self, choices: Choices) -> None:
        """Read the files that set-up and the match will need. Any thread may call it."""
        from game.boards.picture import overview
        from game.decks.packs import KIDS

        for board in self.tracks_to_choose_from(choices.board):
            overview(self.boards.load(board))
        for name in (*self.deck_names(choices), self.pack_named(KIDS)):
            self.decks.load(name)

    def pool(self, choices: Choices) -> CardPool:
        ours: list[Entry] = []
        own: list[Entry] = []
        for name in self.deck_names(choices):
            deck = self.decks.load(name)
            if self.decks.pack(name):
                ours += deck.entries
            else:
                own += self.decks.as_dealt(deck).entries
        return gather(own, ours, choices, self._cards)

    def set_up(self, choices: Choices, first: Sequence[Entry] = ()) -> Setup:
        """`first` are dealt before the decks' cards.

        Raises Problem if a deck or the board cannot be read, or no card is allowed.
        """
        pool, track = self.pool(choices), self.boards.load(choices.board).track
        if not pool.entries:
            raise Problem(pool.why_empty)
        first_team = (
            self._rng.randrange(len(choices.teams)) if choices.first_team is None else choices.first_team
        )
        entries = self._in_dealing_order(pool.of_any_level, choices)
        extras = Extras(children=self._children_cards(choices, first))
        if choices.own_cards and pool.is_mixed and not first:
            own = self._in_dealing_order(pool.own, choices)
            extras = replace(extras, own=own, own_mix=choices.own_cards)
            # Left among the others, they would also come out of their turn.
            jumping = {entry.key for entry in own}
            entries = tuple(sorted(entries, key=lambda entry: entry.key in jumping))
        setup = Setup(
            choices.teams,
            track,
            _starting_with(first, entries),
            first_team,
            choices.glass_seconds,
            choices.house_rules,
            choices.mode,
            choices.ghost_pace or paces(choices.glass_seconds)[0],
            choices.rounds,
            choices.forbidden,
            choices.skipped_levels,
            extras,
        )
        if HouseRule.SURPRISES in choices.house_rules:
            return replace(setup, twists=tuple(self._rng.sample(list(Twist), len(Twist))))
        return setup

    def track(self, board: str) -> Track:
        """As it was when first asked for: good enough for advice, and quick enough for each frame."""
        if board not in self._tracks:
            self._tracks[board] = self.boards.load(board).track
        return self._tracks[board]

    @staticmethod
    def is_our_board(board: str) -> bool:
        from game.boards.library import BUILT_IN

        return board in BUILT_IN

    def tracks_to_choose_from(self, board: str) -> dict[str, Track]:
        """A length may swap one of our boards for another, but never takes people's own away."""
        from game.boards.library import BUILT_IN

        return {name: self.track(name) for name in (BUILT_IN if board in BUILT_IN else (board,))}

    def board_for(self, name: str, track: Track) -> Board:
        """The named board if it still has this track, or else a plain one, which has no files."""
        from game.boards.fallback_board import fallback_board

        with suppress(Problem):
            if (board := self.boards.load(name)).track == track:
                return board
        return fallback_board(track)

    def _packs(self) -> dict[str, DeckPack]:
        return {name: pack for name, pack in self.decks.packs().items() if pack.language == self._tr.language}

    def _children_cards(self, choices: Choices, first: Sequence[Entry]) -> tuple[Entry, ...]:
        """Taken along even with no child at the table, since one may join in mid-match."""
        from game.decks.packs import KIDS, packs_in, read_pack

        languages = dict.fromkeys(filter(None, map(self.decks.language, self.deck_names(choices))))
        packs = [pack for language in languages for pack in packs_in(language) if pack.kind == KIDS]
        cards = [entry for pack in packs for entry in read_pack(pack).entries]
        choices = replace(choices, skipped_levels=frozenset())
        pool = gather([], cards, choices, self._cards)
        keys = {entry.key for entry in pool.entries}
        again = [entry for entry in first if entry.key in keys and not entry.adults_only]
        return _starting_with(again, self._in_dealing_order(pool.entries, choices))

    def _in_dealing_order(self, entries: Sequence[Entry], choices: Choices) -> tuple[Entry, ...]:
        colour, seen, skipped = choices.colour, self._cards.seen, choices.skipped_levels
        if colour != ALL_COLOURS:
            colours = colour_keys([entry for entry in entries if entry.level not in skipped])
            colour = colour if colour in colours else next(iter(colours), None)
        return arrange(entries, seen, colour or None, self._rng, skipped)


def _starting_with(first: Sequence[Entry], entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
    keys = {entry.key for entry in first}
    return (*first, *(entry for entry in entries if entry.key not in keys)) if first else entries


def deck_notices(deck: Deck) -> list[Message]:
    """The reader's warnings, cut down to what a TV can show."""
    from game.decks.quality import missing_characters

    warnings = [*deck.warnings, *missing_characters(deck)]
    notices = [msg("{deck}, {warning}", deck=deck.name, warning=warning) for warning in warnings[:2]]
    if more := len(warnings) - len(notices):
        notices.append(
            nmsg(
                "{deck}: {n} more warning. “deck check” lists them all.",
                "{deck}: {n} more warnings. “deck check” lists them all.",
                more,
                deck=deck.name,
            )
        )
    return notices
