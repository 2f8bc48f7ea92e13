"""The way to the people screen, and the question that a team short of players gets before a match."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random

from game.app.current_match import CurrentMatch
from game.rules.modes.mode import ModeName
from game.scenes.match.line_up import LineUpScene
from game.scenes.setup.teams import TeamsScene
from game.setup.people import People
from game.setup.presets import occasion_of
from game.setup.roster import Roster
from game.setup.short_teams import other_ways, short_side
from game.table.choices import Occasion
from game.text.messages import msg, nmsg
from game.text.names import team_name
from game.ui.dialog import Answer, Dialog
from game.ui.routes import EditTeam
from game.ui.stack import Stack


def open_teams(stack: Stack, current: CurrentMatch, side: int, rng: Random) -> None:
    people = People(current, current.store.players, stack.canvas.tr, rng)
    is_family = not current.table and occasion_of(current.next_choices) is Occasion.FAMILY
    stack.push(TeamsScene(people, side, is_family=is_family))


def check_teams(stack: Stack, current: CurrentMatch, rng: Random, start: Callable[[], None]) -> None:
    """Call `start`, after a question if a team is short of players."""
    roster = current.roster
    side = short_side(roster, {phone.side for phone in current.seating.phones})
    if side is None:
        start()
        return

    def play_as(way: Roster) -> None:
        if current.roster != roster:  # A guest has come or gone on a phone since the question.
            check_teams(stack, current, rng, start)
        else:
            current.change_roster(way)
            if way.mode is ModeName.TEAMS and not set(way.teams) <= set(roster.teams):
                stack.push(LineUpScene(way.teams, start))
            else:
                start()

    answers: list[Answer] = [(label, partial(play_as, way)) for label, way in other_ways(roster, rng)]
    answers += [(msg("Add players"), partial(stack.go, EditTeam(side))), (msg("Play anyway"), start)]
    team = roster.teams[side]
    if team.players:
        heading = msg("{name} has no team-mate", name=team.names[0])
    else:
        heading = msg("{team}: no players", team=team_name(team))
    body = nmsg(
        "There is {n} name on the list. If others are playing without giving a name, play anyway.",
        "There are {n} names on the list. If others are playing without giving a name, play anyway.",
        len(roster.players),
    )
    stack.push(Dialog("short_team", heading, body, answers, pawn=(team.pawn, side)))
