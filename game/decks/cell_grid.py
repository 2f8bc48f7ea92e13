"""Finds the cards in a grid of cells, be it from CSV, a spreadsheet or JSON."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.decks.cleaning import split_list, strip_bullet
from game.decks.columns import Cells, Columns, columns_from_content, columns_from_header, is_header
from game.decks.deck import Draft, Location
from game.decks.headings import Field, heading
from game.decks.limits import MAX_COLUMNS, MAX_ROWS, at_most
from game.rules.entry import MAX_FORBIDDEN
from game.text.messages import Message, Problem, msg

_NUMBERS = re.compile(r"\d+")
_AND = re.compile(r"(?:^| )(?:and|or|et|ou|ni) ")
_HEADER_WITHIN = 30
_SAMPLE_CELLS = 5000
#: In cells: the usual card, the longest but for rare ones, and the longest of all.
_USUAL_CARD, _LONG_CARD, _WIDEST_CARD = 6, 9, MAX_FORBIDDEN + 1
_MOST_CELLS_READ = 40


class Row(NamedTuple):
    number: int
    cells: Cells
    #: In a table of one card a column, the column that this "row" was.
    column: int = 0

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def filled_rows(grid: Iterable[tuple[int, Cells]]) -> list[Row]:
    """The numbered rows that hold something, with their cells trimmed."""
    rows = at_most(MAX_ROWS, (row for row in grid if "".join(row[1]).strip()))
    if any(len(cells) > MAX_COLUMNS for _, cells in rows):
        raise Problem(msg("a row has more than 16,384 cells. Put each card on a row of its own."))
    return [Row(number, [cell.strip() for cell in cells]) for number, cells in rows]


def header_index(rows: Sequence[Row]) -> int | None:
    widths: list[int] = []
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        at_top = sum(width >= max(3, row.filled) for width in widths) < 2
        if is_header(row.cells, at_top=at_top):
            below = rows[index + 1].cells if index + 1 < len(rows) else []
            return None if _differ_only_by_numbers(row.cells, below) else index
        widths.append(row.filled)
    return None


def _differ_only_by_numbers(first: Cells, second: Cells) -> bool:
    """Tell placeholder cards, such as "word 1, clue 1" above "word 2, clue 1", from headings."""
    return first != second and _NUMBERS.sub("0", "\n".join(first)) == _NUMBERS.sub("0", "\n".join(second))


def row_drafts(rows: Sequence[Row]) -> list[Draft]:
    if (index := header_index(rows)) is not None:
        return _under_header(rows[index:])
    rows = _without_title(rows)
    if not rows:
        return []
    bands = _bands(rows)
    if _has_headings_down_the_side(bands):
        return _under_header(_transposed(bands))
    if _is_a_card_a_column(bands):
        drafts = _drafts(_transposed(bands), [Columns(0, range(1, MAX_FORBIDDEN + 1))])
        doubt = msg("each column is read as a card. If each row is one, add headings: Word, Forbidden 1…")
        return _doubted(drafts, doubt) if len(bands) == 1 else drafts
    columns = columns_from_content(_sample(rows))
    if len(columns.forbidden) > MAX_FORBIDDEN and min(row.filled for row in rows) > MAX_FORBIDDEN + 1:
        raise Problem(
            msg(
                "its rows have more cells than a card has words, and no heading says which to use. "
                "Add a first row: Word, Forbidden 1, Forbidden 2…"
            )
        )
    drafts = _drafts(rows, [columns])
    if len(columns.forbidden) == 1 and len(drafts) > 2 and _is_foreign_header(drafts):
        del drafts[0]
    if columns.theme == max(columns.forbidden, default=0) + 1 and len(columns.forbidden) > 1:
        doubt = msg("the last column repeats, so it is read as the theme. Add headings to make it forbidden")
        return _doubted(drafts, doubt)
    return drafts


def _doubted(drafts: list[Draft], doubt: Message) -> list[Draft]:
    return [drafts[0]._replace(doubt=doubt), *drafts[1:]]


def _sample(rows: Sequence[Row]) -> list[Cells]:
    """Rows from all over the table, and its widest."""
    if not rows:
        return []
    fullest = max(rows, key=lambda row: row.filled)
    step = 1 + len(rows) * len(fullest.cells) // _SAMPLE_CELLS
    return [row.cells for row in (rows if step == 1 else [*rows[::step], fullest])]


def _under_header(rows: Sequence[Row]) -> list[Draft]:
    header, body = rows[0].cells, rows[1:]
    if header_index(body[:2]) == 0 and _is_second_header(body[0].cells):
        header = [own or above for above, own in zip_longest(header, body[0].cells, fillvalue="")]
        body = body[1:]
    # Files that were pasted together repeat their headings.
    body = [row for row in body if row.cells != header]
    named = any(heading(cell).field in (Field.WORD, Field.FORBIDDEN) for cell in header)
    return _drafts(body, columns_from_header(header, _sample(body)), named=named) if body else []


def _is_second_header(cells: Cells) -> bool:
    """Whether a second row of headings names columns, rather than being a card about words."""
    labels = [heading(cell) for cell in cells if cell]
    numbered = sum(label.number is not None for label in labels)
    return numbered * 2 >= len(labels) or all(label.field is not Field.UNKNOWN for label in labels)


def _without_title(rows: Sequence[Row]) -> Sequence[Row]:
    if not rows:
        return rows
    widths = sorted(row.filled for row in rows[:200])
    usual = widths[len(widths) // 2]
    start = 0
    for index, row in enumerate(rows[: min(_HEADER_WITHIN, len(rows) - 1)]):
        if row.filled > (2 if usual > 3 else 1):
            break
        # "Author; Léa" could be a card with one forbidden word, but for the gap under it.
        if (row.filled == 1 and start == index) or rows[index + 1].number > row.number + 1:
            start = index + 1
    return rows[start:] if usual > 1 else rows


def _is_foreign_header(drafts: Sequence[Draft]) -> bool:
    """Whether the first row has a single label where all the others have a list."""
    return len(drafts[0].forbidden) == 1 and all(len(draft.forbidden) > 2 for draft in drafts[1:20])


def _bands(rows: Sequence[Row]) -> list[list[Row]]:
    """The runs of rows between empty ones."""
    bands: list[list[Row]] = []
    for row in rows:
        if not bands or row.number > bands[-1][-1].number + 1:
            bands.append([])
        bands[-1].append(row)
    return bands


def _transposed(bands: Sequence[Sequence[Row]]) -> list[Row]:
    """Each column of each band, as a row."""
    columns = (
        Row(band[0].number, list(cells), column)
        for band in bands
        for column, cells in enumerate(zip_longest(*(row.cells for row in band), fillvalue=""), 1)
        if any(cells)
    )
    return at_most(MAX_ROWS, columns)


def _has_headings_down_the_side(bands: Sequence[Sequence[Row]]) -> bool:
    if any(len(band) > _HEADER_WITHIN for band in bands):
        return False
    side = _transposed(bands[:1])[0].cells
    return is_header(side) and any(heading(cell).field is Field.FORBIDDEN for cell in side)


def _is_a_card_a_column(bands: Sequence[Sequence[Row]]) -> bool:
    if not all(2 <= len(band) <= _LONG_CARD for band in bands):
        return False
    top, *below = bands[0]
    capitals = "".join(top.cells).isupper() and not any("".join(row.cells[:1]).isupper() for row in below)
    sheet_to_print = len(bands) > 1 and top.filled <= 4 and all(len(band) == _USUAL_CARD for band in bands)
    too_wide = top.filled > _WIDEST_CARD or (top.filled > _LONG_CARD and len(below) + 1 == _USUAL_CARD)
    return too_wide or sheet_to_print or (capitals and len(below) + 1 == _USUAL_CARD != top.filled)


def _drafts(rows: Sequence[Row], tables: Sequence[Columns], *, named: bool = False) -> list[Draft]:
    drafts: list[Draft] = []
    for columns in tables:
        own = [_draft(row, columns, named) for row in rows]
        drafts += split_runs(_join_rows(own)) if len(columns.forbidden) == 1 else own
    return drafts


def _draft(row: Row, columns: Columns, named: bool) -> Draft:
    cells, width = row.cells, len(row.cells)

    def cell(column: int | None) -> str:
        return cells[column] if column is not None and column < width else ""

    forbidden = [
        cells[column] for column in columns.forbidden[:_MOST_CELLS_READ] if column < width and cells[column]
    ]
    if len(forbidden) == 1:
        listed = split_list(forbidden[0])
        if len(columns.forbidden) == 1 or len(listed) > 2:
            forbidden = listed
    location = Location(row.number, row.column)
    return Draft(
        location,
        cell(columns.word),
        forbidden,
        cell(columns.colour),
        cell(columns.level),
        cell(columns.theme),
        named=named,
    )


def _join_rows(drafts: list[Draft]) -> list[Draft]:
    """Joins the rows of a table that gives one forbidden word a row."""
    if any(len(draft.forbidden) > 1 for draft in drafts):
        return drafts
    cards: list[tuple[Draft, list[str]]] = []
    for draft in drafts:
        if not cards or draft.word not in ("", cards[-1][0].word):
            cards.append((draft, []))
        cards[-1][1].extend(draft.forbidden)
    if len(cards) * 2 > len(drafts):
        return drafts
    return [first._replace(forbidden=forbidden) for first, forbidden in cards]


def split_runs(drafts: list[Draft]) -> list[Draft]:
    """Split lists at hyphens, spaces or a last "and". Only the whole deck tells one from "arc-en-ciel"."""
    if len(drafts) > 2 and all(
        len(draft.forbidden) > 1 and _AND.search(draft.forbidden[-1]) for draft in drafts
    ):
        return [
            draft._replace(forbidden=[*draft.forbidden[:-1], *_AND.split(draft.forbidden[-1], 1)])
            for draft in drafts
        ]
    if len(drafts) < 2 or any(len(draft.forbidden) > 1 for draft in drafts):
        return drafts
    for mark in ("-", None):
        lists = ["".join(draft.forbidden).split(mark, _MOST_CELLS_READ) for draft in drafts]
        sizes = [len(words) for words in lists]
        if sum(size > 2 for size in sizes) > 0.75 * len(sizes) and (mark or len(set(sizes)) == 1):
            return [draft._replace(forbidden=words) for draft, words in zip(drafts, lists, strict=True)]
    return drafts


def without_numbers(drafts: list[Draft]) -> list[Draft]:
    """Takes "1." or a bullet off the words, when most of them have one."""
    sample = [draft.word for draft in drafts[:50]]
    if sum(strip_bullet(word) != word for word in sample) * 2 <= len(sample):
        return drafts
    return [draft._replace(word=strip_bullet(draft.word)) for draft in drafts]
