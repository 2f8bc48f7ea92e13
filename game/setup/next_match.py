"""The next match, as set-up has it so far."""

from __future__ import annotations

from dataclasses import fields, replace
from typing import Any

from game.setup.catalogue import CardPool, Catalogue
from game.storage.document import Document
from game.table.choices import Choices, FlagChoices
from game.text.messages import Message, Problem


class NextMatch:
    """Every change is remembered for the next evening, but not what a flag has set."""

    def __init__(self, catalogue: Catalogue, stored: Document[Choices], flags: FlagChoices) -> None:
        self.catalogue, self.flags, self._stored = catalogue, flags, stored
        self.choices = replace(stored.value, **flags)
        self._pool: CardPool | None = None

    @property
    def pool(self) -> CardPool:
        if self._pool is None:
            self._pool = self.catalogue.pool(self.choices)
        return self._pool

    def choose(self, choices: Choices) -> None:
        """Raises Problem, and changes nothing, if a newly chosen deck cannot be read."""
        if _card_filters(choices) != _card_filters(self.choices):
            self._pool = self.catalogue.pool(choices)
        after = {field.name: getattr(choices, field.name) for field in fields(choices)}
        changed = {name: value for name, value in after.items() if value != getattr(self.choices, name)}
        kept = {name: self._without_flag(name, value) for name, value in changed.items()}
        if kept.keys() & {"mode", "teams", "first_team"}:  # Each only makes sense with the others.
            kept |= {"mode": choices.mode, "teams": choices.teams, "first_team": choices.first_team}
        self.choices = choices
        self._stored.save(replace(self._stored.value, **kept))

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
        self._pool = self.catalogue.pool(self.choices)
        return problems


def _card_filters(choices: Choices) -> object:
    return choices.decks, choices.skipped_levels, choices.skipped_themes
