"""The cards that have been seen, and those that are banned."""

from __future__ import annotations

import itertools
from collections.abc import Mapping
from typing import Annotated

from game.rules.entry import Entry
from game.storage.disk import Disk
from game.storage.document import Document, Format, single_field_format
from game.storage.jsonl import JsonlFormat, encode_rows
from game.storage.validation import convert, require
from game.storage.writer import Writer

FILE = "seen.jsonl"
FORMAT = JsonlFormat()
KEYS_IN_A_ROW = 16


def _banned_word(word: str) -> str:
    require(word.strip())
    return word


BANS: Format[dict[str, str]] = single_field_format(
    "banned.json", "banned", dict[str, Annotated[str, _banned_word]], dict
)


class _SeenFile:
    """The keys of seen.jsonl, oldest first. Keys are only appended, so each full row is encoded once."""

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
        disk.write(FILE, b"".join([FORMAT.header(self._full_rows + 1), self._encoded, *last_row]))


class Cards:
    def __init__(self, disk: Disk, writer: Writer) -> None:
        self._disk, self._writer = disk, writer
        self._bans = Document(BANS, disk, writer)
        self._start_from([])
        if rows := FORMAT.read(disk, FILE):
            keys = rows.rows_from(0, lambda row: convert(row, list[str]))
            self._start_from(list(itertools.chain.from_iterable(filter(None, keys))))
            if rows.damage:
                disk.report_damage(FILE, rows.damage, disk.set_aside(FILE))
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
        self._seen[entry.key] = len(self._seen_file.keys)
        self._seen_file.keys.append(entry.key)
        self._save()

    def forget_seen(self) -> None:
        self._start_from([])
        self._save()

    def ban(self, entry: Entry) -> None:
        self._bans.save({**self.banned, entry.key: entry.word})

    def unban(self, key: str) -> None:
        self._bans.save({other: word for other, word in self.banned.items() if other != key})

    def _start_from(self, keys: list[str]) -> None:
        """Keep only the last time each key was seen, so that the file does not grow for ever."""
        latest = list(dict.fromkeys(reversed(keys)))[::-1]
        self._seen = {key: number for number, key in enumerate(latest)}
        self._seen_file = _SeenFile(latest)

    def _save(self) -> None:
        seen_file = self._seen_file
        self._writer.submit(FILE, lambda: seen_file.write(self._disk))
