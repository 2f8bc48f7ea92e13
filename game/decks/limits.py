"""How big a deck may be, as docs/decks.md states, and the refusals that all formats share."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from game.text.messages import Problem, msg

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ENTRIES = 100_000
#: A table also has a title and headings.
MAX_ROWS = MAX_ENTRIES + 50
MAX_LINES = 1_200_000
MAX_COLUMNS = 16_384
MAX_CELLS = 3_000_000
MAX_JSON_DEPTH = 32

MAX_WORD_LENGTH = 60
MAX_FORBIDDEN_LENGTH = 40
MAX_LABEL_LENGTH = 60

T = TypeVar("T")


def too_big() -> Problem:
    return Problem(msg("it holds more than {size} MB. Split it into smaller decks.", size=MAX_MEGABYTES))


def too_many_entries() -> Problem:
    return Problem(msg("it has more than 100,000 entries. Split it into smaller decks."))


def cut_off() -> Problem:
    return Problem(msg("it is cut off before its end. Save or download it again."))


def not_a_deck() -> Problem:
    return Problem(
        msg("it is not a kind of file that holds a deck. Save it as CSV, text, JSON, xlsx or ods.")
    )


def at_most(limit: int, items: Iterable[T]) -> list[T]:
    """List the items, raising a Problem as soon as there are more than `limit`."""
    taken = list(islice(items, limit + 1))
    if len(taken) > limit:
        raise too_many_entries()
    return taken
