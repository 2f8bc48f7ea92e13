"""A TV that is off, or is switched off and on. A driver that does not exist stands for no device."""

from dataclasses import replace

import pygame
import pytest
from pygame import mixer

from game.app.sound_device import RETRY_SECONDS
from tests.support.show import hear_out


@pytest.fixture
def switch_tv(monkeypatch):
    return lambda on: monkeypatch.setenv("SDL_AUDIODRIVER", "dummy" if on else "none-at-all")


@pytest.fixture
def openings(monkeypatch):
    calls, init = [], mixer.init
    monkeypatch.setattr(mixer, "init", lambda *args, **how: (calls.append(args), init(*args, **how)))
    return calls


def test_with_the_tv_off_at_login_it_says_so_then_finds_the_sound(launch, switch_tv):
    switch_tv(on=False)
    game = launch()
    assert "No sound" in game.notices
    switch_tv(on=True)
    game.wait(RETRY_SECONDS + 0.25)
    assert mixer.music.get_busy() and "The sound is back" in game.notices


def test_a_device_that_goes_is_missed_on_screen_for_as_long_as_it_is_gone(launch, switch_tv):
    game = launch("--quick")
    game.wait(0.5)
    switch_tv(on=False)
    game.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    game.frame()
    assert "No sound" in game.notices
    hear_out(game)
    assert not game.notices and game.reads("No sound")
    switch_tv(on=True)
    game.wait(RETRY_SECONDS + 0.25)
    assert mixer.music.get_busy() and not game.reads("No sound")


@pytest.mark.parametrize("attract_sound", [False, True])
def test_the_demos_invitation_covers_neither_the_warning_nor_a_buzz(launch, switch_tv, attract_sound):
    switch_tv(on=False)
    game = launch("--demo")
    game.app.preferences.change(replace(game.app.preferences.settings, attract_sound=attract_sound))
    game.until(lambda: game.scene == "turn" and not game.notices)
    shown = set()
    while game.scene == "turn":
        texts = " ".join(each.text for each in game.drawn_texts())
        shown.add(("press any button" in texts, "No sound" in texts, game.top.host_box is None))
        game.wait(0.25)
    invitation, warning, buzz = (True, False, False), (False, True, False), (False, False, True)
    assert shown - {(False, False, False)} == {warning if attract_sound else invitation, buzz}


def test_when_a_device_goes_and_another_is_there_the_music_moves_to_it_quietly(launch, openings):
    game = launch()
    game.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    game.wait(1)
    assert len(openings) == 2 and mixer.music.get_busy() and not game.notices


def test_only_a_loudspeaker_that_is_really_new_reopens_the_sound(launch, openings, monkeypatch):
    game = launch()
    game.post(pygame.AUDIODEVICEADDED, which=0, iscapture=0)
    game.post(pygame.AUDIODEVICEREMOVED, which=0, iscapture=1)
    game.wait(RETRY_SECONDS * 2)
    assert len(openings) == 1
    monkeypatch.setattr("game.app.sound_device.get_audio_device_names", lambda capture: ["Laptop", "TV"])
    game.post(pygame.AUDIODEVICEADDED, which=1, iscapture=0)
    game.wait(RETRY_SECONDS * 2)
    assert len(openings) == 2


def test_muted_it_neither_looks_for_a_device_nor_complains(launch, openings):
    game = launch("--mute")
    game.wait(RETRY_SECONDS * 2)
    assert not openings and not game.notices
