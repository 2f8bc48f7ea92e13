"""CSV, TSV and Markdown tables: finds the separator, and splits lines into cells."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from game.decks.columns import Cells, is_header
from game.decks.limits import cut_off

SEPARATORS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_SEPARATOR = re.compile(f"[{SEPARATORS}]")
_MARKDOWN_RULE = re.compile(r"[-:|+= ]+")
_MOST_LINES_IN_A_ROW = 40


def heading_separator(sample: Sequence[str]) -> str | None:
    """The separator that makes a row of headings out of one of the first lines."""
    for line in sample[:10]:
        for separator in sorted(SEPARATORS, key=line.count, reverse=True):
            if ": " not in line and is_header([cell.strip('" ') for cell in line.split(separator)]):
                return separator
    return None


def first_separators(sample: Sequence[str]) -> list[str | None]:
    """The first separator of each line. It ends the word, where later ones may be inside a list."""
    # Quotes are taken out over the whole sample, since a cell may hold line breaks.
    joined = "\n".join(sample)
    lines = _QUOTED.sub("x", joined).split("\n") if joined.count('"') % 2 == 0 else sample
    return [match[0] if (match := _SEPARATOR.search(line.strip())) else None for line in lines]


def commonest_separator(separators: Sequence[str | None]) -> str:
    votes = Counter(separators)
    return max(SEPARATORS, key=votes.__getitem__)


def split_rows(lines: Sequence[str], separator: str) -> Iterator[tuple[int, Cells]]:
    """Each row and its number in a spreadsheet, where a cell of several lines is still one row."""
    index = number = 0
    while index < len(lines):
        line, used = lines[index], 1
        if '"' in line:
            cells, used = _quoted_row(lines[index : index + _MOST_LINES_IN_A_ROW], separator)
        elif separator == "|" and _MARKDOWN_RULE.fullmatch(line):
            cells = []
        else:
            cells = line.split(separator)
        index += used
        number += 1
        yield number, cells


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
