import pytest

from game.phones import link
from tests.support.browser import chromium, open_phone  # noqa: F401
from tests.support.phone_loop import PhoneLoop


@pytest.fixture
def room(caplog, monkeypatch):
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", 600)  # A busy machine must not look like a lost phone.
    room = PhoneLoop()
    yield room
    room.close()
    assert [record.getMessage() for record in caplog.get_records("call")] == []
