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

#: Draws something, only so that its sprites exist.
Job = Callable[[Canvas], object]

#: Long enough for a few small sprites, and too short for a second large one.
_SECONDS_A_FRAME = 0.0003
#: For a shape that was ordered a frame ago.
_SECONDS_WAITED = 0.001
#: SDL rasterises SVG without the GIL, so shapes cost the frame nothing here. Text would gain nothing.
_RASTERISER = ThreadPoolExecutor(1, "rasteriser")


class Preloader:
    """It holds on to a job's sprites until that job is done again, or all are cleared."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._jobs: deque[Job] = deque()
        self._held: dict[Job, object] = {}
        self._ordered: dict[Hashable, Future[Surface]] = {}

    def add(self, *jobs: Job) -> None:
        self._jobs += jobs

    def work(self, canvas: Canvas) -> None:
        """Go on with the oldest job, on a canvas that is never shown."""
        if not self._jobs:
            return
        # Counted from the first missing sprite, so that a slow computer makes at least that one.
        began = functools.cache(time.perf_counter)
        unseen = canvas.blank()
        unseen.is_out_of_time = lambda: began() + _SECONDS_A_FRAME < time.perf_counter()
        unseen.make_shape, unseen.used_sprites = self._order, []
        with suppress(OutOfTime, TimeoutError):
            self._jobs[0](unseen)
            self._held[self._jobs.popleft()] = unseen.used_sprites, unseen.blits
            self._ordered.clear()

    def _order(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """The job stops here until the shape is ready."""
        key = make, arguments
        if key not in self._ordered:
            self._ordered[key] = _RASTERISER.submit(make, *arguments)
            raise OutOfTime
        return self._ordered[key].result(_SECONDS_WAITED)
