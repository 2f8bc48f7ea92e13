"""How long a match lasts, and the board and the limit of rounds that make it last as long as wished."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace

from msgspec import Struct

from game.rules.house_rules import HouseRule
from game.rules.match import CHILD_SAND, MAX_ROUNDS
from game.rules.modes.mode import ModeName
from game.rules.modes.together import paces
from game.rules.scoring import FINAL_MINIMUM, GENTLE_MINIMUM
from game.rules.teams import Help
from game.rules.track import Cell, Track
from game.table.choices import Choices

#: The lengths that set-up offers, in minutes.
LENGTHS = (15, 30, 45)

#: The table that every estimate assumes, for a minute of sand.
WORDS, FOULS, PASSES = 4.0, 0.5, 1.0
#: The review, the hops, changing seats and the count.
SECONDS_BETWEEN_TURNS = 30
#: What ties add to a limit, on average.
_TIE_ROUNDS = 0.2


class Estimate(Struct, frozen=True):
    rounds: float
    minutes: float
    cards: int


def estimate(choices: Choices, track: Track) -> Estimate:
    rounds = _rounds_to_finish(choices, track)
    if choices.rounds:
        rounds = min(rounds, choices.rounds + _TIE_ROUNDS)
    turns, sand = rounds * len(choices.teams), _glass_minutes(choices) * _glasses(track)
    # The card in hand when the sand runs out is spent too.
    cards = turns * (sand * (WORDS + FOULS + PASSES) + 1)
    return Estimate(rounds, rounds * _round_minutes(choices, track), round(cards))


def with_limit(choices: Choices, track: Track) -> Choices:
    """With the limit of rounds that gives the wished length on this track."""
    if choices.minutes is None:
        return replace(choices, rounds=None)
    rounds = round(choices.minutes / _round_minutes(choices, track) - _TIE_ROUNDS)
    return replace(choices, rounds=min(max(rounds, 1), MAX_ROUNDS))


def fitted(choices: Choices, tracks: Mapping[str, Track]) -> Choices:
    """With the limit too, on the shortest of these boards that lasts: pawns should end near the finish."""
    for board in sorted(tracks, key=lambda board: len(tracks[board])):
        choices = with_limit(replace(choices, board=board), tracks[board])
        if estimate(replace(choices, rounds=None), tracks[board]).minutes >= 0.9 * (choices.minutes or 0):
            break
    return choices


def left_out(choices: Choices, track: Track) -> int:
    """How many players the match would be over too soon for."""
    turns = max(min(round(estimate(choices, track).rounds), choices.rounds or MAX_ROUNDS), 1)
    return sum(max(len(team.describers) - turns, 0) for team in choices.teams)


def _glass_minutes(choices: Choices) -> float:
    """One glass, with the children's extra sand shared out."""
    describers = [player for team in choices.teams for player in team.describers]
    factor = _mean([CHILD_SAND if Help.CHILD in player.help else 1 for player in describers] or [1])
    return factor * choices.glass_seconds / 60


def _glasses(track: Track) -> float:
    return _mean([cell.glasses for cell in track[:-1]])


def _round_minutes(choices: Choices, track: Track) -> float:
    return len(choices.teams) * (_glass_minutes(choices) * _glasses(track) + SECONDS_BETWEEN_TURNS / 60)


def _rounds_to_finish(choices: Choices, track: Track) -> float:
    glass, rules, teams = _glass_minutes(choices), choices.house_rules, len(choices.teams)
    words, fouls = WORDS * glass, (FOULS + PASSES * (HouseRule.PASS_PENALTY in rules)) * glass
    # A pawn's cells a round, off the blue cells, and how many times a round words move it.
    speed, moves = {
        ModeName.TEAMS: (words + fouls, 1),
        ModeName.TOGETHER: (words, 1),
        ModeName.FREE_FOR_ALL: (2 * words - fouls, 2),
    }[choices.mode]
    speed *= _glasses(track)

    # On blue, turns with too few words count for nothing. Words come as in a Poisson draw.
    least = GENTLE_MINIMUM if HouseRule.GENTLE_FINISH in rules else FINAL_MINIMUM
    chances = [math.exp(-words) * words**found / math.factorial(found) for found in range(least)]
    blue_speed = moves * (words - sum(found * chance for found, chance in enumerate(chances)))
    # A pawn lands some way into the blue cells, at its full speed.
    blue = max(track.count(Cell.FINAL) - words / 2, 0)
    open_cells = len(track) - 1 - blue
    on_blue = blue / blue_speed

    # The luckiest pawn ends the match, and the more there are, the luckier it is.
    luck = 0.72 * math.log(teams)
    rounds = open_cells / speed / (1 + luck / math.sqrt(open_cells))
    rounds += on_blue / (1 + luck * math.sqrt(sum(chances)) * 0.7) + 0.5
    if choices.mode is ModeName.TOGETHER:
        pace = choices.ghost_pace or paces(choices.glass_seconds)[0]
        return min(rounds, (len(track) - 1) / (pace + fouls) + 0.5)
    # Without equal turns, the last round is cut short.
    return rounds + (_TIE_ROUNDS if HouseRule.EQUAL_TURNS in rules else -0.25)


def _mean(values: list[float]) -> float:
    return sum(values) / len(values)  # The statistics module is slow to import.
