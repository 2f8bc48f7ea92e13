"""Paints assets/art/logo.png, since outlining its letters would take a twentieth of the launch."""

import pygame
from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.display import start_video
from game.drawing.logo import SIGN, bulb, bulb_places
from game.resources.paths import ASSETS
from game.text.translator import Translator

_DEPTH = 16


def draw(layer: Canvas) -> None:
    face = Rect((0, 0), SIGN)
    layer.slab(face, theme.RED, radius=56, depth=_DEPTH)
    layer.slab(face.inflate(-96, -96), "#3a2494", radius=24, depth=0)
    for place in bulb_places(face):
        layer.put(layer.shape(bulb, False), center=place)
    layer.put(layer.text_sprite("MOTS", theme.shout(168, theme.YELLOW)), center=(face.centerx, 138))
    layer.put(layer.text_sprite("INTERDITS", theme.shout(184)), center=(face.centerx, 292))
    for x in (190, face.width - 190):
        layer.badge("ban", 112, theme.CREAM, center=(x, 134))


def main() -> None:
    window = start_video()
    sign = Canvas(Translator("en")).compose((SIGN[0], SIGN[1] + _DEPTH), draw)
    pygame.image.save(sign, ASSETS / "art" / "logo.png")
    window.destroy()


if __name__ == "__main__":
    main()
