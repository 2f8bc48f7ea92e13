"""Where a deck or a board goes when its owner removes it, so that a slip loses nothing."""

from __future__ import annotations

import itertools
from pathlib import Path


def move_to_removed(path: Path, data_dir: Path) -> Path:
    """Moves a file or a folder, and returns its new place. Raises OSError."""
    folder = data_dir / "removed"
    folder.mkdir(exist_ok=True)
    numbered = (f"{path.stem} {number}{path.suffix}" for number in itertools.count(2))
    name = next(name for name in itertools.chain([path.name], numbered) if not (folder / name).exists())
    return path.rename(folder / name)
