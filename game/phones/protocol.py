"""What a phone may say: one small JSON object a tap, such as {"action": "found", "card": 12}."""

from __future__ import annotations

import json
from dataclasses import dataclass
from enum import StrEnum


class Button(StrEnum):
    """The values are the page's `data-action` names."""

    JOIN_0 = "join-0"
    JOIN_1 = "join-1"
    JOIN_TABLE = "join-table"
    LEAVE = "leave"
    DESCRIBE = "describe"
    FOUND = "found"
    PASS = "pass"
    BUZZ = "buzz"
    UNDO = "undo"
    PAUSE = "pause"
    CONFIRM = "confirm"


SIDE_FOR = {Button.JOIN_0: 0, Button.JOIN_1: 1, Button.JOIN_TABLE: None}


@dataclass(frozen=True, slots=True)
class Tap:
    button: Button
    #: The card number and the stage that the page was showing.
    card: int | None = None
    stage: str = ""
    name: str = ""


def parse(text: str) -> Tap | None:
    """None for anything that our page would not send."""
    try:
        fields = json.loads(text)
        button = Button(fields["action"])
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    card, stage, name = fields.get("card"), fields.get("stage", ""), fields.get("name", "")
    if (card is None or type(card) is int) and isinstance(stage, str) and isinstance(name, str):
        return Tap(button, card, stage, name)
    return None
