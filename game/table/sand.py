"""The marks that falling sand passes: half time, the last ten seconds, and the moments to save."""

import math
from collections.abc import Iterator

from game.table import events

LAST_SECONDS = 10
SAVES_PER_SECOND = 5


def marks_between(before: float, now: float, total: int, glasses: int) -> Iterator[events.Event]:
    """`before` and `now` are the seconds spent, out of `total`."""
    if before < total / 2 <= now:
        yield events.HalfTime(second_glass=glasses == 2)
    left = math.ceil(total - now)
    if left <= LAST_SECONDS and left < math.ceil(total - before):
        yield events.LastSeconds(left)
    if int(before * SAVES_PER_SECOND) < int(now * SAVES_PER_SECOND):
        yield events.Progressed()
