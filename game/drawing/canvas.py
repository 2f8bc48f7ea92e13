"""What scenes draw on: 1920 × 1080, whatever the screen."""

from __future__ import annotations

import copy
import functools
import operator
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Concatenate, ParamSpec

import pygame
from msgspec import Struct
from pygame import Rect, Surface

from game.drawing import shapes
from game.drawing.cache import Replays, SpriteCache
from game.drawing.compositor import Blit
from game.drawing.theme import INK, SCREEN, Style
from game.drawing.typeset import Fit, Typesetter
from game.text.messages import Message
from game.text.translator import Translator

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

Point = tuple[float, float]
_Arguments = ParamSpec("_Arguments")

_SHORT_LIVED_BYTES = 2 << 20
#: A larger block is tiled from a sprite of this size, which saves megabytes.
TILE = (480, 240)


class DrawnText(Struct, frozen=True):
    """A text as it was laid out."""

    text: str
    ink: Rect
    fit: Fit


class OutOfTime(Exception):
    """Drawing has used up its frame. The sprites made so far are kept, so the next attempt gets further."""


def replayed(
    draw: Callable[Concatenate[Canvas, _Arguments], None],
) -> Callable[Concatenate[Canvas, _Arguments], None]:
    """For a drawing that depends on its arguments alone. While they stay the same, it is laid out once."""

    @functools.wraps(draw)
    def replay(canvas: Canvas, /, *arguments: _Arguments.args, **named: _Arguments.kwargs) -> None:
        values = [tuple(each) if type(each) is Rect else each for each in (*arguments, *named.values())]
        key = draw, canvas._shift, canvas.tr.language, canvas.reduced_motion, *named, *values
        blits = canvas._replays.find(key) if canvas.drawn_texts is None else None
        if blits is None:
            first = len(canvas.blits)
            draw(canvas, *arguments, **named)
            canvas._replays.add(key, canvas.blits[first:])
        else:
            canvas.blits += blits

    return replay


