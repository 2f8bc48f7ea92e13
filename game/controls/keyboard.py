"""Which keys are down, and the repeats of the one held last."""

from __future__ import annotations

import sys

import pygame

from game.controls.remapped_buttons import Control
from game.table.intents import Intent

REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.08


def key_control(key: int) -> Control:
    if key == pygame.K_KP_ENTER:
        key = pygame.K_RETURN
    # pygame has no name for the é of an AZERTY keyboard. SDL's code for such a key is its character.
    character = chr(key) if 0 < key <= sys.maxunicode and chr(key).isprintable() else f"#{key}"
    return f"key:{pygame.key.name(key) or character}"


def writes_text(control: Control) -> bool:
    name = control.removeprefix("key:")
    return len(name) == 1 or name.startswith("[") or name in ("space", "backspace")


class Keyboard:
    """Repeats are made here, from the clock, so that they can never be taken for a new press."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._repeating: int | None = None
        self._repeats: list[Intent] = []
        self._due = 0.0

    def press(self, key: int) -> bool:
        """Whether the key was up until now."""
        if key in self._held:
            return False
        self._held.add(key)
        self._repeating = None
        return True

    def release(self, key: int) -> None:
        self._held.discard(key)

    def release_all(self) -> None:
        self._held.clear()

    def repeat_while_held(self, key: int, intents: list[Intent], now: float) -> None:
        self._repeating, self._repeats, self._due = key, intents, now + REPEAT_DELAY

    def repeats(self, now: float) -> list[Intent]:
        if self._repeating not in self._held or now < self._due:
            return []
        self._due = now + REPEAT_INTERVAL
        return self._repeats
