"""The twists of the house rule `surprises`."""

from enum import StrEnum


class Twist(StrEnum):
    """The values are the names that the `ready` event gives."""

    WHISPER = "whisper"
    HAND_ON_HEAD = "hand-on-head"
    THREE_WORDS = "three-words"
    QUESTIONS = "questions"
    SING = "sing"
    EXTRA_WORD = "extra-word"
