"""What the host has to say at each moment of a match.

A cue is a topic of `assets/source/sounds/lines`, with its pawn or score if it has one: `up/cat`, `score/3`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.audio.cues import is_near_finish, streaks
from game.rules.match import Match, Positions
from game.rules.modes.mode import ModeName
from game.rules.modes.together import GHOST_PAWN
from game.rules.scoring import FINAL_MINIMUM, Cause, Move, final_minimum, fouls
from game.rules.secrecy import CardView
from game.rules.teams import Help
from game.rules.track import Cell
from game.rules.turn import Turn

Cues = Iterator[str]
Views = frozenset[CardView]

#: Higher scores share their lines.
TOP_SCORE = 12
STREAK = 4
#: How far behind a new leader must have been.
COMEBACK = 4

_ABOUT = {ModeName.TOGETHER: "about_together", ModeName.FREE_FOR_ALL: "about_free_for_all"}
_CELLS = {Cell.DOUBLE: "double", Cell.SOLO: "solo", Cell.DOUBLE_SOLO: "double_solo"}


def greeting(match: Match) -> Cues:
    yield "welcome_back" if match.scored else "welcome"
    if not match.scored and match.setup.mode in _ABOUT:
        yield _ABOUT[match.setup.mode]


def before_turn(match: Match, views: Views) -> Cues:
    """Who plays, under which special rules, and who goes where."""
    limit = match.setup.rounds
    if limit and match.round >= limit and _opens_round(match):
        yield "last_round" if match.round == limit else "extra_round"
    yield who_is_up(match)
    if match.guessing_team != match.team:
        yield _about("guesses", match, match.guessing_team)
    if match.cell in _CELLS:
        yield _CELLS[match.cell]
    elif match.cell is Cell.FINAL:
        yield "blue" if final_minimum(match) == FINAL_MINIMUM else "gentle_blue"
    if match.twist:
        yield f"twist_{match.twist.name.lower()}"
    if match.helps(Help.CHILD):
        yield "child"
    if CardView.WINDOW in views:
        yield "take_screen"
    elif CardView.PHONE in views:
        yield "take_phone"
    elif match.guessing_team == match.team:
        yield "join_judges" if match.judges else "one_looks"


def who_is_up(match: Match) -> str:
    return _about("up", match, match.team)


def during_count(match: Match, views: Views) -> str:
    """Together, the team's name would send the describer round too."""
    by_name = _backs_are_turned(views) and match.judges
    return _about("turn_round", match, match.guessing_team) if by_name else "get_set"


def end_of_turn(turn: Turn, views: Views, *, out_of_sand: bool) -> Cues:
    yield "time_up" if out_of_sand else "no_cards"
    if _backs_are_turned(views):
        yield "turn_back"
    if any(filing.contested for filing in turn.filings):
        yield "contested"


def score(turn: Turn) -> str:
    if not turn.found:
        return "blank"
    return f"score/{turn.found}" if turn.found <= TOP_SCORE else "huge_score"


def verdict(turn: Turn) -> Cues:
    yield score(turn)
    if max(streaks(turn)) >= STREAK:
        yield "streak"


def after_moves(match: Match, moves: Sequence[Move]) -> Cues:
    """Why the pawns move as they do, and where that leaves the race. The winner is named later."""
    if match.winner is None:
        yield from _reasons(match, moves)
        yield from _standing(match)
        yield from _milestone(match, moves)


def victory(match: Match) -> Cues:
    assert match.winner is not None
    yield _about("wins", match, match.winner)
    if not ghost_has_won(match) and any(pawn.pawn == GHOST_PAWN for pawn in match.pawns):
        yield "ghost_beaten"
    yield "farewell"


def ghost_has_won(match: Match) -> bool:
    return match.winner is not None and match.pawns[match.winner].pawn == GHOST_PAWN


def _reasons(match: Match, moves: Sequence[Move]) -> Cues:
    if any(move.held_on_blue and move.cause is not Cause.GIFT for move in moves):
        yield "held"
    penalties = fouls(match, match.scored[-1].turn)
    for move in moves:
        match move.cause:
            case Cause.GIFT if move.held_on_blue:
                yield "held_gift"
            case Cause.GIFT if move.steps:
                yield _about("gift", match, move.team)
            case Cause.GUESSED if penalties and move.points and not moves[0].held_on_blue:
                yield "fouls_cost"
            case Cause.GHOST:
                yield "ghost_gains" if penalties else "ghost_moves"


def _standing(match: Match) -> Cues:
    """Given when the lead changes, and after each round."""
    leader, before = _leader(match, match.positions), _leader(match, match.scored[-1].before)
    if not any(match.positions) or (leader == before and not _opens_round(match)):
        return
    if leader is None:
        yield "level"
        return
    if leader < len(match.teams) and _worst_deficit(match, leader) >= COMEBACK:
        yield "comeback"
    yield _about("leads", match, leader)


def _worst_deficit(match: Match, pawn: int) -> int:
    """How far behind it has been at the start of a round, since it last led."""
    worst = 0
    for scored in reversed(match.scored):
        if _leader(match, scored.before) == pawn:
            break
        if scored.turn.slot % len(match.teams) == 0:
            worst = max(worst, max(scored.before) - scored.before[pawn])
    return worst


def _milestone(match: Match, moves: Sequence[Move]) -> Cues:
    before, after = max(match.scored[-1].before), max(match.positions)
    nearing = [m.team for m in moves if is_near_finish(match, m.end) and not is_near_finish(match, m.start)]
    if before < match.finish <= after:
        yield "arrived"
    elif nearing:
        yield from (_about("near_finish", match, pawn) for pawn in nearing)
    elif before < match.finish / 2 <= after:
        yield "halfway"


def _leader(match: Match, positions: Positions) -> int | None:
    furthest = max(positions[pawn] for pawn in match.racing)
    leaders = [pawn for pawn in match.racing if positions[pawn] == furthest]
    return leaders[0] if len(leaders) == 1 else None


def _opens_round(match: Match) -> bool:
    """Whether the next turn is a round's first."""
    return not match.scored or match.round > match.round_of(match.scored[-1].turn.slot)


def _backs_are_turned(views: Views) -> bool:
    return views <= {CardView.SHARED}


def _about(topic: str, match: Match, pawn: int) -> str:
    """The racing ghost is no team, and has topics of its own."""
    name = match.pawns[pawn].pawn
    return f"ghost_{topic}" if name == GHOST_PAWN else f"{topic}/{name}"
