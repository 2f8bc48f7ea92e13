"""The wheel that draws a turn's twist, and the banner that recalls it."""

from __future__ import annotations

from pygame import Rect, Surface, Vector2

from game.drawing import motion, shapes, theme
from game.drawing.canvas import Canvas
from game.rules.match import Match
from game.rules.twists import Twist
from game.text.messages import msg
from game.text.twists import twist_name, twist_rule
from game.ui.layout import inset, rows

SPIN_SECONDS = 2.0
#: How long the wheel stays, its spin included.
SPIN_SHOWN = 4.5

_TWISTS = tuple(Twist)
_COLOURS = dict(
    zip(_TWISTS, (theme.LILAC, theme.YELLOW, theme.GREEN, theme.PINK, "#7fd4ff", "#ffa366"), strict=True)
)
_WEDGE = 360 // len(_TWISTS)
_RADIUS = 220
_PANEL = Rect(0, 0, 1320, 560).move_to(center=(960, 490))
_HUB = Vector2(_PANEL.x + 290, _PANEL.centery)


def draw_twist_spin(canvas: Canvas, match: Match, age: float) -> None:
    """Over the board: the wheel spins, stops on the turn's twist, and names it."""
    twist, rule = match.twist, twist_rule(match)
    if twist is None or rule is None or not 0 <= age < SPIN_SHOWN:
        return
    # The teams of a round share a twist, so the wheel spins for the first of them alone.
    is_drawn = bool(match.scored) and match.round_of(match.scored[-1].turn.slot) == match.round
    spun = 1 if canvas.reduced_motion or is_drawn else motion.ease_out(age, SPIN_SECONDS)
    canvas.slab(_PANEL, theme.NIGHT, radius=60, depth=14, edge=theme.YELLOW)
    canvas.cover()
    _draw_wheel(canvas, round(900 * (spun - 1)) - _WEDGE * _TWISTS.index(twist))
    title, name, words = rows(inset(_PANEL, 600, 50, 50, 50), (80, 230, 150))
    if spun < 1:
        canvas.text(msg("Surprise!"), theme.shout(132, theme.YELLOW), name.move(0, 30))
        return
    canvas.text(msg("Surprise!"), theme.label(56, theme.CREAM), title)
    canvas.text(twist_name(twist), theme.shout(100, _COLOURS[twist]), name)
    canvas.text(rule, theme.prose(52), words)


def draw_twist_banner(canvas: Canvas, match: Match, rect: Rect) -> None:
    """The turn's twist on a plate, if it has one."""
    if match.twist and (rule := twist_rule(match)):
        canvas.slab(rect, _COLOURS[match.twist], depth=0)
        side = rect.height * 2 // 3
        canvas.icon(f"twist-{match.twist}", side, midleft=(rect.x + 22, rect.centery))
        canvas.text(rule, theme.label(side // 2 * 2), inset(rect, side + 34, 8, 22, 4))


def _draw_wheel(canvas: Canvas, angle: int) -> None:
    """`angle` is clockwise, in degrees. At 0 the first twist is under the pointer, on the right."""
    canvas.put(canvas.short_lived(_wedges, angle % 360), center=(_HUB.x, _HUB.y))
    for index, twist in enumerate(_TWISTS):
        place = _HUB + Vector2(_RADIUS * 0.64, 0).rotate(angle + index * _WEDGE)
        canvas.icon(f"twist-{twist}", 84, center=(place.x, place.y))
    canvas.badge("star", 96, theme.CREAM, center=(_HUB.x, _HUB.y))
    canvas.put(canvas.shape(_pointer), midleft=(_HUB.x + _RADIUS - 24, _HUB.y))


def _wedges(angle: int) -> Surface:
    middle = _RADIUS + 12

    def rim(degrees: float) -> Vector2:
        return Vector2(middle) + Vector2(_RADIUS, 0).rotate(degrees)

    wedges = pegs = ""
    for index, colour in enumerate(_COLOURS.values()):
        start, end = (rim(angle + (index + half) * _WEDGE) for half in (-0.5, 0.5))
        arc = f"L{start.x:.1f} {start.y:.1f}A{_RADIUS} {_RADIUS} 0 0 1 {end.x:.1f} {end.y:.1f}"
        wedges += f'<path d="M{middle} {middle}{arc}Z" fill="{colour}" {shapes.STROKE}/>'
        pegs += f'<circle cx="{end.x:.1f}" cy="{end.y:.1f}" r="9" fill="{theme.CREAM}" {shapes.STROKE}/>'
    return shapes.drawing((2 * middle, 2 * middle), wedges + pegs)


def _pointer() -> Surface:
    tip = shapes.polygon([(4, 40), (72, 6), (72, 74)], f'fill="{theme.RED}" {shapes.STROKE}')
    return shapes.drawing((78, 80), tip)
