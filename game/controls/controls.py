"""The keyboard, the mouse and every pad: pygame's events in, intents out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path

import pygame

from game.controls.bindings import Bindings
from game.controls.commands import Captured, Command, SwapScreens, ToggleFullscreen
from game.controls.controller_db import start_controllers
from game.controls.default_buttons import DIRECTIONS, FULLSCREEN_KEY, KEYBOARD_MODEL, SHOULDERS, SWAP_KEY
from game.controls.hotplug import Hotplug
from game.controls.joysticks import Joysticks, without_parting_moves
from game.controls.keyboard import Keyboard, key_control, writes_text
from game.controls.prompts import Prompt, prompt_for
from game.controls.remapped_buttons import Control, Mappings, Meaning
from game.table.intents import KEYBOARD, MOUSE, Erase, Intent, Nav, Pointer, Press, Source, Typed
from game.table.seating import Seat, Seating
from game.text.messages import Message, Problem, msg

#: Environment variables to set before pygame starts.
SDL_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # Pads work while another program has the focus.
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # Nintendo's buttons go by position, like all others.
}


class Controls:
    def __init__(self, seating: Seating, mappings: Mappings, controller_db: Path | None = None) -> None:
        self.warnings: list[Message] = start_controllers(controller_db)
        #: Changed in place by `bind` and `reset`, for the caller to save.
        self.mappings = mappings
        #: Set it while a text field has the focus: letters that were mapped to the menus then only write.
        self.typing = False
        self._seating = seating
        self._hotplug = Hotplug(seating)
        self._joysticks = Joysticks(self._hotplug)
        self._keyboard = Keyboard()
        self._bindings: dict[str, Bindings] = {}
        self._last_source = KEYBOARD
        self._capturing: str | None = None

    def read(self, events: Iterable[pygame.Event], now: float) -> list[Intent | Command]:
        """Call once a frame, with all of that frame's events."""
        self._seating.now = now
        found = [each for event in without_parting_moves(events) for each in self._read_event(event, now)]
        self._joysticks.end_frame(now)
        return [*found, *self._keyboard.repeats(now)]

    def close(self) -> None:
        self._joysticks.close()

    @property
    def in_use(self) -> Source:
        """The device that pressed last. Once it is unplugged, the pad that did before it, or the keyboard."""
        if self._last_source in (KEYBOARD, MOUSE):
            return self._last_source
        used = (pad for pad in self._seating.pads if pad.used)
        last = max(used, key=lambda pad: (pad.id == self._last_source.id, pad.last_press), default=None)
        return last.source if last else KEYBOARD

    @property
    def one_of_each_model(self) -> list[Seat]:
        """Mappings are kept by model, so one pad stands for its twins."""
        pads = {self._hotplug.models[pad.id].key: pad for pad in reversed(self._seating.pads)}
        return list(reversed(pads.values()))

    def rumble(self, source_id: str) -> None:
        self._joysticks.rumble(source_id)

    # Prompts

    def prompt(self, meaning: Meaning, source: Source | None = None) -> Prompt | None:
        """What to press for this, or None if the device has nothing for it."""
        bindings = self._bindings_of(source or self.in_use)
        control = bindings and bindings.control_for(meaning)
        return prompt_for(bindings.model, control) if bindings and control else None

    def side_prompt(self, side: int, source: Source | None = None) -> Prompt | None:
        bindings, shoulder = self._bindings_of(source or self.in_use), SHOULDERS[side]
        if bindings and bindings.model.has(shoulder) and bindings.side_of(shoulder) == side:
            return prompt_for(bindings.model, shoulder)
        return None

    # Remapping. A change holds for every device of the same model.

    def meanings(self, source: Source) -> list[Meaning]:
        """The rows of this device's remapping screen."""
        bindings = self._bindings_of(source)
        return bindings.meanings if bindings else []

    def capture(self, source_id: str) -> None:
        """Report this device's next press as `Captured`. Other devices go on as usual."""
        self._capturing = KEYBOARD.id if source_id == MOUSE.id else source_id

    def cancel_capture(self) -> None:
        self._capturing = None

    @property
    def capturing(self) -> str | None:
        """The id of the device whose press is awaited. Unplugging it ends the wait."""
        return self._capturing

    def bind(self, source: Source, meaning: Meaning, control: Control, *, swap: bool = False) -> None:
        """Raise `Conflict` if the control has another meaning of the same family; `swap` exchanges them."""
        bindings = self._bindings_of(source)
        if not bindings:
            raise Problem(msg("This device has no such button."))
        self._change(bindings, bindings.rebound(meaning, control, swap))

    def reset(self, source: Source) -> None:
        if bindings := self._bindings_of(source):
            self._change(bindings, {})

    def _change(self, bindings: Bindings, changes: dict[Meaning, Control]) -> None:
        self.mappings.replace(bindings.model.key, changes)
        self._bindings.clear()

    def _bindings_of(self, source: Source) -> Bindings | None:
        model = KEYBOARD_MODEL if source in (KEYBOARD, MOUSE) else self._hotplug.models.get(source.id)
        if not model:
            return None
        bindings = self._bindings.get(source.id)
        if not bindings or bindings.model is not model:
            bindings = self._bindings[source.id] = Bindings(model, self.mappings.changes(model.key))
        return bindings

    # Reading

    def _read_event(self, event: pygame.Event, now: float) -> Sequence[Intent | Command]:
        match event.type:
            case pygame.KEYDOWN:
                return self._read_key(event, now) if self._keyboard.press(event.key) else []
            case pygame.KEYUP:
                self._keyboard.release(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._keyboard.release_all()
            case pygame.TEXTINPUT:
                return [Typed(event.text)]
            case pygame.MOUSEMOTION:
                return [Pointer(_pixel(event))]
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEWHEEL if intent := _mouse_press(event):
                self._last_source = MOUSE
                return [intent]
            case _:
                return self._read_pads(event, now)
        return []

    def _read_key(self, event: pygame.Event, now: float) -> Sequence[Intent | Command]:
        control = key_control(event.key)
        alt_enter = control == "key:return" and getattr(event, "mod", 0) & pygame.KMOD_ALT
        if control == FULLSCREEN_KEY or alt_enter:
            return [ToggleFullscreen()]
        if control == SWAP_KEY:
            return [SwapScreens()]
        press = self._press(KEYBOARD, control)
        if not isinstance(press, Press):
            return [press] if press else []
        if self.typing and writes_text(control):
            press = Press(KEYBOARD)
        erase: list[Intent] = [Erase()] if event.key == pygame.K_BACKSPACE else []
        scroll: list[Intent] = [Press(KEYBOARD, press.nav, repeat=True)] if press.nav in DIRECTIONS else []
        self._keyboard.repeat_while_held(event.key, scroll + erase, now)
        return [press, *erase]

    def _read_pads(self, event: pygame.Event, now: float) -> list[Press | Captured]:
        found = []
        for source_id, control in self._joysticks.read(event, now):
            if press := self._press(self._seating[source_id].source, control):
                self._seating.note_press(source_id)
                found.append(press)
        if (
            self._capturing
            and self._capturing != KEYBOARD.id
            and not self._seating[self._capturing].connected
        ):
            self._capturing = None
        return found

    def _press(self, source: Source, control: Control) -> Press | Captured | None:
        press: Press | Captured | None
        if self._capturing == source.id:
            self._capturing, press = None, Captured(source, control)
        else:
            bindings = self._bindings_of(source)
            press = bindings.press(source, control) if bindings else None
        if press:
            self._last_source = source
        return press


def _mouse_press(event: pygame.Event) -> Intent | None:
    if event.type == pygame.MOUSEWHEEL:
        return Press(MOUSE, Nav.UP if event.y > 0 else Nav.DOWN) if event.y else None
    match event.button:
        case pygame.BUTTON_LEFT:
            return Pointer(_pixel(event), click=True)
        case pygame.BUTTON_RIGHT:
            return Press(MOUSE, Nav.BACK)
        case pygame.BUTTON_WHEELUP | pygame.BUTTON_WHEELDOWN:
            return None  # pygame reports the wheel a second time, as buttons.
        case _:
            return Press(MOUSE)


def _pixel(event: pygame.Event) -> tuple[int, int]:
    x, y = event.pos
    return int(x), int(y)
