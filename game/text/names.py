"""What players call things that the code knows by a key."""

from __future__ import annotations

import unicodedata
from pathlib import PurePath

from game.rules.dealing import ALL_COLOURS, NO_COLOUR
from game.rules.entry import DEFAULT_FORBIDDEN
from game.rules.house_rules import HouseRule
from game.rules.modes.together import GHOST_PAWN
from game.rules.secrecy import CardView
from game.rules.teams import Team
from game.text.messages import Message, msg, nmsg

_TEAMS = {
    "martian": msg("The Martians"),
    "cat": msg("The Alley Cats"),
    "robot": msg("The Robots"),
    "owl": msg("The Night Owls"),
    "frog": msg("The Frogs"),
    "ghost": msg("The Ghosts"),
    GHOST_PAWN: msg("The Phantom"),
}
_BOARDS = {"classic": msg("Classic"), "express": msg("Express"), "marathon": msg("Marathon")}
_DECKS = {"fr": msg("French cards"), "en": msg("English cards")}
_COLOURS = {
    "blue": msg("Blue"),
    "green": msg("Green"),
    "yellow": msg("Yellow"),
    "red": msg("Red"),
    NO_COLOUR: msg("No colour"),
    ALL_COLOURS: msg("All mixed"),
}
_LEVELS = {"easy": msg("Easy"), "medium": msg("Medium"), "hard": msg("Hard")}
_THEMES = {
    "animals": msg("Animals"),
    "nature": msg("Nature"),
    "food": msg("Food"),
    "home": msg("At home"),
    "body": msg("Body and clothes"),
    "sport": msg("Sport and games"),
    "people": msg("People and parties"),
    "places": msg("Places and travel"),
    "culture": msg("Stories and arts"),
    "science": msg("School and science"),
    "actions": msg("Verbs and feelings"),
    "expressions": msg("Sayings"),
}
#: Each rule's name, then what it does.
_HOUSE_RULES = {
    HouseRule.PASS_PENALTY: (msg("Costly passes"), msg("Each pass gives the opponents one space.")),
    HouseRule.NO_BRANDS: (msg("No brand names"), msg("Brand names are forbidden too. The opponents judge.")),
    HouseRule.BLUE_PENALTIES: (
        msg("Fouls count on blue"),
        msg("The other team’s fouls also move a pawn that stands on a blue space."),
    ),
    HouseRule.EQUAL_TURNS: (
        msg("Equal turns"),
        msg("All teams get the same number of turns, and the one ahead wins."),
    ),
    HouseRule.SURPRISES: (
        msg("Surprises"),
        msg("Every other round has a twist: whisper, sing, questions only…"),
    ),
    HouseRule.GENTLE_FINISH: (
        msg("Gentle finish"),
        msg("One word is enough to leave a blue space, instead of three."),
    ),
}


def tidy_name(typed: str) -> str:
    """On one line, in Unicode NFC. Empty if nothing in it can be seen."""
    name = " ".join(
        "".join(c for c in unicodedata.normalize("NFC", typed) if c.isprintable() or c.isspace()).split()
    )
    return name if any(unicodedata.category(c)[0] in "LNPS" for c in name) else ""


def rule_name(rule: HouseRule) -> Message:
    return _HOUSE_RULES[rule][0]


def rule_explanation(rule: HouseRule) -> Message:
    return _HOUSE_RULES[rule][1]


def team_name(team: Team) -> Message | str:
    return team.name or _TEAMS[team.pawn]


def board_name(key: str) -> Message | str:
    return _BOARDS.get(key) or PurePath(key).name


def deck_name(key: str) -> Message | str:
    return _DECKS.get(key) or PurePath(key).name


def colour_name(key: str) -> Message | str:
    return _COLOURS.get(key, key)


def level_name(key: str) -> Message | str:
    return _LEVELS.get(key, key)


def forbidden_limit_name(count: int) -> Message:
    if count >= DEFAULT_FORBIDDEN:  # More than any card of ours has.
        return msg("All, up to {number}", number=count)
    return nmsg("{n} at most", "{n} at most", count) if count else msg("Zero")


def theme_name(key: str) -> Message | str:
    return _THEMES.get(key, key)


def card_view_name(views: frozenset[CardView]) -> Message:
    if {CardView.WINDOW, CardView.PHONE} <= views:
        return msg("Screen and phones")
    if CardView.WINDOW in views:
        return msg("A second screen")
    return msg("Phones") if CardView.PHONE in views else msg("Backs turned")
