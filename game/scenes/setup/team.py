"""One team: its pawn and its name."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.plate import draw_plate
from game.drawing.stage import draw_stage
from game.rules.teams import Team
from game.scenes.setup.name_entry import NameEntry
from game.scenes.setup.people_actions import attempt
from game.setup.people import People
from game.table.choices import MAX_TEAM_NAME, PAWNS
from game.text.messages import msg
from game.text.names import team_name
from game.ui.items import Item
from game.ui.layout import BODY, CAPTION, FILL, columns, inset, rows
from game.ui.menu import Menu, draw_heading

_PAWNS, _ACTIONS = rows(inset(BODY, top=70, bottom=14), (FILL, 104), gap=64)


class TeamScene(Menu):
    name = "team"

    def __init__(self, people: People, side: int) -> None:
        self._people, self._side = people, side
        self.focus = self._team.pawn

    @property
    def _team(self) -> Team:
        return self._people.roster.teams[self._side]

    def items(self) -> list[Item]:
        roster, items = self._people.roster, []
        for pawn, place in zip(PAWNS, columns(_PAWNS, len(PAWNS), gap=24), strict=True):
            is_taken = pawn != self._team.pawn and any(team.pawn == pawn for team in roster.teams)
            hint = msg("This pawn is taken: choose it to swap.") if is_taken else None
            choose, face = partial(self._choose, pawn), partial(self._draw_choice, pawn)
            items.append(Item(pawn, "", place, choose, colour=theme.PURPLE, face=face, hint=hint))
        if not roster.has_a_pawn_each:
            count = 1 + roster.can_remove_team
            places = columns(_ACTIONS.inflate(580 * count - _ACTIONS.width, 0), count, gap=36)
            items.append(Item("rename", msg("Rename"), places[0], self._ask_for_name, icon="pencil"))
            if roster.can_remove_team:
                label, hint = msg("Remove this team"), msg("Its players join the other teams.")
                items.append(Item("remove", label, places[1], self._remove, icon="minus", hint=hint))
        return [*items, self.forward_item("done", msg("Done"), self.back)]

    def _choose(self, pawn: str) -> None:
        if attempt(self, lambda: self._people.change(self._people.roster.with_pawn(self._side, pawn))):
            self.focus = "done"

    def _ask_for_name(self) -> None:
        teams, tr = self._people.roster.teams, self.stack.canvas.tr
        taken = [tr(team_name(team)) for side, team in enumerate(teams) if side != self._side]
        pawn = self._team.pawn, self._side
        self.stack.push(
            NameEntry(msg("Team name"), self._team.name, MAX_TEAM_NAME, taken, (), self._rename, pawn)
        )

    def _rename(self, name: str) -> None:
        renamed = self._people.roster.with_team(self._side, replace(self._team, name=name))
        if attempt(self, partial(self._people.change, renamed)):
            self.focus = "done"

    def _remove(self) -> None:
        if attempt(self, partial(self._people.change, self._people.roster.without_team(self._side))):
            self.back()

    def draw_background(self, canvas: Canvas) -> None:
        draw_stage(canvas, self.age)
        draw_heading(canvas, team_name(self._team))
        canvas.text(msg("Choose a pawn"), theme.prose(38), CAPTION)

    def _draw_choice(self, pawn: str, canvas: Canvas, rect: Rect) -> None:
        """A pawn that is taken wears its team's colour."""
        owners = {team.pawn: side for side, team in enumerate(self._people.roster.teams)}
        is_ours = pawn == self._team.pawn
        if is_ours:
            draw_plate(canvas, rect, self._side, radius=24)
            canvas.badge("found", 64, theme.GREEN, topleft=(rect.x + 14, rect.y + 14))
        feet, mood = (rect.centerx, rect.bottom - 24), Mood.CHEER if is_ours else Mood.IDLE
        age = self.age if pawn == self.focus or is_ours else None
        draw_pawn(canvas, pawn, owners.get(pawn, self._side), feet, 340, age=age, mood=mood)
