"""One word to guess and its forbidden words."""

from __future__ import annotations

from dataclasses import dataclass

DIFFICULTIES = ("easy", "medium", "hard")


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    forbidden: tuple[str, ...]
    colour: str | None = None
    level: str | None = None
    theme: str | None = None

    @property
    def key(self) -> str:
        """What makes two entries the same card, in any deck. Accents count: pâte is not pâté."""
        return self.word.casefold().replace("’", "'")
