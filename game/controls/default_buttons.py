"""What each button means out of the box, for each model of keyboard, pad, Buzz! set or arcade buzzer."""

from __future__ import annotations

import re
import struct
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from game.controls.remapped_buttons import Control, Meaning
from game.table.intents import Kind, Nav, Play

DIRECTIONS = (Nav.UP, Nav.DOWN, Nav.LEFT, Nav.RIGHT)
FULLSCREEN_KEY, SWAP_KEY = "key:f11", "key:f2"

FACE_BUTTONS = ("south", "east", "west", "north")
#: By side.
SHOULDERS = ("left-shoulder", "right-shoulder")
#: In the order of SDL's button numbers.
PAD_BUTTONS = (
    *FACE_BUTTONS,
    *("select", "guide", "start", "left-stick", "right-stick"),
    *SHOULDERS,
    *(f"dpad:{direction}" for direction in DIRECTIONS),
    *("share", "paddle:1", "paddle:2", "paddle:3", "paddle:4", "touchpad"),
)
#: In the order of SDL's axis numbers: the negative end, then the positive one.
PAD_AXES = (
    ("left-stick:left", "left-stick:right"),
    ("left-stick:up", "left-stick:down"),
    ("right-stick:left", "right-stick:right"),
    ("right-stick:up", "right-stick:down"),
    (None, "left-trigger"),
    (None, "right-trigger"),
)
#: In the order of a Buzz! set's button numbers, which start again for each handset.
HANDSET_BUTTONS = ("red", "yellow", "green", "orange", "blue")
HANDSETS_IN_A_SET = 4

_BUZZ_SETS = {(0x054C, 0x0002), (0x054C, 0x1000)}
_LONGEST_NAME = 28


class Make(Enum):
    XBOX = auto()
    PLAYSTATION = auto()
    NINTENDO = auto()
    OTHER = auto()


_MAKES = (
    (Make.XBOX, 0x045E, r"x-?box|xinput"),
    (Make.PLAYSTATION, 0x054C, r"playstation|\bps[1-5]\b|dualshock|dualsense"),
    (Make.NINTENDO, 0x057E, r"nintendo|\bswitch\b|joy-con"),
)


@dataclass(frozen=True, slots=True)
class Model:
    #: What mappings are kept under.
    key: str
    kind: Kind
    #: The first control of each meaning is the one that prompts show.
    defaults: Mapping[Meaning, tuple[Control, ...]]
    controls: frozenset[Control] = frozenset()
    #: These buzz on the judging side, whatever they mean on the other.
    buzzers: frozenset[Control] = frozenset()
    #: Axes that are not meant for play may be noisy: without a meaning, they press nothing.
    quiet: frozenset[Control] = frozenset()
    make: Make = Make.OTHER
    name: str = field(default="", compare=False)

    def has(self, control: Control) -> bool:
        if self.kind is Kind.KEYBOARD:
            return control.startswith("key:") and control not in ("key:", FULLSCREEN_KEY, SWAP_KEY)
        return control in self.controls


KEYBOARD_MODEL = Model(
    "keyboard",
    Kind.KEYBOARD,
    {
        Play.FOUND: ("key:right",),
        Play.PASS: ("key:down",),
        Play.BUZZ: ("key:space",),
        Play.UNDO: ("key:backspace",),
        Play.PAUSE: ("key:escape",),
        **{direction: (f"key:{direction}",) for direction in DIRECTIONS},
        Nav.CONFIRM: ("key:return",),
        Nav.BACK: ("key:escape",),
    },
)

HANDSET_MODEL = Model(
    "buzz",
    Kind.HANDSET,
    {
        Play.FOUND: ("green",),
        Play.PASS: ("yellow",),
        Play.BUZZ: ("red",),
        Play.UNDO: ("orange",),
        Play.PAUSE: ("blue",),
        Nav.UP: ("blue",),
        Nav.DOWN: ("yellow",),
        Nav.LEFT: ("orange",),
        Nav.RIGHT: ("green",),
        Nav.CONFIRM: ("red",),
    },
    frozenset(HANDSET_BUTTONS),
)


def is_buzz_set(guid: str) -> bool:
    """Sets go by many names, so only their USB ids tell."""
    return _usb_ids(guid) in _BUZZ_SETS


def pad_model(guid: str, name: str) -> Model:
    name = _clean(name)
    ends = frozenset(end for axis in PAD_AXES for end in axis if end)
    return Model(
        _key(Kind.PAD, guid, name),
        Kind.PAD,
        {
            Play.FOUND: ("south",),
            Play.PASS: ("west",),
            Play.BUZZ: ("east",),
            Play.UNDO: ("north",),
            Play.PAUSE: ("start",),
            **{direction: (f"dpad:{direction}", f"left-stick:{direction}") for direction in DIRECTIONS},
            Nav.CONFIRM: ("south",),
            Nav.BACK: ("east",),
        },
        controls=ends | frozenset(PAD_BUTTONS),
        buzzers=frozenset(FACE_BUTTONS + SHOULDERS),
        quiet=ends - {"left-trigger", "right-trigger"},
        make=_make(guid, name),
        name=name,
    )


def joystick_model(guid: str, name: str, *, buttons: int, axes: int, hats: int) -> Model:
    name = _clean(name)
    all_buttons = frozenset(joystick_button(button) for button in range(buttons))
    ends = frozenset(end for axis in range(axes) for end in joystick_axis(axis))
    points = frozenset(joystick_hat(hat, direction) for hat in range(hats) for direction in DIRECTIONS)
    controls = all_buttons | ends | points
    (left, right), (up, down) = joystick_axis(0), joystick_axis(1)
    wanted: dict[Meaning, tuple[Control, ...]] = {Nav.CONFIRM: (joystick_button(0),)}
    for direction, end in zip(DIRECTIONS, (up, down, left, right), strict=True):
        wanted[direction] = (joystick_hat(0, direction), end)
    defaults = {meaning: tuple(each for each in some if each in controls) for meaning, some in wanted.items()}
    key = _key(Kind.JOYSTICK, guid, name)
    return Model(key, Kind.JOYSTICK, defaults, controls, buzzers=all_buttons, quiet=ends, name=name)


def joystick_button(number: int) -> Control:
    return f"button:{number + 1}"


def joystick_axis(number: int) -> tuple[Control, Control]:
    return f"axis:{number + 1}-", f"axis:{number + 1}+"


def joystick_hat(number: int, direction: Nav) -> Control:
    return f"hat{number + 1}:{direction}"


def _usb_ids(guid: str) -> tuple[int, int] | None:
    """The vendor and the product. For a device that has none, SDL puts the start of its name there."""
    vendor, gap, product, other_gap = struct.unpack_from("<4H", bytes.fromhex(guid), 4)
    return (vendor, product) if vendor and not gap and not other_gap else None


def _key(kind: Kind, guid: str, name: str) -> str:
    # The rest of a GUID changes with the system, the driver and the firmware.
    ids = _usb_ids(guid)
    return f"{kind}:{ids[0]:04x}:{ids[1]:04x}" if ids else f"{kind}:{name}"


def _make(guid: str, name: str) -> Make:
    ids = _usb_ids(guid)
    for make, vendor, names in _MAKES:
        if (ids and ids[0] == vendor) or re.search(names, name, re.IGNORECASE):
            return make
    return Make.OTHER


def _clean(name: str) -> str:
    visible = "".join(" " if unicodedata.category(letter)[0] == "C" else letter for letter in name)
    words = " ".join(visible.split())
    return words if len(words) <= _LONGEST_NAME else words[: _LONGEST_NAME - 1].rstrip() + "…"
