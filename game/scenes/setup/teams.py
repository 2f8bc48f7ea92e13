"""The teams screen: names, pawns and players."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import draw_pawn
from game.rules.teams import Player, Team
from game.scenes.setup.name_entry import NameEntry
from game.table.choices import MAX_PLAYER_NAME, MAX_TEAM_NAME, PAWNS
from game.table.intents import Nav
from game.text.messages import Message, msg
from game.text.names import team_name
from game.ui.dialog import Dialog
from game.ui.items import Item
from game.ui.layout import BACK_BUTTON, BODY, FILL, FORWARD_BUTTON, columns, rows
from game.ui.menu import Menu, cycled

MAX_PLAYERS_IN_A_TEAM = 8
Teams = tuple[Team, ...]


def lone_player_complaint(teams: Teams) -> Message | None:
    for team in teams:
        if not team.is_playable:
            return msg(
                "{player} cannot play alone: add a team-mate, or remove the name.", player=team.names[0]
            )
    return None


class TeamsScene(Menu):
    """`keep` gets each change. In a match (`in_play`) it gets them on leaving, once both teams can play."""

    name = "teams"
    heading = msg("Teams")

    def __init__(
        self,
        teams: Teams,
        keep: Callable[[Teams], None],
        known: tuple[str, ...],
        rng: Random,
        *,
        in_play: bool,
    ) -> None:
        self._teams, self._keep, self._in_play = teams, keep, in_play
        self._known_players, self._rng = known, rng

    def focus_on(self, side: int) -> None:
        self.focus = (side, len(self._teams[side].names))

    def items(self) -> list[Item]:
        hint, back = msg("Deal the players into two even teams, at random."), self.stack.prompt(Nav.BACK)
        shuffle = Item("shuffle", msg("Shuffle"), BACK_BUTTON, self._shuffle, icon="shuffle", hint=hint)
        done = Item("done", msg("Done"), FORWARD_BUTTON, self.back, colour=theme.GREEN, prompt=back)
        return [*(item for side in range(len(self._teams)) for item in self._team_items(side)), shuffle, done]

    def _team_items(self, side: int) -> list[Item]:
        team, colour, teams = self._teams[side], theme.TEAM_COLOURS[side], len(self._teams)
        column = columns(BODY.move(0, -20), teams, gap=120 // teams)[side]
        head, below = rows(column, (204, FILL), gap=40)
        across = 2 if column.width > 500 else 1
        pawn, name = columns(head, (200, FILL), gap=26) if across == 2 else rows(head, 2, gap=26)
        lines = rows(below, min(len(team.names), MAX_PLAYERS_IN_A_TEAM - 1) // across + 1, 26, at_most=92)
        places = [place for line in lines for place in columns(line, across, gap=26)]
        items = [
            Item(
                (side, "pawn"),
                "",
                pawn,
                partial(self._next_pawn, side),
                colour=colour,
                face=partial(self._draw_pawn, side),
                hint=msg("Choose another pawn."),
            ),
            Item(
                (side, "name"),
                team_name(team),
                name,
                partial(self._rename_team, side),
                colour=colour,
                hint=msg("Name the team."),
            ),
        ]
        for index, player in enumerate(team.names):
            ask, hint = partial(self._ask_about, side, player), msg("Players describe in this order.")
            items.append(Item((side, index), player, places[index], ask, hint=hint))
        if (count := len(team.names)) < MAX_PLAYERS_IN_A_TEAM:
            hint = lone_player_complaint(self._teams) or msg(
                "Names are optional. With them, the game says whose turn it is."
            )
            add = partial(self._add, side)
            items.append(Item((side, count), msg("Add a player"), places[count], add, icon="plus", hint=hint))
        return items

    def _draw_pawn(self, side: int, canvas: Canvas, rect: Rect) -> None:
        feet = rect.centerx, rect.bottom - 6
        draw_pawn(canvas, self._teams[side].pawn, side, feet, rect.height - 8, age=self.age)

    def back(self) -> None:
        complaint = lone_player_complaint(self._teams)
        if self._in_play and complaint:
            answers = ((msg("Go on editing"), None), (msg("Drop the changes"), self.stack.pop))
            self.stack.push(Dialog("confirm", msg("A team needs two players"), complaint, answers))
            return
        self._keep(self._teams)
        self.stack.pop()

    def _change(self, side: int, team: Team) -> None:
        team = replace(team, next_up=0)
        self._teams = (*self._teams[:side], team, *self._teams[side + 1 :])
        if not self._in_play:
            self._keep(self._teams)

    def _set_players(self, side: int, players: tuple[str, ...]) -> None:
        self._change(side, replace(self._teams[side], players=tuple(map(Player, players))))

    @property
    def _everyone(self) -> tuple[str, ...]:
        return tuple(player for team in self._teams for player in team.names)

    def _rivals(self, side: int) -> Teams:
        return self._teams[:side] + self._teams[side + 1 :]

    def _next_pawn(self, side: int) -> None:
        free = [pawn for pawn in PAWNS if all(pawn != rival.pawn for rival in self._rivals(side))]
        self._change(side, replace(self._teams[side], pawn=cycled(free, self._teams[side].pawn, 1)))

    def _rename_team(self, side: int) -> None:
        team, taken = self._teams[side], [rival.name for rival in self._rivals(side)]

        def rename(name: str) -> None:
            self._change(side, replace(team, name=name))

        self.stack.push(NameEntry(msg("Team name"), team.name, MAX_TEAM_NAME, taken, (), rename))

    def _enter_name(self, name: str, then: Callable[[str], None]) -> None:
        taken = tuple(player for player in self._everyone if player != name)
        self.stack.push(
            NameEntry(msg("Player’s name"), name, MAX_PLAYER_NAME, taken, self._known_players, then)
        )

    def _add(self, side: int) -> None:
        def add(name: str) -> None:
            if name:
                self._set_players(side, (*self._teams[side].names, name))
                self.focus = (side, min(len(self._teams[side].names), MAX_PLAYERS_IN_A_TEAM - 1))

        self._enter_name("", add)

    def _ask_about(self, side: int, player: str) -> None:
        def rename(name: str) -> None:
            names = (name if each == player else each for each in self._teams[side].names)
            self._set_players(side, tuple(filter(None, names)))

        def change_sides() -> None:
            other = (side + 1) % len(self._teams)
            if len(self._teams[other].names) >= MAX_PLAYERS_IN_A_TEAM:
                self.refuse(msg("The other team is full."))
            else:
                rename("")
                self._set_players(other, (*self._teams[other].names, player))

        answers = (
            (msg("Cancel"), None),
            (msg("Rename"), partial(self._enter_name, player, rename)),
            (msg("Other team"), change_sides),
            (msg("Remove"), partial(rename, "")),
        )
        self.stack.push(Dialog("player", player, msg("What shall we do with this player?"), answers))

    def _shuffle(self) -> None:
        players = self._rng.sample(self._everyone, len(self._everyone))
        if len(players) < 4:
            self.refuse(msg("Shuffling takes four players or more."))
            return
        for side in range(len(self._teams)):
            self._set_players(side, tuple(players[side :: len(self._teams)]))
