"""All that set-up has to say about the next match: its cards, its blue cells and its length."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from game.rules.house_rules import HouseRule
from game.rules.match import DEFAULT_GLASS_SECONDS
from game.rules.track import Cell
from game.setup.card_advice import Advice, Remedy, card_advice
from game.setup.lengths import left_out
from game.setup.next_match import NextMatch
from game.text.messages import msg, nmsg
from game.text.names import rule_name


def match_advice(next_match: NextMatch) -> list[Advice]:
    """The most urgent first."""
    return [*_short_match(next_match), *_blue_cells(next_match), *card_advice(next_match)]


def _short_match(next_match: NextMatch) -> Iterator[Advice]:
    if count := left_out(next_match.choices, next_match.track):
        yield Advice(
            nmsg(
                "At this length, {n} player would not get to describe.",
                "At this length, {n} players would not get to describe.",
                count,
            )
        )


def _blue_cells(next_match: NextMatch) -> Iterator[Advice]:
    choices, rule = next_match.choices, HouseRule.GENTLE_FINISH
    is_hard = {"medium", "hard"} <= choices.skipped_levels or choices.glass_seconds < DEFAULT_GLASS_SECONDS
    if is_hard and Cell.FINAL in next_match.track and rule not in choices.house_rules:
        yield Advice(
            msg(
                "Blue spaces take three words in one turn: try the house rule “{rule}”.", rule=rule_name(rule)
            ),
            (Remedy(rule_name(rule), replace(choices, house_rules=choices.house_rules | {rule})),),
        )
