"""Draws the board and the pawns on it."""

from __future__ import annotations

from pygame import Rect, Vector2

from game.boards.board import Board
from game.boards.picture import BoardPicture
from game.drawing import motion, theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.stage import backdrop
from game.rules.match import Match
from game.scenes.match.pawn_hops import Hops, Leg
from game.scenes.match.wording import cell_title
from game.text.messages import Message, msg
from game.ui.layout import band

#: Where cells may lie: between the team plates and the banner.
TRACK_AREA = band(156, 684)


def tag_place(tag: Rect, cell: Rect) -> Rect:
    """On the cell's lower edge, or its upper one where the banner would push the tag over the cell."""
    overlap = cell.height // 6
    below = tag.move_to(midtop=(cell.centerx, cell.bottom - overlap)).clamp(TRACK_AREA.inflate(0, 24))
    return below.move_to(bottom=cell.top + overlap) if below.collidepoint(cell.center) else below


def _steps_aside(positions: list[float]) -> list[float]:
    """In pawn widths. Pawns make way for each other as they come within a cell."""
    return [
        sum(
            max(1 - abs(own - other), 0) * ((team > rival) - (team < rival))
            for rival, other in enumerate(positions)
        )
        / 2
        for team, own in enumerate(positions)
    ]


class TrackView:
    def __init__(self, board: Board, canvas: Canvas) -> None:
        self._picture = picture = BoardPicture(board, backdrop(canvas), TRACK_AREA)
        self.cells = picture.cells
        self._pawn_height = min(max(round(picture.cells[0].height * 1.5), 84), 170)

    def draw_ground(self, canvas: Canvas, age: float) -> None:
        canvas.put(self._picture.at(0 if canvas.reduced_motion else age), topleft=(0, 0))
        canvas.touch(self._picture.repainted)
        for words, cell in ((msg("Start"), self.cells[0]), (msg("Finish"), self.cells[-1])):
            tag = canvas.text_sprite(words, theme.shout(32))
            canvas.put(tag, center=tag_place(tag.get_rect(), cell).center)

    def draw_pawns(self, canvas: Canvas, match: Match, hops: Hops, time: float, age: float) -> None:
        positions = [hops.position(team, time) for team in range(len(match.teams))]
        if canvas.reduced_motion:
            positions = [round(position) for position in positions]
        aside = _steps_aside([min(position, match.finish) for position in positions])
        feet = [
            self._ground(position) + Vector2(aside[team] * self._pawn_height * 0.52, 0)
            for team, position in enumerate(positions)
        ]
        leg = hops.current(time)
        for team in sorted(
            range(len(feet)), key=lambda team: (bool(leg and leg.move.team == team), feet[team].y)
        ):
            hop = motion.arc(positions[team] % 1, 1)
            mood, stretch = Mood.IDLE, 0.3 * (hop - 0.55) if hop else 0.0
            if leg and leg.move.team == team and time >= leg.lands:
                mood = Mood.SULK if leg.move.held_on_blue else Mood.CHEER
            place = feet[team].x, feet[team].y
            height = self._pawn_height
            draw_pawn(
                canvas,
                match.teams[team].pawn,
                team,
                place,
                height,
                age=age,
                mood=mood,
                lift=hop * height * 0.5,
                stretch=stretch,
                rim=5,
            )
        if leg:
            self._draw_callout(canvas, match, leg, time, feet[leg.move.team])
        elif match.winner is None:
            bob = 0 if canvas.reduced_motion else 6 * motion.wave(age, 1.0)
            tip = feet[match.team].x, feet[match.team].y - self._pawn_height + bob
            canvas.icon("arrow", 58, theme.INK, turn=-90, center=(tip[0], tip[1] - 22))
            canvas.icon("arrow", 40, theme.WHITE, turn=-90, center=(tip[0], tip[1] - 23))

    def _ground(self, position: float) -> Vector2:
        cells = self.cells
        here, there = (cells[min(int(position) + ahead, len(cells) - 1)] for ahead in (0, 1))
        return Vector2(here.center).lerp(there.center, position % 1) + Vector2(0, here.height * 0.24)

    def _draw_callout(self, canvas: Canvas, match: Match, leg: Leg, time: float, feet: Vector2) -> None:
        cell = match.cell_of(leg.move.team)
        words: Message | str
        if leg.move.held_on_blue:
            words, colour, since = msg("Stuck!"), theme.CREAM, leg.lands
        elif time >= leg.lands and (title := cell_title(cell)):
            words, colour, since = title, theme.mix(theme.CELL_COLOURS[cell], theme.WHITE, 0.2), leg.lands
        else:
            words, colour, since = f"+{leg.move.steps}", theme.GREEN, leg.begins
        if time >= since:
            sprite = canvas.text_sprite(words, theme.shout(84, colour))
            place = sprite.get_rect(midbottom=(feet.x, feet.y - self._pawn_height * 1.25))
            if place.top < TRACK_AREA.top:
                place.top = round(feet.y + 20)
            grown = 1 if canvas.reduced_motion else motion.overshoot(time - since, 0.25)
            canvas.put(motion.zoomed(sprite, grown), center=place.clamp(theme.SAFE).center)
