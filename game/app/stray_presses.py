"""Drops the presses that were meant for the turn, and land on the screen that follows it."""

from __future__ import annotations

import math

from game.rules.double_presses import HAMMERING_REST
from game.table.intents import Nav, Press
from game.ui.stack import Scene


class StrayPresses:
    def __init__(self) -> None:
        #: For each button of each device: when it was last pressed, and whether that press was dropped.
        self._last: dict[object, tuple[float, bool]] = {}

    def is_stray(self, press: Press, now: float, scene: Scene) -> bool:
        """Call it with every press. Only a button that files or buzzes in a turn can be stray."""
        if not press.buzzer:
            return False
        button = press.source.id, press.nav, press.shoulder
        before, was_stray = self._last.get(button, (-math.inf, False))
        must_rest = was_stray or (scene.ignores_hammering and press.nav in (Nav.CONFIRM, Nav.BACK))
        is_stray = scene.age < scene.buzzer_guard or (must_rest and now - before < HAMMERING_REST)
        self._last[button] = now, is_stray
        return is_stray
