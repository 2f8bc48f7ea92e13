"""Draws the board and the pawns on it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import product
from typing import NamedTuple

from pygame import Rect, Vector2

from game.boards.board import Board
from game.boards.picture import BoardPicture
from game.drawing import backdrop, motion, theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.rules.match import Match
from game.rules.scoring import Cause
from game.scenes.match.crowd import Spot, spots
from game.scenes.match.pawn_hops import Hops, Leg
from game.scenes.match.wording import cell_title
from game.text.messages import Message, msg
from game.ui.layout import band

#: Where cells may lie: between the team plates and the banner.
TRACK_AREA = band(156, 672)
#: The banner's tabs reach a little into the track's area.
_TAG_AREA = band(144, 668)
_POINTER = 58
#: A pawn that joins a crowd shrinks by steps, so that few sizes of it are drawn.
_HEIGHT_STEP = 12


def tag_place(tag: Rect, cell: Rect) -> Rect:
    """On the cell's lower edge, or its upper one where the banner would push the tag over the cell."""
    overlap = cell.height // 6
    below = tag.move_to(midtop=(cell.centerx, cell.bottom - overlap)).clamp(_TAG_AREA)
    fits = below.colliderect(cell) and not below.collidepoint(cell.center)
    return below if fits else below.move_to(bottom=cell.top + overlap)


class Figure(NamedTuple):
    """A pawn as it stands on screen."""

    feet: Vector2
    height: int

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.height * 0.7, self.height).move_to(midbottom=self.feet)


def pointer_place(figures: Mapping[int, Figure], star: int) -> tuple[Rect, int]:
    """The pointer and its angle: over `star`, or beside it where a plate or another pawn is above."""
    pawn = figures[star].rect
    pointer = Rect(0, 0, _POINTER, _POINTER).move_to(midbottom=pawn.midtop)
    if pointer.top >= TRACK_AREA.top and not pointer.collidelistall([each.rect for each in figures.values()]):
        return pointer, -90
    return pointer.move_to(midleft=pawn.midright).clamp(theme.SCREEN.inflate(-60, 0)), 180


class TrackView:
    def __init__(self, board: Board) -> None:
        self._picture = picture = BoardPicture(board, backdrop.picture(), TRACK_AREA)
        self.board, self.cells = board, picture.cells
        self._pawn_height = min(max(round(picture.cells[0].height * 1.5), 84), 170)

    def draw_ground(self, canvas: Canvas, age: float) -> None:
        canvas.check_time()  # The frame that starts a match has shuffled its cards.
        for _ in self._picture.painting:
            canvas.check_time()
        canvas.put(self._picture.at(0 if canvas.reduced_motion else age), topleft=(0, 0))
        canvas.touch(self._picture.repainted)
        for words, cell in ((msg("Start"), self.cells[0]), (msg("Finish"), self.cells[-1])):
            tag = canvas.text_sprite(words, theme.shout(32))
            canvas.put(tag, center=tag_place(tag.get_rect(), cell).center)

    def quiet_place(self, size: tuple[int, int], busy: Iterable[int], taken: Rect | None = None) -> Rect:
        """Where a box hides the fewest cells, and if it can, no pawn on the cells numbered in `busy`."""
        reach = self._pawn_height
        pawns = [self.cells[cell].inflate(reach, reach).move(0, -reach // 3) for cell in busy]
        ends = [cell.inflate(60, 60) for cell in (self.cells[0], self.cells[-1])]
        room = TRACK_AREA.inflate(0, -24)
        corners = product(
            range(room.top, room.bottom - size[1], 32), range(room.left, room.right - size[0], 64)
        )

        kinds = ((self.cells, 1), (ends, 3), (pawns, 100), ([taken] if taken else [], 1000))
        rects, weights = zip(*((rect, weight) for each, weight in kinds for rect in each), strict=True)

        def hidden(box: Rect) -> int:
            return sum(map(weights.__getitem__, box.collidelistall(rects)))

        return min((Rect((x, y), size) for y, x in corners), key=hidden)

    def figures(self, match: Match, hops: Hops, time: float, *, snap: bool = False) -> dict[int, Figure]:
        """The pawns that are still in the race. With `snap`, each is on a cell and never between two."""

        def spots_at(moment: float) -> dict[int, Spot]:
            cells = {pawn: min(round(hops.position(pawn, moment)), match.finish) for pawn in match.racing}
            return spots(cells, match.team)

        placed = spots_at(time)
        if (leg := hops.current(time)) and not snap:
            before, after = spots_at(leg.begins), spots_at(leg.lands)
            placed = {pawn: before[pawn].towards(after[pawn], leg.done(time)) for pawn in placed}
        tall, figures = self._pawn_height, {}
        for pawn, spot in placed.items():
            position = hops.position(pawn, time)
            feet = self._ground(round(position) if snap else position) + Vector2(spot.x, spot.y) * tall
            height = tall - _HEIGHT_STEP * round(tall * (1 - spot.size) / _HEIGHT_STEP)
            figures[pawn] = Figure(feet, height)
        return figures

    def draw_pawns(self, canvas: Canvas, match: Match, hops: Hops, time: float, age: float) -> None:
        figures, leg = self.figures(match, hops, time, snap=canvas.reduced_motion), hops.current(time)
        flying = leg.move.team if leg and 0 < leg.done(time) < 1 else None
        for pawn in sorted(figures, key=lambda pawn: (pawn == flying, figures[pawn].feet.y)):
            feet, height = figures[pawn]
            mood, hop = Mood.IDLE, 0.0
            if leg and leg.move.team == pawn:
                if time >= leg.lands:
                    mood = Mood.SULK if leg.move.held_on_blue else Mood.CHEER
                elif leg.move.cause is not Cause.GHOST and not canvas.reduced_motion:
                    hop = motion.arc(leg.position(time) % 1, 1)
            draw_pawn(
                canvas,
                match.pawns[pawn].pawn,
                pawn,
                (feet.x, feet.y),
                height,
                age=age,
                mood=mood,
                lift=hop * height * 0.5,
                stretch=0.3 * (hop - 0.55) if hop else 0.0,
                rim=5,
            )
        if leg and leg.move.team in figures:
            self._draw_callout(canvas, match, leg, time, figures[leg.move.team].feet)
        elif match.winner is None:
            pointer, angle = pointer_place(figures, match.team)
            bob = 0 if canvas.reduced_motion else 5 * motion.wave(age, 1.0)
            x, y = pointer.center + Vector2(5 + bob, 0).rotate(-angle)
            canvas.icon("arrow", _POINTER, theme.INK, turn=angle, center=(x, y))
            canvas.icon("arrow", 40, theme.WHITE, turn=angle, center=(x, y))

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
