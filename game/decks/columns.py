"""Works out which column of a table holds what, from its headings or else from its content."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from game.decks.cleaning import split_list
from game.decks.headings import Field, Heading, heading, is_colour, level_named
from game.decks.limits import MAX_FORBIDDEN_LENGTH
from game.text.messages import Problem, msg

Cells = Sequence[str]

_IDENTIFIER = re.compile(r"(?:#|n° ?|(?:id|card|carte)[-_ ]?)?([0-9]{1,9})(?:\.0|[.)])?", re.IGNORECASE)
_UUID = re.compile(r"[0-9a-fA-F-]{24,36}")
_YEARS = range(100, 2101)


@dataclass(frozen=True, slots=True)
class Columns:
    """The index of the column that holds each part of a card."""

    word: int
    forbidden: Sequence[int]
    colour: int | None = None
    level: int | None = None
    theme: int | None = None


def _numbered_run(headings: Sequence[Heading]) -> list[int]:
    """The columns of the longest run of numbered headings, such as "Clue 1", "Clue 2", in their order."""
    runs: dict[str, dict[int, int]] = {}
    for column, (field, stem, number) in enumerate(headings):
        if number is not None and field not in (Field.EXTRA, Field.COLOUR, Field.LEVEL, Field.THEME):
            runs.setdefault(stem, {}).setdefault(number, column)
    run = max((run for run in runs.values() if 1 in run and 2 in run), key=len, default={})
    return [run[number] for number in sorted(run)]


def columns_of(field: Field, headings: Sequence[Heading]) -> list[int]:
    return [column for column, label in enumerate(headings) if label.field is field]


def forbidden_columns(headings: Sequence[Heading]) -> list[int]:
    """The columns headed as forbidden words, in the order of their numbers; or else a numbered run."""
    named = columns_of(Field.FORBIDDEN, headings)
    return sorted(named, key=lambda column: headings[column].number or 0) or _numbered_run(headings)


def is_header(cells: Cells, *, at_top: bool = True) -> bool:
    """Whether a row names the columns. One label is not enough: a card may well hold "Mot"."""
    headings = [heading(cell) for cell in cells[:60] if cell]
    fields = Counter(label.field for label in headings)
    named_word = bool(fields[Field.WORD] or fields[Field.NAME])
    forbidden = [label for label in headings if label.field is Field.FORBIDDEN]
    if len(headings) < 2:
        return False
    if run := _numbered_run(headings):
        first = headings[run[0]]
        if first.field is Field.FORBIDDEN or (at_top and (named_word or len(run) == len(headings))):
            return True
        return at_top and bool(first.stem) and len(run) > 2
    if not at_top:
        return False
    if headings[0].field is Field.WORD and [label.stem for label in headings[1:4]] == ["a", "b", "c"]:
        return True
    if not fields[Field.UNKNOWN]:
        return bool(forbidden) or (fields[Field.WORD] == 1 and not fields[Field.NAME])
    if len({label.stem for label in forbidden}) != 1:
        return False
    unmistakable = forbidden[0].number == 1 or " " in forbidden[0].stem or forbidden[0].stem.endswith("s")
    return (named_word and unmistakable) or fields[Field.UNKNOWN] * 2 < len(headings) + (
        named_word or unmistakable
    )


def columns_from_header(header: Cells, sample: Sequence[Cells]) -> list[Columns]:
    """The columns of each table under this header: several tables may stand side by side."""
    width = max(map(len, [header, *sample]))
    headings = [heading(label) for label in header]
    # A row that is typed longer than the headings has more forbidden words, if they end with those.
    last = headings[-1]
    beyond = last if last.field is Field.FORBIDDEN and last.number else heading("")
    headings += [beyond] * (width - len(header))
    words = columns_of(Field.WORD, headings)
    starts = [column for column in words if headings[column] == headings[words[0]]]
    if len(starts) > 1 and all(end - start > 1 for start, end in pairwise(starts)):
        spans = [range(start, end) for start, end in pairwise([0, *starts[1:], width])]
    else:
        spans = [range(width)]
    blank = Heading(Field.EXTRA, "", None)
    return [
        _named_columns([label if column in span else blank for column, label in enumerate(headings)], sample)
        for span in spans[:20]
    ]


def _named_columns(headings: Sequence[Heading], sample: Sequence[Cells]) -> Columns:
    named = partial(columns_of, headings=headings)
    forbidden = forbidden_columns(headings)
    unknown = [column for column in named(Field.UNKNOWN) if _values(sample, column)]
    candidates = [column for column in named(Field.WORD) if column not in forbidden] or [
        column
        for column in named(Field.NAME) + unknown
        if column not in forbidden and not _is_numbering(_values(sample, column))
    ]
    if not candidates and not named(Field.FORBIDDEN) and len(forbidden) > 1:
        # "Column 1", "Column 2"… say nothing.
        return columns_from_content(sample)
    if not candidates and len({headings[column].stem for column in forbidden}) > 1:
        # "Taboo word", "Forbidden words".
        candidates = [forbidden.pop(forbidden.index(min(forbidden)))]
    if not candidates:
        raise Problem(msg("no column holds the word to guess. Label one “Word”."))
    word = candidates[0]
    if not forbidden:
        forbidden = [column for column in sorted(unknown + named(Field.WORD)) if column > word]
    elif len(forbidden) == 1 and not _holds_lists(_values(sample, forbidden[0])):
        # One heading, merged over the columns that follow it.
        following = forbidden[0] + 1
        while following < len(headings) and headings[following] == heading("") and following != word:
            forbidden.append(following)
            following += 1
    colour, level, theme = (
        next(iter(named(field)), None) for field in (Field.COLOUR, Field.LEVEL, Field.THEME)
    )
    return Columns(word, forbidden, colour, level, theme)


def columns_from_content(sample: Sequence[Cells]) -> Columns:
    """The word is the first column of varied text, and the forbidden words are those after it."""
    width = max(map(len, sample), default=0)
    columns = {column: values for column in range(width) if (values := _values(sample, column))}

    def take(test: Callable[[list[str]], bool], rows_needed: int) -> int | None:
        for column, values in columns.items():
            if len(columns) > 2 and len(values) >= max(rows_needed, len(sample) / 2) and test(values):
                del columns[column]
                return column
        return None

    first = min(columns, default=0)
    if len(columns) > 2 and _is_numbering(columns[first]):
        del columns[first]
    level = take(lambda values: _mostly(level_named, values), 2)
    colour = take(lambda values: len(set(values)) < len(values) and all(map(is_colour, values)), 3)
    first = min(columns, default=0)
    while take(lambda values: values is not columns[first] and _is_points_or_notes(values), 3) is not None:
        pass
    theme = None
    repetitive = [column for column, values in columns.items() if len(values) >= max(4, 2 * len(set(values)))]
    if len(repetitive) == 1 and len(columns) > 2 and repetitive[0] in (first, max(columns)):
        theme = repetitive[0]
        del columns[theme]
    word, *others = columns or [0]
    lists = [column for column in others if _holds_lists(columns[column])]
    return Columns(word, lists if len(lists) == 1 else others, colour, level, theme)


def _values(sample: Sequence[Cells], column: int) -> list[str]:
    return [cells[column] for cells in sample if column < len(cells) and cells[column]]


def _mostly(test: Callable[[str], object], values: Sequence[str]) -> bool:
    return bool(values) and sum(bool(test(value)) for value in values) >= 0.75 * len(values)


def _holds_lists(values: Sequence[str]) -> bool:
    return _mostly(lambda value: len(split_list(value)) > 2, values)


def _is_points_or_notes(values: Sequence[str]) -> bool:
    """Points, or remarks too long to be forbidden words."""
    return all(value.isdigit() for value in values) or (
        _mostly(lambda value: len(value) > MAX_FORBIDDEN_LENGTH, values) and not _holds_lists(values)
    )


def _is_numbering(values: Sequence[str]) -> bool:
    """Row numbers or identifiers, as against a deck of famous years."""
    if not _mostly(_IDENTIFIER.fullmatch, values):
        return _mostly(_UUID.fullmatch, values)
    numbers = [int(match[1]) for value in values if (match := _IDENTIFIER.fullmatch(value))]
    steps = sum(abs(after - before) == 1 for before, after in pairwise(numbers))
    return steps * 2 > len(numbers) or not all(number in _YEARS for number in numbers)
