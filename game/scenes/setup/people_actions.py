"""What the screens about people all do: try a change, and ask for new names."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.scenes.setup.name_entry import NameEntry
from game.setup.people import People
from game.table.choices import MAX_PLAYER_NAME
from game.text.messages import Problem, msg
from game.ui.menu import Menu


def attempt(menu: Menu, change: Callable[[], object]) -> bool:
    """Whether it was made. If not, the menu says why."""
    try:
        change()
    except Problem as problem:
        menu.refuse(problem.message)
        return False
    return True


def enter_names(menu: Menu, people: People, side: int | None) -> None:
    """One after another, for that team or with None for the smallest."""
    roster = people.roster
    if attempt(menu, roster.check_room):
        known, add = [player.name for player in people.known], partial(people.add, side=side)
        pawn = None if side is None or roster.has_a_pawn_each else (roster.teams[side].pawn, side)
        menu.stack.push(
            NameEntry(
                msg("Who is playing?"), "", MAX_PLAYER_NAME, roster.names, known, add, pawn, several=True
            )
        )
