"""Text with a card on several lines: paragraphs, bulleted lists, "Word: …" forms."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise

from game.decks.cell_grid import split_runs
from game.decks.cleaning import has_bullet, split_list, strip_bullet, unquote
from game.decks.deck import Draft, Location
from game.decks.headings import LABEL_NAMES, Field, heading
from game.decks.limits import MAX_ENTRIES, MAX_ROWS, at_most
from game.rules.entry import MAX_FORBIDDEN

Block = list[tuple[int, str]]

LONGEST_USUAL_BLOCK = 8

_RULE = re.compile(r"\s*[-=_*~—]{3,}\s*")
_CARD_NUMBER = re.compile(r"[#*\s]*+(?:card|carte|karte|carta) (?:#|n° ?)?\d+[*:.\s]*", re.IGNORECASE)
#: After an empty line, it is a remark and no forbidden word.
_SENTENCE = re.compile(r"(?:[^\W\d][^\s,:]* ){4}[^:]*[.!?]\s*")
_LABELLED = re.compile(r"([^:,;(]{1,40}):(.*)")


def _labelled(line: str) -> tuple[Field, str]:
    match = _LABELLED.match(strip_bullet(line)) if ":" in line else None
    return (heading(match[1]).field, match[2].strip()) if match else (Field.UNKNOWN, "")


def is_form(sample: Sequence[str]) -> bool:
    """Whether the cards are labelled: "Word: …", then "Forbidden: …"."""
    fields = [_labelled(line)[0] for line in sample]
    forbidden = fields.count(Field.FORBIDDEN)
    one_card = forbidden == 1 and len(fields) == 2 and fields[0] is Field.WORD
    return one_card or (forbidden > 1 and 0.06 < forbidden / len(fields) < 0.6)


def block_drafts(lines: Sequence[str]) -> list[Draft]:
    lines = ["" if _CARD_NUMBER.fullmatch(line) else line for line in lines]
    sample = list(islice((line[:2000] for line in lines if line.strip()), 200))
    if sum(_labelled(line)[0] is Field.WORD for line in sample) * 15 >= len(sample) and is_form(sample):
        blocks = _blocks(lines, lambda line: _labelled(line)[0] is Field.WORD)
    elif (rank := _rank_of_words(sample)) is not None:
        blocks = _blocks(lines, lambda line: _rank(line) <= rank)
    else:
        blocks = _paragraphs(lines)
    cards = at_most(MAX_ROWS, blocks)
    if len(cards) == 1 and sample[0].isupper():
        # Words in capitals are the last thing that could show where a card starts.
        by_capitals = at_most(MAX_ROWS, _blocks(lines, str.isupper))
        cards = by_capitals if len(by_capitals) <= len(cards[0]) / 3 else cards
    while len(cards) > 1 and _is_title(cards[0], cards[1:4]):
        del cards[0]
        if len(cards[0]) > 1:
            break
    cards = [block for block in cards if len(block) > 1 or not block[0][1].startswith("#")]
    if len(cards) == 1 and not any(mark in line for _, line in cards[0][1:3] for mark in ",:"):
        return []  # One run of words is a list.
    return split_runs([_draft(block) for block in at_most(MAX_ENTRIES, cards)])


def _is_title(block: Block, following: Sequence[Block]) -> bool:
    details = all(":" in line for _, line in block[1:]) and not any(
        _labelled(line)[0] is Field.FORBIDDEN for _, line in block
    )
    return details and any(len(other) > 1 for other in following)


def _rank(line: str) -> int:
    """How deep a line stands in an outline."""
    text = line.lstrip()
    if text.startswith("#") and text.lstrip("#").startswith(" "):
        return 0
    indent = len(line) - len(text)
    if not has_bullet(text):
        return 2 + 4 * indent
    return (1 if text[0].isdigit() else 3) + 4 * indent


def _rank_of_words(sample: Sequence[str]) -> int | None:
    """The depth of the words, where the forbidden words are indented or bulleted under them."""
    ranks = [_rank(line) for line in sample]
    parents = [above for above, below in pairwise(ranks) if below > above]
    if not parents or len(parents) * (MAX_FORBIDDEN + 4) < len(ranks):
        return None
    rank = max(sorted(set(parents), reverse=True), key=parents.count)
    return rank if sum(other > rank for other in ranks) * 5 >= len(ranks) * 2 else None


def _blocks(lines: Sequence[str], starts_card: Callable[[str], bool]) -> Iterator[Block]:
    block: Block = []
    for number, line in enumerate(lines, 1):
        if not line.strip() or _RULE.fullmatch(line):
            continue
        if block and (starts_card(line) or (number > block[-1][0] + 1 and _SENTENCE.fullmatch(line))):
            yield block
            block = []
        block.append((number, line))
    if block:
        yield block


def _paragraphs(lines: Sequence[str]) -> Iterator[Block]:
    block: Block = []
    for number, line in enumerate([*lines, ""], 1):
        if line.strip() and not _RULE.fullmatch(line):
            # Without empty lines, a list of forbidden words still ends its card.
            if len(block) == 2 and block[1][1].count(",") > 1 and ":" not in line:
                yield block
                block = []
            block.append((number, line))
        elif block and not (len(block) == 1 and line.strip()):  # A rule under a word underlines it.
            yield block
            block = []


def _draft(block: Block) -> Draft:
    (number, first), *rest = block
    field, value = _labelled(first)
    word = value if field in (Field.WORD, Field.NAME) and value else strip_bullet(first.strip().lstrip("#"))
    forbidden: list[str] = []
    labels: dict[str, str] = {}
    named = False
    for _, line in rest:
        field, value = _labelled(line)
        if field is Field.FORBIDDEN:
            forbidden += split_list(value)
            named = True
        elif field in LABEL_NAMES:
            labels[LABEL_NAMES[field]] = value
        elif field is not Field.EXTRA:
            forbidden.append(strip_bullet(line))
    if len(forbidden) == 1:
        forbidden = split_list(forbidden[0])
    word, *forbidden = map(unquote, (word.removesuffix(":"), *forbidden))
    return Draft(Location(number), word, forbidden, named=named).labelled(labels)
