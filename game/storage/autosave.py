"""The match to continue, and the guard against one that crashes the game again and again."""

from __future__ import annotations

from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from game.rules.actions import Score
from game.rules.reducer import Recording
from game.storage.disk import Disk
from game.storage.saved_match import PROGRESS, CrashCounts, MatchFiles, SavedMatch
from game.storage.writer import Writer
from game.text.messages import msg

CRASHES_TO_SET_ASIDE = 2
#: Empty files, one for each unfinished resume: the process may die before the writer has saved the count.
RESUME_MARKERS = [f"resuming-{number + 1}" for number in range(CRASHES_TO_SET_ASIDE)]


class Autosave:
    """The saved match, current in memory. No method waits for the writer."""

    def __init__(self, disk: Disk, writer: Writer) -> None:
        self._disk, self._writer = disk, writer
        self._files = MatchFiles(disk)
        loaded = self._files.load()
        unfinished = max(loaded.crash_counts.unfinished_resumes, sum(map(disk.has, RESUME_MARKERS)))
        self.saved, self._crash_counts = (
            loaded.saved,
            replace(loaded.crash_counts, unfinished_resumes=unfinished),
        )
        self.is_resuming = False
        if loaded.needs_writing:
            self._submit()
        self._set_aside_if_crashing()

    @property
    def reaches_disk(self) -> bool:
        return self._files.may_write and PROGRESS not in self._writer.failing

    def save(self, saved: SavedMatch) -> None:
        if self._crash_counts != CrashCounts() and not (
            self.saved and _same_turn(self.saved.recording, saved.recording)
        ):
            self._crash_counts = CrashCounts()
        self.saved = replace(saved, phones=deepcopy(saved.phones)) if saved.phones is not None else saved
        self._submit()

    def clear(self) -> None:
        self.saved, self._crash_counts, self.is_resuming = None, CrashCounts(), False
        self._submit()

    def note_resuming(self) -> None:
        """Call before the save is put in play. If the process dies before `note_resumed`, that is a crash."""
        if self.saved and not self.is_resuming:
            self.is_resuming = True
            self._disk.touch(RESUME_MARKERS[self._crash_counts.unfinished_resumes])
            self._crash_counts = replace(
                self._crash_counts, unfinished_resumes=self._crash_counts.unfinished_resumes + 1
            )
            self._submit()

    def note_resumed(self) -> None:
        """Call once the resumed match has been drawn. From then on, a kill is not counted."""
        if self.is_resuming:
            self.is_resuming = False
            self._crash_counts = replace(self._crash_counts, unfinished_resumes=0)
            self._submit()

    def note_crash(self) -> None:
        """Call on an unexpected exception while the save is in play. `saved` may be None afterwards."""
        if self.saved:
            # An exception during a resume counts once, not twice.
            unfinished = max(self._crash_counts.unfinished_resumes - self.is_resuming, 0)
            self._crash_counts, self.is_resuming = (
                CrashCounts(self._crash_counts.crashes + 1, unfinished),
                False,
            )
            self._submit()
            self._set_aside_if_crashing()

    def _set_aside_if_crashing(self) -> None:
        saved, counts = self.saved, self._crash_counts
        if saved and counts.crashes + counts.unfinished_resumes >= CRASHES_TO_SET_ASIDE:
            # Under a name of its own, so that the next save does not replace this job.
            self._writer.submit(f"{PROGRESS}.crashed", lambda: self._set_aside(saved, counts))
            self.clear()

    def _submit(self) -> None:
        saved, counts = self.saved, self._crash_counts
        self._writer.submit(PROGRESS, lambda: self._write(saved, counts))

    def _write(self, saved: SavedMatch | None, counts: CrashCounts) -> None:
        for marker in filter(self._disk.has, RESUME_MARKERS[counts.unfinished_resumes :]):
            self._disk.remove(marker)
        self._files.write(saved, counts)

    def _set_aside(self, saved: SavedMatch, counts: CrashCounts) -> None:
        with suppress(OSError):  # On a full disk, an earlier save is the one that is kept.
            self._files.write(saved, counts)
        copy = self._files.set_aside("crashed").get(PROGRESS) or PROGRESS
        self._disk.warnings.append(
            msg("The saved match crashed the game twice, so it is set aside ({file}).", file=copy)
        )


def _same_turn(before: Recording, after: Recording) -> bool:
    """Whether `after` is the same match as `before`, with no more turns scored."""
    new_actions = after.actions[len(before.actions) :]
    return after.setup is before.setup and not any(isinstance(action, Score) for action in new_actions)
