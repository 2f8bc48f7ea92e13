import pygame
import pytest

from game.scenes.match.turn_layout import USUAL
from game.scenes.setup.screen_check import ONE_SCREEN
from tests.support.game import ENTER, FOUND

WINDOW = ("--quick", "--card-view", "window", "--turn-seconds", "6")
CREAM = pygame.Color("#fff6e3")


def shows_a_card(display):
    """A card's face is cream where its back, and the stage, are purple."""
    return (
        display.picture.get_at((USUAL.card.x + 40, USUAL.card.y + 400)) == CREAM
        and display.picture.get_at((USUAL.card.x + 40, USUAL.card.y + 160)) != CREAM
    )


def test_the_tv_never_shows_the_card_in_hand(launch):
    game = launch(*WINDOW)
    game.start_turn()
    for key in (FOUND, pygame.K_BACKSPACE, FOUND):
        game.file(key)
        assert not game.reads(game.hand.word)
        game.wait(0.5)
        assert shows_a_card(game.app.windows.card_window) and not shows_a_card(game.app.windows.tv)


def test_the_tvs_picture_does_not_depend_on_the_card(launch, tmp_path):
    pictures = []
    for seed in "12":
        game = launch(*WINDOW, "--seed", seed, "--data-dir", tmp_path / seed)
        game.start_turn()
        game.file(FOUND)
        game.frame(0.1)
        pictures.append((game.hand, pygame.image.tobytes(game.app.windows.tv.picture, "RGB")))
    assert pictures[0][0] != pictures[1][0] and pictures[0][1] == pictures[1][1]


def test_closing_it_pauses_and_resuming_opens_it_again(launch):
    game = launch(*WINDOW)
    game.start_turn()
    game.post(pygame.WINDOWCLOSE, window=game.app.windows.card_window.window)
    game.frame()
    assert game.app.running and game.scene == "pause" and game.app.windows.card_window is None
    game.key(ENTER)
    game.wait_for_card()
    game.wait(0.5)
    assert shows_a_card(game.app.windows.card_window) and not shows_a_card(game.app.windows.tv)


def test_one_press_swaps_the_screens_and_pauses_first(launch):
    game = launch(*WINDOW)
    game.start_turn()
    first_tv = game.app.windows.tv
    game.key(pygame.K_F2)
    assert game.scene == "pause" and not shows_a_card(first_tv)
    game.key(ENTER)
    game.wait_for_card()
    game.wait(0.5)
    assert shows_a_card(first_tv) and not shows_a_card(game.app.windows.tv)


def test_set_up_shows_a_dummy_card_and_explains_a_single_screen(launch):
    game = launch()
    game.choose("Play", "Who sees the card", "A second screen")
    game.wait(0.5)
    assert game.reads(str(ONE_SCREEN))
    assert game.app.windows.card_window.picture.get_at((640, 600)) == CREAM
    game.choose("Done", "Back", "start")
    game.start_turn()
    assert not game.reads(game.hand.word)


def test_the_secret_screen_is_marked_before_a_real_card_shows(launch):
    game = launch(*WINDOW)
    assert game.app.windows.card_window.picture.get_at((640, 600)) == CREAM
    assert game.app.windows.tv.picture.get_at((640, 600)) != CREAM


def test_a_single_screen_is_explained_on_later_evenings_too(launch):
    launch(*WINDOW)
    game = launch()
    game.key(ENTER)
    assert str(ONE_SCREEN) in game.notices


def test_the_main_window_is_the_one_that_stays_after_a_swap(launch):
    game = launch(*WINDOW)
    main = game.app.windows.tv
    game.key(pygame.K_F2, pygame.K_ESCAPE)
    game.choose("Who sees the card", "Backs turned")
    assert (game.app.windows.tv, game.app.windows.card_window) == (main, None)


@pytest.mark.parametrize("kind", [pygame.WINDOWMINIMIZED, pygame.WINDOWDISPLAYCHANGED])
def test_a_window_that_goes_out_of_sight_pauses_the_turn(launch, kind):
    game = launch(*WINDOW)
    game.start_turn()
    for display in (game.app.windows.tv, game.app.windows.card_window):
        game.post(kind, window=display.window)
    game.frame()
    assert game.scene == "pause"
    game.key(ENTER)
    assert not game.app.windows.minimised
