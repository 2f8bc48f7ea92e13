import pytest

from game.phones import link
from tests.phones.room import Room
from tests.support.browser import chromium, open_phone  # noqa: F401


@pytest.fixture
def room(caplog, monkeypatch):
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", 600)  # A busy machine must not look like a lost phone.
    room = Room()
    yield room
    room.close()
    assert [record.getMessage() for record in caplog.get_records("call")] == []
