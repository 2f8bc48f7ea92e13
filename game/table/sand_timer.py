"""A turn's time: the count of three, then the sand, with half time and the last ten seconds."""

from __future__ import annotations

import math
from collections.abc import Iterator

from msgspec import Struct

from game.rules.match import Match
from game.table import events

COUNT_SECONDS = 3
LAST_SECONDS = 10
SAVES_PER_SECOND = 5


class SandTimer(Struct):
    spent: float = 0.0
    #: What remains of the count that comes before the sand, and again after each pause.
    count_left: float = COUNT_SECONDS

    def left(self, match: Match) -> float:
        return max(match.seconds - self.spent, 0.0)

    def start_count(self) -> events.Event:
        self.count_left = COUNT_SECONDS
        return events.Counted(COUNT_SECONDS)

    def count(self, seconds: float) -> Iterator[events.Event]:
        before = math.ceil(self.count_left)
        self.count_left = max(self.count_left - seconds, 0.0)
        if 0 < math.ceil(self.count_left) < before:
            yield events.Counted(math.ceil(self.count_left))

    def drain(self, seconds: float, match: Match) -> Iterator[events.Event]:
        """Gives the marks passed, or none if the sand runs out."""
        before, total = self.spent, match.seconds
        self.spent = min(before + seconds, total)
        if self.spent == total:
            return
        if before < total / 2 <= self.spent:
            yield events.HalfTime(second_glass=match.cell.glasses == 2)
        left = math.ceil(total - self.spent)
        if left <= LAST_SECONDS and left < math.ceil(total - before):
            yield events.LastSeconds(left)
        if int(before * SAVES_PER_SECOND) < int(self.spent * SAVES_PER_SECOND):
            yield events.Progressed()
