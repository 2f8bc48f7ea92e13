"""The optional rules. All are off unless chosen before the match."""

from enum import StrEnum


class HouseRule(StrEnum):
    """The values are the names that `--rule` takes. What players read is in `text/names.py`."""

    PASS_PENALTY = "pass-penalty"
    NO_BRANDS = "no-brands"
    BLUE_PENALTIES = "blue-penalties"
    EQUAL_TURNS = "equal-turns"
    GENTLE_FINISH = "gentle-finish"
    SURPRISES = "surprises"
