"""Text with a card on each line: "word : a, b, c", or a word alone."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from game.decks.cell_grid import filled_rows, row_drafts, without_numbers
from game.decks.cleaning import COMMENT, has_bullet, strip_bullet, strip_emphasis, unquote
from game.decks.columns import Cells
from game.decks.deck import Draft, Location
from game.decks.headings import Field, heading
from game.decks.limits import MAX_ROWS, at_most
from game.rules.entry import MAX_FORBIDDEN
from game.text.messages import msg

# What may stand between a word and its list, surest first.
_LINKS = (" : ", ": ", "=>", "->", "→", "=", " – ", " — ", " - ", ":", " (", " [", " / ")
_LIST_START = re.compile(r'[,;\t|]|(?<=[ \[=:])"')
_FORBIDDEN_LABEL = re.compile(r"[-–—(|,;/] ?([^-–—(|,;/:]{3,25}):")


def word_drafts(lines: Sequence[str]) -> list[Draft]:
    """A bare list: a word on each line, or all on one."""
    lines = _without_section_titles(lines)
    filled = ((number, line) for number, line in enumerate(lines, 1) if any(map(str.isalnum, line)))
    rows = at_most(MAX_ROWS, (row for row in filled if not COMMENT.match(row[1])))
    named = len(rows) > 1 and ": " not in rows[0][1] and heading(rows[0][1]).field is Field.WORD
    if named or (len(rows) > 2 and rows[1][0] - rows[0][0] > 1 == rows[2][0] - rows[1][0]):
        del rows[0]  # A heading, or a title.
    if len(rows) == 1:
        rows = [(rows[0][0], word) for word in rows[0][1].split(",", MAX_ROWS)]
    drafts = [Draft(Location(number), unquote(line.strip()), (), named=named) for number, line in rows]
    if not named and 1 < len(drafts) <= MAX_FORBIDDEN + 1:
        doubt = msg("each word is a card. To make them one card, write “word: forbidden, forbidden”")
        drafts[0] = drafts[0]._replace(doubt=doubt)
    elif not named and len(drafts) % 6 == 0 and len({draft.word for draft in drafts}) < len(drafts):
        # Forbidden words come back from card to card; the words of a list do not.
        doubt = msg("each line is a card. If six lines make one, put an empty line between the cards")
        drafts[0] = drafts[0]._replace(doubt=doubt)
    return without_numbers(drafts)


def usual_link(sample: Sequence[str]) -> str | None:
    """What most often follows the word in "word : a, b, c"."""
    heads = [_LIST_START.split(strip_bullet(line), maxsplit=1)[0] for line in sample]
    votes = [next((link for link in _LINKS if link in head[1:]), None) for head in heads]
    return max(_LINKS, key=votes.count) if any(votes) else None


def line_drafts(lines: Sequence[str], link: str) -> list[Draft]:
    # Unless most lines are numbered, "1515 - Marignan, roi" starts with its word.
    sample = [line for line in lines[:400] if line.strip() and not COMMENT.match(line)]
    strip = strip_bullet if sum(map(has_bullet, sample)) * 2 > len(sample) else strip_emphasis
    return row_drafts(filled_rows(_linked_rows(map(strip, _without_section_titles(lines)), link)))


def _without_section_titles(lines: Sequence[str]) -> list[str]:
    """Empties lines such as "At the hotel:" that open a paragraph."""
    return [
        "" if line.rstrip().endswith(":") and below.strip() and not above.strip() else line
        for above, line, below in zip(["", *lines], lines, [*lines[1:], ""], strict=False)
    ]


def without_links(drafts: list[Draft]) -> list[Draft]:
    """Mends "word : a, b, c" once a spreadsheet has cut it at the commas."""
    if sum(": " in draft.word and not draft.named for draft in drafts) < max(3, 0.75 * len(drafts)):
        return drafts
    halves = (draft.word.rsplit(": ", 1) for draft in drafts)
    return [
        draft._replace(word=word, forbidden=[*first, *draft.forbidden])
        for draft, (word, *first) in zip(drafts, halves, strict=True)
    ]


def _linked_rows(lines: Iterable[str], usual: str) -> Iterator[tuple[int, Cells]]:
    started = False
    for number, line in enumerate(lines, 1):
        if not line.strip(" ,;-=_*") or COMMENT.match(line):
            continue
        word, rest = _labelled_halves(line) or _cut(line, usual)
        if rest.endswith(".") and rest.count(".") == 1:
            rest = rest[:-1]
        if rest.endswith((")", "]")) and not ("(" in rest or "[" in rest):
            rest = rest[:-1]
        is_label = heading(word).field in (Field.NAME, Field.EXTRA, Field.THEME)
        if not started and is_label and rest and "," not in rest:
            continue  # "Title: …", "Author: …"
        started = started or bool(rest)
        yield number, [unquote(word.strip()), rest]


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
