"""The turn's screen, in every mode and card view."""

import pygame
import pytest

from game.drawing import theme
from game.resources.paths import BOARDS
from game.rules.twists import Twist
from game.scenes.match import turn_layout
from game.table.intents import Play
from game.text.twists import twist_rule
from tests.support.controls import pad
from tests.support.game import BUZZ, ENTER, FOUND, PASS, UNDO

MODES = [("--teams", "4"), ("--mode", "together"), ("--mode", "free-for-all", "--teams", "6")]
SHORT = ("--quick", "--turn-seconds", "6")
SURPRISES = ("--rule", "surprises")


def players(*names):
    return [word for name in names for word in ("--player", name)]


def text_called(game, words):
    return next(each for each in game.drawn_texts() if each.text.casefold() == words.casefold())


@pytest.mark.parametrize("view", ["shared", "window"])
@pytest.mark.parametrize("mode", MODES, ids=" ".join)
def test_a_turn_and_its_review_show_in_every_mode(launch, mode, view):
    game = launch(*SHORT, "--forbidden", "0", "--card-view", view, *mode)
    game.start_turn()
    assert game.reads(word := game.hand.word) is (view == "shared")
    game.file(FOUND, BUZZ, PASS)
    game.wait_for_review()
    game.until(lambda: not game.top.revealing)
    assert game.reads(word)


def test_the_count_announces_the_describer_and_names_who_turns_round(launch):
    game = launch(*SHORT, *players("0:Zoé", "0:Marc", "1:Léa", "1:Bob"))
    game.key(ENTER)
    game.wait(1)
    assert text_called(game, "Zoé").fit.size >= 150 and game.reads("Marc, turn your back")


def test_large_print_is_for_the_player_who_needs_it(launch):
    game, sizes = launch(*SHORT, *players("0:Zoé", "0:Marc", "1:Léa:large-print", "1:Bob")), []
    for _ in range(2):
        game.start_turn()
        game.wait(0.25)
        sizes.append(max(text_called(game, word).fit.size for word in game.hand.forbidden))
        game.wait_for_review()
        game.key(ENTER)
    assert sizes[1] > 1.25 * sizes[0]


def test_a_buzz_takes_the_stage_and_leaves_the_next_card_whole(launch):
    game = launch(*SHORT)
    game.start_turn()
    picture, face = game.app.windows.tv.picture, turn_layout.USUAL.card.inflate(-40, -40)
    game.file(BUZZ)
    game.wait(0.5)
    during, stage = pygame.image.tobytes(picture.subsurface(face), "RGB"), picture.get_at((20, 500))
    game.wait(1)
    assert stage.r > 180 > picture.get_at((20, 500)).r
    assert during == pygame.image.tobytes(picture.subsurface(face), "RGB")


def test_the_guessers_tv_shows_the_streak_and_how_far_the_pawn_would_go(launch):
    game = launch("--quick", "--card-view", "window")
    game.start_turn()
    game.file(FOUND, FOUND, FOUND)
    assert game.reads("3 in a row") and not game.reads("+3")
    game.wait(1)
    assert game.reads("+3")
    game.key(UNDO)
    game.file(PASS)
    game.wait(1)
    assert game.reads("+2") and not game.reads("+3") and not game.reads("in a row")


@pytest.mark.parametrize(
    ("ids", "colour"), [((0x045E, 0x028E), "#6aa2ff"), ((0x054C, 0x05C4), theme.PINK)], ids=["X", "square"]
)
def test_pass_has_the_colour_of_the_pads_own_button(launch, plug, ids, colour):
    game = launch("--quick")
    game.tap(plug(game, pad("Pad", *ids)), pygame.CONTROLLER_BUTTON_A)
    game.wait_for_card()
    button = turn_layout.USUAL.buttons[Play.PASS]
    assert game.app.windows.tv.picture.get_at((button.centerx, button.y + 40)) == pygame.Color(colour)


def test_each_twist_shows_in_the_count_and_on_the_card(launch):
    game, seen = (
        launch("--quick", "--mode", "together", "--ghost", "1", "--turn-seconds", "1", *SURPRISES),
        {},
    )
    while len(seen) < len(Twist):
        game.until(lambda: not game.top.hopping)
        rule = twist_rule(game.table.match)
        game.key(ENTER)
        in_the_count = rule and game.reads(str(rule))
        game.wait_for_card()
        if rule:
            seen[game.table.match.twist] = in_the_count and game.reads(str(rule))
        game.wait_for_review()
        game.key(ENTER)
    assert all(seen.values())


def test_the_first_turn_states_the_rule_and_a_winning_one_says_so(launch):
    game = launch("--quick", "--level", BOARDS / "demo.tmx")
    game.key(ENTER)
    game.wait(1)
    assert game.reads("Never say the others")
    game.wait_for_card()
    game.file(*[FOUND] * (game.table.match.finish - 1))
    assert game.reads("Say no word on the card")
    game.file(FOUND)
    assert game.reads("Finish reached")
