import errno
import os
import re
import shutil
import tempfile

import pytest

from game.storage.store import Store
from game.table.choices import Settings
from tests.support import storage as an
from tests.support.storage import another_process, contents, files_of, opened, warnings_of

FILES = sorted(files_of(an.CURRENT))


@pytest.mark.parametrize("name", FILES)
def test_a_file_from_a_newer_version_is_left_untouched(evening, name):
    newer = re.sub(rb'"version": \d', b'"version": 3', (evening / name).read_bytes())
    (evening / name).write_bytes(newer)
    with opened(evening) as store:
        an.store_an_evening(store)
        store.flush()
        store.match.clear()
        (warning,) = warnings_of(store)
    assert name in warning and "newer" in warning
    assert (evening / name).read_bytes() == newer
    assert not list(evening.glob("*.damaged-*"))


@pytest.mark.parametrize("name", [*FILES, "lock", "writing.tmp"])
def test_a_folder_in_place_of_a_file_is_set_aside(evening, name):
    (evening / name).unlink(missing_ok=True)
    (evening / name).mkdir()
    (evening / name / "photo").write_bytes(b"precious")
    with opened(evening) as store:
        an.store_an_evening(store)
        assert len(warnings_of(store)) == (name in FILES)
    assert (evening / f"{name}.damaged-1" / "photo").read_bytes() == b"precious"
    assert (evening / name).is_file() or name == "writing.tmp"


def test_a_file_in_place_of_the_folder_gives_one_warning_and_saving_resumes_without_it(tmp_path):
    folder = tmp_path / "data"
    folder.write_bytes(b"precious")
    with opened(folder) as store:
        an.store_an_evening(store)
        assert len(warnings_of(store)) == 1 and not store.flush()
        assert folder.read_bytes() == b"precious"
        folder.unlink()
    assert files_of(folder) == files_of(an.CURRENT)


def test_files_that_appear_after_the_start_are_not_overwritten(tmp_path, evening):
    drive = tmp_path / "drive"
    drive.touch()
    with opened(drive) as store:
        drive.unlink()
        evening.rename(drive)
        store.settings.save(Settings())
        store.match.clear()
    assert files_of(drive) == files_of(an.CURRENT)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open lock be deleted")
def test_a_folder_deleted_in_play_gets_the_match_back(evening):
    with opened(evening) as store:
        shutil.rmtree(evening)
        store.match.save(store.match.saved)
    with opened(evening) as store:
        assert store.match.saved == an.SAVED


FULL_DISK = """
import resource
from dataclasses import replace
_, most = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (100, most))
for record in random_match(11):
    store.match.save(SavedMatch(record, 1.0, CHOICES))
    store.settings.save(replace(SETTINGS, music_volume=0))
    store.cards.mark_seen(Entry("Neige", ()))
    store.flush()
print(len(store.take_warnings()), store.match.saved.recording is record)
input()
resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
import time
while b"neige" not in (store.data_dir / "seen.jsonl").read_bytes():  # Unasked: no flush, no new save.
    time.sleep(0.02)
store.close()
"""


def test_a_full_disk_gives_one_warning_keeps_the_last_save_and_is_tried_again(evening):
    pytest.importorskip("resource")
    with another_process(FULL_DISK, evening) as process:
        assert process.stdout.readline() == "1 True\n"
        files = files_of(evening)
        files.pop("writing.tmp", None)  # A retry may be under way.
        assert files == files_of(an.CURRENT)
        process.communicate("\n", timeout=60)
    with opened(evening) as store:
        assert store.match.saved.recording == list(an.random_match(11))[-1]
        assert store.settings.value.music_volume == 0


def test_a_second_copy_reads_writes_nothing_and_says_so_until_the_first_is_killed(evening):
    with another_process("print('open'); input()", evening) as first:
        first.stdout.readline()
        (evening / "players.json").write_bytes(b"{")
        before = files_of(evening)
        with opened(evening) as second:
            assert second.match.saved == an.SAVED
            second.settings.save(Settings())
            second.match.clear()
            assert "Another copy" in warnings_of(second)[0]
        assert files_of(evening) == before
    with opened(evening) as store:
        store.match.clear()
        assert not any("Another copy" in warning for warning in warnings_of(store))
    assert "match.jsonl" not in files_of(evening)


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP])
def test_a_drive_without_locks_is_saved_to(tmp_path, monkeypatch, code):
    def refuse(descriptor, operation):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    with opened(tmp_path) as store:
        an.store_an_evening(store)
        assert warnings_of(store) == []
    assert files_of(tmp_path) == files_of(an.CURRENT)


def test_a_copy_set_aside_is_never_overwritten(tmp_path):
    for junk in (b"first", b"second"):
        (tmp_path / "settings.json").write_bytes(junk)
        Store(tmp_path).close()
    files = files_of(tmp_path)
    assert (files["settings.json.damaged-1"], files["settings.json.damaged-2"]) == (b"first", b"second")


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("shape", ["deep", "long number", "huge"])
def test_an_absurd_file_is_set_aside(evening, name, shape):
    with (evening / name).open("wb") as file:
        file.write({"deep": b'{"a":[' * 50_000, "long number": b"9" * 50_000, "huge": b"{"}[shape])
        if shape == "huge":
            file.truncate(40_000_000)
    with opened(evening) as store:
        (warning,) = warnings_of(store)
        assert contents(store)["settings"] == (Settings() if name == "settings.json" else an.SETTINGS)
    assert name in warning and ("too large" in warning) == (shape == "huge")


def test_the_crash_log_goes_to_the_folder_else_to_the_temporary_one_else_nowhere(tmp_path, monkeypatch):
    with opened(tmp_path / "data") as store:
        log = store.write_crash_log("Traceback é")
        assert (log.parent, log.read_text("utf-8")) == (tmp_path / "data", "Traceback é")
    with opened(log) as store:
        monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
        assert store.write_crash_log("Traceback").parent == tmp_path
        monkeypatch.setattr(tempfile, "tempdir", str(log))
        assert store.write_crash_log("Traceback") is None
