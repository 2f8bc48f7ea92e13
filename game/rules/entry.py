"""One word to guess and its forbidden words."""

from __future__ import annotations

from dataclasses import dataclass

DIFFICULTIES = ("easy", "medium", "hard")
#: How many forbidden words a card shows: by default, to a child, and at the very most.
DEFAULT_FORBIDDEN, CHILD_FORBIDDEN, MAX_FORBIDDEN = 8, 3, 12


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    forbidden: tuple[str, ...]
    colour: str | None = None
    level: str | None = None
    theme: str | None = None
    adults_only: bool = False
    #: The guests who wrote it.
    authors: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """What makes two entries the same card, in any deck. Accents count: pâte is not pâté."""
        return self.word.casefold().replace("’", "'")
