"""File names that work on every system, and the messages for a file that cannot be read or written."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from game.text.messages import Problem, msg

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def numbered_names(stem: str) -> Iterator[str]:
    """`stem` as a name that every system accepts, then the same with -2, -3…"""
    stem = re.sub(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]', "_", stem)[:60].strip(". ") or "board"
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem = f"_{stem}"
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))


def folded(name: str) -> str:
    """A file name as Windows and macOS compare it."""
    return unicodedata.normalize("NFC", name).casefold()


def unreadable(path: Path, error: OSError) -> Problem:
    return Problem(msg("cannot read {file} ({reason}).", file=path.name, reason=error.strerror))


def cannot_write(path: Path, error: OSError) -> Problem:
    return Problem(msg("Cannot write to {place} ({reason}).", place=str(path), reason=error.strerror))


def find_file(path: Path) -> Path | None:
    """The file, even if its name changed case or accent encoding on its way from another system."""
    try:
        found = Path(path.anchor)
        for part in path.parts[1:]:
            if (found / part).exists():
                found /= part
            else:
                (found,) = (entry for entry in found.iterdir() if folded(entry.name) == folded(part))
        return found if found.is_file() else None
    except (OSError, ValueError):
        return None
