"""While the title shows, a thread loads what the next screens need, so that none of them stalls."""

from __future__ import annotations

import gc
import sys
import threading
from contextlib import suppress
from importlib import import_module

from game.setup.next_match import NextMatch
from game.text.messages import Problem

_MODULES = (
    "game.app.navigation.menus",
    "game.app.navigation.match",
    "game.attract.attract",
    "game.app.remote",
    "game.phones.phones",
    "segno",
)


class WarmUp:
    """It only fills caches. A screen that is opened before it has finished does the work itself."""

    def __init__(self, next_match: NextMatch) -> None:
        self._next_match = next_match
        self._thread = threading.Thread(target=self._run, name="warm-up")

    def start(self) -> None:
        """Later calls do nothing."""
        if self._thread.ident is None:
            sys.setswitchinterval(0.001)  # How long a frame waits, each time that this thread has the GIL.
            self._thread.start()

    def close(self) -> None:
        if self._thread.is_alive():
            self._thread.join()
        gc.unfreeze()

    def _run(self) -> None:
        with suppress(Problem):  # Set-up meets it again, and tells.
            self._next_match.catalogue.preload(self._next_match.choices)
        for name in _MODULES:
            import_module(name)
        gc.freeze()  # All this stays. Searching it for garbage would now and then cost two frames.
