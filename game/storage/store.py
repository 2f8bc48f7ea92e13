"""Everything that the game stores, one small object a file. No state of the disk makes it raise."""

from __future__ import annotations

import traceback
from pathlib import Path

from game import __version__
from game.storage.autosave import Autosave
from game.storage.cards import Cards
from game.storage.choices import CHOICES
from game.storage.crash_log import write_crash_log
from game.storage.disk import Disk
from game.storage.document import Document
from game.storage.guest_cards import GUEST_CARDS
from game.storage.players import PLAYERS, Players
from game.storage.records import Records
from game.storage.saved_match import SavedMatch
from game.storage.settings import MAPPINGS, SETTINGS
from game.storage.writer import Writer
from game.text.messages import Message, msg

__all__ = ["SavedMatch", "Store"]


class Store:
    """Reads everything at once. Values are then current in memory, and reach the disk in the background."""

    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        self._disk = disk = Disk(data_dir)
        self._writer = writer = Writer(on_disk_error=disk.report_write_failure, on_bug=self._report_bug)
        self.settings = Document(SETTINGS, disk, writer)
        self.choices = Document(CHOICES, disk, writer)
        self.players = Players(PLAYERS, disk, writer)
        self.mappings = Document(MAPPINGS, disk, writer)
        self.guest_cards = Document(GUEST_CARDS, disk, writer)
        self.cards = Cards(disk, writer)
        self.records = Records(disk, writer)
        self.match = Autosave(disk, writer)

    @property
    def is_second_copy(self) -> bool:
        """Another copy of the game has the folder, so this one writes nothing."""
        return self._disk.is_second_copy

    @property
    def is_saving(self) -> bool:
        return self.match.reaches_disk and not self._writer.failing

    def take_warnings(self) -> list[Message]:
        warnings = self._disk.warnings
        return [warnings.popleft() for _ in range(len(warnings))]

    def write_crash_log(self, text: str) -> Path | None:
        return write_crash_log(text, None if self.is_second_copy else self.data_dir)

    def flush(self) -> bool:
        """Wait for the writes so far. False if one failed."""
        return self._writer.flush()

    def close(self) -> None:
        self.match.note_resumed()  # Quitting during a resume is not a crash.
        self._writer.close()
        self._disk.close()

    def _report_bug(self, bug: Exception) -> None:
        log = self.write_crash_log(
            f"Mots interdits {__version__}\n{''.join(traceback.format_exception(bug))}"
        )
        self._disk.warnings.append(msg("Something went wrong. Error report: {file}", file=str(log or "-")))
