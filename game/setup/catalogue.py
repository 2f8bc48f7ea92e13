"""The catalogue of decks and boards: choices in, a match's set-up out."""

from __future__ import annotations

import functools
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.rules.dealing import ALL_COLOURS, NO_COLOUR, arrange, colours_of
from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.match import Setup
from game.rules.modes.together import paces
from game.rules.track import Track
from game.rules.twists import Twist
from game.storage.cards import Cards
from game.table.choices import Choices
from game.text.messages import Message, Problem, msg, nmsg
from game.text.translator import Translator

if TYPE_CHECKING:
    from game.boards.board import Board
    from game.boards.library import BoardLibrary
    from game.decks.deck import Deck
    from game.decks.library import DeckLibrary

NO_CARD_LEFT = msg("No card would be left. Allow more decks, levels or themes.")


@dataclass(frozen=True, slots=True)
class CardPool:
    """The cards that some choices allow."""

    entries: tuple[Entry, ...]
    #: With those of the skipped levels, which the table may ask for between turns.
    of_any_level: tuple[Entry, ...]
    unseen: int
    #: What the decks offer, before the filters.
    themes: tuple[str, ...]
    colours: tuple[str, ...]


class Catalogue:
    """The readers of decks and boards are imported on first use, so that the title does not wait for them."""

    def __init__(self, data_dir: Path, cards: Cards, tr: Translator, rng: Random) -> None:
        self._data_dir = data_dir
        self._cards = cards
        self._tr = tr
        self._rng = rng

    @functools.cached_property
    def decks(self) -> DeckLibrary:
        from game.decks.library import DeckLibrary

        return DeckLibrary(self._data_dir)

    @functools.cached_property
    def boards(self) -> BoardLibrary:
        from game.boards.library import BoardLibrary

        return BoardLibrary(self._data_dir)

    def deck_names(self, choices: Choices) -> tuple[str, ...]:
        return choices.decks or (self._tr.language,)

    def pool(self, choices: Choices) -> CardPool:
        by_key: dict[str, Entry] = {}
        for name in self.deck_names(choices):
            for entry in self.decks.load(name).entries:
                by_key.setdefault(entry.key, entry)
        of_any_level = tuple(
            entry
            for key, entry in by_key.items()
            if key not in self._cards.banned and entry.theme not in choices.skipped_themes
        )
        allowed = tuple(entry for entry in of_any_level if entry.level not in choices.skipped_levels)
        return CardPool(
            allowed,
            of_any_level,
            unseen=sum(entry.key not in self._cards.seen for entry in allowed),
            themes=tuple(dict.fromkeys(entry.theme for entry in by_key.values() if entry.theme)),
            colours=tuple(colour or NO_COLOUR for colour in colours_of(allowed)),
        )

    def set_up(self, choices: Choices) -> Setup:
        """Raises Problem if a deck or the board cannot be read, or no card is allowed."""
        pool, track = self.pool(choices), self.boards.load(choices.board).track
        if not pool.entries:
            raise Problem(NO_CARD_LEFT)
        first_team = (
            self._rng.randrange(len(choices.teams)) if choices.first_team is None else choices.first_team
        )
        setup = Setup(
            choices.teams,
            track,
            self._in_dealing_order(pool, choices),
            first_team,
            choices.glass_seconds,
            choices.house_rules,
            choices.mode,
            choices.ghost_pace or paces(choices.glass_seconds)[0],
            choices.rounds,
            choices.forbidden,
            choices.skipped_levels,
        )
        if HouseRule.SURPRISES in choices.house_rules:
            return replace(setup, twists=tuple(self._rng.sample(list(Twist), len(Twist))))
        return setup

    def board_for(self, name: str, track: Track) -> Board:
        """The named board if it still has this track, or else a plain one, which has no files."""
        from game.boards.fallback_board import fallback_board

        with suppress(Problem):
            if (board := self.boards.load(name)).track == track:
                return board
        return fallback_board(track)

    def _in_dealing_order(self, pool: CardPool, choices: Choices) -> tuple[Entry, ...]:
        colour, seen, skipped = choices.colour, self._cards.seen, choices.skipped_levels
        if colour != ALL_COLOURS:
            first = colour if colour in pool.colours else pool.colours[0]
            return arrange(pool.of_any_level, seen, first or None, self._rng, skipped)
        original = {replace(entry, colour=None): entry for entry in pool.of_any_level}
        return tuple(original[entry] for entry in arrange(list(original), seen, None, self._rng, skipped))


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
