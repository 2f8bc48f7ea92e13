"""One gallery for each thing that set-up lets people change."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from game.drawing import theme
from game.rules.dealing import ALL_COLOURS, Mix
from game.rules.entry import DEFAULT_FORBIDDEN, MAX_FORBIDDEN
from game.rules.house_rules import HouseRule
from game.rules.modes import MODES
from game.rules.modes.mode import ModeName
from game.rules.modes.together import paces
from game.rules.teams import Team
from game.scenes.cards.tiles import shortened
from game.scenes.setup import pictures
from game.scenes.setup.board_picker import short_board_name
from game.setup.lengths import LENGTHS, estimate
from game.setup.next_match import NextMatch
from game.table.choices import GLASS_SECONDS, PAWNS, Choices, Occasion
from game.text.messages import Message, msg, nmsg
from game.text.names import colour_name, forbidden_limit_name, rule_explanation, rule_name, team_name
from game.ui.gallery import Gallery, Picture, PictureTile

#: How an answer looks: its label, its picture, and perhaps a note.
Answer = tuple[Message | str, Picture, Message | None]

WAYS: dict[ModeName, Answer] = {
    ModeName.TEAMS: (
        msg("In teams"),
        pictures.group(Occasion.FRIENDS),
        msg("Two to four teams race each other, as in the board game."),
    ),
    ModeName.TOGETHER: (
        msg("Together"),
        pictures.group(Occasion.COUPLE),
        msg("Two players or more, all against the Phantom."),
    ),
    ModeName.FREE_FOR_ALL: (
        msg("Each for themselves"),
        pictures.group(Occasion.EACH),
        msg("Three to six players, a pawn each."),
    ),
}
WRITING = msg("Before the match, the guests write cards in secret, on their phones.")
GUEST_CARDS: dict[Mix | None, Answer] = {
    None: (msg("Not tonight"), pictures.art("packs/base"), msg("Play only the chosen decks.")),
    Mix.FIRST: (
        msg("Ours first"),
        pictures.art("setup/pencil", "setup/pencil"),
        msg("The guests’ cards come before any other."),
    ),
    Mix.MIXED: (
        msg("One card in three"),
        pictures.art("packs/base", "setup/pencil"),
        msg("They last longer, and come as a surprise."),
    ),
}
_RULE_PICTURES = {
    HouseRule.PASS_PENALTY: pictures.badge("passed"),
    HouseRule.NO_BRANDS: pictures.art("setup/no_brands"),
    HouseRule.BLUE_PENALTIES: pictures.badge("buzzed", theme.BLUE),
    HouseRule.EQUAL_TURNS: pictures.art("setup/scales"),
    HouseRule.GENTLE_FINISH: pictures.art("setup/open_lock"),
    HouseRule.SURPRISES: pictures.art("setup/gift"),
}
_PACE_NAMES = msg("Sleepy"), msg("Lively"), msg("Fierce")
#: Estimates hold within a quarter, so a length nearer than that to the last would be no real choice.
_WORTH_A_TILE = 1.25


def _one_of(
    name: str,
    heading: Message,
    caption: Message,
    answers: dict[Any, Answer],
    now: Any,
    choose: Callable[[Any], None],
) -> Gallery:
    tiles = [
        PictureTile((name, value), label, picture, partial(choose, value), note=note, ticked=value == now)
        for value, (label, picture, note) in answers.items()
    ]
    return Gallery(name, heading, caption, lambda: tiles)


def _setter(next_match: NextMatch, field: str) -> Callable[[Any], None]:
    return lambda value: next_match.choose(replace(next_match.choices, **{field: value}))


# How each answer looks. The options show the present one in the same way.


def starter_answer(choices: Choices, team: int | None) -> Answer:
    if team is None:
        return msg("Draw lots"), pictures.art("setup/dice"), None
    return team_name(choices.teams[team]), pictures.pawns([choices.teams[team]], first=team), None


def glass_answer(seconds: int) -> Answer:
    return msg("{number} s", number=seconds), pictures.sand_timer(min(seconds / 130, 1)), None


def forbidden_answer(count: int) -> Answer:
    return forbidden_limit_name(count), pictures.small_card(count), None


def colour_answer(colour: str) -> Answer:
    name = colour_name(colour)
    if colour == ALL_COLOURS:
        return name, pictures.badge("shuffle"), None
    label = shortened(name, 16) if isinstance(name, str) else name
    return label, pictures.small_card(colour=theme.card_colour(colour)), None


def colours_on_offer(next_match: NextMatch) -> tuple[str, ...]:
    colours = next_match.pool.colours
    return (*colours, ALL_COLOURS) if len(colours) != 1 else colours


def colour_in_use(next_match: NextMatch) -> str:
    colours, wished = colours_on_offer(next_match), next_match.choices.colour
    return wished if wished in colours else colours[0]


def pace_in_use(choices: Choices) -> int:
    return choices.ghost_pace or paces(choices.glass_seconds)[0]


def pace_label(pace: int) -> Message:
    return nmsg("{n} space a turn", "{n} spaces a turn", pace)


def rules_on_offer(choices: Choices) -> Iterable[HouseRule]:
    return (rule for rule in HouseRule if rule not in MODES[choices.mode].ignored_rules)


def about(minutes: float) -> Message:
    return msg(
        "About {number} min", number=max(round(minutes if minutes < 13 else 5 * round(minutes / 5)), 1)
    )


# The galleries


def ask_way(choices: Choices, choose: Callable[[ModeName], None]) -> Gallery:
    return _one_of("way", msg("Game mode"), msg("Player names are kept."), WAYS, choices.mode, choose)


def ask_team_count(choices: Choices, choose: Callable[[int], None]) -> Gallery:
    everyone = [Team(pawn=pawn) for pawn in dict.fromkeys([*(team.pawn for team in choices.teams), *PAWNS])]
    answers: dict[int, Answer] = {
        count: (team_count_label(choices.mode, count), pictures.pawns(everyone[:count]), None)
        for count in MODES[choices.mode].team_counts
    }
    return _one_of(
        "team_count", msg("How many?"), msg("Player names are kept."), answers, len(choices.teams), choose
    )


def team_count_label(mode: ModeName, count: int) -> Message:
    if mode is ModeName.FREE_FOR_ALL:
        return nmsg("{n} player", "{n} players", count)
    return nmsg("{n} team", "{n} teams", count)


def ask_pace(next_match: NextMatch) -> Gallery:
    choices = next_match.choices
    answers: dict[int, Answer] = {
        pace: (name, pictures.ghost(speed), pace_label(pace))
        for speed, (pace, name) in enumerate(zip(paces(choices.glass_seconds), _PACE_NAMES, strict=True))
    }
    caption = msg("He moves after each of your turns, plus one space for each foul.")
    choose = _setter(next_match, "ghost_pace")
    return _one_of("pace", msg("The Phantom’s pace"), caption, answers, pace_in_use(choices), choose)


def ask_starter(next_match: NextMatch) -> Gallery:
    choices, caption = next_match.choices, msg("In a rematch, the losers start.")
    answers = {team: starter_answer(choices, team) for team in (*range(len(choices.teams)), None)}
    choose = _setter(next_match, "first_team")
    return _one_of("starter", msg("Who starts"), caption, answers, choices.first_team, choose)


def ask_length(next_match: NextMatch) -> Gallery:
    """Each answer tells its true length: a couple is over our longest board well inside 45 minutes."""
    choices = next_match.choices
    answers: dict[int | None, Answer] = {}
    last = 0.0
    for minutes in LENGTHS:
        fit = next_match.settled(replace(choices, minutes=minutes))
        length = estimate(fit, next_match.track_of(fit.board)).minutes
        if minutes == choices.minutes or length > _WORTH_A_TILE * last:
            last = length
            rounds = nmsg("{n} round at most", "{n} rounds at most", fit.rounds or 0)
            note = msg("{rounds}, on {board}", rounds=rounds, board=short_board_name(fit.board))
            answers[minutes] = about(length), pictures.clock(round(length)), note
    race = about(estimate(replace(choices, rounds=None), next_match.track).minutes)
    answers[None] = (
        msg("To the finish"),
        pictures.badge("flag", theme.GREEN),
        msg("{length} on this board.", length=race),
    )

    def choose(minutes: int | None) -> None:
        next_match.choose(replace(next_match.choices, minutes=minutes, rounds=None))

    caption = msg("The board is chosen to fit. If nobody finishes by the last round, the leader wins.")
    return _one_of("length", msg("Length"), caption, answers, choices.minutes, choose)


def ask_glass(next_match: NextMatch) -> Gallery:
    now, caption = next_match.choices.glass_seconds, msg("How long a turn lasts.")
    answers = {seconds: glass_answer(seconds) for seconds in sorted({*GLASS_SECONDS, now})}
    return _one_of("glass", msg("Sand timer"), caption, answers, now, _setter(next_match, "glass_seconds"))


def ask_forbidden(next_match: NextMatch) -> Gallery:
    now, caption = (
        next_match.choices.forbidden,
        msg("The fewer there are, the easier it is. Most cards have five."),
    )
    answers = {
        count: forbidden_answer(count) for count in sorted({*range(6), DEFAULT_FORBIDDEN, MAX_FORBIDDEN, now})
    }
    return _one_of(
        "forbidden", msg("Forbidden words"), caption, answers, now, _setter(next_match, "forbidden")
    )


def ask_colour(next_match: NextMatch) -> Gallery:
    answers = {colour: colour_answer(colour) for colour in colours_on_offer(next_match)}
    caption = msg("The cards come in colours, all equally easy. When one colour runs out, the next begins.")
    choose = _setter(next_match, "colour")
    return _one_of("colour", msg("First card pile"), caption, answers, colour_in_use(next_match), choose)


def ask_guest_cards(next_match: NextMatch) -> Gallery:
    now, choose = next_match.choices.guest_cards, _setter(next_match, "guest_cards")
    return _one_of("write", msg("Write our own cards"), WRITING, GUEST_CARDS, now, choose)


def ask_house_rules(next_match: NextMatch) -> Gallery:
    def toggle(rule: HouseRule) -> None:
        next_match.choose(replace(next_match.choices, house_rules=next_match.choices.house_rules ^ {rule}))

    def tiles() -> list[PictureTile]:
        return [
            PictureTile(
                rule,
                rule_name(rule),
                _RULE_PICTURES[rule],
                partial(toggle, rule),
                note=rule_explanation(rule),
                ticked=rule in next_match.choices.house_rules,
            )
            for rule in rules_on_offer(next_match.choices)
        ]

    return Gallery("house_rules", msg("House rules"), msg("All are optional."), tiles, several=True)
