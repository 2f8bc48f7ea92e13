"""The cells between Départ and Arrivée."""

from __future__ import annotations

from enum import StrEnum


class Cell(StrEnum):
    START = "start"
    PLAIN = "plain"
    DOUBLE = "double"
    SOLO = "solo"
    DOUBLE_SOLO = "double_solo"
    FINAL = "final"
    FINISH = "finish"

    @property
    def glasses(self) -> int:
        return 2 if self in (Cell.DOUBLE, Cell.DOUBLE_SOLO) else 1

    @property
    def is_solo(self) -> bool:
        return self in (Cell.SOLO, Cell.DOUBLE_SOLO)

    @property
    def without_solo(self) -> Cell:
        return {Cell.SOLO: Cell.PLAIN, Cell.DOUBLE_SOLO: Cell.DOUBLE}.get(self, self)


Track = tuple[Cell, ...]
