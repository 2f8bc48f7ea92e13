"""Everything that the game stores, one small object a file. No state of the disk makes it raise."""

from __future__ import annotations

from pathlib import Path

from game.storage.cards import Cards
from game.storage.crash_log import write_crash_log
from game.storage.disk import Disk
from game.storage.document import Document
from game.storage.match_files import SavedMatch
from game.storage.preferences import CHOICES, MAPPINGS, PLAYERS, SETTINGS, Players
from game.storage.records import Records
from game.storage.saved_match import MatchSlot
from game.storage.writer import Writer
from game.text.messages import Message

__all__ = ["SavedMatch", "Store"]


class Store:
    """Reads everything at once. Values are then current in memory, and reach the disk in the background."""

    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        self._disk = disk = Disk(data_dir)
        self._writer = writer = Writer(on_failure=disk.report_failure)
        self.settings = Document(SETTINGS, disk, writer)
        self.choices = Document(CHOICES, disk, writer)
        self.players = Players(PLAYERS, disk, writer)
        self.mappings = Document(MAPPINGS, disk, writer)
        self.cards = Cards(disk, writer)
        self.records = Records(disk, writer)
        self.match = MatchSlot(disk, writer)

    def take_warnings(self) -> list[Message]:
        warnings = self._disk.warnings
        return [warnings.popleft() for _ in range(len(warnings))]

    def write_crash_log(self, text: str) -> Path | None:
        return write_crash_log(text, None if self._disk.is_second_copy else self.data_dir)

    def flush(self) -> bool:
        """Wait for the writes so far. False if the disk refused one."""
        return self._writer.flush()

    def close(self) -> None:
        self.match.note_resumed()  # Leaving in good order is no crash.
        try:
            self._writer.close()
        finally:
            self._disk.close()
