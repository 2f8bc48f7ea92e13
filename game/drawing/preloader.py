"""Makes sprites before they are shown, a little in each calm frame, so that no press waits for one."""

from __future__ import annotations

import functools
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from pygame import Surface

from game.drawing.canvas import Canvas, OutOfTime

#: Draws something, only so that its sprites are in the cache.
Job = Callable[[Canvas], object]

#: Long enough for a few small sprites, and too short for a second large one.
_SECONDS_A_FRAME = 0.0003
#: SDL rasterises SVG without the GIL, so shapes cost the frame nothing here. Text would gain nothing.
_RASTERISER = ThreadPoolExecutor(1, "rasteriser")


class Preloader:
    def __init__(self) -> None:
        self._jobs: deque[Job] = deque()
        self._ordered: dict[Hashable, Future[Surface]] = {}

    def add(self, *jobs: Job) -> None:
        self._jobs += jobs

    def work(self, canvas: Canvas) -> None:
        """Go on with the oldest job, on a canvas that is never shown."""
        if not self._jobs or canvas.is_out_of_time:  # A scene that is being prepared comes first.
            return
        # Counted from the first missing sprite, so that a slow computer makes at least that one.
        began = functools.cache(time.perf_counter)
        unseen = canvas.blank()
        unseen.is_out_of_time = lambda: began() + _SECONDS_A_FRAME < time.perf_counter()
        unseen.make_shape = self._order
        with suppress(OutOfTime):
            self._jobs[0](unseen)
            self._jobs.popleft()
            self._ordered.clear()

    def _order(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """The job stops here, and collects the shape in the next frame."""
        key = make, arguments
        if key not in self._ordered:
            self._ordered[key] = _RASTERISER.submit(make, *arguments)
            raise OutOfTime
        return self._ordered[key].result()
