"""The pictures on set-up's tiles, made of the game's own pawns, cards and glass."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.drawing import glass, shapes, theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.rules.modes.together import GHOST_PAWN
from game.rules.teams import Team
from game.scenes.cards.tiles import draw_picture
from game.table.choices import Occasion
from game.ui.gallery import Picture
from game.ui.qr_code import draw_qr

#: A pawn, its team, and where its feet are and how tall it is, as shares of the picture. Back row first.
_Figure = tuple[str, int, float, float, float]
_GROUPS: dict[Occasion, tuple[_Figure, ...]] = {
    Occasion.FAMILY: (
        ("cat", 0, 0.17, 1, 0.72),
        ("owl", 1, 0.83, 1, 0.72),
        ("cat", 0, 0.41, 1.02, 0.42),
        ("owl", 1, 0.59, 1.02, 0.42),
    ),
    Occasion.FRIENDS: (
        ("martian", 0, 0.14, 0.84, 0.6),
        ("cat", 1, 0.86, 0.84, 0.6),
        ("martian", 0, 0.33, 1.02, 0.6),
        ("cat", 1, 0.67, 1.02, 0.6),
    ),
    Occasion.COUPLE: (
        (GHOST_PAWN, 1, 0.8, 0.76, 0.72),
        ("martian", 0, 0.18, 1, 0.72),
        ("cat", 0, 0.46, 1.02, 0.72),
    ),
    Occasion.EACH: (
        ("robot", 2, 0.5, 1.02, 0.6),
        ("martian", 0, 0.16, 1.02, 0.6),
        ("frog", 3, 0.84, 1.02, 0.6),
    ),
    Occasion.PARTY: (
        ("owl", 3, 0.12, 0.74, 0.42),
        ("cat", 1, 0.88, 0.74, 0.42),
        ("martian", 0, 0.2, 1.02, 0.42),
        ("robot", 2, 0.4, 1.02, 0.42),
        ("cat", 1, 0.6, 1.02, 0.42),
        ("owl", 3, 0.8, 1.02, 0.42),
    ),
    Occasion.CLASS: (
        ("owl", 3, 0.16, 1, 0.72),
        ("martian", 0, 0.46, 1.02, 0.42),
        ("cat", 1, 0.66, 1.02, 0.42),
        ("robot", 2, 0.86, 1.02, 0.42),
    ),
}
#: What stands behind them: a picture of assets/art, where across, and how tall.
_SCENERY = {
    Occasion.FAMILY: ("themes/home", 0.5, 0.66),
    Occasion.FRIENDS: ("themes/expressions", 0.5, 0.5),
    Occasion.EACH: ("setup/cup", 0.5, 0.48),
    Occasion.PARTY: ("setup/balloons", 0.5, 0.68),
    Occasion.CLASS: ("setup/blackboard", 0.66, 0.7),
}


def group(occasion: Occasion, age: float | None = None) -> Picture:
    """With an `age`, they jump for joy."""

    def draw(canvas: Canvas, box: Rect) -> None:
        height = min(box.height * 9 // 10, box.width * 3 // 4)
        box = Rect(0, 0, min(box.width, height * 4 // 3), height).move_to(center=box.center)
        if occasion in _SCENERY:
            name, across, share = _SCENERY[occasion]
            side = round(box.height * share)
            draw_picture(canvas, name, Rect(0, 0, side, side).move_to(midtop=(box.x + box.w * across, box.y)))
        mood = Mood.IDLE if age is None else Mood.CHEER
        for pawn, team, across, down, tall in _GROUPS[occasion]:
            feet = box.x + box.width * across, box.y + box.height * down
            draw_pawn(canvas, pawn, team, feet, round(box.height * tall), age=age, mood=mood)

    return draw


def pawns(teams: Sequence[Team], first: int = 0) -> Picture:
    """Side by side, in the colours of the teams from `first` on."""

    def draw(canvas: Canvas, box: Rect) -> None:
        height = min(box.height, round(box.width / (0.54 * len(teams) + 0.18)), 260)
        for n, team in enumerate(teams):
            x = box.centerx + (n - (len(teams) - 1) / 2) * height * 0.54
            draw_pawn(canvas, team.pawn, first + n, (x, box.centery + height // 2), height)

    return draw


def art(*names: str) -> Picture:
    """Pictures of assets/art, overlapping."""

    def draw(canvas: Canvas, box: Rect) -> None:
        side = min(box.height, round(box.width / (0.3 + 0.7 * len(names))), 260)
        for n, name in enumerate(names):
            centre = box.centerx + (n - (len(names) - 1) / 2) * side * 0.7, box.centery
            draw_picture(canvas, name, Rect(0, 0, side, side).move_to(center=centre))

    return draw


def badge(icon: str, colour: str = theme.YELLOW) -> Picture:
    def draw(canvas: Canvas, box: Rect) -> None:
        canvas.badge(icon, min(box.height - 8, box.width, 230), colour, center=box.center)

    return draw


def sand_timer(left: float) -> Picture:
    def draw(canvas: Canvas, box: Rect) -> None:
        glass.draw_glass(canvas, box.center, round(min(box.height, 300) / glass.HEIGHT, 2), left)

    return draw


def small_card(lines: int = 5, colour: str = theme.BLUE) -> Picture:
    return partial(_draw_card, lines, colour)


def _draw_card(lines: int, colour: str, canvas: Canvas, box: Rect) -> None:
    height = min(box.height - 6, 250)
    face = Rect(0, 0, height * 0.86, height).move_to(center=box.center)
    canvas.slab(face, theme.CREAM, radius=height // 10, depth=0)
    canvas.slab(face.move_to(height=height * 0.32), colour, radius=height // 10, depth=0)
    step = height * 0.54 / max(lines, 5)
    for n in range(lines):
        size = round(face.width * (0.6, 0.44, 0.52)[n % 3]), max(round(step * 0.55), 3)
        canvas.put(
            canvas.shape(_line, size, theme.RED), midtop=(face.centerx, face.y + height * 0.39 + n * step)
        )


def _line(size: tuple[int, int], colour: str) -> Surface:
    return shapes.drawing(
        size, f'<rect width="{size[0]}" height="{size[1]}" rx="{size[1] / 2}" fill="{colour}"/>'
    )


def ghost(speed: int) -> Picture:
    """Followed by `speed` streaks of wind, from 0."""

    def draw(canvas: Canvas, box: Rect) -> None:
        height = min(box.height, 280)
        for n in range(2 * speed):
            streak = canvas.shape(_line, (round(height * (0.3, 0.42)[n % 2]), height // 24), theme.INK)
            canvas.put(
                streak, midright=(box.centerx - height * 0.4, box.centery + (n - speed + 1) * height * 0.13)
            )
        mood = (Mood.BLINK, Mood.IDLE, Mood.CHEER)[speed]
        draw_pawn(canvas, GHOST_PAWN, 1, (box.centerx, box.centery + height // 2), height, mood=mood)

    return draw


def clock(minutes: int) -> Picture:
    """A kitchen timer, wound up to an hour at most."""

    def draw(canvas: Canvas, box: Rect) -> None:
        canvas.put(canvas.shape(_clock, min(minutes, 59), min(*box.size, 250)), center=box.center)

    return draw


def _clock(minutes: int, side: int) -> Surface:
    angle = math.tau * minutes / 60
    x, y, is_large = 100 + 64 * math.sin(angle), 110 - 64 * math.cos(angle), int(minutes > 30)
    body = f"""
        <rect x="80" y="5" width="40" height="26" rx="8" fill="{theme.RED}" {shapes.STROKE}/>
        <circle cx="100" cy="110" r="86" fill="{theme.RED}" {shapes.STROKE}/>
        <circle cx="100" cy="110" r="70" fill="{theme.CREAM}" {shapes.STROKE}/>
        <path d="M100 110V46A64 64 0 {is_large} 1 {x:.1f} {y:.1f}Z" fill="{theme.YELLOW}" {shapes.STROKE}/>
        <circle cx="100" cy="110" r="9" fill="{theme.INK}"/>"""
    return shapes.drawing((200, 200), body, side / 200)


def qr_code(url: str) -> Picture:
    def draw(canvas: Canvas, box: Rect) -> None:
        draw_qr(canvas, url, Rect(0, 0, box.height, box.height).move_to(center=box.center))

    return draw
