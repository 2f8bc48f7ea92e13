"""The speaker, on SDL's real mixer."""

import shutil
import time
from array import array

import pytest
from pygame import mixer

from game.audio.speaker import DUCKED, SOUNDS, Sound, Speaker, Tune


@pytest.fixture(autouse=True)
def closed_mixer():
    mixer.quit()
    yield
    mixer.quit()


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SOUNDS, tmp_path / "sons d’été", ignore=shutil.ignore_patterns("voice"))


@pytest.fixture
def loads(monkeypatch):
    """Each tune that is loaded, and whether another was still playing: that is when loading sleeps."""
    seen, load = [], mixer.music.load

    def watched(path):
        seen.append((path.stem, mixer.music.get_busy()))
        load(path)

    monkeypatch.setattr(mixer.music, "load", watched)
    return seen


def playing():
    channels = map(mixer.Channel, range(mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def eventually(done, each_frame=lambda: None):
    for _ in range(2000):
        each_frame()
        if done():
            return True
        time.sleep(0.005)
    return False


def use_everything(speaker):
    speaker.set_volumes(0.5, 0.5)
    for sound in Sound:
        speaker.play(sound)
    speaker.say(SOUNDS / "groan.wav")
    speaker.hush()
    for tune in (*Tune, None):
        speaker.music(tune)
    speaker.close()


def test_the_sound_card_receives_the_buzz_as_it_is_in_its_file(monkeypatch, tmp_path):
    # The driver's default file. On Windows SDL's getenv has one buffer, so a name and a delay get mixed up.
    card = tmp_path / "sdlaudio.raw"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    speaker = Speaker()
    buzz = mixer.Sound(SOUNDS / "buzz.wav").get_raw()
    speaker.play(Sound.BUZZ)
    assert eventually(lambda: not mixer.get_busy())
    speaker.close()
    assert max(array("h", buzz)) > 10_000
    assert buzz in card.read_bytes()


def test_the_mixer_is_reopened_in_our_format_with_a_short_buffer():
    mixer.init(22_050, channels=1, buffer=4096)
    assert Speaker().buffer_seconds <= 0.012
    assert mixer.get_init() == (44_100, -16, 2)


def test_the_buzz_gets_a_channel_in_any_din():
    speaker = Speaker()
    for sound in [sound for sound in Sound if sound is not Sound.BUZZ] * 5:
        speaker.play(sound)
    speaker.play(Sound.BUZZ)
    assert mixer.Sound(SOUNDS / "buzz.wav").get_raw() in [sound.get_raw() for sound in playing() if sound]


def test_a_repeated_sound_does_not_pile_up():
    speaker = Speaker()
    for _ in range(5):
        speaker.play(Sound.VICTORY)
    assert len(playing()) == 1


def test_an_effect_is_read_from_the_disk_once(folder):
    speaker = Speaker(folder=folder)
    speaker.play(Sound.VICTORY)
    mixer.stop()
    shutil.rmtree(folder)
    speaker.play(Sound.VICTORY)
    assert len(playing()) == 1


@pytest.mark.parametrize(("volume", "amplitude"), [(1, 1), (0.5, 0.25), (7, 1), (0.05, 1 / 128)])
def test_an_effect_follows_its_volume(volume, amplitude):
    speaker = Speaker()
    speaker.set_volumes(effects=volume, music=0)
    speaker.play(Sound.VICTORY)
    assert [sound.get_volume() for sound in playing()] == [amplitude]


@pytest.mark.parametrize("volume", [0, -1])
def test_effects_can_be_off_while_music_plays(volume):
    speaker = Speaker()
    speaker.set_volumes(effects=volume, music=0.5)
    speaker.play(Sound.VICTORY)
    speaker.music(Tune.TITLE)
    assert not playing()
    assert mixer.music.get_busy()
    assert mixer.music.get_volume() == 0.25


def test_asking_for_a_tune_every_frame_starts_it_once(loads):
    speaker = Speaker()
    for _ in range(10):
        speaker.music(Tune.TITLE)
    assert loads == [("title", False)]


def test_a_new_tune_is_loaded_only_once_the_old_one_has_faded(loads):
    speaker = Speaker()
    speaker.music(Tune.TITLE)
    assert eventually(lambda: len(loads) == 2, lambda: speaker.music(Tune.BOARD))
    assert loads == [("title", False), ("board", False)]
    assert mixer.music.get_busy()


def test_one_call_is_enough_to_stop_the_music():
    speaker = Speaker()
    speaker.music(Tune.TITLE)
    speaker.music(None)
    assert eventually(lambda: not mixer.music.get_busy())


def test_a_tune_that_is_wanted_again_during_its_fade_comes_back(loads):
    speaker = Speaker()
    speaker.music(Tune.BOARD)
    speaker.music(None)
    assert eventually(lambda: len(loads) == 2, lambda: speaker.music(Tune.BOARD))
    assert loads == [("board", False), ("board", False)]


def test_a_tune_goes_on_from_where_it_stopped(monkeypatch):
    starts, play = [], mixer.music.play
    monkeypatch.setattr(mixer.music, "play", lambda **how: (starts.append(how["start"]), play(**how)))
    speaker = Speaker()
    speaker.music(Tune.BOARD)
    assert eventually(lambda: mixer.music.get_pos() > 100)
    speaker.music(None)
    assert eventually(lambda: len(starts) == 2, lambda: speaker.music(Tune.BOARD))
    assert starts[0] == 0 and starts[1] > 0.1
    assert mixer.music.get_busy()


def test_music_and_applause_duck_under_speech_and_come_back():
    speaker = Speaker()
    speaker.play(Sound.APPLAUSE)

    def settled_volumes():
        for _ in range(60):
            speaker.music(Tune.TITLE)
        return mixer.music.get_volume(), mixer.Channel(list(Sound).index(Sound.APPLAUSE)).get_volume()

    speaker.say(SOUNDS / "groan.wav")
    assert settled_volumes() == pytest.approx((DUCKED, DUCKED), abs=0.01)
    speaker.hush()
    assert settled_volumes() == (1, 1)


def test_with_the_voice_off_nothing_is_said_and_nothing_ducks():
    speaker = Speaker()
    speaker.set_volumes(1, 1, voice=0)
    speaker.say(SOUNDS / "groan.wav")
    speaker.music(Tune.TITLE)
    assert not playing() and mixer.music.get_volume() == 1


def test_a_take_is_its_own_file_on_its_sounds_channel():
    speaker = Speaker()
    speaker.play(Sound.BUZZ)
    speaker.play(Sound.BUZZ, "frog")
    assert [sound.get_raw() for sound in playing()] == [mixer.Sound(SOUNDS / "buzz_frog.wav").get_raw()]


@pytest.mark.parametrize("spoil", [lambda file: file.unlink(), lambda file: file.write_bytes(b"no sound")])
def test_a_missing_or_broken_file_silences_only_itself(folder, loads, spoil):
    spoil(folder / "stuck.wav")
    spoil(folder / "title.ogg")
    speaker = Speaker(folder=folder)
    speaker.play(Sound.STUCK)
    speaker.music(Tune.TITLE)
    speaker.music(Tune.TITLE)
    assert not playing()
    assert not mixer.music.get_busy()
    speaker.play(Sound.VICTORY)
    speaker.music(Tune.BOARD)
    assert playing()
    assert loads == [("title", False), ("board", False)]


def test_muted_it_leaves_the_sound_card_alone():
    speaker = Speaker(muted=True)
    assert mixer.get_init() is None
    use_everything(speaker)


def test_without_a_sound_card_it_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    speaker = Speaker()
    assert mixer.get_init() is None
    use_everything(speaker)


def test_once_closed_it_is_silent():
    speaker = Speaker()
    use_everything(speaker)
    use_everything(speaker)
    assert mixer.get_init() is None
