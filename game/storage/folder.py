"""Where the game keeps its files. Cheap to import, for the commands that open no window."""

from __future__ import annotations

from pathlib import Path

from platformdirs import user_data_path


def default_data_dir() -> Path:
    return user_data_path("mots-interdits", appauthor=False)
