"""Matches by the keyboard and the mouse, through the real loop."""

import pygame
import pytest

from game.audio.speaker import Sound
from game.rules.turn import Pile
from game.scenes.match.turn_layout import USUAL
from game.table.intents import Play
from tests.support.game import BUZZ, ENTER, ESCAPE, FOUND, PASS, UNDO, deck_file
from tests.support.phone_loop import until

SHORT = ("--quick", "--level", "express", "--turn-seconds", "6")


def test_a_whole_match_from_the_title_to_the_records(launch):
    game = launch("--turn-seconds", "6")
    game.key(ENTER, ENTER)
    while not game.events("won"):
        game.play_turn(*[FOUND] * (7 if game.table.match.team == 0 else 2), PASS, BUZZ)
    game.until(lambda: game.scene == "victory")

    # Seven found and one gift a round, but no gift on the blue cell 32.
    positions = [event["positions"] for event in game.events("scored")]
    assert positions == [[7, 1], [8, 3], [15, 4], [16, 6], [23, 7], [24, 9], [31, 10], [32, 12], [39, 12]]
    assert [event["team"] for event in game.events("ready")] == [0, 1] * 4 + [0]
    unspoken = [event["event"] for event in game.events() if event["event"] != "said"]
    assert unspoken[-4:] == ["scored", "won", "scene", "scene"]
    scenes = [event["name"] for event in game.events("scene")]
    assert scenes == ["title", "setup", *["board", "turn", "review"] * 9, "board", "victory"]
    words = [event["word"] for event in game.events("card")]
    assert len(set(words)) == len(words) == 5 * 10 + 4 * 5

    assert game.app.store.records.matches_played == 0
    game.wait(1)
    game.key(ESCAPE)
    assert not game.reads("Continue")
    game.choose("Records")
    game.wait(1)
    assert game.reads("The Martians") and game.reads("1 win") and game.reads("7 words")


def test_confirming_alone_moves_a_match_forward(launch):
    game = launch("--quick", "--turn-seconds", "1")
    while len(game.events("scored")) < 3:
        assert game.now < 30
        game.key(ENTER)
        game.wait(0.25)
    assert game.events("filed") == []


def test_the_sand_is_right_to_within_a_frame(launch):
    game = launch("--quick", "--turn-seconds", "2")
    game.key(ENTER)
    while not game.events("time_up"):
        game.frame(0.037)
    assert 2 <= game.events("time_up")[0]["t"] - game.events("card")[0]["t"] < 2.037


def test_a_stall_pauses_the_turn_and_costs_no_sand(launch):
    game = launch(*SHORT)
    game.start_turn()
    game.wait(2)
    game.frame(40)
    assert (game.scene, game.table.sand.spent) == ("pause", 2)


def test_the_card_shows_only_while_the_sand_runs(launch):
    game = launch(*SHORT)
    game.start_turn()
    word = game.hand.word
    assert game.reads(word)
    game.key(ESCAPE)
    assert not game.reads(word)
    game.key(ENTER)
    assert game.reads("backs to the screen") and not game.reads(word)
    game.wait_for_card()
    assert game.reads(word)


def test_guessers_can_follow_a_turn_by_ear(launch, heard):
    game = launch("--quick", "--turn-seconds", "24")
    game.start_turn()
    game.file(FOUND, PASS, BUZZ, UNDO)
    game.until(lambda: game.scene == "review")
    assert [sound for sound in heard if sound not in (Sound.DEAL, Sound.WHOOSH)] == [
        *[Sound.COUNT] * 3,
        *(Sound.GO, Sound.FOUND, Sound.PASS, Sound.BUZZ, Sound.UNDO, Sound.HALF_TIME, Sound.LAST_TEN),
        *[Sound.TICK] * 9,
        Sound.TIME_UP,
    ]


def test_no_music_plays_while_people_describe(launch):
    game = launch(*SHORT)
    assert pygame.mixer.music.get_busy()
    game.start_turn()
    until(
        lambda: game.frame(0) or not pygame.mixer.music.get_busy()
    )  # The fade runs on the sound card's clock.
    game.key(ESCAPE)
    game.choose("Settings")
    assert not pygame.mixer.music.get_busy()


def test_the_review_ignores_presses_for_a_second_and_a_half(launch):
    game = launch(*SHORT)
    game.start_turn()
    game.until(lambda: game.scene == "review")
    game.wait(1.25)
    game.key(ENTER, FOUND, ESCAPE)
    assert (game.scene, game.piles) == ("review", [Pile.TIMEOUT])


def test_the_review_opens_on_a_contested_card_and_shows_the_moves(launch):
    game = launch(*SHORT)
    game.start_turn()
    game.file(FOUND, FOUND)
    game.key(BUZZ)
    game.wait_for_review()
    assert game.reads("Contested") and game.reads("2 words found")
    game.key(pygame.K_RIGHT)
    assert game.piles == [Pile.FOUND, Pile.BUZZED, Pile.TIMEOUT]
    game.key(ENTER)
    assert game.events("scored")[0]["positions"] == [1, 1]


