"""Reads and writes the data folder's files, under a lock. A file that was not read is never replaced."""

from __future__ import annotations

import errno
import itertools
import os
import stat
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.resources.atomic_write import is_held_open, once_free, sync_folder, write_atomically
from game.text.messages import Message, msg

LOCK = "lock"
#: Writes come one at a time, so one name serves them all, and a kill leaves one file to sweep at most.
TEMPORARY = "writing.tmp"
#: What a network drive without locks answers. Saving there is still worth it.
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP)


class Disk:
    """`write` and `remove` raise OSError, so that the writer tries again. Nothing else raises."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.warnings: deque[Message] = deque()
        self.is_second_copy = False
        self._lock = FileLock(folder / LOCK, blocking=False, thread_local=False, preserve_lock_file=True)
        self._locked_file: os.stat_result | None = None
        self._mutex = threading.RLock()
        self._reported: set[str] = set()
        self._read_only: set[str] = set()
        self._absent: set[str] = set()
        #: Files that must be set aside before they are replaced, and the label of their copy.
        self._pending_copies: dict[str, str] = {}
        try:
            self._take_lock()
        except OSError as error:
            self.report_write_failure(str(folder), error)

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
                self._report_unreadable(name)
            else:
                self._absent.add(name)
            return None

    def write(self, name: str, data: bytes) -> None:
        with self._mutex:
            if self._prepare_change(name):
                write_atomically(self.folder / name, data, TEMPORARY)
                self._absent.discard(name)

    def touch(self, name: str) -> None:
        """Create an empty file, waiting neither for the writer nor for a sync."""
        if not self.is_second_copy:
            with suppress(OSError):
                (self.folder / name).touch()

    def remove(self, name: str) -> None:
        with self._mutex:
            if self._prepare_change(name):
                once_free(lambda: (self.folder / name).unlink(missing_ok=True))
                sync_folder(self.folder)

    def may_change(self, name: str) -> bool:
        return not self.is_second_copy and name not in self._read_only

    def report_newer(self, name: str) -> None:
        self._read_only.add(name)
        self.warnings.append(
            msg("{file} comes from a newer version of the game. It is neither used nor changed.", file=name)
        )

    def set_aside(self, name: str, label: str = "damaged") -> str | None:
        """Keep a copy of the file, and return its name; None if the disk refuses for now."""
        with self._mutex:
            self._pending_copies[name] = label
            with suppress(OSError):
                if self._take_lock():
                    return self._make_pending_copy(name)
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

    def report_write_failure(self, name: str, error: OSError) -> None:
        """Warn only once of each cause, as a nearly full disk fails again and again."""
        warning = msg("Cannot save to {file}: is the disk full or read-only? Play goes on.", file=name)
        if is_held_open(error):
            warning = msg(
                "{file} is open in another program, or read-only. It will be saved once it is free.",
                file=name,
            )
        if warning.text not in self._reported:
            self._reported.add(warning.text)
            self.warnings.append(warning)

    def close(self) -> None:
        self._locked_file = None
        self._lock.release()

    def _take_lock(self) -> bool:
        """Lock the folder, again if it was deleted or replaced. False if another copy of the game has it."""
        if self.is_second_copy:
            return False
        with suppress(OSError):  # A lock on a deleted file stops nobody.
            if self._locked_file and os.path.samestat(self._locked_file, (self.folder / LOCK).stat()):
                return True
        self.close()
        self.folder.mkdir(parents=True, exist_ok=True)
        for name in (LOCK, TEMPORARY):
            if (self.folder / name).is_dir():
                self._copy_aside(name, "damaged")
        try:
            self._lock.acquire()
        except Timeout:
            self.is_second_copy = True
            self.warnings.append(
                msg(
                    "Another copy of the game is using {folder}. This one saves nothing.",
                    folder=str(self.folder),
                )
            )
            return False
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
        self._locked_file = (self.folder / LOCK).stat()
        (self.folder / TEMPORARY).unlink(missing_ok=True)
        return True

    def _prepare_change(self, name: str) -> bool:
        """Whether the file may be replaced or removed. Makes the copy that `set_aside` could not."""
        if not self._take_lock():
            return False
        if name in self._absent and self.has(name):  # A drive that was plugged in after we started.
            self._absent.discard(name)
            self._report_unreadable(name)
        if name in self._read_only:
            return False
        if name in self._pending_copies:
            self._make_pending_copy(name)
        return True

    def _report_unreadable(self, name: str) -> None:
        self._read_only.add(name)
        self.warnings.append(msg("{file} could not be opened. It is neither used nor changed.", file=name))

    def _make_pending_copy(self, name: str) -> str | None:
        copy = self._copy_aside(name, self._pending_copies[name]) if self.has(name) else None
        del self._pending_copies[name]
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
