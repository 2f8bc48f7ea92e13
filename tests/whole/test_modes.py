"""A whole match of each way to play, through the real loop."""

import pygame
import pytest

from game.rules.turn import Pile
from tests.support.controls import EAST, SOUTH, pad
from tests.support.game import BUZZ, ENTER, ESCAPE, FOUND, UNDO
from tests.support.hands import SHOULDERS

SHORT = ("--quick", "--level", "express", "--turn-seconds", "6")
NAMED = ("--player", "0:Ana", "--player", "1:Bob", "--player", "2:Cléo")
#: The flags, then the positions after each turn of six words and one foul.
MATCHES = {
    "together": (("--mode", "together", "--ghost", "3"), [[6, 4], [12, 8], [18, 12], [21, 12]]),
    "each": (
        ("--mode", "free-for-all", *NAMED),
        [[5, 6, 0], [5, 11, 6], [11, 11, 11], [16, 11, 17], [21, 16, 17]],
    ),
    "four": (("--teams", "4", "--rounds", "1"), [[6, 1, 0, 0], [6, 7, 1, 0], [6, 7, 7, 1], [7, 7, 7, 7]]),
}


def finish(game, name, play_turn):
    expected = MATCHES[name][1]
    for _ in expected:
        play_turn(6)
    assert [event["positions"] for event in game.events("scored")] == expected
    if name == "four":  # A tie at the limit plays another round.
        for found in (1, 0, 0, 0):
            play_turn(found)
    assert game.events("won")[0]["team"] == 0
    game.until(lambda: game.scene == "victory")
    game.wait(2)


@pytest.mark.parametrize("name", MATCHES)
def test_a_whole_match_by_keys_with_a_restart_a_reopening_and_a_rematch(launch, name):
    game = launch(*SHORT, *MATCHES[name][0])
    game.start_turn()
    game.file(FOUND, UNDO)
    cut = game.table.match
    assert launch("--resume").table.match == cut
    game = launch(*SHORT, *MATCHES[name][0])
    finish(game, name, lambda found: game.play_turn(BUZZ, *[FOUND] * found))
    game.choose("Correct previous turn")
    game.wait_for_review()
    game.key(ENTER)
    assert game.events("reopened")[0]["positions"] == game.events("scored")[-3]["positions"]
    game.until(lambda: game.scene == "victory")
    game.wait(2)
    game.key(ENTER)
    assert (game.scene, game.table.match.setup.mode) == ("board", cut.setup.mode)
    assert (set(game.table.match.positions), game.app.store.records.matches_played) == ({0}, 1)
    game = launch()
    game.choose("Records")
    assert game.reads("you 1, the Phantom 0") is (name == "together")


@pytest.mark.parametrize("name", MATCHES)
def test_a_whole_match_by_pads_alone(launch, plug, name):
    game = launch(*SHORT, *MATCHES[name][0])
    pads = [plug(game, pad(f"Pad {side}")) for side in range(len(game.table.match.teams))]
    game.tap(pads[0], pygame.CONTROLLER_BUTTON_START)
    for side, each in enumerate(pads):
        for shoulder in (0, *[1] * side):
            game.tap(each, SHOULDERS[shoulder])
    assert [seat.side for seat in game.app.seating.pads] == list(range(len(pads)))
    game.tap(pads[0], pygame.CONTROLLER_BUTTON_START)

    def play_turn(found):
        match = game.table.match
        describer = pads[match.team]
        game.wait(0.75)
        game.until(lambda: not game.top.hopping)
        game.tap(describer, SOUTH)
        game.wait_for_card()
        game.tap(pads[match.judges[-1]] if match.judges else describer, EAST)
        for _ in range(found):
            game.wait(0.5)
            game.tap(describer, SOUTH)
        assert game.piles == [Pile.BUZZED, *[Pile.FOUND] * found]
        game.wait_for_review()
        game.tap(describer, SOUTH)

    finish(game, name, play_turn)


def test_ready_names_the_describer_the_guesser_and_a_childs_sand(launch):
    game = launch(*SHORT, "--mode", "free-for-all", "--player", "0:Zoé:child", "--forbidden", "4")
    game.play_turn()
    game.start_turn()
    ready = [
        (each["describer"], each["guesser"], each["seconds"], each["twist"]) for each in game.events("ready")
    ]
    assert ready == [("Zoé", 1, 9, None), (None, 2, 6, None)]
    assert [len(event["forbidden"]) for event in game.events("card")] == [3, 4]


def test_last_round_in_the_pause_ends_the_match_with_the_round(launch):
    game = launch(*SHORT)
    game.play_turn(FOUND)
    game.key(ESCAPE)
    game.choose("Last round", "Resume")
    game.play_turn()
    assert game.events("won")[0]["team"] == 0


def test_the_glass_the_levels_and_the_forbidden_words_change_from_the_pause(launch):
    game = launch(*SHORT)
    game.key(ESCAPE)
    game.choose("Easier or harder", "Sand timer", "Medium", "Hard", "Easy")
    assert game.reads("No cards would be left")
    game.focus("Forbidden words")
    game.key(*[pygame.K_LEFT] * 6)
    game.choose("Resume")
    game.start_turn()
    assert [event["seconds"] for event in game.events("ready")] == [6, 30]
    assert (game.hand.level, len(game.hand.forbidden)) == ("easy", 2)


@pytest.mark.parametrize("name", MATCHES)
@pytest.mark.parametrize("view", ["shared", "window"])
def test_the_tv_shows_the_card_only_when_backs_are_turned(launch, name, view):
    game = launch(*SHORT, *MATCHES[name][0], "--card-view", view)
    game.start_turn()
    game.wait(0.5)
    assert game.reads(game.hand.word) == (view == "shared")


def test_last_round_by_mistake_can_be_taken_back_to_the_chosen_length(launch):
    game = launch(*SHORT, "--rounds", "4")
    game.key(ESCAPE)
    game.choose("Last round", "Back to 4 rounds")
    assert game.table.match.setup.rounds == 4


def test_a_tile_of_the_pause_keeps_its_place_all_through_the_match(launch):
    game, places = launch(*SHORT), set()
    for step in (lambda: None, lambda: game.play_turn(FOUND), game.start_turn):
        step()
        game.key(ESCAPE)
        game.wait(1)
        places |= {(item.key, item.rect.topleft) for item in game.top.items()}
        game.key(ESCAPE)
    assert len(places) == len(dict(places)) > 8
