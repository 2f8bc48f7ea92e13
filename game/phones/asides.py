"""What the game says to one phone alone: a notice after a tap, or a question before acting on it."""

from __future__ import annotations

from dataclasses import dataclass

from game.phones.protocol import Tap
from game.text.messages import Message


class Question(Exception):
    """The tap counts only once its phone has answered yes."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


@dataclass(slots=True)
class Aside:
    """It lasts until the phone's next tap, or the next stage."""

    notice: Message | None = None
    question: Message | None = None
    #: The tap that a yes would carry out.
    asked_about: Tap | None = None
    #: A guesser has asked for the review's cards, which the TV is otherwise left to reveal.
    correcting: bool = False
    #: The word just accepted, so that the page can empty its form.
    accepted: str | None = None
