"""Who sees what. The TV, the card window and each phone draw from `view_for` alone."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from game.rules.entry import Entry
from game.rules.match import Match, Phase
from game.rules.modes.mode import Role
from game.rules.turn import Pile


class CardView(StrEnum):
    SHARED = "shared"
    WINDOW = "window"
    PHONE = "phone"


class Viewer(StrEnum):
    #: A screen that the guessers cannot see: the TV behind their backs, the card window, the table phone.
    PRIVATE_SCREEN = "private_screen"
    #: The TV that the guessers face.
    PUBLIC_SCREEN = "public_screen"
    DESCRIBER = "describer"
    OPPONENT = "opponent"
    GUESSER = "guesser"


@dataclass(frozen=True, slots=True)
class View:
    card: Entry | None
    #: How many cards lie on each pile. Their words wait for the review: an undo could bring one back.
    piles: dict[Pile, int]


def tv_viewer(card_views: frozenset[CardView]) -> Viewer:
    return Viewer.PUBLIC_SCREEN if card_views - {CardView.SHARED} else Viewer.PRIVATE_SCREEN


def seat_viewer(match: Match, side: int, *, has_claimed_turn: bool) -> Viewer:
    if match.role(side) is Role.JUDGE:
        return Viewer.OPPONENT
    return Viewer.DESCRIBER if has_claimed_turn and side == match.team else Viewer.GUESSER


def view_for(viewer: Viewer, match: Match, *, sand_runs: bool) -> View:
    """Only the describer and the opponents see the card, and only while the sand runs."""
    turn = match.turn
    may_see = sand_runs and match.phase is Phase.TURN and viewer not in (Viewer.PUBLIC_SCREEN, Viewer.GUESSER)
    piles = {pile: turn.count(pile) if turn else 0 for pile in (Pile.FOUND, Pile.BUZZED, Pile.PASSED)}
    return View(turn.hand if turn and may_see else None, piles)
