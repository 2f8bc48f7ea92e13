"""The host, through the real loop."""

from dataclasses import replace

import pygame
import pytest
from pygame import Rect, mixer

from game.audio.sounds import Sound
from game.drawing import theme
from game.rules.turn import Pile
from game.table.intents import Nav
from game.table.table import Stage
from game.text.messages import msg
from game.text.translator import LANGUAGES
from game.ui.host_view import draw_host
from tests.support.game import BUZZ, ENTER, ESCAPE, FOUND, deck_file
from tests.support.show import cues_said, hear_out, recorded_lines

QUICK = ("--quick", "--turn-seconds", "12")


def listen_to_turn(game, *keys):
    hear_out(game)
    game.start_turn()
    game.file(*keys)
    game.wait_for_review()
    game.until(lambda: not game.top.revealing)
    hear_out(game)
    game.key(ENTER)


def change_settings(game, **changes):
    game.app.preferences.change(replace(game.app.preferences.settings, **changes))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_turn_can_be_followed_with_eyes_shut(launch, heard, language):
    game = launch(*QUICK, "--lang", language)
    listen_to_turn(game, *[FOUND] * 5, BUZZ)
    hear_out(game)
    assert cues_said(game) == [
        *("welcome", "up/martian", "join_judges", "turn_round/martian", "ten_seconds"),
        *("time_up", "turn_back", "score/5", "streak", "gift/cat", "leads/martian", "up/cat", "join_judges"),
    ]
    assert heard.count(Sound.APPLAUSE) == 1


@pytest.mark.parametrize(
    ("flags", "keys", "ending"),
    [
        (("--teams", "3"), [FOUND] * 3, ["wins/martian", "farewell"]),
        (("--mode", "free-for-all"), [FOUND] * 3, ["farewell"]),
        (("--mode", "together", "--ghost", "20"), [], ["ghost_wins", "farewell"]),
    ],
)
def test_it_calls_every_turn_and_the_win_in_any_mode(launch, flags, keys, ending):
    game = launch("--quick", "--turn-seconds", "3", "--level", "express", "--rounds", "1", *flags)
    turns = 0
    while game.table.match.winner is None:
        listen_to_turn(game, *keys[turns:])
        turns += 1
    game.until(lambda: game.scene == "victory")
    hear_out(game)
    cues, texts = cues_said(game), [event["text"] for event in game.events("said")]
    assert cues[-len(ending) :] == ending
    for topics in (("up",), ("turn_round", "get_set"), ("turn_back",), ("score", "blank")):
        assert sum(cue.split("/")[0] in topics for cue in cues) == turns
    assert len(set(texts)) == len(texts)


def test_a_press_cuts_the_line_short_and_the_sand_starts_on_time(launch):
    game = launch(*QUICK)
    game.wait(0.5)
    assert game.app.host.is_speaking
    game.key(ENTER)
    pressed = game.now
    game.wait_for_card()
    assert game.now - pressed < 3.3
    assert cues_said(game) == ["welcome", "turn_round/martian"]


def test_while_the_sand_runs_it_speaks_once_and_never_says_the_card(launch):
    game = launch("--quick")
    game.start_turn()
    before = len(cues_said(game))
    game.file(*[FOUND] * 6, BUZZ)
    game.until(lambda: game.table.stage is not Stage.SAND)
    assert cues_said(game)[before:] == ["ten_seconds"]

    game = launch(*QUICK, "--deck", deck_file(game.folder, "Second, minute, first"))
    game.start_turn()
    game.wait_for_review()
    assert "ten_seconds" not in cues_said(game)


def test_its_subtitle_gives_way_to_a_buzz(launch):
    game = launch("--quick", "--turn-seconds", "12")
    game.start_turn()
    game.until(lambda: game.app.host.is_speaking)
    line = game.app.host.line.text
    assert game.reads(line)
    game.key(BUZZ)
    game.frame()
    assert game.app.host.is_shown and not game.reads(line)


@pytest.mark.parametrize("board", ["classic", "express", "marathon"])
def test_a_notice_leaves_the_subtitle_in_sight(launch, board):
    game = launch("--quick", "--level", board)
    game.wait(0.5)
    subtitle, picture = game.top.host_box.inflate(0, -30), game.app.windows.tv.picture
    change_settings(game, reduced_motion=True)
    game.frame()
    before = picture.copy()
    game.app.stack.notify(msg("Take your time."))
    game.frame()
    changed = pygame.mask.from_threshold(picture, (0, 0, 0), (1, 1, 1, 255), before)
    changed.invert()
    assert changed.count() and subtitle.collidelist(changed.get_bounding_rects()) == -1


