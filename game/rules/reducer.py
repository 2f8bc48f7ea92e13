"""The reducer: a match and an action in, the next match out."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce

from game.rules.actions import (
    Action,
    Ban,
    ChangeOptions,
    ChangeTeams,
    ChooseDescriber,
    Contest,
    EndTurn,
    FileCard,
    LimitRounds,
    Refile,
    Reopen,
    Score,
    StartTurn,
    Undo,
)
from game.rules.dealing import Request
from game.rules.entry import CHILD_FORBIDDEN, Entry
from game.rules.match import Match, Phase, Positions, ScoredTurn, Setup
from game.rules.scoring import positions_after
from game.rules.teams import Help, Team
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
        case Phase.READY | Phase.REVIEW, _, ChangeTeams(teams) if _may_replace(match, teams):
            return replace(match, teams=tuple(_changed(match, side, team) for side, team in enumerate(teams)))
        case Phase.READY, None, ChooseDescriber(name) if name in (p.name for p in match.possible_describers):
            team = match.teams[match.team]
            return _with_playing_team(match, replace(team, next_up=team.names.index(name)))
        case Phase.READY | Phase.REVIEW, _, ChangeOptions(glass, levels, words) if glass > 0 and words >= 0:
            setup = replace(match.setup, glass_seconds=glass, skipped_levels=levels, forbidden=words)
            return replace(match, setup=setup)
        case Phase.READY | Phase.TURN | Phase.REVIEW, _, LimitRounds(rounds) if rounds is None or rounds > 0:
            return replace(match, setup=replace(match.setup, rounds=rounds))
    raise IllegalAction(f"{action} during {match.phase}")


def _may_replace(match: Match, teams: tuple[Team, ...]) -> bool:
    """The pawns are fixed for the match."""
    return len(teams) == len(match.teams) and match.mode.can_play(teams)


def _changed(match: Match, side: int, new: Team) -> Team:
    """The team after people have come and gone. Whoever described last does not go again."""
    team = match.teams[side].succeeded_by(new)
    return team.rotated() if team.describer and team.describer.name == match.last_describer(side) else team


def _with_playing_team(match: Match, team: Team) -> Match:
    return replace(match, teams=(*match.teams[: match.team], team, *match.teams[match.team + 1 :]))


def _start_turn(match: Match, guesser: str | None) -> Match:
    team = match.teams[match.team]
    candidates = team.guessers if match.cell.is_solo else ()
    if guesser is not None and guesser not in candidates:
        raise IllegalAction(f"{guesser} cannot be the lone guesser")
    turn = Turn(
        match.team, match.describer, guesser or next(iter(candidates), None), match.slot, match.seconds
    )
    # The rotation moves on now, not at scoring, so that reopening a turn cannot disturb it.
    return _draw(replace(_with_playing_team(match, team.rotated()), phase=Phase.TURN, turn=turn), turn)


def card_request(match: Match) -> Request:
    """What the turn being played, or about to be, needs of its next card."""
    turn, describer = match.turn, match.describer
    # On a solo cell too, since an author's silence or laughter would give the card away.
    guessers = {*match.teams[match.guessing_team].names} - {describer and describer.name}
    return Request(turn.drawn if turn else (), match.helps(Help.CHILD), guessers, match.setup.skipped_levels)


def next_card(match: Match) -> Entry | None:
    """The card that the turn would be dealt next, as it would show."""
    entry = next(match.pack.upcoming(card_request(match)), None)
    return entry and _as_played(entry, match)


def _as_played(entry: Entry, match: Match) -> Entry:
    """With the forbidden words that are in play."""
    most = match.setup.forbidden
    count = min(most, CHILD_FORBIDDEN) if match.helps(Help.CHILD) else most
    return replace(entry, forbidden=entry.forbidden[:count])


def _draw(match: Match, turn: Turn) -> Match:
    """Put a card in the hand. With none left, the turn ends."""
    match = replace(match, turn=turn)
    if turn.hand:
        return match
    drawn = match.pack.draw(card_request(match))
    if drawn is None:
        return replace(match, phase=Phase.REVIEW)
    entry, pack = drawn
    entry = _as_played(entry, match)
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
    if len(positions) != len(match.positions) or min(positions) < 0:
        raise IllegalAction("each pawn stands on Départ or after it")
    scored = (*match.scored, ScoredTurn(turn, match.positions))
    match = replace(match, positions=positions, scored=scored, turn=None)
    return replace(match, phase=Phase.OVER if match.mode.is_over(match) else Phase.READY)
