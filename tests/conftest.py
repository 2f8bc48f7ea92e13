import os

import pytest
from hypothesis import settings

# Before pygame starts: the tests need neither a screen nor a sound card.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture
def launch(tmp_path):
    """Starts the real game with these flags. Calling it again quits, and starts on the same data."""
    from tests.support.game import Game

    games = []

    def launch(*arguments):
        if games:
            games[0].start(*arguments)
        else:
            games.append(Game(tmp_path, *arguments))
        return games[0]

    yield launch
    for game in games:
        game.close()
