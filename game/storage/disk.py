"""The data folder: bytes in and out, atomically, and never over a file that we could not read."""

from __future__ import annotations

import itertools
import os
import stat
import threading
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.storage.lock import FolderLock
from game.text.messages import Message, msg

LOCK = "lock"
#: Writes come one at a time, so one name serves them all, and a kill leaves one file to sweep at most.
TEMPORARY = "writing.tmp"


class Disk:
    """`write` and `remove` raise OSError, so that the writer tries again. Nothing else raises."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.warnings: deque[Message] = deque()
        self.is_second_copy = False
        self._lock = FolderLock(folder / LOCK)
        self._mutex = threading.RLock()
        self._has_failed = False
        self._untouchable: set[str] = set()
        self._absent: set[str] = set()
        #: Files that must be set aside before they are replaced, and the label of their copy.
        self._owed_a_copy: dict[str, str] = {}
        try:
            self._claim()
        except OSError:
            self.report_failure(str(folder))

    def names(self) -> list[str]:
        try:
            return sorted(path.name for path in self.folder.iterdir())
        except OSError:
            return []

    def has(self, name: str) -> bool:
        return os.path.lexists(self.folder / name)

    def read(self, name: str, limit: int) -> bytes | None:
        """Up to one byte past `limit`; None when there is no file to be had."""
        path = self.folder / name
        try:
            if not stat.S_ISREG(path.stat().st_mode):
                return b""  # Opening a pipe would wait for ever.
            with path.open("rb") as file:
                return file.read(limit + 1)
        except OSError:
            if self.has(name):
                self._leave_unread(name)
            else:
                self._absent.add(name)
            return None

    def write(self, name: str, chunks: Iterable[bytes]) -> None:
        with self._mutex:
            if not self._make_way(name):
                return
            temporary = self.folder / TEMPORARY
            try:
                with temporary.open("wb") as file:
                    file.writelines(chunks)
                    file.flush()
                    os.fsync(file.fileno())
                temporary.replace(self.folder / name)
            except OSError:
                with suppress(OSError):
                    temporary.unlink()
                raise
            self._absent.discard(name)
            self._sync_folder()

    def remove(self, name: str) -> None:
        with self._mutex:
            if self._make_way(name):
                (self.folder / name).unlink(missing_ok=True)
                self._sync_folder()

    def may_touch(self, name: str) -> bool:
        return not self.is_second_copy and name not in self._untouchable

    def leave_newer(self, name: str) -> None:
        self._untouchable.add(name)
        self.warnings.append(
            msg("{file} comes from a newer version of the game. It is neither used nor changed.", file=name)
        )

    def set_aside(self, name: str, label: str = "damaged") -> str | None:
        """The name of the copy, or None if it must wait for the disk. Replace or remove the file next."""
        with self._mutex:
            self._owed_a_copy[name] = label
            with suppress(OSError):
                if self._claim():
                    return self._pay_copy(name)
            return None

    def report_damage(self, name: str, cause: Message, copy: str | None) -> None:
        if copy:
            warning = msg(
                "{file} was damaged ({cause}). What could be read is kept; the original is now {copy}.",
                file=name,
                cause=cause,
                copy=copy,
            )
        else:
            warning = msg("{file} is damaged ({cause}). What could be read is kept.", file=name, cause=cause)
        self.warnings.append(warning)

    def report_failure(self, name: str) -> None:
        """Once a run: a nearly full disk fails and recovers all evening."""
        if not self._has_failed:
            self._has_failed = True
            self.warnings.append(
                msg("Cannot save to {file}: is the disk full or read-only? Play goes on.", file=name)
            )

    def close(self) -> None:
        self._lock.release()

    def _claim(self) -> bool:
        """Whether the folder is ours. It may appear, or vanish, at any time."""
        if self.is_second_copy:
            return False
        if self._lock.is_held:
            return True
        self.folder.mkdir(parents=True, exist_ok=True)
        for name in (LOCK, TEMPORARY):
            if (self.folder / name).is_dir():
                self._copy_aside(name, "damaged")
        if not self._lock.acquire():
            self.is_second_copy = True
            self.warnings.append(
                msg(
                    "Another copy of the game is using {folder}. This one saves nothing.",
                    folder=str(self.folder),
                )
            )
            return False
        (self.folder / TEMPORARY).unlink(missing_ok=True)
        return True

    def _make_way(self, name: str) -> bool:
        if not self._claim():
            return False
        if name in self._absent and self.has(name):  # A drive that was plugged in after we started.
            self._absent.discard(name)
            self._leave_unread(name)
        if name in self._untouchable:
            return False
        if name in self._owed_a_copy:
            self._pay_copy(name)
        return True

    def _leave_unread(self, name: str) -> None:
        self._untouchable.add(name)
        self.warnings.append(msg("{file} could not be opened. It is neither used nor changed.", file=name))

    def _pay_copy(self, name: str) -> str | None:
        copy = self._copy_aside(name, self._owed_a_copy[name]) if self.has(name) else None
        del self._owed_a_copy[name]
        return copy

    def _copy_aside(self, name: str, label: str) -> str:
        copies = (f"{name}.{label}-{number}" for number in itertools.count(1))
        copy = next(each for each in copies if not self.has(each))
        try:
            # A link takes no room, and leaves the file in place until its mended version replaces it.
            os.link(self.folder / name, self.folder / copy)
        except OSError:
            (self.folder / name).rename(self.folder / copy)
        return copy

    def _sync_folder(self) -> None:
        """Make a rename survive a power cut. Windows cannot open a folder."""
        with suppress(OSError):
            descriptor = os.open(self.folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
