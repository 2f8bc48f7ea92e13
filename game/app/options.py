"""What the command line asks of one run. None of it is saved."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path

from msgspec import Struct, field

from game.table.choices import FlagChoices


class Opening(StrEnum):
    TITLE = "title"
    QUICK = "quick"
    RESUME = "resume"
    DEMO = "demo"


class Options(Struct, frozen=True):
    data_dir: Path
    language: str
    opening: Opening = Opening.TITLE
    #: None is fullscreen.
    window: tuple[int, int] | None = None
    choices: FlagChoices = field(default_factory=FlagChoices)
    listen: tuple[str, int] | None = None
    seed: int | None = None
    events: Path | None = None
    mute: bool = False
