"""The reducer: a match and an action in, the next match out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce

from game.rules.actions import (
    Action,
    Ban,
    ChangeTeams,
    Contest,
    EndTurn,
    FileCard,
    Refile,
    Reopen,
    Score,
    StartTurn,
    Undo,
)
from game.rules.match import Match, Phase, Positions, ScoredTurn, Setup
from game.rules.scoring import positions_after
from game.rules.teams import Team
from game.rules.turn import Filing, Pile, Turn


class IllegalAction(ValueError):
    """The rules do not allow this action now."""


@dataclass(frozen=True, slots=True)
class Recording:
    """A match is its set-up plus its actions."""

    setup: Setup
    actions: tuple[Action, ...] = ()

    def replay(self) -> Match:
        return reduce(apply, self.actions, Match.start(self.setup))


def apply(match: Match, action: Action) -> Match:
    match (match.phase, match.turn, action):
        case Phase.READY, None, StartTurn(guesser):
            return _start_turn(match, guesser)
        case Phase.TURN, Turn(hand=card) as turn, FileCard(pile) if card and pile is not Pile.TIMEOUT:
            return _draw(match, replace(turn, filings=(*turn.filings, Filing(card, pile))))
        case Phase.TURN, Turn(filings=(*earlier, last)) as turn, Contest() if last.pile is not Pile.BUZZED:
            return replace(match, turn=replace(turn, filings=(*earlier, replace(last, contested=True))))
        case Phase.TURN, Turn(filings=(*earlier, _)) as turn, Undo():
            return replace(match, turn=replace(turn, filings=tuple(earlier)))
        case Phase.TURN, Turn(hand=card) as turn, EndTurn() if card:
            ended = replace(turn, filings=(*turn.filings, Filing(card, Pile.TIMEOUT)))
            return replace(match, phase=Phase.REVIEW, turn=ended)
        case Phase.REVIEW, Turn() as turn, Refile(index, pile) if 0 <= index < len(turn.filings):
            return _refile(match, turn, index, pile)
        case Phase.REVIEW, Turn() as turn, Ban(index, banned) if 0 <= index < len(turn.filings):
            return _ban(match, turn.filings[index], banned)
        case Phase.REVIEW, Turn() as turn, Score(positions):
            return _score(match, turn, positions or positions_after(match, turn))
        case _, _, Reopen() if match.can_reopen:
            last_scored = match.scored[-1]
            undone = replace(match, positions=last_scored.before, scored=match.scored[:-1])
            return replace(undone, phase=Phase.REVIEW, turn=last_scored.turn)
        case Phase.READY | Phase.REVIEW, _, ChangeTeams(teams) if all(team.is_playable for team in teams):
            return replace(match, teams=tuple(_changed(match, side, team) for side, team in enumerate(teams)))
    raise IllegalAction(f"{action} during {match.phase}")


def _changed(match: Match, side: int, new: Team) -> Team:
    """The team after people have come and gone. Whoever described last does not go again."""
    team = match.teams[side].succeeded_by(new)
    turns = (*(each.turn for each in match.scored), match.turn)
    described = [turn.describer for turn in turns if turn and turn.team == side]
    return team.rotated() if described[-1:] == [team.describer] else team


def _start_turn(match: Match, guesser: str | None) -> Match:
    team = match.teams[match.team]
    candidates = team.guessers if match.cell.is_solo else ()
    if guesser is not None and guesser not in candidates:
        raise IllegalAction(f"{guesser} cannot be the lone guesser")
    turn = Turn(match.team, team.describer, guesser or next(iter(candidates), None))
    # The rotation moves on now, not at scoring, so that reopening a turn cannot disturb it.
    teams = tuple(each.rotated() if side == match.team else each for side, each in enumerate(match.teams))
    return _draw(replace(match, teams=teams, phase=Phase.TURN), turn)


def _draw(match: Match, turn: Turn) -> Match:
    """Put a card in the hand. With none left, the turn ends."""
    if turn.hand:
        return replace(match, turn=turn)
    drawn = match.pack.draw(lambda entry: entry not in turn.drawn)
    if drawn is None:
        return replace(match, phase=Phase.REVIEW, turn=turn)
    entry, pack = drawn
    return replace(match, pack=pack, turn=replace(turn, drawn=(*turn.drawn, entry)))


def _refile(match: Match, turn: Turn, index: int, pile: Pile) -> Match:
    filings = list(turn.filings)
    filings[index] = replace(filings[index], pile=pile)
    return replace(match, turn=replace(turn, filings=tuple(filings)))


def _ban(match: Match, filing: Filing, banned: bool) -> Match:
    if banned and not match.pack.may_ban(filing.entry):
        raise IllegalAction("the last card cannot be banned")
    keys = match.pack.banned | {filing.entry.key} if banned else match.pack.banned - {filing.entry.key}
    return replace(match, pack=replace(match.pack, banned=keys))


def _score(match: Match, turn: Turn, positions: Positions) -> Match:
    if min(positions) < 0:
        raise IllegalAction("a pawn cannot stand before Départ")
    scored = (*match.scored, ScoredTurn(turn, match.positions))
    match = replace(match, positions=positions, scored=scored, turn=None)
    return replace(match, phase=Phase.OVER if match.setup.mode.is_over(match) else Phase.READY)
