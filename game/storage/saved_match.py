"""The match to continue, and the guard against one that crashes the game again and again."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import replace

from game.rules.actions import Score
from game.rules.reducer import Recording
from game.storage.disk import Disk
from game.storage.match_files import PROGRESS, MatchFiles, SavedMatch, Strikes
from game.storage.writer import Writer
from game.text.messages import msg

STRIKES_TO_SET_ASIDE = 2


class MatchSlot:
    def __init__(self, disk: Disk, writer: Writer) -> None:
        self._disk, self._writer = disk, writer
        self._files = MatchFiles(disk)
        loaded = self._files.load()
        self.saved, self._strikes = loaded.saved, loaded.strikes
        self.is_resuming = False
        if loaded.needs_writing:
            self._submit()
        self._judge()

    def save(self, saved: SavedMatch) -> None:
        if self._strikes != Strikes() and not (
            self.saved and _same_turn(self.saved.recording, saved.recording)
        ):
            self._strikes = Strikes()
        self.saved = replace(saved, phones=deepcopy(saved.phones)) if saved.phones is not None else saved
        self._submit()

    def clear(self) -> None:
        self.saved, self._strikes, self.is_resuming = None, Strikes(), False
        self._submit()

    def note_resuming(self) -> None:
        """Call before the save is put in play. If the process dies before `note_resumed`, that is a crash."""
        if self.saved and not self.is_resuming:
            self.is_resuming = True
            self._strikes = replace(self._strikes, unfinished_resumes=self._strikes.unfinished_resumes + 1)
            self._submit()
            self._writer.flush()

    def note_resumed(self) -> None:
        """Call once the resumed match has been drawn. From then on, a kill counts for nothing."""
        if self.is_resuming:
            self.is_resuming = False
            self._strikes = replace(self._strikes, unfinished_resumes=0)
            self._submit()

    def note_crash(self) -> None:
        """Call on an unexpected exception while the save is in play. `saved` may be None afterwards."""
        if self.saved:
            # An exception during a resume is one strike, not two.
            unfinished = max(self._strikes.unfinished_resumes - self.is_resuming, 0)
            self._strikes, self.is_resuming = Strikes(self._strikes.crashes + 1, unfinished), False
            self._submit()
            self._writer.flush()
            self._judge()

    def _judge(self) -> None:
        if self.saved and self._strikes.crashes + self._strikes.unfinished_resumes >= STRIKES_TO_SET_ASIDE:
            self._writer.flush()
            copy = self._files.set_aside("crashed").get(PROGRESS) or PROGRESS
            self._disk.warnings.append(
                msg("The saved match crashed the game twice, so it is set aside ({file}).", file=copy)
            )
            self.clear()

    def _submit(self) -> None:
        saved, strikes = self.saved, self._strikes
        self._writer.submit(PROGRESS, lambda: self._files.write(saved, strikes))


def _same_turn(before: Recording, after: Recording) -> bool:
    """A save that has scored another turn is no trap, whatever it did earlier."""
    new_actions = after.actions[len(before.actions) :]
    return after.setup is before.setup and not any(isinstance(action, Score) for action in new_actions)
