import pytest

from game.decks.loader import read_deck
from game.text.messages import Problem


@pytest.fixture
def save(tmp_path):
    def save(content, name="deck.csv"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def read(save):
    return lambda content, name="deck.csv": read_deck(save(content, name))


@pytest.fixture
def refusal(read):
    """The message that refuses a file, which must name it."""

    def refusal(content, name="deck.csv"):
        with pytest.raises(Problem) as caught:
            read(content, name)
        assert f"“{name}”" in str(caught.value.message)
        return str(caught.value.message)

    return refusal
