"""What set-up should say about the chosen cards, and the changes that it offers."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from game.rules.dealing import ALL_COLOURS, Mix
from game.rules.house_rules import HouseRule
from game.rules.teams import Help
from game.rules.track import Cell
from game.setup.lengths import estimate
from game.setup.next_match import NextMatch
from game.setup.presets import players_of
from game.table.choices import Choices
from game.text.messages import Message, Problem, msg, nmsg
from game.text.names import rule_name

_WORDS_TO_LEAVE_BLUE = 3
#: Below this share of the pool, people's own cards would seldom come up by chance.
_DROWNED_SHARE = 0.1


@dataclass(frozen=True, slots=True)
class Remedy:
    label: Message
    choices: Choices


@dataclass(frozen=True, slots=True)
class Advice:
    message: Message
    remedies: tuple[Remedy, ...] = ()


def is_christmas_time() -> bool:
    return date.today().month == 12


def card_advice(next_match: NextMatch) -> list[Advice]:
    """The most urgent first."""
    topics = _shortages, _about_own_cards, _children, _christmas
    return [advice for topic in topics for advice in topic(next_match)]


def with_our_cards(next_match: NextMatch, choices: Choices) -> Choices:
    """These choices, with the general packs too. People's own cards then come first, unless they said."""
    ours = next_match.catalogue.deck_names(replace(choices, decks=()))
    decks = tuple(dict.fromkeys((*choices.decks, *ours)))
    return replace(choices, decks=decks, colour=ALL_COLOURS, own_cards=choices.own_cards or Mix.FIRST)


def without_filters(choices: Choices) -> Choices:
    """Levels and themes that suited the last decks may leave nothing of the next."""
    return replace(choices, skipped_levels=frozenset(), skipped_themes=frozenset())


def _shortages(next_match: NextMatch) -> Iterator[Advice]:
    choices, pool, count = next_match.choices, next_match.pool, len(next_match.pool.entries)
    more = with_our_cards(next_match, choices)
    has_more = choices.decks and more.decks != choices.decks
    remedies = (Remedy(msg("Add built-in cards"), more),) if has_more else ()
    if not count:
        if (unfiltered := without_filters(choices)) != choices:
            remedies = (Remedy(msg("All levels and themes"), unfiltered),)
        yield Advice(pool.why_empty, remedies)
        return
    with suppress(Problem):  # Starting the match says what is wrong with the board.
        track = next_match.catalogue.track(choices.board)
        if count >= max(estimate(choices, track).cards, _WORDS_TO_LEAVE_BLUE):
            return
        rule = HouseRule.GENTLE_FINISH
        if count < _WORDS_TO_LEAVE_BLUE and Cell.FINAL in track and rule not in choices.house_rules:
            gentle = Remedy(rule_name(rule), replace(choices, house_rules=choices.house_rules | {rule}))
            stuck = msg("With fewer than three cards, no pawn can leave a blue space.")
            yield Advice(stuck, (*remedies, gentle))
        else:
            repeats = nmsg(
                "With only {n} card, it will repeat during the match.",
                "With only {n} cards, some will repeat during the match.",
                count,
            )
            yield Advice(repeats, remedies)


def _about_own_cards(next_match: NextMatch) -> Iterator[Advice]:
    choices, pool = next_match.choices, next_match.pool
    if pool.undrawable and pool.entries:
        yield Advice(
            nmsg(
                "{n} card is left out: only phones can show its letters.",
                "{n} cards are left out: only phones can show their letters.",
                pool.undrawable,
            )
        )
    if pool.is_mixed and not choices.own_cards and len(pool.own) < _DROWNED_SHARE * len(pool.of_any_level):
        remedies = (
            Remedy(msg("Mine first"), replace(choices, own_cards=Mix.FIRST)),
            Remedy(msg("One card in three"), replace(choices, own_cards=Mix.MIXED)),
        )
        yield Advice(msg("Shuffled in with the rest, your own cards will rarely come up."), remedies)
    if pool.doubles:
        yield Advice(
            nmsg(
                "{n} of your words is also in a built-in deck: your version is used.",
                "{n} of your words are also in built-in decks: your versions are used.",
                pool.doubles,
            )
        )


def _children(next_match: NextMatch) -> Iterator[Advice]:
    choices = next_match.choices
    if any(Help.CHILD in player.help for player in players_of(choices)):
        levels = {entry.level for entry in next_match.pool.entries}
        if "hard" in levels and len(levels) > 1:
            easier = replace(choices, skipped_levels=choices.skipped_levels | {"hard"})
            yield Advice(
                msg("Children also guess the grown-ups’ cards, and some are hard."),
                (Remedy(msg("No hard cards"), easier),),
            )


def _christmas(next_match: NextMatch) -> Iterator[Advice]:
    choices, catalogue = next_match.choices, next_match.catalogue
    if not is_christmas_time():
        return
    names, christmas = catalogue.deck_names(choices), catalogue.pack_named("christmas")
    if christmas not in names and catalogue.pack_named("base") in names:
        remedy = Remedy(msg("Add Christmas"), replace(choices, decks=(*names, christmas)))
        yield Advice(msg("It’s December: the Christmas deck is here!"), (remedy,))
