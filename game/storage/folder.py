"""Where the game keeps its files. Cheap to import, for the commands that open no window."""

from __future__ import annotations

from pathlib import Path

from platformdirs import user_data_path

from game.storage import loose_json
from game.text.translator import LANGUAGES

SETTINGS_FILE = "settings.json"
_ENOUGH_BYTES = 4096


def default_data_dir() -> Path:
    return user_data_path("mots-interdits", appauthor=False)


def saved_language(data_dir: Path) -> str | None:
    """The language in the settings file, read without locking or repairing anything."""
    path = data_dir / SETTINGS_FILE
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            fields = loose_json.salvage(loose_json.decode(file.read(_ENOUGH_BYTES)))
    except OSError:
        return None
    language = str(fields.get("language")).strip().lower()
    return language if language in LANGUAGES else None
