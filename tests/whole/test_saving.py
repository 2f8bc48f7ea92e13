"""An evening is never lost."""

import errno
import os
import shutil

import pygame
import pytest

from game.app.loop import CRASHED, run
from game.resources.paths import BOARDS
from game.scenes.home.crash import GUARD_SECONDS
from game.scenes.match.board import BoardScene
from game.ui.stack import Stack
from tests.support.game import BUZZ, ENTER, ESCAPE, FOUND, PASS, deck_file

MATCH = ("--quick", "--level", "express", "--turn-seconds", "12", "--rule", "pass-penalty")


def on_the_board(game):
    game.play_turn(FOUND, PASS)


def in_a_turn(game):
    game.start_turn()
    game.file(FOUND, BUZZ)


def in_the_review(game):
    in_a_turn(game)
    game.wait_for_review()


def at_the_victory(game):
    game.play_turn(*[FOUND] * 21)


@pytest.mark.parametrize(
    ("reach", "scene"),
    [(on_the_board, "board"), (in_a_turn, "pause"), (in_the_review, "review"), (at_the_victory, "victory")],
)
def test_a_match_comes_back_in_every_phase(launch, reach, scene):
    game = launch(*MATCH)
    reach(game)
    match, sand = game.table.match, game.table.sand.spent
    game = launch("--resume", "--turn-seconds", "99", "--level", "marathon")
    assert (game.scene, game.table.match) == (scene, match)
    assert game.table.sand.spent == pytest.approx(sand, abs=0.01)


def test_continue_comes_first_and_the_turn_goes_on_after_a_count(launch):
    game = launch(*MATCH)
    in_a_turn(game)
    word = game.hand.word
    game = launch()
    game.key(ENTER)
    assert game.scene == "pause" and not game.reads(word)
    game.key(ENTER)
    game.wait_for_card()
    game.file(FOUND)
    assert game.events("card")[0]["word"] == game.events("filed")[0]["word"] == word


def test_a_match_outlives_its_deck_and_its_board(launch, tmp_path):
    deck = deck_file(tmp_path, *(f"Word{letter}, one, two" for letter in "abcdef"))
    shutil.copytree(BOARDS, tmp_path / "maps")
    game = launch("--quick", "--deck", deck, "--level", tmp_path / "maps" / "demo.tmx", "--turn-seconds", "6")
    game.play_turn(FOUND)
    deck.unlink()
    shutil.copy(BOARDS / "marathon.tmx", tmp_path / "maps" / "demo.tmx")
    game = launch("--resume")
    assert "plain track" in game.notices
    game.play_turn(FOUND, FOUND)
    assert game.events("scored")[0]["positions"] == [1, 2]


def test_a_match_won_just_before_quitting_counts_once(launch):
    at_the_victory(launch(*MATCH))
    game = launch()
    assert game.app.store.records.matches_played == 1 and not game.reads("Continue")
    game = launch(*MATCH)
    assert game.app.store.records.matches_played == 1


def test_with_nothing_to_resume_the_title_says_so(launch, capsys):
    game = launch("--resume")
    assert game.scene == "title" and "no saved match" in game.notices
    assert "no saved match" in capsys.readouterr().err


def test_a_new_match_asks_before_it_replaces_an_unfinished_one(launch):
    on_the_board(launch(*MATCH))
    game = launch()
    game.choose("New match", "start", "Cancel")
    assert game.app.store.match.saved.recording.actions
    game.choose("start", "Replace it")
    assert game.scene == "board" and not game.app.store.match.saved.recording.actions


def test_a_damaged_file_is_reported_on_screen_and_the_game_plays(launch):
    game = launch(*MATCH)
    on_the_board(game)
    game.close()
    (game.data / "seen.jsonl").write_bytes(b"\0" * 50)
    game = launch("--resume")
    assert game.scene == "board" and "seen.jsonl" in game.notices


def test_a_sign_stays_while_saving_fails_and_quitting_promises_nothing(launch, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def settle():
        game.app.store.flush()
        game.wait(20)

    game = launch(*MATCH)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        on_the_board(game)
        settle()
        game.key(ESCAPE)
        game.choose("Quit the match")
        assert game.reads("Not saving") and game.reads("could not be saved") and not game.reads("is saved")
    game.choose("Stay")
    settle()
    game.choose("Quit the match")
    assert game.reads("The match is saved") and not game.reads("Not saving")


def test_the_sign_shows_when_a_newer_save_may_not_be_replaced(launch):
    game = launch(*MATCH)
    game.close()
    (game.data / "match.jsonl").write_text('{"version": 99}\n')
    assert launch(*MATCH).reads("Not saving")


def run_until_apology(game, monkeypatch):
    """The real loop, which stops once the apology is up."""
    stop, push = [], Stack.push
    with monkeypatch.context() as patch:
        patch.setattr(
            Stack, "push", lambda self, scene: (push(self, scene), scene.name == "crash" and stop.append(0))
        )
        assert run(game.app, stop) == CRASHED
    game.frame()


def test_an_exception_is_logged_and_the_match_can_go_on(launch, monkeypatch):
    game = launch(*MATCH)
    on_the_board(game)
    match = game.table.match
    with monkeypatch.context() as patch:
        patch.setattr(BoardScene, "draw", lambda self, canvas: 1 / 0)
        run_until_apology(game, monkeypatch)
    (log,) = game.data.glob("*.log")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8") and game.reads(log.name)
    game.wait(GUARD_SECONDS)
    game.key(ENTER)
    assert (game.scene, game.table.match) == ("board", match)


def test_a_save_that_crashes_twice_is_set_aside(launch, monkeypatch):
    game = launch(*MATCH)
    monkeypatch.setattr(BoardScene, "draw", lambda self, canvas: 1 / 0)
    run_until_apology(game, monkeypatch)
    game.wait(GUARD_SECONDS)
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        game.post(kind, key=ENTER)
    run_until_apology(game, monkeypatch)
    game.app.store.flush()
    game.frame()
    assert "set aside" in game.notices and list(game.data.glob("match.jsonl.crashed*"))
    game.wait(GUARD_SECONDS)
    game.key(ESCAPE)
    assert game.scene == "title" and not game.reads("Continue the match")


def test_the_loop_ends_if_even_the_apology_fails(launch, monkeypatch):
    game = launch()
    monkeypatch.setattr(Stack, "draw", lambda self, canvas: 1 / 0)
    assert run(game.app, []) == CRASHED


def test_a_victory_that_the_records_have_cannot_be_reopened(launch):
    at_the_victory(launch(*MATCH))
    game = launch("--resume")
    assert game.scene == "victory" and not game.reads("Reopen")


def test_a_board_given_by_a_relative_path_is_found_from_another_folder(launch, monkeypatch, tmp_path):
    monkeypatch.chdir(BOARDS)
    launch("--quick", "--level", "demo.tmx")
    monkeypatch.chdir(tmp_path)
    assert launch("--resume").notices == ""


def test_a_save_that_crashes_as_it_opens_cannot_trap_a_launcher(launch, monkeypatch):
    game = launch(*MATCH)
    monkeypatch.setattr(BoardScene, "__init__", lambda *arguments: 1 / 0)
    for _ in range(2):
        game.build("--resume")
        run_until_apology(game, monkeypatch)
    assert launch("--resume").scene == "title"
