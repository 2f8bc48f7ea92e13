"""The host on screen: a face and a subtitle, in the box that the scene keeps for them."""

from __future__ import annotations

from pygame import Rect, Surface

from game.audio.host.host import Host
from game.drawing import motion, shapes, theme
from game.drawing.canvas import Canvas
from game.text.messages import Message, msg

_FACE = (100, 110)
_MOUTHS = ("wide", "round", "wide", "shut", "round", "wide", "shut")
_MOUTHS_A_SECOND = 9
_TEXT = theme.prose(36, theme.INK)
_MARGIN = 22


def draw_host(canvas: Canvas, box: Rect, host: Host) -> None:
    """Between lines the box is empty, unless there is no sound to warn of."""
    if host.line and host.is_shown:
        if host.subtitles:
            _draw_face(canvas, _draw_plate(canvas, box, host.line.text, theme.WHITE), host)
        elif host.speaker.has_voice:
            _draw_face(canvas, Rect((0, 0), _FACE).move_to(center=box.center), host)
    elif _warns(host):
        place = _draw_plate(canvas, box, msg("No sound: is the TV on?"), theme.YELLOW)
        canvas.badge("warning", 84, theme.YELLOW, center=place.center)


def fills_box(host: Host) -> bool:
    return host.is_shown or _warns(host)


def _warns(host: Host) -> bool:
    return host.speaker.is_missing and not host.speaker.silenced


def draw_portrait(canvas: Canvas, place: Rect) -> None:
    canvas.put(canvas.shape(host_face, "wide", _FACE), center=place.center)


def _draw_plate(canvas: Canvas, box: Rect, words: Message | str, colour: str) -> Rect:
    """As wide as its words, in the middle of `box`. Returns the place that is left for a face."""
    room = (box.width - _FACE[0] - 2 * _MARGIN, _FACE[1] - 16)
    width = canvas.text_sprite(words, _TEXT, room).width + _FACE[0] + 2 * _MARGIN
    whole = Rect(0, 0, width, _FACE[1]).move_to(center=box.center)
    canvas.slab(Rect(whole.x + 40, whole.y + 3, whole.width - 40, whole.height - 10), colour, 30, depth=6)
    middle = whole.centerx + _FACE[0] // 2 - 4, whole.centery - 2
    canvas.text(words, _TEXT, Rect((0, 0), room).move_to(center=middle))
    return Rect(whole.topleft, _FACE)


def _draw_face(canvas: Canvas, place: Rect, host: Host) -> None:
    mouth, nod = "wide" if host.is_speaking else "shut", 0.0
    if host.is_speaking and not canvas.reduced_motion:
        mouth = _MOUTHS[int(host.line_age * _MOUTHS_A_SECOND) % len(_MOUTHS)]
        nod = 3 * motion.wave(host.line_age, 0.55)
    canvas.put(canvas.shape(host_face, mouth, _FACE), center=(place.centerx, place.centery + round(nod)))


def host_face(mouth: str, size: tuple[int, int]) -> Surface:
    lines = shapes.art("host").splitlines()
    kept = (line for line in lines if 'id="mouth-' not in line or f'id="mouth-{mouth}"' in line)
    return shapes.rasterise("\n".join(kept), size)
