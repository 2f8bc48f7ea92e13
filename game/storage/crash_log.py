"""The log of an unexpected exception."""

from __future__ import annotations

import os
import tempfile
from contextlib import suppress
from datetime import datetime
from pathlib import Path


def write_crash_log(text: str, folder: Path | None) -> Path | None:
    """A new file in `folder`, else in the system's temporary folder, else None."""
    prefix = f"mots-interdits-crash-{datetime.now():%Y%m%d-%H%M%S}-"
    for place in (folder, None) if folder else (None,):
        with suppress(OSError):
            descriptor, name = tempfile.mkstemp(".log", prefix, place)
            try:
                with os.fdopen(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
                    file.write(text)
            except OSError:
                Path(name).unlink()
                raise
            return Path(name)
    return None
