"""The cards that have been seen, and those that are banned."""

from __future__ import annotations

import itertools
from collections.abc import Mapping

from game.rules.entry import Entry
from game.storage.checks import each, of_type
from game.storage.disk import Disk
from game.storage.document import Document
from game.storage.ledger import Ledger, encode_rows
from game.storage.preferences import BANS
from game.storage.versions import NewerVersion
from game.storage.writer import Writer

FILE = "seen.jsonl"
LEDGER = Ledger()
KEYS_IN_A_ROW = 16


class _Sightings:
    """Keys, oldest first. The game only appends; the writer encodes each full row once."""

    def __init__(self, keys: list[str]) -> None:
        self.keys = keys
        self._full_rows = 0
        self._encoded = bytearray()

    def write(self, disk: Disk) -> None:
        count = len(self.keys)
        starts = range(self._full_rows * KEYS_IN_A_ROW, count - KEYS_IN_A_ROW + 1, KEYS_IN_A_ROW)
        for line in encode_rows((self.keys[at : at + KEYS_IN_A_ROW] for at in starts), self._full_rows):
            self._encoded += line
            self._full_rows += 1
        last_row = encode_rows([self.keys[self._full_rows * KEYS_IN_A_ROW : count]], self._full_rows)
        disk.write(FILE, [LEDGER.header(self._full_rows + 1), bytes(self._encoded), *last_row])


class Cards:
    def __init__(self, disk: Disk, writer: Writer) -> None:
        self._disk, self._writer = disk, writer
        self._bans = Document(BANS, disk, writer)
        self._start_from([])
        try:
            reading = LEDGER.read(disk, FILE)
        except NewerVersion:
            disk.leave_newer(FILE)
            return
        if reading:
            rows = reading.rows_from(0, lambda row: each(lambda key: of_type(str, key), row))
            self._start_from(list(itertools.chain.from_iterable(filter(None, rows))))
            if reading.damage:
                disk.report_damage(FILE, reading.damage, disk.set_aside(FILE))
                self._save()

    @property
    def seen(self) -> Mapping[str, int]:
        """For each entry's key, a number that grows with time."""
        return self._seen

    @property
    def banned(self) -> Mapping[str, str]:
        """For each entry's key, its word."""
        return self._bans.value

    def mark_seen(self, entry: Entry) -> None:
        self._seen[entry.key] = len(self._sightings.keys)
        self._sightings.keys.append(entry.key)
        self._save()

    def forget_seen(self) -> None:
        self._start_from([])
        self._save()

    def ban(self, entry: Entry) -> None:
        self._bans.save({**self.banned, entry.key: entry.word})

    def unban(self, key: str) -> None:
        self._bans.save({other: word for other, word in self.banned.items() if other != key})

    def _start_from(self, keys: list[str]) -> None:
        """Only a key's last sighting counts, so the file does not grow from one evening to the next."""
        latest = list(dict.fromkeys(reversed(keys)))[::-1]
        self._seen = {key: number for number, key in enumerate(latest)}
        self._sightings = _Sightings(latest)

    def _save(self) -> None:
        sightings = self._sightings
        self._writer.submit(FILE, lambda: sightings.write(self._disk))
