"""A picture of the room during a turn: who faces the card, and who turns round."""

from __future__ import annotations

from pygame import Rect, Surface

from game.drawing import glass, motion, shapes, theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.resources.pawn_art import pawn_svg
from game.rules.secrecy import Viewer, tv_viewer
from game.scenes.match import wording
from game.table.table import Table
from game.ui.layout import band, columns

_TV = Rect(106, 250, 380, 290)
_GROUPS = Rect(530, 190, 1284, 690)
_FLOOR = 640
_PAWN_HEIGHT = 290
_TURN_ROUND_SECONDS = 1.2


def draw_seating_plan(canvas: Canvas, table: Table, age: float) -> None:
    match = table.match
    card_is_on_tv = tv_viewer(table.card_views.in_use) is Viewer.PRIVATE_SCREEN
    describer, guessers, *judges = wording.calls(table)
    calls = [describer, *judges, guessers]
    places = columns(_GROUPS, len(calls), gap=24)
    sofa = places[0].union(places[-2])
    if card_is_on_tv:
        canvas.put(canvas.shape(_beam, sofa.right - _TV.right), midleft=_TV.move(0, 30).midright)
    _draw_tv(canvas, shows_card=card_is_on_tv)
    canvas.slab(band(470, 150, sofa.inflate(-50, 0)), theme.mix(theme.RED, theme.INK, 0.3), radius=50)
    canvas.slab(band(590, 70, sofa), theme.mix(theme.RED, theme.INK, 0.12), radius=30)
    for call, place in zip(calls, places, strict=True):
        teams = (
            [match.team] if call is describer else [match.guessing_team] if call is guessers else match.judges
        )
        # They turn round before the players' eyes, unless motion is reduced.
        has_turned = (
            call is guessers and card_is_on_tv and (canvas.reduced_motion or age > _TURN_ROUND_SECONDS)
        )
        for team, spot in zip(teams, columns(place.inflate(-90, 0), len(teams)), strict=True):
            pawn, feet = match.teams[team].pawn, (spot.centerx, _FLOOR)
            if has_turned:
                hop = 0 if canvas.reduced_motion else 40 * motion.arc(age - _TURN_ROUND_SECONDS, 0.3)
                canvas.put(canvas.shape(_from_behind, pawn, team), midbottom=(feet[0], feet[1] - hop))
            else:
                draw_pawn(canvas, pawn, team, feet, _PAWN_HEIGHT - 30 * (len(teams) - 1), age=age)
        colour = theme.LILAC if call.team is None else theme.TEAM_COLOURS[call.team]
        canvas.badge("speech" if call is describer else call.icon, 120, colour, center=(place.centerx, 264))
        canvas.slab(plate := band(700, 170, place), theme.CREAM, radius=36, depth=8)
        canvas.text(call.words, theme.label(48), plate.inflate(-40, -24))


def _draw_tv(canvas: Canvas, *, shows_card: bool) -> None:
    canvas.slab(Rect(_TV.centerx - 30, _TV.bottom - 10, 60, 100), theme.STONE, radius=8, depth=0)
    canvas.slab(Rect(_TV.centerx - 120, _FLOOR - 20, 240, 36), theme.STONE, radius=14, depth=0)
    canvas.slab(_TV, theme.STONE, radius=30)
    canvas.slab(screen := _TV.inflate(-32, -32), theme.NIGHT, radius=18, depth=0)
    if not shows_card:
        glass.draw_glass(canvas, screen.center, 0.44, 0.6)
        return
    canvas.slab(face := screen.inflate(-90, -36), theme.CREAM, radius=18, depth=0)
    canvas.slab(face.move_to(height=70), theme.BLUE, radius=18, depth=0)
    for row, width in enumerate((150, 110, 170, 126)):
        line = Rect(0, 0, width, 16).move_to(midtop=(face.centerx, face.y + 88 + 31 * row))
        canvas.slab(line, theme.INK, depth=0)


def _beam(length: int) -> Surface:
    corners: list[tuple[float, float]] = [(0, 130), (length, 0), (length, 480), (0, 320)]
    return shapes.drawing((length, 480), shapes.polygon(corners, f'fill="{theme.YELLOW}" opacity=".22"'))


def _from_behind(pawn: str, team: int) -> Surface:
    """The pawn without its face."""
    lines = [line for line in pawn_svg(pawn, team, Mood.IDLE).splitlines() if 'id="mood-' not in line]
    return shapes.rasterise("\n".join(lines), (_PAWN_HEIGHT * 5 // 7, _PAWN_HEIGHT))
