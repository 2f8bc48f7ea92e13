"""The next match, as set-up has it so far."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from game.rules.house_rules import HouseRule
from game.rules.modes.together import paces
from game.rules.track import Track
from game.setup.catalogue import CardPool, Catalogue
from game.setup.lengths import fitted, with_limit
from game.storage.document import Document
from game.table.choices import Choices, FlagChoices
from game.text.messages import Message, Problem


class NextMatch:
    """Every change is remembered for the next evening, but not what a flag has set."""

    def __init__(self, catalogue: Catalogue, stored: Document[Choices], flags: FlagChoices) -> None:
        self.catalogue, self.flags, self._stored = catalogue, flags, stored
        self.choices = replace(stored.value, **flags)
        if "rounds" in flags:
            self.choices = replace(self.choices, minutes=None)
        self._pool: CardPool | None = None

    @property
    def track(self) -> Track:
        return self.track_of(self.choices.board)

    def track_of(self, board: str) -> Track:
        """For estimates and advice. If the board no longer reads, starting the match will say so."""
        with suppress(Problem):
            return self.catalogue.track(board)
        return self.catalogue.track(Choices().board)

    @property
    def pool(self) -> CardPool:
        if self._pool is None:
            self._pool = self.catalogue.pool(self.choices)
        return self._pool

    def choose(self, choices: Choices) -> None:
        """Raises Problem, and changes nothing, if a newly chosen deck cannot be read."""
        choices = self.settled(choices)
        if _card_filters(choices) != _card_filters(self.choices):
            self._pool = self.catalogue.pool(choices)
        after = {field.name: getattr(choices, field.name) for field in fields(choices)}
        changed = {name: value for name, value in after.items() if value != getattr(self.choices, name)}
        kept = {name: self._without_flag(name, value) for name, value in changed.items()}
        if kept.keys() & {"mode", "teams", "first_team"}:  # Each only makes sense with the others.
            kept |= {"mode": choices.mode, "teams": choices.teams, "first_team": choices.first_team}
        self.choices = choices
        self._stored.save(replace(self._stored.value, **kept))

    def settled(self, choices: Choices) -> Choices:
        """These choices, with those that follow from what has changed."""
        before, count = self.choices, len(choices.teams)
        if (count > 2) != (len(before.teams) > 2):
            # Among more than two pawns, going first is too great an edge.
            rules = choices.house_rules - {HouseRule.EQUAL_TURNS}
            choices = replace(choices, house_rules=rules | {HouseRule.EQUAL_TURNS} if count > 2 else rules)
        if (choices.first_team or 0) >= count:
            choices = replace(choices, first_team=0)
        if choices.glass_seconds != before.glass_seconds and choices.ghost_pace:
            in_proportion = dict(zip(paces(before.glass_seconds), paces(choices.glass_seconds), strict=True))
            choices = replace(choices, ghost_pace=in_proportion.get(choices.ghost_pace, choices.ghost_pace))
        if choices.minutes:
            with suppress(Problem):
                if _pace_of_play(choices) != _pace_of_play(before):
                    return fitted(choices, self.catalogue.tracks_to_choose_from(choices.board))
                return with_limit(choices, self.catalogue.track(choices.board))
        return choices

    def _without_flag(self, name: str, value: Any) -> Any:
        """Of a list that a flag has set, only what people tick or untick is theirs."""
        if name not in self.flags or name == "teams" or not isinstance(value, frozenset | tuple):
            return value
        before = getattr(self.choices, name)
        stay = [each for each in getattr(self._stored.value, name) if each in value or each not in before]
        return type(value)(dict.fromkeys([*stay, *(each for each in value if each not in before)]))

    def check(self) -> list[Message]:
        """Look at the files again, drop those that no longer read, and say why."""
        problems, readable = [], []
        for name in self.choices.decks:
            try:
                self.catalogue.decks.load(name)
                readable.append(name)
            except Problem as problem:
                problems.append(problem.message)
        self.choices = replace(self.choices, decks=tuple(readable))
        try:
            self.catalogue.boards.load(self.choices.board)
        except Problem as problem:
            problems.append(problem.message)
            self.choices = replace(self.choices, board=Choices().board)
        # A flag may have changed the glass or the teams since the limit was worked out.
        self.choices = self.settled(self.choices)
        self._pool = self.catalogue.pool(self.choices)
        return problems


def _pace_of_play(choices: Choices) -> object:
    return choices.minutes, choices.mode, len(choices.teams), choices.glass_seconds, choices.ghost_pace


def _card_filters(choices: Choices) -> object:
    return choices.decks, choices.skipped_levels, choices.skipped_themes, choices.card_views
