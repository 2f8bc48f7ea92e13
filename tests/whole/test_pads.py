"""From launch to quit with no keyboard. The devices are plugged into SDL itself."""

import pygame

from game.audio.speaker import Sound
from game.controls.joysticks import Joysticks
from game.rules.turn import Pile
from game.scenes.settings.remap import CAPTURE_SECONDS
from tests.support.controls import EAST, GREEN, NORTH, RED, SOUTH, WEST, big_button, pad
from tests.support.game import ENTER, ESCAPE
from tests.support.hands import SHOULDERS, START, hold_handset, hold_pad
from tests.support.virtual_pad import VirtualPad

SHORT = ("--level", "express", "--turn-seconds", "6")


def play_turn(game, device, start, found, buzzer, buzz):
    game.until(lambda: not game.top.hopping)
    game.tap(device, start)
    game.wait_for_card()
    game.tap(buzzer, buzz)
    for _ in range(6):
        game.wait(0.5)
        game.tap(device, found)
    game.wait_for_review()
    game.tap(device, start)


def celebrate_and_quit(game):
    assert [event["positions"] for event in game.events("scored")] == [
        [6, 1],
        [7, 7],
        [13, 8],
        [14, 14],
        [20, 14],
        [20, 20],
        [21, 20],
    ]
    game.until(lambda: game.scene == "victory")
    game.wait(1)
    game.choose("Title screen", "Quit")
    assert not game.app.running


def seated_pads(game, plug, *names):
    """The first is on side 0, the second on side 1, and so on."""
    pads = [plug(game, pad(name)) for name in names]
    for index, each in enumerate(pads):
        game.tap(each, SHOULDERS[index % 2])
    return pads


def test_a_whole_match_by_two_pads_alone(launch, plug):
    game = launch(*SHORT)
    pads = [plug(game, pad()) for _ in range(2)]
    hold_pad(game, pads[0])
    game.choose("Play")
    assert game.reads("Pick a side")
    for side in (0, 1):
        game.tap(pads[side], SHOULDERS[side])
    assert [event["team"] for event in game.events("seat")] == [0, 1] and not game.reads("Pick a side")
    game.choose("start")
    while not game.events("won"):
        team = game.table.match.team
        play_turn(game, pads[team], SOUTH, SOUTH, pads[1 - team], WEST)
    celebrate_and_quit(game)


def test_a_whole_match_by_a_buzz_set_alone(launch, plug):
    game = launch(*SHORT)
    buzz = plug(game, VirtualPad.buzz())
    hold_handset(game, buzz)
    game.choose(
        "How to play", "Back", "Play", 0, "Add a player", "Z", "o", "é", "Add", "B", "o", "Add", "Done"
    )
    game.choose("Done", "start", "Play anyway")
    assert game.table.match.teams[0].names == ("Zoé", "Bo")
    while not game.events("won"):
        ours, theirs = (10 * side for side in (game.table.match.team, game.table.match.judges[0]))
        play_turn(game, buzz, ours + RED, ours + GREEN, buzz, theirs + RED)
    celebrate_and_quit(game)


def test_only_the_describers_pad_files(launch, plug):
    game = launch("--quick", *SHORT)
    describer, opponent, guesser = seated_pads(game, plug, "One", "Two", "Three")
    game.tap(opponent, SOUTH)
    assert game.scene == "board"
    game.tap(describer, SOUTH)
    game.wait_for_card()
    for button in (SOUTH, WEST, EAST, NORTH):
        game.tap(guesser, button)
    assert game.piles == []
    game.tap(describer, WEST)
    assert game.piles == [Pile.PASSED]


def test_a_buzz_is_seen_heard_and_felt_in_the_frame_that_reads_it(launch, plug, heard, monkeypatch):
    rumbled = []
    monkeypatch.setattr(Joysticks, "rumble", lambda self, source: rumbled.append(source))
    game = launch("--quick", *SHORT)
    describer, opponent = seated_pads(game, plug, "One", "Two")
    game.tap(describer, SOUTH)
    game.wait_for_card()
    before = game.app.windows.tv.picture.get_at((10, 400))
    opponent.press(EAST)
    game.frame()
    after = game.app.windows.tv.picture.get_at((10, 400))
    assert before.r < before.b and after.r > 1.5 * after.b, "the stage turns red"
    assert Sound.BUZZ in heard and rumbled == ["pad-2", "pad-1"]
    game.wait(3)
    assert game.piles == [Pile.BUZZED]


def test_judges_are_told_that_any_button_buzzes_only_when_they_hold_a_pad(launch, plug):
    game = launch("--quick", *SHORT)
    (martians,) = seated_pads(game, plug, "One")
    game.tap(martians, SOUTH)
    assert game.reads("watch the card") and not game.reads("Any button")
    game.wait_for_review()
    game.key(ENTER)
    game.until(lambda: not game.top.hopping)
    game.key(ENTER)
    assert game.reads("The Martians, watch the card!\nAny button buzzes")
    game.wait_for_card()
    game.tap(martians, WEST)
    assert game.piles == [Pile.BUZZED]


