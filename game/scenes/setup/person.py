"""One person: the help that they get, their name and their team."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.stage import draw_stage
from game.rules.teams import Help, Player
from game.scenes.setup.name_entry import NameEntry
from game.scenes.setup.name_tag import HELP, draw_help_badge, help_offered
from game.scenes.setup.people_actions import attempt
from game.scenes.setup.team import TeamScene
from game.setup.people import People
from game.table.choices import MAX_PLAYER_NAME
from game.text.messages import msg
from game.text.names import team_name
from game.ui.items import Item, draw_tick_box
from game.ui.layout import BACK_BUTTON, BODY, CAPTION, FILL, columns, inset, rows
from game.ui.menu import Menu, draw_heading

_HELP, _ACTIONS = rows(inset(BODY, top=50, bottom=14), (FILL, 104), gap=44)


class PersonScene(Menu):
    name = "player"

    def __init__(self, people: People, name: str) -> None:
        self._people, self._name = people, name

    @property
    def _player(self) -> Player:
        return self._people.roster.player(self._name) or Player(self._name)

    def update(self, seconds: float) -> None:
        if self._name not in self._people.roster.names:  # They have left, on their phone.
            self.back()

    def items(self) -> list[Item]:
        return [
            *self._help_items(),
            *self._action_items(),
            Item("remove", msg("Remove"), BACK_BUTTON, self._remove, icon="minus"),
            self.forward_item("done", msg("Done"), self.back),
        ]

    def _help_items(self) -> Iterator[Item]:
        kinds = help_offered(self._people.roster)
        places = columns(_HELP.inflate(-580 * (len(Help) - len(kinds)), 0), len(kinds), gap=36)
        for kind, place in zip(kinds, places, strict=True):
            is_on = kind in self._player.help
            yield Item(
                kind,
                HELP[kind].name,
                place,
                partial(self._toggle, kind),
                colour=theme.CREAM if is_on else theme.PURPLE,
                face=partial(_draw_help, kind, is_on),
                hint=msg("The game remembers this for next time."),
            )

    def _action_items(self) -> Iterator[Item]:
        roster = self._people.roster
        side = roster.side_of(self._name)
        others = [] if roster.has_a_pawn_each else [n for n in range(len(roster.teams)) if n != side]
        own_pawn = side if roster.has_a_pawn_each else None
        count = 1 + len(others) + (own_pawn is not None)
        rename, *places = columns(_ACTIONS.inflate(min(580 * count - _ACTIONS.width, 0), 0), count, gap=36)
        yield Item("rename", msg("Rename"), rename, self._ask_for_name, icon="pencil")
        if own_pawn is not None:
            choose = partial(self.stack.push, TeamScene(self._people, own_pawn))
            yield Item("pawn", msg("Choose a pawn"), places[0], choose, icon="star")
        for other, place in zip(others, places, strict=False):
            move, team = partial(self._move, other), team_name(roster.teams[other])
            yield Item(
                ("move", other), msg("Move to"), place, move, value=team, colour=theme.TEAM_COLOURS[other]
            )

    def _toggle(self, kind: Help) -> None:
        attempt(self, partial(self._people.toggle_help, self._player, kind))

    def _move(self, side: int) -> None:
        if attempt(self, lambda: self._people.change(self._people.roster.with_moved(self._name, side))):
            self.back()

    def _remove(self) -> None:
        if attempt(self, partial(self._people.remove, self._name)):
            self.back()

    def _ask_for_name(self) -> None:
        roster = self._people.roster
        taken, side = [name for name in roster.names if name != self._name], roster.side_of(self._name)
        pawn = None if side is None else (roster.teams[side].pawn, side)
        self.stack.push(
            NameEntry(msg("Player’s name"), self._name, MAX_PLAYER_NAME, taken, (), self._rename, pawn)
        )

    def _rename(self, name: str) -> None:
        def rename() -> None:
            self._name = self._people.rename(self._player, name).name

        if name and self._name in self._people.roster.names:
            attempt(self, rename)

    def draw_background(self, canvas: Canvas) -> None:
        draw_stage(canvas, self.age)
        draw_heading(canvas, self._name)
        canvas.text(msg("A little help, so that everybody can play?"), theme.prose(38), CAPTION)


def _draw_help(kind: Help, is_on: bool, canvas: Canvas, rect: Rect) -> None:
    ink = theme.INK if is_on else theme.CREAM
    picture, title, words = rows(inset(rect, 28, 26, 28, 18), (210, 80, FILL))
    draw_help_badge(canvas, kind, 200, picture.center)
    draw_tick_box(canvas, Rect(picture.topleft, (64, 64)), is_on)
    canvas.text(HELP[kind].name, theme.label(58, ink), title)
    canvas.text(HELP[kind].explanation, theme.prose(36, ink), words, height=0)
