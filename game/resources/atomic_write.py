"""Write a file so that a crash or a power cut leaves the old content or the new, never a mix."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

PATIENCE_SECONDS = 1.0
#: Windows' “access denied” and “sharing violation”.
_HELD_OPEN = (5, 32)


def write_atomically(path: Path, data: bytes, temporary_name: str | None = None) -> None:
    """Write a temporary file beside `path`, hidden by default, then rename it. Raises OSError."""
    temporary = path.with_name(temporary_name or f".writing-{os.getpid()}")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        once_free(lambda: temporary.replace(path))
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    sync_folder(path.parent)


def is_held_open(error: OSError) -> bool:
    """Windows will not replace or remove a file that a backup tool or an antivirus is reading."""
    return getattr(error, "winerror", None) in _HELD_OPEN


def once_free(change: Callable[[], object]) -> None:
    """Replace or remove a file, waiting a little if another program holds it. Raises OSError."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            change()
            return
        except OSError as error:
            if not is_held_open(error) or time.monotonic() > deadline:
                raise
        time.sleep(0.05)


def sync_folder(folder: Path) -> None:
    """Make a rename or a removal survive a power cut."""
    with suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
