"""What players are told of each twist of the house rule `surprises`."""

from __future__ import annotations

from game.rules.match import Match
from game.rules.twists import Twist
from game.text.messages import Message, msg

_NAMES = {
    Twist.WHISPER: msg("Whisper!"),
    Twist.HAND_ON_HEAD: msg("Hand on head!"),
    Twist.THREE_WORDS: msg("Three words!"),
    Twist.QUESTIONS: msg("Questions only!"),
    Twist.SING: msg("Sing it!"),
    Twist.EXTRA_WORD: msg("One more forbidden word!"),
}
_RULES = {
    Twist.WHISPER: msg("Whisper every clue"),
    Twist.HAND_ON_HEAD: msg("Keep one hand on your head"),
    Twist.THREE_WORDS: msg("Three words per clue, at most"),
    Twist.QUESTIONS: msg("Every clue must be a question"),
    Twist.SING: msg("Sing every clue"),
}
#: Each language picks words that its own speakers cannot do without.
_EXTRA_WORDS = (
    msg("Never say “um”"),
    msg("Never say “it’s”"),
    msg("Never say “thing”"),
    msg("Never say “when”"),
    msg("Never say “no”"),
)


def twist_name(twist: Twist) -> Message:
    return _NAMES[twist]


def twist_rule(match: Match) -> Message | None:
    """What this turn's describer must do, if the turn has a twist. A round has one extra word for all."""
    if match.twist is Twist.EXTRA_WORD:
        return _EXTRA_WORDS[match.round // 2 % len(_EXTRA_WORDS)]
    return _RULES[match.twist] if match.twist else None
