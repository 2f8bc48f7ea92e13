"""The thread that writes, so that no frame waits for the disk."""

from __future__ import annotations

import threading
from collections.abc import Callable

RETRY_SECONDS = 1.0
#: A dead network drive must not stop the game from closing.
FLUSH_SECONDS = 10.0

Job = Callable[[], None]


class Writer:
    """Runs the latest job of each file, in the order given. One that the disk refuses is tried again."""

    def __init__(
        self, on_disk_error: Callable[[str, OSError], None], on_bug: Callable[[Exception], None]
    ) -> None:
        self._on_disk_error, self._on_bug = on_disk_error, on_bug
        self._changed = threading.Condition()
        self._waiting: dict[str, Job] = {}
        self._refused: dict[str, Job] = {}
        self._is_busy = False
        self._is_closed = False
        #: The files whose job raised something other than OSError.
        self._buggy: set[str] = set()
        #: The files whose last attempt failed, for whatever cause.
        self.failing: set[str] = set()
        threading.Thread(target=self._run, name="storage", daemon=True).start()

    def submit(self, name: str, job: Job) -> None:
        with self._changed:
            if self._is_closed:
                return
            self._refused.pop(name, None)
            self._waiting.pop(name, None)
            self._waiting[name] = job
            self._changed.notify_all()

    def flush(self) -> bool:
        """Wait for every job, and tell whether all were written. Never call it during play."""
        with self._changed:
            self._retry()
            self._changed.notify_all()
            is_idle = self._changed.wait_for(lambda: not (self._waiting or self._is_busy), FLUSH_SECONDS)
            return is_idle and not (self._refused or self._buggy)

    def close(self) -> None:
        self.flush()
        with self._changed:
            self._is_closed = True
            self._waiting, self._refused = {}, {}
            self._changed.notify_all()

    def _retry(self) -> None:
        self._waiting, self._refused = self._refused | self._waiting, {}

    def _run(self) -> None:
        while jobs := self._next_jobs():
            refused = {name: job for name, job in jobs.items() if not self._attempt(name, job)}
            with self._changed:
                self._refused = {name: job for name, job in refused.items() if name not in self._waiting}
                self._is_busy = False
                self._changed.notify_all()

    def _next_jobs(self) -> dict[str, Job]:
        """Empty once the writer is closed."""
        with self._changed:
            patience = RETRY_SECONDS if self._refused else None
            self._changed.wait_for(lambda: self._waiting or self._is_closed, patience)
            if self._is_closed:
                return {}
            self._retry()
            jobs, self._waiting, self._is_busy = self._waiting, {}, True
            return jobs

    def _attempt(self, name: str, job: Job) -> bool:
        """False if the job is worth trying again."""
        try:
            job()
            self.failing.discard(name)
        except OSError as error:
            self.failing.add(name)
            self._on_disk_error(name, error)
            return False
        except Exception as bug:  # The other files must still be saved.
            self.failing.add(name)
            if name not in self._buggy:  # One log a file, not one a card.
                self._buggy.add(name)
                self._on_bug(bug)
        return True
