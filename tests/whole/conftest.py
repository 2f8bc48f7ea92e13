import pytest

from tests.support.browser import chromium, open_phone  # noqa: F401


@pytest.fixture
def plug():
    """Call it with a virtual device, which is unplugged after the test."""
    devices = []

    def plug(game, device):
        devices.append(device)
        game.frame()
        return device

    yield plug
    for device in devices:
        device.unplug()


@pytest.fixture
def heard(monkeypatch):
    """The sounds that reach the speaker, which still plays them."""
    from game.audio.speaker import Speaker

    sounds, play = [], Speaker.play
    monkeypatch.setattr(
        Speaker,
        "play",
        lambda self, sound, *take: (self.silenced or sounds.append(sound), play(self, sound, *take)),
    )
    return sounds