def test_unplugging_pauses_and_the_pad_comes_back_on_its_side(launch, plug):
    game = launch("--quick", *SHORT)
    describer, opponent = seated_pads(game, plug, "One", "Two")
    spare = plug(game, pad("Spare"))
    game.tap(describer, SOUTH)
    game.wait_for_card()
    spare.unplug()
    game.frame()
    assert game.scene == "turn"
    opponent.unplug()
    game.frame()
    assert game.scene == "pause" and game.reads("Two 2 has been unplugged")
    opponent = plug(game, pad("Two"))
    assert game.reads("Two 2 is plugged in") and not game.reads("unplugged")
    game.tap(opponent, START)
    game.wait_for_card()
    game.tap(opponent, SOUTH)
    assert game.piles == [Pile.BUZZED]


def test_a_team_mate_stands_in_for_a_pad_that_stays_away(launch, plug):
    game = launch("--quick", *SHORT)
    describer, _, mate = seated_pads(game, plug, "One", "Two", "Three")
    game.tap(describer, SOUTH)
    game.wait_for_card()
    describer.unplug()
    game.wait(1)
    game.tap(mate, SOUTH)
    game.wait_for_card()
    game.tap(mate, SOUTH)
    assert game.piles == [Pile.FOUND]


def test_identical_pads_that_come_back_are_asked_for_their_side(launch, plug):
    game = launch("--quick", *SHORT)
    twins = seated_pads(game, plug, "Twin", "Twin")
    game.tap(twins[0], SOUTH)
    for twin in twins:
        twin.unplug()
    game.frame()
    back = plug(game, pad("Twin"))
    assert game.reads("which side?")
    game.tap(back, SHOULDERS[1])
    assert game.events("seat")[-1]["team"] == 1


def test_arcade_buzzers_take_sides_with_their_one_button(launch, plug):
    game = launch()
    game.choose("Play")
    buzzers = [plug(game, big_button()) for _ in range(2)]
    for buzzer in buzzers:
        game.tap(buzzer, 0)
    assert game.scene == "setup" and [event["team"] for event in game.events("seat")] == [0, 1]
    game.tap(buzzers[0], 0)
    game.tap(buzzers[0], 0)
    game.wait_for_card()
    game.tap(buzzers[1], 0)
    assert game.piles == [Pile.BUZZED]


def test_prompts_follow_the_device_in_use(launch, plug):
    game = launch()
    assert game.reads("Enter")
    game.tap(plug(game, VirtualPad.buzz()), GREEN)
    assert game.reads("Red") and not game.reads("Enter")


def test_a_key_is_remapped_by_pressing_it_and_kept(launch):
    game = launch()
    game.choose("Settings", "Controls", "Keyboard", "Found")
    game.key(pygame.K_SPACE)
    assert game.reads("already used")
    game.key(ENTER)
    game.choose("Found")
    game.wait(CAPTURE_SECONDS)
    game.choose("Found")
    game.key(pygame.K_j)
    game = launch("--quick")
    game.start_turn()
    game.file(pygame.K_RIGHT, pygame.K_j)
    assert game.piles == [Pile.FOUND]
    game.key(ESCAPE)
    game.choose("Settings", "Controls", "Keyboard", "Reset")
    assert game.app.store.mappings.value == {}


def test_two_buttons_of_a_pad_swap_jobs(launch, plug):
    game = launch("--quick")
    hold_pad(game, first := plug(game, pad()))
    game.tap(first, START)
    game.choose("Settings", "Controls", "pad-1", "Found")
    game.tap(first, WEST)
    game.choose("Swap the two", "Back", "Back", "Back", "Resume")
    game.tap(twin := plug(game, pad()), SOUTH)
    game.wait_for_card()
    game.tap(twin, WEST)
    assert game.piles == [Pile.FOUND]


def test_a_bad_line_of_the_controller_list_is_named_on_screen(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "gamecontrollerdb.txt").write_text("# Mine\nnonsense\n")
    assert "line 2" in launch().notices


def test_confirm_accepts_the_review_even_when_it_is_also_the_pause_key(launch):
    game = launch("--quick", *SHORT)
    game.key(ESCAPE)
    game.choose("Settings", "Controls", "Keyboard", "Pause")
    game.key(ENTER, *[ESCAPE] * 4)
    game.play_turn()
    assert len(game.events("scored")) == 1


def test_a_side_taken_on_the_board_is_announced(launch, plug):
    game = launch("--quick")
    game.tap(plug(game, pad("One")), SHOULDERS[1])
    assert "One 1 joins The Alley Cats" in game.notices


def test_looking_for_ones_pad_does_not_change_anothers_side(launch, plug):
    game = launch()
    first, second = plug(game, pad("One")), plug(game, pad("Two"))
    hold_pad(game, first)
    game.choose("Play", "Options", "Gamepads")
    game.tap(second, SOUTH)
    assert game.events("seat") == []
    game.tap(second, SOUTH)
    assert [device.side for device in game.app.seating.pads] == [None, 0]


def test_set_up_warns_when_one_team_has_every_pad_and_start_starts(launch, plug):
    game = launch()
    game.choose("Play")
    (only,) = seated_pads(game, plug, "One")
    assert game.reads("Only one team has a gamepad")
    game.tap(only, START)
    assert game.scene == "board"


def test_eight_pads_take_sides_and_the_last_one_buzzes(launch, plug):
    game = launch(*SHORT)
    game.choose("Play")
    pads = seated_pads(game, plug, *["Same"] * 8)
    assert [device.side for device in game.app.seating.pads] == [0, 1] * 4
    game.tap(pads[0], START)
    game.tap(pads[0], SOUTH)
    game.wait_for_card()
    game.tap(pads[7], SOUTH)
    assert game.piles == [Pile.BUZZED]