def test_the_score_waits_for_the_reveal_and_is_said_again_if_corrected(launch):
    game = launch(*QUICK)
    game.start_turn()
    game.file(*[FOUND] * 9)
    game.wait_for_review()
    while game.top.revealing:
        assert "score/9" not in cues_said(game)
        game.wait(0.25)
    hear_out(game)
    game.table.refile(0, Pile.PASSED)
    game.key(ENTER)
    game.wait(0.25)
    assert [cue for cue in cues_said(game) if cue.startswith("score")] == ["score/9", "score/8"]


def test_a_hurried_review_still_gets_its_score(launch):
    game = launch(*QUICK)
    game.play_turn(FOUND, FOUND)
    game.wait(0.25)
    assert cues_said(game)[-1] == "score/2"


def test_a_pause_is_announced_and_the_guessers_are_called_again_after_it(launch):
    game = launch("--quick")
    game.start_turn()
    for key in (ESCAPE, ENTER):
        game.key(key)
        game.wait(0.25)
    assert cues_said(game)[-2:] == ["paused", "turn_round/martian"]


def test_another_describer_brings_only_what_has_changed(launch):
    game = launch(
        *QUICK, "--player", "0:Ana", "--player", "0:Zoé:child", "--player", "1:Bo", "--player", "1:Cy"
    )
    hear_out(game)
    game.table.choose_describer("Zoé")
    hear_out(game)
    assert cues_said(game) == ["welcome", "up/martian", "join_judges", "child"]


def test_the_same_seed_gives_the_same_words(launch):
    def words():
        hear_out(game := launch(*QUICK))
        return [event["text"] for event in game.events("said")]

    assert words() == words() != []


def test_the_line_that_is_heard_is_the_one_in_the_subtitle_and_the_event(launch):
    game = launch(*QUICK)
    game.frame(0.2)
    clip = mixer.Channel(len(Sound)).get_sound()
    line = game.app.host.line
    assert clip.get_raw() == mixer.Sound(line.clip).get_raw()
    assert game.events("said")[0]["text"] == line.text and game.reads(line.text)


def test_muted_or_with_the_voice_off_it_is_only_subtitled(launch):
    game = launch(*QUICK, "--mute")
    game.wait(0.5)
    assert game.reads(game.app.host.line.text) and not game.events("said")
    change_settings(game, voice_volume=0)
    game = launch(*QUICK)
    game.wait(0.5)
    assert game.reads(game.app.host.line.text) and not game.events("said")


def test_the_settings_keep_the_voice_and_the_subtitles_apart_and_give_a_sample(launch):
    game = launch()
    game.choose("Settings")
    game.focus("voice")
    game.navigate(Nav.LEFT)
    game.wait(0.25)
    assert cues_said(game) == ["sample"] and game.reads(game.app.host.line.text)
    game.choose("subtitles")
    game = launch(*QUICK)
    game.wait(0.5)
    assert game.app.preferences.settings.voice_volume == 7
    assert game.app.host.is_speaking and not game.reads(game.app.host.line.text)


def test_leaving_the_match_silences_it(launch):
    game = launch(*QUICK)
    game.wait(0.5)
    game.app.current.leave()
    game.frame()
    assert game.app.host.line is None


def test_the_title_reads_no_line_and_no_effect(launch, monkeypatch):
    monkeypatch.setattr(mixer, "Sound", lambda file: pytest.fail(f"{file} was read"))
    monkeypatch.setattr("game.audio.host.host.Repertoire", lambda *_: pytest.fail("the lines were read"))
    assert launch().scene == "title"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_subtitle_fits_the_smallest_box(launch, language):
    app, box = launch("--lang", language).app, Rect(200, 200, 700, 110)
    canvas = app.canvas.blank()
    for app.host.line in (line for lines in recorded_lines(language).values() for line in lines):
        canvas.clear()
        canvas.drawn_texts = []
        draw_host(canvas, box, app.host)
        (text,) = canvas.drawn_texts
        assert not text.fit.squeezed and text.fit.size >= theme.SMALLEST_TEXT, text
        assert box.contains(text.ink)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_face_talks_unless_motion_is_reduced(launch, reduced_motion):
    game = launch(*QUICK)
    change_settings(game, reduced_motion=reduced_motion)
    game.wait(0.25)
    canvas, faces = game.app.canvas.blank(), set()
    for _ in range(8):
        game.frame(0.1)
        canvas.clear()
        draw_host(canvas, Rect(0, 0, 700, 110), game.app.host)
        face = canvas.blits[-1]
        faces.add((pygame.image.tobytes(face.sprite, "RGBA"), face.rect))
    assert (len(faces) == 1) == reduced_motion