class Canvas:
    """Collects a frame as a list of blits, which the compositor paints."""

    def __init__(self, tr: Translator) -> None:
        self.tr = tr
        #: Reduced motion: nothing shakes, flies or bounces.
        self.reduced_motion = False
        self.blits: list[Blit] = []
        self.touched: list[Rect] = []
        #: During a wipe, the last scene stays on screen to the right of this.
        self.reach = SCREEN.width
        #: When this is a list, every text is noted in it, so that a layout can be checked.
        self.drawn_texts: list[DrawnText] | None = None
        #: When this is a list, every sprite that is asked for is held in it.
        self.used_sprites: list[Surface] | None = None
        #: While this is set, drawing stops as soon as it says so.
        self.is_out_of_time: Callable[[], bool] | None = None
        #: Called with a missing shape's maker and its arguments.
        self.make_shape: Callable[..., Surface] = operator.call
        self._shift = (0, 0)
        self._cache = SpriteCache()
        self._short_lived = SpriteCache(_SHORT_LIVED_BYTES)
        self._replays = Replays()
        self._typesetter = Typesetter()

    def clear(self) -> None:
        """Begin a frame."""
        self.blits, self.touched, self.reach = [], [], SCREEN.width
        self._replays.next_frame()
        self.cover()

    def blank(self) -> Canvas:
        """Another canvas, which shares this one's sprites and fonts."""
        other = copy.copy(self)
        other.drawn_texts, other._shift = None, (0, 0)
        other.blits, other.touched, other.reach = [], [], SCREEN.width
        return other

    def cover(self) -> None:
        """Tell the layout check that the texts drawn so far are now hidden."""
        if self.drawn_texts:
            self.drawn_texts.clear()

    def touch(self, regions: list[Rect]) -> None:
        """These parts of a sprite in the frame have been repainted in place."""
        self.touched += regions

    def check_time(self) -> None:
        if self.is_out_of_time and self.is_out_of_time():
            raise OutOfTime

    @contextmanager
    def shifted(self, x: float, y: float) -> Iterator[None]:
        before = self._shift
        self._shift = before[0] + round(x), before[1] + round(y)
        try:
            yield
        finally:
            self._shift = before

    # Sprites

    def sprite(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (sprite := self._cache.find(key)) is None:
            self.check_time()
            sprite = self._cache.add(key, make())
        if self.used_sprites is not None:
            self.used_sprites.append(sprite)
        return sprite

    def shape(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """`make(*arguments)`, made once."""
        return self.sprite((make, arguments), lambda: self.make_shape(make, *arguments))

    def short_lived(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """Like `shape`, in a small cache of its own, for sprites that are used only briefly."""
        key = make, arguments
        return self._short_lived.find(key) or self._short_lived.add(key, make(*arguments))

    def compose(self, size: tuple[int, int], draw: Callable[[Canvas], None]) -> Surface:
        """One see-through sprite from whatever `draw` draws."""
        layer = self.blank()
        draw(layer)
        sprite = Surface(size, pygame.SRCALPHA)
        for blit in layer.blits:
            blit.onto(sprite)
        return sprite

    def put(self, sprite: Surface, alpha: float = 1.0, **anchor: Point) -> Rect:
        """Draw a sprite, placed like `Surface.get_rect`: `center=`, `midbottom=`…"""
        rect = sprite.get_rect(**anchor)
        if alpha > 0:
            place = rect.x + self._shift[0], rect.y + self._shift[1], rect.width, rect.height
            self.blits.append(Blit(sprite, place, 255 if alpha >= 1 else round(255 * alpha)))
        return rect

    @replayed
    def slab(self, rect: Rect, colour: str, radius: int = 26, depth: int = 10, edge: str = INK) -> None:
        radius = min(radius, rect.height // 2 - 3, rect.width // 2 - 3)
        size = min(rect.width, TILE[0]), min(rect.height, TILE[1])
        sprite = self.shape(shapes.slab, size, colour, radius, depth, edge)
        self.put_tiled(sprite, rect.move_to(height=rect.height + depth))

    def put_tiled(self, sprite: Surface, rect: Rect) -> None:
        """Cover `rect` by repeating the sprite's middle third, across and down."""
        if rect.size == sprite.size:
            self.put(sprite, topleft=rect.topleft)
            return
        at_x, at_y = rect.x + self._shift[0], rect.y + self._shift[1]
        for x, width, lefts in _thirds(sprite.width, rect.width):
            for y, height, tops in _thirds(sprite.height, rect.height):
                part = x, y, width, height
                piece = self.sprite((sprite, part), functools.partial(_piece, sprite, part))
                self.blits += [
                    Blit(piece, (at_x + left, at_y + top, width, height)) for left in lefts for top in tops
                ]

    def icon(self, name: str, size: int, colour: str = INK, turn: int = 0, **anchor: Point) -> Rect:
        return self.put(self.shape(_icon, name, size, colour, turn), 1.0, **anchor)

    def badge(self, icon: str, size: int, colour: str, **anchor: Point) -> Rect:
        """An icon on a disc."""
        rect = self.put(self.shape(shapes.disc, size, colour), 1.0, **anchor)
        self.icon(icon, round(size * 0.6), center=rect.center)
        return rect

    # Text

    def text_sprite(
        self, words: Message | str, style: Style, box: tuple[int, int] = (1728, 400), align: float = CENTRE
    ) -> Surface:
        text = self.tr(words)
        return self.sprite(
            (text, style, box, align),
            lambda: self._typesetter.render(text, style, box, align, self.check_time),
        )

    def fitting(
        self, words: Message | str, briefly: Message | str | None, style: Style, box: Rect
    ) -> Message | str:
        """`words`, or the same said `briefly` if they would have to be squeezed."""
        return (
            briefly if briefly and self._typesetter.fit(self.tr(words), style, box.size).squeezed else words
        )

    def text(
        self, words: Message | str, style: Style, box: Rect, align: float = CENTRE, height: float = CENTRE
    ) -> Rect:
        """Write inside `box`. `align` and `height` run from 0 (left, top) to 1 (right, bottom)."""
        text = self.tr(words)
        sprite = self.text_sprite(text, style, box.size, align)
        corner = box.x + (box.width - sprite.width) * align, box.y + (box.height - sprite.height) * height
        rect = self.put(sprite, topleft=corner)
        if self.drawn_texts is not None and text:
            ink = sprite.get_bounding_rect(64).move(rect.topleft).move(self._shift)
            self.drawn_texts.append(DrawnText(text, ink, self._typesetter.fit(text, style, box.size)))
        return rect


def _piece(sprite: Surface, part: tuple[int, int, int, int]) -> Surface:
    piece = sprite.subsurface(part)
    corners = (0, 0), (piece.width - 1, 0), (0, piece.height - 1), (piece.width - 1, piece.height - 1)
    is_opaque = all(piece.get_at(corner).a == 255 for corner in corners)  # Tiled shapes are convex and solid.
    return piece.convert() if is_opaque else piece  # Without alpha, it is painted four times as fast.


def _icon(name: str, size: int, colour: str, turn: int) -> Surface:
    return pygame.transform.rotate(
        shapes.rasterise(shapes.art(f"icons/{name}").replace(INK, colour), (size, size)), turn
    )


@functools.lru_cache(maxsize=256)
def _thirds(have: int, want: int) -> list[tuple[int, int, list[int]]]:
    """Along one side of a sprite: where each part starts, its length, and where it is drawn."""
    if have == want:
        return [(0, have, [0])]
    band = have // 3
    end = have - 2 * band
    middles = [min(start, want - end - band) for start in range(band, want - end, band)]
    return [(0, band, [0]), (band, band, middles), (2 * band, end, [want - end])]
