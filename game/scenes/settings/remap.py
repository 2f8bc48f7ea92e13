"""Remapping one device: press the key or button wanted for each action."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

from pygame import Rect

from game.controls.bindings import Conflict
from game.controls.commands import Captured
from game.controls.controls import Controls
from game.controls.prompts import meaning_name
from game.controls.remapped_buttons import Meaning
from game.drawing import shapes, theme
from game.drawing.canvas import LEFT, Canvas
from game.drawing.stage import draw_veil
from game.storage.document import Document
from game.table.intents import KEYBOARD, Intent, Kind, Nav, Play, Pointer, Press
from game.table.seating import Seat
from game.table.table import PILE_FOR
from game.text.messages import Problem, msg
from game.ui.button_prompt import draw_prompt
from game.ui.dialog import Dialog
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FORWARD_BUTTON, band, columns, inset, rows
from game.ui.menu import Menu

#: Any key may be the answer, Escape too, so waiting is the way to cancel.
CAPTURE_SECONDS = 5

_TURN_TITLE, _TURN, _MENUS_TITLE, _MENUS = rows(band(156, 724, BODY), (66, 300, 96, FILL), gap=10)
#: An icon, and by how many degrees it is turned.
_ICONS: dict[Meaning, tuple[str, int]] = {
    **{play: (PILE_FOR.get(play, play), 0) for play in Play},
    Nav.UP: ("arrow", 90),
    Nav.DOWN: ("arrow", 270),
    Nav.LEFT: ("arrow", 180),
    Nav.RIGHT: ("arrow", 0),
    Nav.CONFIRM: ("found", 0),
    Nav.BACK: ("undo", 0),
}


class RemapScene(Menu):
    name = "remap"

    def __init__(self, pad: Seat | None, controls: Controls, stored: Document[dict[str, Any]]) -> None:
        self._source, self.heading = (pad.source, pad.label) if pad else (KEYBOARD, msg("Keyboard"))
        self._controls, self._stored = controls, stored
        self._awaited: Meaning | None = None
        self._patience = 0.0

    def items(self) -> list[Item]:
        items, confirm = [], self.stack.prompt(Nav.CONFIRM)
        for family, row in ((Play, _TURN), (Nav, _MENUS)):
            meanings = [each for each in self._controls.meanings(self._source) if isinstance(each, family)]
            for meaning, place in zip(meanings, columns(row, len(meanings) or 1, gap=26), strict=False):
                name, ask = meaning_name(meaning), partial(self._ask_for, meaning)
                hint = (
                    msg("To change “{job}”, press {key}.", job=name, key=confirm.label) if confirm else None
                )
                face = partial(self._draw_job, meaning)
                items.append(Item(("bind", meaning), name, place, ask, hint=hint, face=face))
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

    def _draw_job(self, meaning: Meaning, canvas: Canvas, tile: Rect) -> None:
        prompt, (icon, turn) = self._controls.prompt(meaning, self._source), _ICONS[meaning]
        ink = theme.INK if self.focused(self.items()).key == ("bind", meaning) else theme.CREAM
        picture, name, key = rows(inset(tile, 10, 16, 10, 16), (FILL, 58, 58))
        if isinstance(meaning, Play):
            # The colour of the real button, which on a keyboard has none.
            colour = prompt.colour if prompt else theme.CREAM
            if self._source.kind is Kind.KEYBOARD and meaning in PILE_FOR:
                colour = theme.PILE_COLOURS[PILE_FOR[meaning]]
            dome = canvas.put(canvas.shape(shapes.dome, 260, colour, False), center=picture.center)
            canvas.icon(icon, 56, center=(dome.centerx, dome.y + 48))
        else:
            canvas.icon(icon, 64, ink, turn, center=picture.center)
        canvas.text(meaning_name(meaning), theme.label(44, ink), name)
        draw_prompt(canvas, prompt, *key.center)

    def draw_foreground(self, canvas: Canvas) -> None:
        for words, place in ((msg("During a turn"), _TURN_TITLE), (msg("In the menus"), _MENUS_TITLE)):
            canvas.text(words, theme.shout(48, theme.YELLOW), place, LEFT, height=1)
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
