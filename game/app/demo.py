"""Switches the attract mode on and off. It is imported on first use, for a quick launch."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from game.drawing.canvas import Canvas
from game.storage.event_file import EventFile
from game.storage.records import Records
from game.ui.stack import Stack

if TYPE_CHECKING:
    from game.attract.attract import Attract


@dataclass
class Demo:
    stack: Stack
    canvas: Canvas
    records: Records
    event_file: EventFile
    rng: Random
    attract: Attract | None = None

    def start(self) -> None:
        from game.attract.attract import Attract

        self.event_file.demo = self.stack.unattended = True
        self.attract = Attract(self.stack, self.canvas, self.records, self.event_file, self.rng)

    def stop(self) -> None:
        self.event_file.demo = self.stack.unattended = False
        self.attract = None

    def update(self, seconds: float) -> None:
        if self.attract:
            self.attract.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.attract:
            self.attract.draw(canvas)
