"""What each control of a device means, once people's changes are laid over its defaults.

No change can leave a meaning without a control, so nobody can lock themselves out of the menus.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

from game.controls.default_buttons import FULLSCREEN_KEY, SHOULDERS, SWAP_KEY, Model, joystick_button
from game.controls.prompts import meaning_name, prompt_for
from game.controls.remapped_buttons import Control, Meaning
from game.table.intents import Kind, Nav, Play, Press, Source
from game.text.messages import Message, Problem, msg

Family = TypeVar("Family", Play, Nav)


class Conflict(Problem):
    """The control already has a job. If `can_swap`, binding again with swap=True exchanges the two."""

    def __init__(self, message: Message, can_swap: bool) -> None:
        super().__init__(message)
        self.can_swap = can_swap


class Bindings:
    def __init__(self, model: Model, changes: Mapping[Meaning, Control]) -> None:
        self.model = model
        self.changes = {**_usable(model, changes, Play), **_usable(model, changes, Nav)}
        self._controls = _overlaid(model, self.changes)
        self._play = _by_control(self._controls, Play)
        # In menus a default control goes on working until it is given another job.
        self._nav = _by_control(model.defaults, Nav) | _by_control(self._controls, Nav)

    @property
    def meanings(self) -> list[Meaning]:
        """What can be bound. A handset has five buttons for the menus, so it has no Back."""
        return [*Play, *(nav for nav in Nav if nav is not Nav.BACK or self.model.kind is not Kind.HANDSET)]

    def press(self, source: Source, control: Control) -> Press | None:
        play, nav = self._play_of(control), self._nav_of(control)
        if not play and not nav and control in self.model.quiet:
            return None
        buzzer = (play is Play.BUZZ and self.model.kind is not Kind.KEYBOARD) or (
            control in self.model.buzzers and play is not Play.PAUSE
        )
        return Press(source, nav, play, buzzer, self.side_of(control))

    def side_of(self, control: Control) -> int | None:
        """Sides are taken in menus, so a shoulder that has a job there takes none."""
        return SHOULDERS.index(control) if control in SHOULDERS and control not in self._nav else None

    def control_for(self, meaning: Meaning) -> Control | None:
        if controls := self._controls.get(meaning):
            return controls[0]
        if meaning is Play.BUZZ:
            buttons = map(joystick_button, range(len(self.model.buzzers)))
            return next((button for button in buttons if self._play_of(button) is meaning), None)
        return None

    def rebound(self, meaning: Meaning, control: Control, swap: bool) -> dict[Meaning, Control]:
        """The changes that hold once `control` means `meaning`."""
        if control in (FULLSCREEN_KEY, SWAP_KEY):
            raise Problem(msg("F11 and F2 are reserved for the screens. Choose another key."))
        if not self.model.has(control):
            raise Problem(msg("This device has no such button."))
        changes = {**self.changes, meaning: control}
        if other := self._rival(meaning, control):
            freed = self._controls.get(meaning)
            if not (swap and freed):
                button = prompt_for(self.model, control).label
                text = msg("{button} is already used for “{job}”.", button=button, job=meaning_name(other))
                raise Conflict(text, can_swap=bool(freed))
            changes[other] = freed[0]
        defaults = self.model.defaults
        # A joystick's first button is a choice even for Confirm: the other buttons then stop confirming.
        keep_all = self.model.kind is Kind.JOYSTICK
        return {key: new for key, new in changes.items() if keep_all or defaults.get(key) != (new,)}

    def _rival(self, meaning: Meaning, control: Control) -> Meaning | None:
        for other, controls in self._controls.items():
            if control in controls and other is not meaning and type(other) is type(meaning):
                return other
        return None

    def _play_of(self, control: Control) -> Play | None:
        return self._play.get(control) or (Play.BUZZ if self._any_button(control, Play.BUZZ) else None)

    def _nav_of(self, control: Control) -> Nav | None:
        return self._nav.get(control) or (Nav.CONFIRM if self._any_button(control, Nav.CONFIRM) else None)

    def _any_button(self, control: Control, meaning: Meaning) -> bool:
        """On an unknown device every spare button buzzes and confirms, until one is chosen for that."""
        return (
            self.model.kind is Kind.JOYSTICK and control in self.model.buzzers and meaning not in self.changes
        )


def _overlaid(model: Model, changes: Mapping[Meaning, Control]) -> dict[Meaning, tuple[Control, ...]]:
    return {**model.defaults, **{meaning: (control,) for meaning, control in changes.items()}}


def _by_control(
    controls: Mapping[Meaning, tuple[Control, ...]], family: type[Family]
) -> dict[Control, Family]:
    return {
        each: meaning for meaning, some in controls.items() if isinstance(meaning, family) for each in some
    }


def _usable(model: Model, changes: Mapping[Meaning, Control], family: type[Family]) -> dict[Meaning, Control]:
    """A stored file may be edited, or made for a look-alike device. If its changes clash, none holds."""
    kept: dict[Meaning, Control] = {
        meaning: new for meaning, new in changes.items() if isinstance(meaning, family) and model.has(new)
    }
    controls = _overlaid(model, kept)
    taken = [each for meaning in family for each in controls.get(meaning, ())]
    return kept if len(taken) == len(set(taken)) else {}
