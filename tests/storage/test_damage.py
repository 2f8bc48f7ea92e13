"""Each stored file cut at every byte, and with random bytes changed. FULL=1 runs them all."""

import os
from dataclasses import asdict, replace
from random import Random

import pytest

from game.rules.dealing import Pack
from game.rules.reducer import Recording
from game.table.choices import Settings
from tests.support import storage as an
from tests.support.storage import contents, files_of, opened, warnings_of

CLEAN = files_of(an.CURRENT)
QUICK_CASES = 15
FULL_CHANGES = 1000


@pytest.fixture
def clean(evening, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # No power is cut here.
    with opened(evening) as store:
        return contents(store)


def open_damaged(folder, name, data, clean):
    """Check what holds for any damage. Returns what was read of that file, and the warnings."""
    for path in folder.iterdir():
        path.unlink()
    for other, content in (CLEAN | {name: data}).items():
        (folder / other).write_bytes(content)
    with opened(folder) as store:
        read, warnings = contents(store), warnings_of(store)
    kind = name.replace("-", ".").split(".")[0]
    assert read | {kind: None} == clean | {kind: None}, "the other files are not affected"
    assert len(warnings) <= 1 and all(name in warning for warning in warnings)
    is_set_aside = warnings and "newer" not in warnings[0]
    assert (folder / (f"{name}.damaged-1" if is_set_aside else name)).read_bytes() == data
    if is_set_aside:
        with opened(folder) as store:
            assert (contents(store), warnings_of(store)) == (read, []), "it is mended for good"
    if name.endswith(".jsonl"):
        assert warnings or read == clean, "a checksummed file never changes in silence"
        assert_nothing_invented(kind, read[kind], clean[kind])
    return read[kind], warnings


def assert_nothing_invented(kind, read, clean):
    if kind == "seen":
        assert read == [key for key in clean if key in read]
    elif kind == "records":
        assert read[0] <= clean[0] and set(read[1]) <= set(clean[1]) and set(read[2]) <= set(clean[2])
    elif read:
        actions = read.recording.actions
        assert actions == clean.recording.actions[: len(actions)]
        assert read.sand_spent in (0, clean.sand_spent)
        assert set(read.recording.setup.entries) <= set(clean.recording.setup.entries)
        assert without_reserve(read.recording) == without_reserve(Recording(clean.recording.setup, actions))


def without_reserve(recording):
    match = recording.replay()
    return replace(match, setup=replace(match.setup, entries=()), pack=Pack((), dealt=match.pack.dealt))


@pytest.mark.parametrize("name", sorted(CLEAN))
def test_cut_at_every_byte(evening, clean, name):
    whole = CLEAN[name]
    lengths = range(len(whole))
    for length in lengths if an.FULL else [0, *Random(name).sample(lengths, QUICK_CASES)]:
        read, warnings = open_damaged(evening, name, whole[:length], clean)
        assert bool(warnings) == (length < len(whole.rstrip())), length
        if name == "settings.json":
            for field, value in asdict(an.SETTINGS).items():
                has_its_line = whole.index(b"\n", whole.index(field.encode())) < length
                allowed = [value] if has_its_line else [value, getattr(Settings(), field)]
                assert getattr(read, field) in allowed
        elif name == "players.json":
            assert read == tuple(each for each in an.PLAYERS if f'"{each.name}"'.encode() in whole[:length])
        elif name == "match.jsonl":
            assert len(read.recording.actions) >= whole[:length].count(b"\n") - 6


@pytest.mark.parametrize("name", sorted(CLEAN))
def test_random_bytes_changed(evening, clean, name):
    rng = Random(name)
    for _ in range(FULL_CHANGES if an.FULL else QUICK_CASES):
        data = bytearray(CLEAN[name])
        for _ in range(rng.choice([1, 1, 2, 8])):
            data[rng.randrange(len(data))] = rng.choice([rng.randrange(256), *rng.sample(data, 1)])
        open_damaged(evening, name, bytes(data), clean)
