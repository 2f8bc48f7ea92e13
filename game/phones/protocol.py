"""What a phone may say: one small JSON object a tap, such as {"action": "found", "card": 12}."""

from __future__ import annotations

from enum import StrEnum

import msgspec

from game.rules.turn import Pile


class Button(StrEnum):
    """The values are the page's `data-action` names."""

    # Seats
    JOIN_0 = "join-0"
    JOIN_1 = "join-1"
    JOIN_2 = "join-2"
    JOIN_3 = "join-3"
    JOIN_4 = "join-4"
    JOIN_5 = "join-5"
    JOIN_TABLE = "join-table"
    SMALLEST_TEAM = "smallest-team"
    NEXT_MATCH = "next-match"
    CLAIM_NAME = "claim-name"
    RENAME = "rename"
    LEAVE = "leave"
    # Who holds the card
    DESCRIBE = "describe"
    LEND = "lend"
    CANCEL_CLAIM = "cancel-claim"
    TURN_BACKS = "turn-backs"
    CHOOSE_GUESSER = "choose-guesser"
    # While the sand runs
    FOUND = "found"
    PASS = "pass"
    BUZZ = "buzz"
    UNDO = "undo"
    PAUSE = "pause"
    # Moving the evening on
    START = "start"
    CONFIRM = "confirm"
    CORRECT = "correct"
    MOVE_CARD = "move-card"
    # Guests' cards
    SEND_CARD = "send-card"
    DROP_CARD = "drop-card"
    STOP_LOOKING = "stop-looking"
    # The answers to a question
    YES = "yes"
    NO = "no"


#: One for each team, in order.
JOINS = (Button.JOIN_0, Button.JOIN_1, Button.JOIN_2, Button.JOIN_3, Button.JOIN_4, Button.JOIN_5)


class Tap(msgspec.Struct, frozen=True):
    button: Button = msgspec.field(name="action")
    #: The card number and the stage that the page was showing.
    card: int | None = None
    stage: str = ""
    name: str = ""
    #: A row of the review, or the number of a guest's card.
    item: int | None = None
    pile: Pile = Pile.FOUND
    word: str = ""
    forbidden: tuple[str, ...] = ()


def parse(text: str | bytes) -> Tap | None:
    """None for anything that our page would not send."""
    try:
        return msgspec.json.decode(text, type=Tap)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
