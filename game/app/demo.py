"""Switches the attract mode on and off. It is imported on first use, for a quick launch."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from game.drawing.canvas import Canvas
from game.event_file import EventFile
from game.scenes.stack import Stack
from game.storage.records import Records

if TYPE_CHECKING:
    from game.attract.attract import Attract


@dataclass
class Demo:
    stack: Stack
    canvas: Canvas
    records: Records
    events: EventFile
    dice: Random
    attract: Attract | None = None

    def start(self) -> None:
        from game.attract.attract import Attract

        self.events.demo = self.stack.unattended = True
        self.attract = Attract(self.stack, self.canvas, self.records, self.events, self.dice)

    def stop(self) -> None:
        self.events.demo = self.stack.unattended = False
        self.attract = None

    def update(self, seconds: float) -> None:
        if self.attract:
            self.attract.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        if self.attract:
            self.attract.draw(canvas)
