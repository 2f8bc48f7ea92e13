"""Text files: tries them as a table, as lines, as blocks and as a list of words, and keeps the best."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice

from game.decks.cell_grid import Row, filled_rows, row_drafts, without_numbers
from game.decks.cleaning import COMMENT, unescape
from game.decks.deck import Draft, Reading
from game.decks.formats import csv, text_blocks, text_lines
from game.decks.judging import refuse_junk, worth
from game.decks.limits import MAX_LINES
from game.text.messages import Message, Problem, msg

Reader = Callable[[Sequence[str]], list[Draft]]

_SEP_LINE = re.compile(r'"?sep=(.)"?[;,\t]*', re.IGNORECASE)
_ALIGNED = re.compile(r" {2,}")
#: These also stand inside words, so they separate cells only if every line has several.
_RARE_SEPARATORS = "-#*+~/_•·"
_LINES_TRIED = 200


def text_reading(text: str) -> Reading:
    if text.count("\n") > MAX_LINES:
        raise Problem(msg("it has more than 1,200,000 lines. Split it into smaller decks."))
    # An entity's semicolon separates nothing.
    return _best_reading(unescape(text, keep='"').split("\n"), nested=False)


def grid_drafts(rows: Sequence[Row], *, nested: bool = False) -> list[Draft]:
    """The cards of a table; or of its lines, where a text was pasted into a single column."""
    if nested or not rows or any(row.filled > 1 for row in rows):
        return without_numbers(text_lines.without_links(row_drafts(rows)))
    lines = [""] * rows[-1].number
    for row in rows:
        lines[row.number - 1] = "".join(row.cells).replace("\n", " ")
    return _best_reading(lines, nested=True).drafts


def _best_reading(lines: list[str], *, nested: bool) -> Reading:
    """Try each reader on the first lines, and give the whole file to the one that does best."""
    head = _head(lines)
    sample = [line for line in head if line.strip() and not COMMENT.match(line)]
    if declared := _SEP_LINE.fullmatch(lines[0].strip(" ")):
        lines[0] = ""
    if separator := declared[1].replace('"', ",") if declared else csv.heading_separator(sample):
        return Reading(msg("a table"), _table(lines, separator, nested))
    tried: list[tuple[Reading, Reader]] = []
    problems: list[Problem] = []
    for name, reader in _readers(sample, nested) if sample else ():
        try:
            tried.append((Reading(name, reader(head)), reader))
        except Problem as problem:
            problems.append(problem)
    tried.sort(key=lambda attempt: -worth(attempt[0].drafts))
    if problems and not (tried and worth(tried[0][0].drafts)):
        raise problems[0]
    if not (tried := [attempt for attempt in tried if attempt[0].drafts]):
        return Reading(msg("a table"), [])
    (best, reader), *others = tried
    refuse_junk(best.drafts)
    rival = next((other.name for other, _ in others if _is_rival(other.drafts, best.drafts)), None)
    return Reading(best.name, reader(lines), rival)


def _head(lines: Sequence[str]) -> list[str]:
    """The first lines, up to a place where no quoted cell is open."""
    filled = list(islice((number for number, line in enumerate(lines, 1) if line.strip()), _LINES_TRIED))
    head = [line[:40_000] for line in lines[: max(filled, default=0)]]
    for line in lines[len(head) : len(head) + csv.MOST_LINES_IN_A_ROW]:
        if sum(line.count('"') for line in head) % 2:
            head.append(line[:40_000])
    return head


def _readers(sample: Sequence[str], nested: bool) -> Iterator[tuple[Message, Reader]]:
    """The ways in which these lines might be read. Of two that do as well, the first wins."""
    text = "\n".join(sample)
    if is_form := text_blocks.is_form(sample):
        yield msg("one card per block of lines"), text_blocks.block_drafts
    if link := text_lines.usual_link(sample):
        yield msg("one card per line"), partial(text_lines.line_drafts, link=link)
    if is_form:
        return
    # A table of one column shows only by its quotes.
    for separator in [mark for mark in csv.SEPARATORS if mark in text] or [";"] * text.startswith('"'):
        yield msg("a table"), partial(_table, separator=separator, nested=nested)
    yield msg("one card per block of lines"), text_blocks.block_drafts
    if sum("  " in line.strip() for line in sample) * 2 > len(sample):
        yield (
            msg("a table"),
            lambda lines: _table([_ALIGNED.sub("\t", line.strip()) for line in lines], "\t", True),
        )
    for mark in _RARE_SEPARATORS if not link and len(sample) > 1 else ():
        if all(line.strip(mark).count(mark) > 2 and mark * 2 not in line for line in sample):
            yield msg("a table"), partial(_table, separator=mark, nested=True)
    yield msg("a list of words"), text_lines.word_drafts


def _table(lines: Sequence[str], separator: str, nested: bool) -> list[Draft]:
    rows = filled_rows(csv.split_rows(lines, separator))
    drafts = grid_drafts(rows, nested=nested)
    if drafts and lines[-1].strip() and _stops_short(rows) and drafts[-1].location.row == rows[-1].number:
        doubt = msg("the file ends in the middle of this row, and may be cut off")
        drafts[-1] = drafts[-1]._replace(doubt=doubt)
    return drafts


def _stops_short(rows: Sequence[Row]) -> bool:
    widths = {len(row.cells) for row in rows[-20:-1]}
    return len(rows) > 3 and len(widths) == 1 and len(rows[-1].cells) < min(widths)


def _is_rival(other: Sequence[Draft], best: Sequence[Draft]) -> bool:
    """Whether a list of words would do as well as cards that are too few or too uneven to be sure of."""
    size, count = Counter(len(draft.forbidden) for draft in best).most_common(1)[0]
    is_regular = count > max(1, len(best) / 2) and size <= text_blocks.LONGEST_USUAL_BLOCK
    words = sum(1 + len(draft.forbidden) for draft in best)
    is_list = not any(draft.forbidden for draft in other)
    return not is_regular and size > 2 and is_list and len(other) >= words and worth(other) > words / 2
