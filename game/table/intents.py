"""What people ask for, whatever they are holding. Devices, phones and bots all speak these."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from msgspec import Struct


class Play(StrEnum):
    """What a button means while the sand runs."""

    FOUND = "found"
    PASS = "pass"
    BUZZ = "buzz"
    UNDO = "undo"
    PAUSE = "pause"


class Nav(StrEnum):
    """What a button means in a menu."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    BACK = "back"


class Kind(StrEnum):
    KEYBOARD = "keyboard"
    MOUSE = "mouse"
    PAD = "pad"
    HANDSET = "handset"
    JOYSTICK = "joystick"
    PHONE = "phone"
    BOT = "bot"


@dataclass(frozen=True, slots=True)
class Source:
    """Who pressed. The id stays the same for as long as the device is somebody's, across replugs."""

    id: str
    kind: Kind
    side: int | None = None


KEYBOARD = Source("keyboard", Kind.KEYBOARD)
MOUSE = Source("mouse", Kind.MOUSE)


class Press(Struct, frozen=True):
    """One button going down, with each meaning that it has. The scene picks the one that applies."""

    source: Source
    nav: Nav | None = None
    play: Play | None = None
    #: On the side that is not describing, this button is a buzzer whatever `play` says.
    buzzer: bool = False
    #: 0 for the left shoulder button and 1 for the right, which take sides.
    shoulder: int | None = None
    #: Made by holding a direction, to scroll a menu. It has no meaning but `nav`.
    repeat: bool = False
    #: The number of the card that a phone was showing. A tap about an earlier card files nothing.
    card: int | None = None


class Pointer(Struct, frozen=True):
    """The mouse moved or clicked, in canvas pixels."""

    position: tuple[int, int]
    click: bool = False


class Typed(Struct, frozen=True):
    """Text from the keyboard, after dead keys and input methods."""

    text: str


class Erase(Struct, frozen=True):
    """Backspace in a text field; it repeats while held."""


Intent = Press | Pointer | Typed | Erase
