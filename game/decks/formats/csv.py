"""CSV, TSV and Markdown tables: splits lines into cells."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Sequence

from game.decks.cleaning import COMMENT, strip_bullet
from game.decks.columns import Cells, is_header
from game.decks.limits import cut_off

SEPARATORS = "\t;|,"
_ANKI_COLUMN = re.compile(r"#(?:guid|notetype|deck|tags) column:(\d{1,3})")
_MARKDOWN_RULE = re.compile(r"[-:|+= ]+")
MOST_LINES_IN_A_ROW = 40


def heading_separator(sample: Sequence[str]) -> str | None:
    """The separator that makes a row of headings out of one of the first lines."""
    for line in sample[:10]:
        for separator in sorted(SEPARATORS, key=line.count, reverse=True):
            if ": " not in line and is_header([cell.strip('" ') for cell in line.split(separator)]):
                return separator
    return None


def split_rows(lines: Sequence[str], separator: str) -> Iterator[tuple[int, Cells]]:
    """Each row and its number in a spreadsheet, where a cell of several lines is still one row."""
    index = number = 0
    unused = {int(match[1]) for line in lines[:10] if (match := _ANKI_COLUMN.match(line))}
    while index < len(lines):
        line, used = lines[index], 1
        if COMMENT.match(line) and line[2:3] != separator:  # "# ; Word ; …" is a row of headings.
            cells: Cells = []
        elif '"' in line:
            cells, used = _quoted_row(lines[index : index + MOST_LINES_IN_A_ROW], separator)
        elif separator == "|" and _MARKDOWN_RULE.fullmatch(line):
            cells = []
        else:
            cells = line.split(separator)
        index += used
        number += 1
        if unused:
            cells = [cell for column, cell in enumerate(cells, 1) if column not in unused]
        yield number, [strip_bullet(cell) for cell in cells] if separator == "|" else cells


def _quoted_row(lines: Sequence[str], separator: str) -> tuple[Cells, int]:
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        return next(reader), reader.line_num
    except csv.Error as error:
        if "end of data" in str(error) and not any(separator in line for line in lines[1:]):
            raise cut_off() from None
    # A stray quote spoils its own row at most.
    if lines[0].count('"') % 2 == 0 and len(lines[0]) < csv.field_size_limit():
        return next(csv.reader(lines[:1], delimiter=separator, skipinitialspace=True)), 1
    return [cell.strip().strip('"') for cell in lines[0].split(separator)], 1
