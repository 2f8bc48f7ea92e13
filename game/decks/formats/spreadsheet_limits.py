"""Refuses a workbook that is too large, before calamine opens it.

calamine unpacks whatever it is given and lays each sheet out as a full rectangle, so a small file with
one far cell would take all the memory, and end the process rather than raise.
"""

from __future__ import annotations

import io
import re
import zipfile
import zlib

from game.decks.limits import MAX_BYTES, MAX_CELLS, MAX_ENTRIES, not_a_deck, too_big, too_many_entries
from game.text.messages import Problem, msg

_MOST_PARTS = 2000
_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c\s(?:[^<>]*?\s)??r\s*=\s*["']([A-Za-z]+)(\d+)["'][^<>]*+(?<!/)>(?!</)"""
)
_XLSX_BARE_CELL = re.compile(rb"<(?:\w+:)?c(?:>|\s(?![^<>]*?\br\s*=))")
_XLSX_ROW = re.compile(rb"""<(?:\w+:)?row\s[^<>]*?\br\s*=\s*["'](\d+)""")
_XLSX_ROW_END = re.compile(rb"</(?:\w+:)?row>")
_XLSX_STRING_END = re.compile(rb"</(?:\w+:)?si>")
_XLSX_STRING_USE = re.compile(rb"""t=["']s["'][^<>]*+><(?:\w+:)?v>(\d{1,9})<""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>")
_ODS_REPEAT = re.compile(rb"""-repeated\s*=\s*["'](\d{1,18})""")
# Counts that calamine reserves memory for: shared strings, and runs of spaces.
_HUGE_COUNT = re.compile(rb"""(?:uniqueCount|text:c)\s*=\s*["']\d{8}""")


def damaged() -> Problem:
    return Problem(msg("this workbook is damaged or cut off. Save or download it again."))


def check_size(data: bytes) -> io.BytesIO:
    """Raise a Problem past a limit. Return the workbook zipped again, so calamine reads what was measured."""
    parts = _unpack(data)
    if any(_HUGE_COUNT.search(part) for part in parts.values()):
        raise too_big()
    if b"spreadsheet" in parts.get("mimetype", b"") and "content.xml" in parts:
        _measure_ods(parts["content.xml"])
    elif any(name.lower().endswith("workbook.xml") for name in parts):
        _measure_xlsx(parts)
    else:
        raise not_a_deck()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    packed.seek(0)
    return packed


def _unpack(data: bytes) -> dict[str, bytes]:
    if data.count(b"PK\x01\x02") > _MOST_PARTS:
        raise not_a_deck()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [member for member in archive.infolist() if member.filename and not member.is_dir()]
            if sum(member.file_size for member in members) > MAX_BYTES:
                raise too_big()
            # Asking for the declared size, and no more, defeats an archive that lies about it.
            return {member.filename: archive.open(member).read(member.file_size) for member in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise damaged() from None


def _too_wide(rows: int, columns: int) -> Problem:
    return Problem(
        msg(
            "a sheet reaches row {row} and column {column}, too far to be read. "
            "Delete the stray cells, or copy the cards to a new workbook.",
            row=rows,
            column=columns,
        )
    )


def _measure_xlsx(parts: dict[str, bytes]) -> None:
    sheets = [part for part in parts.values() if b"sheetData" in part]
    if sum(
        sheet.count(b"</v></c></row>") + sheet.count(b"</is></c></row>") for sheet in sheets
    ) > MAX_ENTRIES + len(sheets):
        raise too_many_entries()
    area = 0
    for sheet in sheets:
        rows, columns = _xlsx_extent(sheet)
        area += rows * columns
        if area > MAX_CELLS:
            raise _too_wide(rows, columns)
    # Each cell gets its own copy of a shared string.
    strings = b"".join(part for name, part in parts.items() if "sharedstrings" in name.lower())
    sizes = [len(string) for string in _XLSX_STRING_END.split(strings)]
    uses = (int(index) for sheet in sheets for index in _XLSX_STRING_USE.findall(sheet))
    if max(sizes) > 300 and sum(sizes[index] for index in uses if index < len(sizes)) > 5 * MAX_BYTES:
        raise too_big()


def _xlsx_extent(sheet: bytes) -> tuple[int, int]:
    """The last row and column that hold a value. Cells that only have a format do not count."""
    cells = _XLSX_CELL.findall(sheet)
    rows = max((int(row[:12]) for _, row in cells), default=0)
    columns = max(map(_column_number, {column[:8] for column, _ in cells}), default=0)
    if _XLSX_BARE_CELL.search(sheet):
        # A cell without an address follows the one before it.
        lines = _XLSX_ROW_END.split(sheet)
        rows = max(rows, len(lines), *(int(row[:12]) for row in _XLSX_ROW.findall(sheet)))
        columns += max(len(_XLSX_BARE_CELL.findall(line)) for line in lines)
    return rows, columns


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number


def _measure_ods(content: bytes) -> None:
    area = row = column = last_row = last_column = size = 0
    row_repeats = 1
    for tag in _ODS_TAG.finditer(content):
        name, attributes = tag.groups()
        repeat = _ODS_REPEAT.search(attributes)
        repeats = int(repeat[1]) if repeat else 1
        if name == b"table":
            area += last_row * last_column
            row = last_row = last_column = 0
        elif name == b"table-row":
            row, column, row_repeats = row + repeats, 0, repeats
        else:
            column += repeats
            if b"value" in attributes or b"formula" in attributes:
                last_row, last_column = row, max(last_column, column)
                if area + last_row * last_column > MAX_CELLS:
                    raise _too_wide(last_row, last_column)
                if repeats * row_repeats > 1 and not attributes.endswith(b"/"):
                    size += (
                        repeats * row_repeats * (content.find(b"</table:table-cell", tag.end()) - tag.end())
                    )
                    if size > MAX_BYTES:
                        raise too_big()
