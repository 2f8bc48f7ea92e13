"""Makes a turn's costly sprites during the count, one at a time, so that no press has to wait for one."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from game.drawing.canvas import Canvas, OutOfTime
from game.table.sand_timer import COUNT_SECONDS

#: Draws something, only so that its sprites are in the cache.
Job = Callable[[Canvas], object]

#: The wipe needs the first half second.
_SECONDS = COUNT_SECONDS - 0.5
_SECONDS_A_FRAME = 0.0015


def preload(canvas: Canvas, jobs: Sequence[Job], count_left: float) -> None:
    """Do the job whose time has come, on a canvas that is never shown."""
    done = 1 - count_left / _SECONDS
    if done >= 0:
        unseen, deadline = canvas.blank(), time.perf_counter() + _SECONDS_A_FRAME
        unseen.is_out_of_time = lambda: time.perf_counter() > deadline
        with suppress(OutOfTime):  # A job has several frames, and goes on from the sprites that it has made.
            jobs[min(int(done * len(jobs)), len(jobs) - 1)](unseen)
