"""On Windows, a file that a backup tool is reading can be neither replaced nor removed."""

import os
import threading
from dataclasses import replace

import pytest

from game.resources import atomic_write
from tests.support.storage import opened, warnings_of

pytestmark = pytest.mark.skipif(os.name != "nt", reason="other systems replace a file that is open")


@pytest.mark.parametrize("name", ["settings.json", "match.jsonl"])
def test_a_brief_hold_goes_unnoticed(evening, monkeypatch, name):
    monkeypatch.setattr(atomic_write, "PATIENCE_SECONDS", 8)
    with opened(evening) as store, (evening / name).open("rb") as backup:
        store.settings.save(replace(store.settings.value, music_volume=0))
        store.match.clear()
        threading.Timer(0.3, backup.close).start()
        assert store.flush() and warnings_of(store) == []
    with opened(evening) as store:
        assert store.settings.value.music_volume == 0 and store.match.saved is None


def test_a_long_hold_is_told_as_what_it_is_and_loses_nothing(evening):
    with opened(evening) as store:
        with (evening / "settings.json").open("rb"):
            store.settings.save(replace(store.settings.value, music_volume=0))
            assert not store.flush()
        (warning,) = warnings_of(store)
        assert "settings.json is open in another program" in warning
    with opened(evening) as store:
        assert store.settings.value.music_volume == 0
