"""What reaches the screen."""

import itertools
from itertools import combinations

import pygame
import pytest

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.theme import SIZE
from game.rules.track import Cell
from game.scenes.match.turn_layout import USUAL
from game.table.choices import Settings
from game.table.table import PILE_FOR
from game.ui.routes import Route
from tests.support.game import BUZZ, ENTER


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_repainting_only_what_changed_gives_the_whole_picture(launch):
    game, checked = launch("--demo", "--windowed", "1920x1080"), set()
    while game.scene != "how_to_play":
        for _ in range(7):
            game.frame(0.11)
        if game.app.canvas.reach == SIZE[0]:
            whole = pygame.Surface(SIZE)
            for blit in game.app.canvas.blits:
                blit.onto(whole)
            in_the_window = game.app.windows.tv._renderer.to_surface()
            is_the_same = pixels(whole) == pixels(in_the_window)
            assert is_the_same, (game.scene, game.now)
            checked.add(game.scene)
    assert checked >= {"board", "turn", "review", "victory"}


@pytest.mark.parametrize("reduced_motion", [True, False])
def test_with_reduced_motion_nothing_shakes_or_flies(launch, reduced_motion):
    game = launch("--quick")
    game.app.preferences.change(Settings(reduced_motion=reduced_motion))
    game.start_turn()
    game.file(BUZZ)
    right_of_the_glass, pictures = game.app.windows.tv.picture.subsurface(600, 0, 1320, 590), set()
    for _ in range(8):
        game.frame(0.02)
        pictures.add(pixels(right_of_the_glass))
    assert (len(pictures) == 1) is reduced_motion


def grey_difference(one, other):
    """The mean, from 0 to 255, once each picture's own brightness is taken away."""
    greys = [pixels(pygame.transform.grayscale(each))[::3] for each in (one, other)]
    offset = (sum(greys[0]) - sum(greys[1])) / len(greys[0])
    return sum(abs(a - b - offset) for a, b in zip(*greys, strict=True)) / len(greys[0])


def test_piles_and_cells_differ_by_shape_and_not_by_colour_alone(launch):
    game = launch("--quick")
    view, track = game.top._view, game.table.match.setup.track
    picture = game.app.windows.tv.picture.copy()
    kinds = (Cell.PLAIN, Cell.DOUBLE, Cell.SOLO, Cell.DOUBLE_SOLO, Cell.FINAL)
    cells = [picture.subsurface(view.cells[track.index(kind, 3)].inflate(-30, -30)) for kind in kinds]
    game.key(ENTER)
    game.wait_for_card()
    corners = [USUAL.buttons[play].move(16, 16).topleft for play in PILE_FOR]
    piles = [game.app.windows.tv.picture.subsurface(corner, (72, 72)) for corner in corners]
    for one, other in (*combinations(cells, 2), *combinations(piles, 2)):
        assert grey_difference(one, other) > 15


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in pygame.Color(colour).normalized[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_text_has_a_contrast_of_4_5_on_every_button():
    backgrounds = [
        *theme.TEAM_COLOURS,
        *theme.PILE_COLOURS.values(),
        theme.PURPLE,
        theme.NIGHT,
        theme.PINK,
        theme.CREAM,
    ]
    pairs = [(theme.readable_on(colour), colour) for colour in backgrounds]
    for pair in [
        *pairs,
        (theme.LILAC, theme.PURPLE),
        (theme.PURPLE, theme.CREAM),
        (theme.YELLOW, theme.NIGHT),
    ]:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


@pytest.mark.parametrize("text", ["\0", "\u200b", " ", "W" * 300, "a b " * 200, "Щука Ωμέγα İşık Żółć"])
def test_any_text_stays_inside_its_box(launch, text):
    canvas, box = Canvas(launch().app.tr), pygame.Rect(100, 100, 400, 120)
    assert box.inflate(0, 24).contains(canvas.text(text, theme.shout(60), box))


def test_a_slow_computer_prepares_a_new_screen_over_frames_and_shows_no_half_of_it(launch):
    game = launch()
    game.app.canvas.reduced_motion = True
    game.frame()

    def picture():
        return pygame.image.tobytes(game.app.windows.tv.picture, "RGB")

    title, readings, pictures = picture(), itertools.count(), []
    game.app._clock = lambda: game.now + next(readings) * 0.001
    game.app.navigation.go(Route.SETTINGS)
    for _ in range(30):
        game.frame()
        pictures.append(picture())
    assert pictures[0] == title and set(pictures) == {title, pictures[-1]} and pictures[-1] != title
