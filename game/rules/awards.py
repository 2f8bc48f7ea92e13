"""The figures of a match, for the victory screen and the house records."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from game.rules.match import Match
from game.rules.turn import Pile


@dataclass(frozen=True, slots=True)
class Feat:
    """`player` is None when the team named nobody."""

    team: int
    player: str | None
    count: int


def best_turn(match: Match) -> Feat | None:
    feats = (Feat(each.turn.team, each.turn.describer_name, each.turn.found) for each in match.scored)
    return max((feat for feat in feats if feat.count), key=lambda feat: feat.count, default=None)


def most_on_pile(match: Match, pile: Pile) -> Feat | None:
    """The describer with the most cards on `pile`, over the whole match."""
    totals: Counter[tuple[int, str | None]] = Counter()
    for each in match.scored:
        totals[each.turn.team, each.turn.describer_name] += each.turn.count(pile)
    for (team, player), count in (+totals).most_common(1):
        return Feat(team, player, count)
    return None
