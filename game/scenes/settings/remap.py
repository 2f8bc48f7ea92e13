"""Remapping one device: press the key or button wanted for each action."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

from game.controls.bindings import Conflict
from game.controls.commands import Captured
from game.controls.controls import Controls
from game.controls.mappings import Meaning
from game.controls.prompts import meaning_name
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.stage import draw_veil
from game.storage.document import Document
from game.table.intents import KEYBOARD, Intent, Kind, Nav, Play, Pointer, Press
from game.table.seating import Seat
from game.text.messages import Problem, msg
from game.ui.dialog import Dialog
from game.ui.items import Item
from game.ui.layout import FORWARD_BUTTON, HALVES, band, grid, inset, rows
from game.ui.menu import Menu

#: Any key may be the answer, Escape too, so waiting is the way to cancel.
CAPTURE_SECONDS = 5


class RemapScene(Menu):
    name = "remap"

    def __init__(self, pad: Seat | None, controls: Controls, stored: Document[dict[str, Any]]) -> None:
        self._source, self.heading = (pad.source, pad.label) if pad else (KEYBOARD, msg("Keyboard"))
        self._controls, self._stored = controls, stored
        self._awaited: Meaning | None = None
        self._patience = 0.0

    def items(self) -> list[Item]:
        items = []
        for family, half in zip((Play, Nav), HALVES, strict=True):
            place = grid(inset(half, top=44), 1, 82, gap=26)
            meanings = [each for each in self._controls.meanings(self._source) if isinstance(each, family)]
            for row, meaning in enumerate(meanings):
                prompt = self._controls.prompt(meaning, self._source)
                ask = partial(self._ask_for, meaning)
                items.append(Item(("bind", meaning), meaning_name(meaning), place(row), ask, prompt=prompt))
        reset = Item("reset", msg("Reset"), FORWARD_BUTTON, self._reset, icon="undo")
        return [*items, reset, self.back_item()]

    def _ask_for(self, meaning: Meaning) -> None:
        self._awaited, self._patience = meaning, CAPTURE_SECONDS
        self._controls.capture(self._source.id)

    def _stop_waiting(self) -> None:
        self._awaited = None
        self._controls.cancel_capture()

    def closed(self) -> None:
        self._stop_waiting()

    def update(self, seconds: float) -> None:
        self._patience -= seconds
        if self._awaited and (self._patience <= 0 or not self._controls.capturing):
            self._stop_waiting()

    def handle(self, intent: Intent) -> None:
        if not self._awaited:
            super().handle(intent)
        elif isinstance(intent, Press) or (isinstance(intent, Pointer) and intent.click):
            self._stop_waiting()

    def captured(self, press: Captured) -> None:
        meaning, self._awaited = self._awaited, None
        if meaning:
            self._bind(meaning, press, swap=False)

    def _bind(self, meaning: Meaning, press: Captured, *, swap: bool) -> None:
        try:
            self._controls.bind(self._source, meaning, press.control, swap=swap)
            self._save()
        except Problem as problem:
            if isinstance(problem, Conflict) and problem.can_swap:
                answers = (
                    (msg("Cancel"), None),
                    (msg("Swap the two"), partial(self._bind, meaning, press, swap=True)),
                )
                self.stack.push(Dialog("conflict", msg("Already taken"), problem.message, answers))
            else:
                self.refuse(problem.message)

    def _reset(self) -> None:
        self._controls.reset(self._source)
        self._save()

    def _save(self) -> None:
        self._stored.save(self._controls.mappings.to_json())

    def draw_foreground(self, canvas: Canvas) -> None:
        for words, half in zip((msg("During a turn"), msg("In the menus")), HALVES, strict=True):
            canvas.text(words, theme.shout(48, theme.YELLOW), band(164, 64, half))
        if self._awaited:
            job = meaning_name(self._awaited)
            call = msg("Press the button for “{job}”", job=job)
            if self._source.kind is Kind.KEYBOARD:
                call = msg("Press the key for “{job}”", job=job)
            draw_veil(canvas)
            panel = band(340, 380).inflate(-208, 0)
            question, countdown = rows(panel.inflate(-80, -80), (200, 70), gap=20)
            canvas.slab(panel, theme.PURPLE, radius=44, depth=14)
            canvas.text(call, theme.shout(84), question)
            wait = msg("Cancelling in {number} s", number=math.ceil(self._patience))
            canvas.text(wait, theme.prose(42), countdown)
