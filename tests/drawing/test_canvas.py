import pygame
import pytest
from pygame import Rect, Surface

from game.drawing import shapes, theme


@pytest.mark.parametrize("size", [(480, 240), (481, 90), (90, 241), (643, 322), (1728, 840)])
@pytest.mark.parametrize(("radius", "depth"), [(12, 0), (40, 16)])
def test_a_tiled_slab_looks_like_a_whole_one(launch, size, radius, depth):
    canvas, whole = launch().app.canvas.blank(), shapes.slab(size, theme.RED, radius, depth)
    canvas.slab(Rect((0, 0), size), theme.RED, radius, depth)
    expected, tiled = Surface(whole.size), Surface(whole.size)
    expected.blit(whole)
    for blit in canvas.blits:
        blit.onto(tiled)
    assert pygame.image.tobytes(tiled, "RGB") == pygame.image.tobytes(expected, "RGB")