def test_the_board_says_why_a_pawn_stayed_on_blue(launch):
    game = launch("--quick", "--level", "express", "--turn-seconds", "10")
    game.play_turn(*[FOUND] * 15)
    game.play_turn()
    game.play_turn(FOUND, FOUND)
    game.wait(1)
    assert game.reads("It takes 3 words")
    game.wait(5)
    game.until(lambda: not game.top.revealing)
    assert game.reads("Stuck on blue: 2 of 3 words")


def win(game):
    game.play_turn(*[FOUND] * 21)
    game.until(lambda: game.scene == "victory")
    game.wait(1)


def test_the_last_turn_can_be_reopened_from_the_victory(launch):
    game = launch("--quick", "--level", "express", "--turn-seconds", "12")
    win(game)
    game.choose("Correct previous turn")
    game.wait_for_review()
    game.key(pygame.K_DOWN, pygame.K_RIGHT, ENTER)
    assert game.events("reopened")[0]["positions"] == [0, 0]
    assert game.events("scored")[-1]["positions"] == [20, 1]
    assert game.app.store.records.matches_played == 0


def test_the_losers_start_the_rematch_with_fresh_cards(launch):
    game = launch("--quick", "--level", "express", "--turn-seconds", "12")
    win(game)
    seen = {event["word"] for event in game.events("card")}
    game.key(ENTER)
    assert (game.events("ready")[-1]["team"], game.app.store.records.matches_played) == (1, 1)
    assert seen.isdisjoint(entry.word for entry in game.table.match.setup.entries[:900])


def test_quitting_asks_first_and_keeps_the_match(launch):
    game = launch(*SHORT)
    game.key(ESCAPE)
    game.choose("Quit the match")
    game.key(ENTER)
    assert game.scene == "pause"
    game.choose("Quit the match", "Quit")
    assert game.scene == "title" and game.reads("Continue the match")


def test_the_mouse_alone_plays_a_turn(launch):
    game = launch(*SHORT)
    game.click((900, 930))
    game.wait_for_card()
    for play in (Play.PASS, Play.FOUND, Play.BUZZ):
        game.wait(1.25)
        game.click(USUAL.buttons[play].center)
    game.wait_for_review()
    assert game.piles == [Pile.PASSED, Pile.FOUND, Pile.BUZZED, Pile.TIMEOUT]
    game.click(game.top.items()[0].rect.center)
    assert game.events("scored")[0]["positions"] == [1, 1]


def test_a_turn_ends_when_a_tiny_deck_does(launch, tmp_path):
    game = launch("--quick", "--deck", deck_file(tmp_path, "Sun, hot, sky", "Moon, night, sky"))
    game.start_turn()
    game.file(FOUND, FOUND)
    assert game.scene == "review" and game.events("time_up") == []


@pytest.mark.parametrize("kind", [pygame.QUIT, pygame.WINDOWCLOSE])
def test_closing_the_window_ends_the_loop(launch, kind):
    game = launch()
    game.post(kind, window=game.app.windows.tv.window)
    game.frame()
    assert not game.app.running


def test_the_pointer_hides_when_still(launch):
    game = launch(*SHORT)
    game.post(pygame.MOUSEMOTION, pos=(5, 5))
    game.frame()
    assert pygame.mouse.get_visible()
    game.wait(2.5)
    game.key(ESCAPE)
    game.choose("Quit the match", "Quit")
    assert not pygame.mouse.get_visible()


def test_two_confirms_in_one_frame_do_not_skip_the_board(launch):
    game = launch(*SHORT)
    game.start_turn()
    game.wait_for_review()
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        game.post(kind, key=ENTER)
    game.key(ENTER, ESCAPE, ENTER)
    assert [event.get("name", event["event"]) for event in game.events()][-5:] == [
        "scored",
        "board",
        "ready",
        "pause",
        "board",
    ]


def test_a_turn_started_too_soon_can_be_taken_back(launch):
    game = launch(*SHORT)
    game.key(ENTER, ESCAPE)
    game.choose("Not ready after all", "Resume")
    assert game.scene == "board" and game.events("card") == []


def test_a_turn_on_blue_counts_towards_its_three_words(launch, heard):
    game = launch("--quick", "--level", "express", "--turn-seconds", "10")
    game.play_turn(*[FOUND] * 15)
    game.play_turn()
    game.start_turn()
    heard.clear()
    game.file(FOUND, FOUND)
    assert game.reads("2/3") and Sound.SPECIAL not in heard
    game.file(FOUND)
    assert Sound.SPECIAL in heard and not game.reads("/3") and not game.reads("needed to move")


def test_a_pointer_that_rests_on_quit_does_not_take_the_focus(launch):
    game = launch()
    game.post(pygame.WINDOWENTER)
    game.post(pygame.MOUSEMOTION, pos=game.top.items()[-1].rect.center)
    game.key(ENTER)
    assert game.scene == "setup"


def test_confirming_alone_leaves_a_pause_opened_from_the_review_and_accepts(launch):
    game = launch(*SHORT)
    game.start_turn()
    game.wait_for_review()
    game.key(pygame.K_LEFT, pygame.K_LEFT, ENTER)
    assert game.scene == "pause"
    game.key(ENTER, ENTER)
    assert len(game.events("scored")) == 1
