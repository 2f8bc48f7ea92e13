"""The optional rules. All are off unless chosen before the match."""

from __future__ import annotations

from enum import StrEnum

from game.messages import Message, msg


class HouseRule(StrEnum):
    """Each has its flag, and the words that set-up shows for it."""

    label: Message
    explanation: Message

    def __new__(
        cls, flag: str, label: Message | None = None, explanation: Message | None = None
    ) -> HouseRule:
        rule = str.__new__(cls, flag)
        rule._value_ = flag
        assert label and explanation
        rule.label, rule.explanation = label, explanation
        return rule

    PASS_PENALTY = (
        "pass-penalty",
        msg("Costly passes"),
        msg("Each pass gives the opponents one space."),
    )
    NO_BRANDS = (
        "no-brands",
        msg("No brand names"),
        msg("Brand names are forbidden too. The opponents judge."),
    )
    BLUE_PENALTIES = (
        "blue-penalties",
        msg("Fouls count on blue"),
        msg("The other team’s fouls also move a pawn that stands on a blue space."),
    )
    EQUAL_TURNS = (
        "equal-turns",
        msg("Equal turns"),
        msg("Both teams play as many turns, and the one ahead wins."),
    )
    GENTLE_FINISH = (
        "gentle-finish",
        msg("Gentle finish"),
        msg("One word is enough to leave a blue space, instead of three."),
    )
