"""The two teams: names, pawns and players."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import draw_pawn
from game.rules.teams import Team
from game.scenes.setup.name_entry import NameEntry
from game.table.choices import MAX_PLAYER_NAME, MAX_PLAYERS_IN_A_TEAM, MAX_TEAM_NAME, PAWNS
from game.table.intents import Nav
from game.text.messages import Message, msg
from game.text.names import team_name
from game.ui.dialog import Dialog
from game.ui.items import Item, grid
from game.ui.menu import BACK_BUTTON, FORWARD_BUTTON, Menu, cycled

Teams = tuple[Team, Team]

_COLUMNS = Rect(106, 180, 824, 700), Rect(990, 180, 824, 700)


def lone_player_complaint(teams: Teams) -> Message | None:
    for team in teams:
        if not team.is_playable:
            return msg(
                "{player} cannot play alone: add a team-mate, or remove the name.", player=team.players[0]
            )
    return None


class TeamsScene(Menu):
    """`keep` gets each change. In a match (`in_play`) it gets them on leaving, once both teams can play."""

    name = "teams"
    heading = msg("Teams")

    def __init__(
        self,
        teams: Teams,
        known_players: tuple[str, ...],
        rng: Random,
        keep: Callable[[Teams], None],
        *,
        side: int = 0,
        in_play: bool = False,
    ) -> None:
        self._teams = teams
        self._known_players = known_players
        self._rng = rng
        self._keep = keep
        self._in_play = in_play
        self.focus = (side, len(teams[side].players))

    def items(self) -> list[Item]:
        shuffle = Item(
            msg("Shuffle"),
            BACK_BUTTON,
            self._shuffle,
            icon="shuffle",
            hint=msg("Deal the players into two even teams, at random."),
        )
        done = Item(
            msg("Done"), FORWARD_BUTTON, self.back, colour=theme.GREEN, prompt=self.stack.prompt(Nav.BACK)
        )
        return [*self._team_items(0), *self._team_items(1), shuffle, done]

    def _team_items(self, side: int) -> list[Item]:
        team, column, colour = self._teams[side], _COLUMNS[side], theme.TEAM_COLOURS[side]
        place = grid(column.move(0, 244), 2, 92, gap=26)
        items = [
            Item(
                "",
                Rect(column.topleft, (200, 204)),
                partial(self._next_pawn, side),
                colour=colour,
                face=partial(self._draw_pawn, side),
                hint=msg("Choose another pawn."),
                key=(side, "pawn"),
            ),
            Item(
                team_name(team),
                Rect(column.x + 226, column.y, column.width - 226, 204),
                partial(self._rename_team, side),
                colour=colour,
                hint=msg("Name the team."),
                key=(side, "name"),
            ),
            *(
                Item(
                    player,
                    place(index),
                    partial(self._ask_about, side, player),
                    hint=msg("Players describe in this order."),
                    key=(side, index),
                )
                for index, player in enumerate(team.players)
            ),
        ]
        if (count := len(team.players)) < MAX_PLAYERS_IN_A_TEAM:
            hint = lone_player_complaint(self._teams) or msg(
                "Names are optional. With them, the game says whose turn it is."
            )
            items.append(
                Item(
                    msg("Add a player"),
                    place(count),
                    partial(self._add, side),
                    icon="plus",
                    hint=hint,
                    key=(side, count),
                )
            )
        return items

    def _draw_pawn(self, side: int, canvas: Canvas, rect: Rect) -> None:
        draw_pawn(canvas, self._teams[side].pawn, side, (rect.centerx, rect.bottom - 6), 196, age=self.age)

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
        self._teams = (self._teams[0], team) if side else (team, self._teams[1])
        if not self._in_play:
            self._keep(self._teams)

    def _set_players(self, side: int, players: tuple[str, ...]) -> None:
        self._change(side, replace(self._teams[side], players=players))

    @property
    def _everyone(self) -> tuple[str, ...]:
        return self._teams[0].players + self._teams[1].players

    def _next_pawn(self, side: int) -> None:
        free = [pawn for pawn in PAWNS if pawn != self._teams[1 - side].pawn]
        self._change(side, replace(self._teams[side], pawn=cycled(free, self._teams[side].pawn, 1)))

    def _rename_team(self, side: int) -> None:
        team, other = self._teams[side], self._teams[1 - side]

        def rename(name: str) -> None:
            self._change(side, replace(team, name=name))

        self.stack.push(NameEntry(msg("Team name"), team.name, MAX_TEAM_NAME, (other.name,), (), rename))

    def _enter_name(self, name: str, then: Callable[[str], None]) -> None:
        taken = tuple(player for player in self._everyone if player != name)
        self.stack.push(
            NameEntry(msg("Player’s name"), name, MAX_PLAYER_NAME, taken, self._known_players, then)
        )

    def _add(self, side: int) -> None:
        def add(name: str) -> None:
            if name:
                self._set_players(side, (*self._teams[side].players, name))
                self.focus = (side, min(len(self._teams[side].players), MAX_PLAYERS_IN_A_TEAM - 1))

        self._enter_name("", add)

    def _ask_about(self, side: int, player: str) -> None:
        def rename(name: str) -> None:
            names = (name if each == player else each for each in self._teams[side].players)
            self._set_players(side, tuple(filter(None, names)))

        def change_sides() -> None:
            if len(self._teams[1 - side].players) >= MAX_PLAYERS_IN_A_TEAM:
                self.refuse(msg("The other team is full."))
            else:
                rename("")
                self._set_players(1 - side, (*self._teams[1 - side].players, player))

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
        for side in (0, 1):
            self._set_players(side, tuple(players[side::2]))
