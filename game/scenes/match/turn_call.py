"""The count before a turn: the describer is announced in full screen, and the room is told where to look."""

from __future__ import annotations

import math

import pygame
from pygame import Rect

from game.drawing import motion, theme
from game.drawing.canvas import LEFT, Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.plate import draw_plate
from game.drawing.rays import rays
from game.rules.secrecy import CardView, Viewer
from game.scenes.match import wording
from game.scenes.match.turn_sand import draw_glasses
from game.scenes.match.twist_wheel import draw_twist_banner
from game.table.intents import Kind
from game.table.sand_timer import COUNT_SECONDS
from game.table.table import Stage, Table
from game.text.messages import Message, msg
from game.text.names import team_name
from game.ui.dummy_card import HIDE_THIS_SCREEN
from game.ui.layout import inset, rows

_POP_SECONDS = 0.45
_FEET = (330, 740)
_PLATE = Rect(96, 770, 470, 96)
_NAME, _ROLE = rows(Rect(96, 54, 1728, 310), (210, 76), gap=18)
_CALLS = Rect(610, 380, 900, 400)
_TWIST = Rect(610, 802, 900, 88)
_GLASSES = Rect(1540, 370, 290, 290)
_COUNT = (1684, 800)
_NUMBER = theme.shout(240, theme.YELLOW)
_STARTER = Rect(1520, 940, 304, 84)


class TurnCall:
    def __init__(self, table: Table) -> None:
        self._table = table

    def draw(self, canvas: Canvas, viewer: Viewer) -> None:
        table, match = self._table, self._table.match
        team, age = match.teams[match.team], COUNT_SECONDS - table.sand.count_left
        colour = theme.mix(theme.TEAM_COLOURS[match.team], theme.INK, 0.08)
        canvas.put(canvas.shape(rays, colour, (_FEET[0], 540)), topleft=(0, 0))
        jump = 0 if canvas.reduced_motion else motion.arc(age % 1, 0.4)
        draw_pawn(canvas, team.pawn, match.team, _FEET, 420, mood=Mood.CHEER, lift=36 * jump, rim=8)
        draw_plate(canvas, _PLATE, match.team)
        on_plate = team_name(team) if table.describer and len(team.players) > 1 else wording.round_name(match)
        canvas.text(on_plate, theme.label(52), _PLATE.inflate(-40, -20))
        self._draw_name(canvas, table.describer or team_name(team), age)
        canvas.text(self._role(), theme.label(64), _ROLE.inflate(-760, 0))
        self._draw_calls(canvas, viewer)
        draw_twist_banner(canvas, match, _TWIST)
        draw_glasses(canvas, table, _GLASSES)
        number = canvas.text_sprite(str(math.ceil(table.sand.count_left or COUNT_SECONDS)), _NUMBER)
        if table.stage is Stage.COUNT:
            grown = 1 if canvas.reduced_motion else 0.5 + 0.5 * motion.overshoot(age % 1, 0.25)
            canvas.put(motion.zoomed(number, grown), center=_COUNT)
        if seat := table.seating.holding(table.starter):
            canvas.text(msg("Started by {device}", device=seat.label), theme.prose(30, theme.INK), _STARTER)

    @staticmethod
    def _draw_name(canvas: Canvas, name: Message | str, age: float) -> None:
        style = theme.shout(164, theme.WHITE)
        if canvas.reduced_motion or age >= _POP_SECONDS:
            canvas.text(name, style, _NAME)
        else:
            sprite, grown = canvas.text_sprite(name, style, _NAME.size), motion.overshoot(age, _POP_SECONDS)
            canvas.put(pygame.transform.scale_by(sprite, grown), center=_NAME.center)

    def _role(self) -> Message:
        table, match = self._table, self._table.match
        if match.guessing_team != match.team:
            return msg("Your partner: {guesser}", guesser=team_name(match.teams[match.guessing_team]))
        if match.cell.is_solo:
            return lone_guesser(table)
        if match.round == 1 and match.setup.forbidden:
            return msg("Get the top word guessed. Never say the others!")
        return msg("The stage is yours!")

    def _draw_calls(self, canvas: Canvas, viewer: Viewer) -> None:
        calls = wording.calls(self._table)
        if viewer is Viewer.PRIVATE_SCREEN and CardView.WINDOW in self._table.card_views.in_use:
            calls[1] = wording.Call("eye_off", HIDE_THIS_SCREEN, None)
        match, pads = self._table.match, self._table.seating.pads
        if any(pad.side in match.judges and pad.kind is not Kind.HANDSET for pad in pads):
            calls[2] = calls[2]._replace(words=msg("{watch}\nAny button buzzes.", watch=calls[2].words))
        for call, row in zip(calls, rows(_CALLS, len(calls), gap=20, at_most=150), strict=True):
            canvas.slab(row, theme.CREAM, radius=36, depth=8)
            colour = theme.LILAC if call.team is None else theme.TEAM_COLOURS[call.team]
            canvas.badge(call.icon, 96, colour, midleft=(row.x + 16, row.centery))
            canvas.text(call.words, theme.label(52), inset(row, 130, 14, 20, 8), LEFT)


def lone_guesser(table: Table) -> Message:
    return msg("{player} guesses alone", player=table.guesser) if table.guesser else msg("One guesser only")
