"""Remapping: choose a device, then press the key or button wanted for each action."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from game.controls.bindings import Conflict
from game.controls.controls import Controls
from game.controls.mappings import Meaning
from game.controls.notices import Captured
from game.controls.prompts import meaning_name
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.stage import draw_veil
from game.table.intents import KEYBOARD, Intent, Kind, Nav, Play, Pointer, Press, Source
from game.text.messages import Message, Problem, msg
from game.ui.dialog import Dialog
from game.ui.items import Item
from game.ui.layout import BODY, FORWARD_BUTTON, HALVES, band, grid, inset, rows
from game.ui.menu import Menu
from game.ui.seats import ICONS

#: Any key may be the answer, Escape too, so waiting is the way to cancel.
CAPTURE_SECONDS = 5
_MOST_DEVICES = 15


class DevicesScene(Menu):
    name = "controls"
    heading = msg("Controls")

    def __init__(self, controls: Controls, save: Callable[[], None]) -> None:
        self._controls, self._save = controls, save

    def items(self) -> list[Item]:
        # Mappings are kept by model, so one device stands for its twins.
        models = {device.model: device for device in reversed(self._controls.devices)}
        devices = [
            (KEYBOARD, msg("Keyboard"), "keyboard"),
            *((each.source, each.label, ICONS[each.kind]) for each in reversed(models.values())),
        ][:_MOST_DEVICES]
        place = grid(inset(BODY, top=40), 3, 100, gap=28)
        if len(devices) <= 5:
            place = grid(inset(BODY, 380, 40, 380), 1, 100, gap=28)
        hint = msg("A change holds for every device of the same model.")
        return [
            *(
                Item(source.id, label, place(index), partial(self._open, source, label), icon=icon, hint=hint)
                for index, (source, label, icon) in enumerate(devices)
            ),
            self.back_item(),
        ]

    def _open(self, source: Source, label: Message) -> None:
        self.stack.push(RemapScene(self._controls, source, label, self._save))


class RemapScene(Menu):
    name = "remap"

    def __init__(self, controls: Controls, source: Source, label: Message, save: Callable[[], None]) -> None:
        self._controls = controls
        self._source = source
        self.heading = label
        self._save = save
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

    def left(self) -> None:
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
