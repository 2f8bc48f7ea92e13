"""The host's recorded lines in one language, and which wording comes next."""

from __future__ import annotations

import json
from collections import deque
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.audio.sounds import SOUNDS

VOICE = SOUNDS / "voice"


class Line(NamedTuple):
    text: str
    clip: Path
    seconds: float


class Repertoire:
    """A cue's wordings go round in a shuffled order, so none comes twice until all have come."""

    def __init__(self, language: str, rng: Random, folder: Path = VOICE) -> None:
        """Without its list of lines, it is empty."""
        self._clips, self._rng = folder / language, rng
        self._listed = {}
        self._rounds: dict[str, deque[Line]] = {}
        with suppress(OSError, ValueError):
            self._listed = json.loads((folder / f"{language}.json").read_bytes())

    def wordings(self, cue: str) -> list[Line]:
        listed = self._listed.get(cue, ())
        return [Line(line["text"], self._clips / line["clip"], line["seconds"]) for line in listed]

    def next_line(self, cue: str) -> Line | None:
        if cue not in self._rounds:
            self._rounds[cue] = deque(self.wordings(cue))
            self._rng.shuffle(self._rounds[cue])
        lines = self._rounds[cue]
        lines.rotate()
        return lines[0] if lines else None
