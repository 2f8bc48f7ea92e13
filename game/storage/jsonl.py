"""A file that only the game writes: a header, then numbered JSON lines, each with its own checksum.

{"version": 1, "rows": 1}
["CRC-32 of what follows the comma, without the last bracket",0,{"any": "JSON"}]
"""

from __future__ import annotations

import json
import re
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from msgspec import Struct

from game.storage import loose_json
from game.storage.disk import Disk
from game.storage.validation import Count, convert
from game.storage.versions import NewerVersion, Upgrades, current_version, upgraded
from game.text.messages import Message, msg

MAX_BYTES = 32_000_000
MAX_ROWS = 100_000
HEADER_BYTES = 200
#: Encoding pauses this often, so that the game loop gets the interpreter.
WORK_SECONDS = 0.0005
PAUSE_SECONDS = 0.0001

T = TypeVar("T")
Rows = dict[int, Any]

_ROW = re.compile(rb'^\["([0-9a-f]{8})",((\d{1,6}),.*)\]\r?$', re.MULTILINE)


class LoadedRows:
    """The rows whose checksum holds, by number, and the first thing that was found wrong."""

    def __init__(self, rows: Rows, count: int, damage: Message | None) -> None:
        self._rows, self.count, self.damage = rows, count, damage

    def row(self, number: int, decode: Callable[[Any], T]) -> T | None:
        """None for a row that is lost, or that `decode` refuses."""
        try:
            return decode(self._rows[number])
        except (ValueError, KeyError, TypeError):  # The last two: a row with other fields than its kind has.
            self.mark_bad(number)
            return None

    def rows_from(self, first: int, decode: Callable[[Any], T]) -> list[T | None]:
        return [self.row(number, decode) for number in range(first, self.count)]

    def mark_bad(self, number: int) -> None:
        self.damage = self.damage or _at_row(number)


class JsonlFormat(Struct, frozen=True):
    upgrades: Upgrades[Rows] = ()

    def header(self, rows: int) -> bytes:
        return json.dumps({"version": current_version(self.upgrades), "rows": rows}).encode() + b"\n"

    def encode(self, rows: Iterable[object]) -> bytes:
        lines = list(encode_rows(rows))
        return b"".join([self.header(len(lines)), *lines])

    def read(self, disk: Disk, name: str) -> LoadedRows | None:
        """None if the file is missing, cannot be opened or is from a newer version."""
        data = disk.read(name, MAX_BYTES)
        if data is None:
            return None
        header = loose_json.salvage(data[:HEADER_BYTES].decode(errors="replace"))
        version, expected = _number(header.get("version")), _number(header.get("rows"))
        line_ends = data.count(b"\n")
        is_too_large = len(data) > MAX_BYTES or line_ends > MAX_ROWS
        rows = {} if is_too_large else _intact_rows(data)
        damage = None
        if is_too_large:
            damage = msg("too large")
        elif not version or expected is None:
            damage = msg("at line {line}", line=1)
        elif len(rows) != expected or max(rows, default=-1) >= expected or line_ends > expected + 1:
            damage = _at_row(next(number for number in range(MAX_ROWS + 2) if number not in rows))
        try:
            rows = upgraded(rows, version or current_version(self.upgrades), self.upgrades)
        except NewerVersion:
            disk.report_newer(name)
            return None
        # If the end of the file is lost, count one more row, so that callers see a missing one.
        lost_tail = expected is None or expected > max(rows, default=-1) + 1
        return LoadedRows(rows, max(rows, default=-1) + 1 + bool(damage and lost_tail), damage)


def encode_rows(rows: Iterable[object], first: int = 0) -> Iterator[bytes]:
    """The lines for `rows`, with pauses that let the game loop run."""
    work_start = time.perf_counter()
    for number, row in enumerate(rows, first):
        text = json.dumps(row, ensure_ascii=False, separators=(",", ":"))
        body = f"{number},{text}".encode(errors="backslashreplace")
        yield b'["%08x",%s]\n' % (zlib.crc32(body), body)
        if time.perf_counter() - work_start > WORK_SECONDS:
            time.sleep(PAUSE_SECONDS)
            work_start = time.perf_counter()


def _intact_rows(data: bytes) -> Rows:
    rows = {}
    for line in _ROW.finditer(data):
        if int(line[1], 16) == zlib.crc32(line[2]) and int(line[3]) < MAX_ROWS:
            try:
                number, row = json.loads(b"[%s]" % line[2])
            except (ValueError, RecursionError):
                continue
            rows[number] = row
    return rows


def _number(value: object) -> int | None:
    try:
        return int(convert(value, Count))
    except ValueError:
        return None


def _at_row(number: int) -> Message:
    return msg("at line {line}", line=number + 2)
