"""Text files: reads "word : a, b, c" lines, and hands tables and blocks to their own readers."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from game.decks.cell_grid import Row, filled_rows, header_index, row_drafts, without_numbers
from game.decks.cleaning import has_bullet, strip_bullet, strip_emphasis
from game.decks.columns import Cells
from game.decks.deck import Draft
from game.decks.formats import csv
from game.decks.formats.text_blocks import block_drafts, is_form
from game.decks.headings import Field, heading
from game.decks.limits import MAX_LINES
from game.text.messages import Problem, msg

_SEP_LINE = re.compile(r'"?sep=(.)"?[;,\t]*', re.IGNORECASE)
_COMMENT = re.compile(r"(?:#+|//) ")
# What may stand between a word and its list, surest first.
_LINKS = (" : ", ": ", "=>", "->", "→", "=", " – ", " — ", " - ", ":", " (", " [", " / ")
_LIST_START = re.compile(r'[,;\t|"]')
_FORBIDDEN_LABEL = re.compile(r"[-–—(|,;/] ?([^-–—(|,;/:]{3,25}):")
# A spreadsheet that took each line for one cell saves it in quotes, or with empty cells after it.
_ONE_CELL = re.compile(r'"(?:[^"]|"")*+";*|[^;"]*;+')
_ALIGNED = re.compile(r" {2,}")


def text_drafts(text: str) -> list[Draft]:
    if text.count("\n") > MAX_LINES:
        raise Problem(msg("it has more than 1,200,000 lines. Split it into smaller decks."))
    return _line_drafts(text.split("\n"), nested=False)


def grid_drafts(rows: Sequence[Row], *, nested: bool = False) -> list[Draft]:
    """The cards of a table; or of its lines, where a text was pasted into a single column."""
    if nested or not rows or any(row.filled > 1 for row in rows):
        drafts = row_drafts(rows)
        return without_numbers(drafts if header_index(rows) is not None else _without_links(drafts))
    lines = [""] * rows[-1].number
    for row in rows:
        lines[row.number - 1] = "".join(row.cells).replace("\n", " ")
    return _line_drafts(lines, nested=True)


def _without_links(drafts: list[Draft]) -> list[Draft]:
    """Mends "word : a, b, c" once a spreadsheet has cut it at the commas."""
    if len(drafts) < 3 or not all(": " in draft.word for draft in drafts):
        return drafts
    halves = (draft.word.rsplit(": ", 1) for draft in drafts)
    return [
        draft._replace(word=word, forbidden=[first, *draft.forbidden])
        for draft, (word, first) in zip(drafts, halves, strict=True)
    ]


def _line_drafts(lines: list[str], *, nested: bool) -> list[Draft]:
    separator = None
    if declared := _SEP_LINE.fullmatch(lines[0].strip(" ")):
        separator, lines[0] = declared[1].replace('"', ","), ""
    everything = list(islice((line[:2000] for line in lines if line.strip()), 200))
    sample = [line for line in everything if not _COMMENT.match(line)]
    if not sample:
        return []
    if not (separator or nested) and sum(bool(_ONE_CELL.fullmatch(line)) for line in sample) > 0.7 * len(
        sample
    ):
        separator = ";"
    separator = separator or csv.heading_separator(sample)
    if separator is None:
        if is_form(sample):
            return block_drafts(lines, everything)
        # Unless most lines are numbered, "1515 - Marignan, roi" starts with its word.
        strip = strip_bullet if sum(map(has_bullet, sample)) * 2 > len(sample) else strip_emphasis
        if link := _link([strip(line) for line in sample]):
            return row_drafts(filled_rows(_linked_rows(map(strip, lines), link)))
        firsts = csv.first_separators(sample)
        if _is_table(firsts, len(everything) - len(sample), titled=not "".join(lines[1:2]).strip()):
            separator = csv.commonest_separator(firsts)
        elif sum("  " in strip_bullet(line) for line in sample) * 2 > len(sample):
            separator, lines = "\t", [_ALIGNED.sub("\t", line.strip()) for line in lines]
        else:
            return block_drafts(lines, everything)
    return _csv_drafts(lines, separator, nested=nested)


def _is_table(firsts: Sequence[str | None], headings: int, *, titled: bool) -> bool:
    """Whether most lines have a separator, or all do under a title."""
    split = sum(separator is not None for separator in firsts)
    if headings >= split > 1 and "|" not in firsts:
        return False  # Each list has its word in a Markdown heading.
    return split * 2 > len(firsts) or (split > (0 if titled else 1) and None not in firsts[-split:])


def _csv_drafts(lines: list[str], separator: str, *, nested: bool) -> list[Draft]:
    # "# ; Word ; …" is a row of headings.
    lines = ["" if _COMMENT.match(line) and line[2:3] != separator else line for line in lines]
    rows = filled_rows(csv.split_rows(lines, separator))
    if separator == "|":
        rows = [row._replace(cells=[strip_bullet(cell) for cell in row.cells]) for row in rows]
    drafts = grid_drafts(rows, nested=nested)
    if drafts and lines[-1].strip() and _stops_short(rows) and drafts[-1].location.row == rows[-1].number:
        drafts[-1] = drafts[-1]._replace(
            doubt=msg("the file ends in the middle of this row, and may be cut off")
        )
    return drafts


def _stops_short(rows: Sequence[Row]) -> bool:
    widths = {len(row.cells) for row in rows[-20:-1]}
    return len(rows) > 3 and len(widths) == 1 and len(rows[-1].cells) < min(widths)


def _link(sample: Sequence[str]) -> str | None:
    """What follows the word in "word : a, b, c", if most lines are like that."""
    heads = [_LIST_START.split(line, maxsplit=1)[0].strip() for line in sample]
    votes = [next((link for link in _LINKS if link in head[1:-1]), None) for head in heads]
    if votes.count(None) * 2 >= len(votes) and (votes.count(None) > 3 or None in votes[-2:]):
        return None
    return max(_LINKS, key=votes.count)


def _linked_rows(lines: Iterable[str], usual: str) -> Iterator[tuple[int, Cells]]:
    started = False
    for number, line in enumerate(lines, 1):
        if not line.strip(" ,;-=_*") or _COMMENT.match(line):
            continue
        word, rest = _labelled_halves(line) or _cut(line, usual)
        if rest.endswith(".") and rest.count(".") == 1:
            rest = rest[:-1]
        if rest.endswith((")", "]")) and not ("(" in rest or "[" in rest):
            rest = rest[:-1]
        if not started and heading(word).field in (Field.NAME, Field.EXTRA, Field.THEME) and "," not in rest:
            continue  # "Title: …", "Author: …"
        started = started or bool(rest)
        yield number, [word, rest]


def _labelled_halves(line: str) -> tuple[str, str] | None:
    """Split "Cat (forbidden: purr, mouse)" and "Word: cat | Forbidden: purr, mouse"."""
    for label in _FORBIDDEN_LABEL.finditer(line) if ":" in line else ():
        if heading(label[1]).field is Field.FORBIDDEN and line[label.start() - 1 : label.start() + 2].count(
            " "
        ):
            name, _, word = line[: label.start()].partition(":")
            named = word and heading(name).field in (Field.WORD, Field.NAME)
            return word if named else line[: label.start()], line[label.end() :].strip()
    return None


def _cut(line: str, usual: str) -> tuple[str, str]:
    """Split at the last link before the list: a title may hold one, as in "Rocky : 2 : boxe, film"."""
    link = next((link for link in (usual, *_LINKS) if link in line), usual)
    start = _LIST_START.search(line)
    position = line.rfind(link, 0, start.start() + 1) if start else -1
    if position < 0:
        position = line.find(link)
    return (line, "") if position < 0 else (line[:position], line[position + len(link) :].strip())
