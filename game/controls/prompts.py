"""How a key or button is shown, as it looks on the device."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from game.controls.default_buttons import Make, Model
from game.controls.remapped_buttons import Control, Meaning
from game.table.intents import Kind, Nav, Play
from game.text.messages import Message, msg

Shape = Literal["key", "round", "cross", "circle", "square", "triangle", "bar"]


class Prompt(Struct, frozen=True):
    #: For a PlayStation shape, its name: for sentences, not for drawing on it.
    label: Message | str
    shape: Shape
    #: As "#rrggbb". All are light, for dark ink.
    colour: str


_PLAIN, _RED, _ORANGE, _YELLOW = "#fff6e3", "#ff5a6e", "#ff9a3d", "#ffc93c"
_GREEN, _BLUE, _PINK = "#3ddc84", "#6aa2ff", "#ff8fd0"

_MEANINGS: dict[Meaning, Message] = {
    Play.FOUND: msg("Found"),
    Play.PASS: msg("Pass"),
    Play.BUZZ: msg("Buzz"),
    Play.UNDO: msg("Undo"),
    Play.PAUSE: msg("Pause"),
    Nav.UP: msg("Up"),
    Nav.DOWN: msg("Down"),
    Nav.LEFT: msg("Left"),
    Nav.RIGHT: msg("Right"),
    Nav.CONFIRM: msg("Confirm"),
    Nav.BACK: msg("Back"),
}

_KEYS = {
    "return": msg("Enter"),
    "space": msg("Space"),
    "escape": msg("Esc"),
    "backspace": msg("Backspace"),
    "delete": msg("Del"),
    "insert": msg("Ins"),
    "home": msg("Home key"),
    "end": msg("End key"),
    "page up": msg("Page Up"),
    "page down": msg("Page Down"),
    "caps lock": msg("Caps Lock"),
    "left shift": msg("Left Shift"),
    "right shift": msg("Right Shift"),
    "left ctrl": msg("Left Ctrl"),
    "right ctrl": msg("Right Ctrl"),
    "left alt": msg("Left Alt"),
    "right alt": msg("Right Alt"),
    **{nav.value: _MEANINGS[nav] for nav in (Nav.UP, Nav.DOWN, Nav.LEFT, Nav.RIGHT)},
}

_HANDSET = {
    "red": Prompt(msg("Red"), "round", _RED),
    "blue": Prompt(msg("Blue"), "bar", _BLUE),
    "orange": Prompt(msg("Orange"), "bar", _ORANGE),
    "green": Prompt(msg("Green"), "bar", _GREEN),
    "yellow": Prompt(msg("Yellow"), "bar", _YELLOW),
}


def _bars(*labels: str) -> dict[Control, Prompt]:
    controls = (
        *("left-shoulder", "right-shoulder", "left-trigger", "right-trigger", "left-stick", "right-stick"),
        *("select", "start", "guide", "share"),
    )
    return {control: Prompt(label, "bar", _PLAIN) for control, label in zip(controls, labels, strict=True)}


_XBOX = {
    "south": Prompt("A", "round", _GREEN),
    "east": Prompt("B", "round", _RED),
    "west": Prompt("X", "round", _BLUE),
    "north": Prompt("Y", "round", _YELLOW),
    **_bars("LB", "RB", "LT", "RT", "LS", "RS", "Back", "Start", "Guide", "Share"),
}
_PADS = {
    Make.XBOX: _XBOX,
    Make.OTHER: _XBOX,
    Make.PLAYSTATION: {
        "south": Prompt(msg("Cross"), "cross", _BLUE),
        "east": Prompt(msg("Circle"), "circle", _RED),
        "west": Prompt(msg("Square"), "square", _PINK),
        "north": Prompt(msg("Triangle"), "triangle", _GREEN),
        **_bars("L1", "R1", "L2", "R2", "L3", "R3", "Share", "Options", "PS", "Mic"),
    },
    Make.NINTENDO: {
        "south": Prompt("B", "round", _PLAIN),
        "east": Prompt("A", "round", _PLAIN),
        "west": Prompt("Y", "round", _PLAIN),
        "north": Prompt("X", "round", _PLAIN),
        **_bars("L", "R", "ZL", "ZR", "LS", "RS", "-", "+", "Home", "Capture"),
    },
}


def meaning_name(meaning: Meaning) -> Message:
    return _MEANINGS[meaning]


def prompt_for(model: Model, control: Control) -> Prompt:
    if model.kind is Kind.KEYBOARD:
        return Prompt(_key_label(control.removeprefix("key:")), "key", _PLAIN)
    if model.kind is Kind.HANDSET:
        return _HANDSET[control]
    if printed := _PADS[model.make].get(control):
        return printed
    part, _, which = control.partition(":")
    if part == "button":
        return Prompt(which, "round", _PLAIN)
    return Prompt(_part_label(part, which), "key", _PLAIN)


def _key_label(name: str) -> Message | str:
    if len(name) > 2 and name.startswith("["):
        return msg("Num {key}", key=name[1:-1])
    capitals = name.title()
    return _KEYS.get(name) or (capitals if len(capitals) == len(name) else name)  # ß would become Ss.


def _part_label(part: str, which: str) -> Message:
    match part:
        case "touchpad":
            return msg("Touchpad")
        case "paddle":
            return msg("Paddle {number}", number=which)
        case "axis":
            first_stick = {"1-": Nav.LEFT, "1+": Nav.RIGHT, "2-": Nav.UP, "2+": Nav.DOWN}.get(which)
            return _MEANINGS[first_stick] if first_stick else msg("Axis {number}", number=which)
        case "left-stick":
            return msg("Left stick: {direction}", direction=_MEANINGS[Nav(which)])
        case "right-stick":
            return msg("Right stick: {direction}", direction=_MEANINGS[Nav(which)])
        case _:
            return _MEANINGS[Nav(which)]
