"""The computer around the game: its programs, and the folders where people keep their files."""

from __future__ import annotations

import os
import subprocess
import sys
import threading
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import platformdirs


def open_on_desktop(path: Path) -> bool:
    """Opens a file or a folder as a double click would. False if nothing could be started."""
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            program = subprocess.Popen(
                [opener, path.absolute()], stdout=subprocess.DEVNULL, start_new_session=True
            )
            threading.Thread(target=program.wait, daemon=True).start()
    except OSError:
        return False
    return True


def recent_files(suffixes: Collection[str]) -> list[Path]:
    """Those on the desktop, among the downloads and among the documents, newest first."""
    folders = {
        platformdirs.user_desktop_path(),
        platformdirs.user_downloads_path(),
        platformdirs.user_documents_path(),
    }
    dated = []
    for path in (path for folder in folders for path in folder.glob("[!.~]*")):
        with suppress(OSError):
            if path.suffix.lower() in suffixes and path.is_file():
                dated.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(dated, reverse=True)]
