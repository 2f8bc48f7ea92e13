"""The sentences that tell the players what to do next."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.house_rules import HouseRule
from game.rules.match import Match
from game.rules.scoring import Cause, Move, final_minimum, fouls
from game.rules.secrecy import CardView
from game.rules.track import Cell
from game.table.table import Table
from game.text.messages import Message, msg, nmsg
from game.text.names import team_name


class Call(NamedTuple):
    """What some of the room must do before a turn."""

    icon: str
    words: Message
    #: None when it is for several teams.
    team: int | None
    #: The same without a team's name, for where a long one has no room.
    briefly: Message | None = None


def who_describes(table: Table) -> Message:
    match = table.match
    team, partner = team_name(match.teams[match.team]), match.teams[match.guessing_team]
    if match.guessing_team != match.team:
        if table.describer and partner.players:
            return msg("{player} describes to {guesser}", player=table.describer, guesser=team_name(partner))
        return msg("{team}, you’re up! Your partner: {guesser}", team=team, guesser=team_name(partner))
    if table.describer:
        return msg("{team}, you’re up! {player} describes", team=team, player=table.describer)
    return msg("{team}, you’re up!", team=team)


def calls(table: Table) -> list[Call]:
    """To the describer, to the guessers, and to the judges if there are any."""
    match, views = table.match, table.card_views.in_use
    place = "screen" if CardView.WINDOW in views else "phone" if CardView.PHONE in views else "seat"
    look = "turn_round" if views == {CardView.SHARED} else "screen"
    made = [
        Call(place, call_to_describer(table, views), match.team),
        Call(look, who_turns_round(match, views), match.guessing_team, _turn_round(msg("Guessers"), views)),
    ]
    if watch := who_watches(match):
        judge = match.judges[0] if len(match.judges) == 1 else None
        made.append(Call("eye", watch, judge, msg("{team}, watch the card!", team=msg("Opponents"))))
    return made


def call_to_describer(table: Table, card_views: frozenset[CardView]) -> Message:
    match, player = table.match, table.describer or msg("Describer")
    if CardView.WINDOW in card_views:
        return msg("{player}, to the second screen!", player=player)
    if CardView.PHONE in card_views:
        return msg("{player}, take your phone.", player=player)
    if not match.judges or match.guessing_team != match.team:
        return msg("{player}, face the screen!", player=player)
    return msg("{player}, join the opponents!", player=player)


def who_turns_round(match: Match, card_views: frozenset[CardView]) -> Message:
    """The guessers, by name, since everybody else must see the card."""
    team = match.teams[match.guessing_team]
    guessers = team.guessers if match.guessing_team == match.team else team.names
    if len(guessers) == 1 and card_views == {CardView.SHARED}:
        return msg("{player}, turn your back!", player=guessers[0])
    return _turn_round(guessers[0] if len(guessers) == 1 else team_name(team), card_views)


def _turn_round(who: Message | str, card_views: frozenset[CardView]) -> Message:
    if card_views != {CardView.SHARED}:
        return msg("{team}, eyes on the TV!", team=who)
    return msg("{team}, backs to the screen!", team=who)


def who_watches(match: Match) -> Message | None:
    if not match.judges:
        return None
    who = team_name(match.teams[match.judges[0]])
    if len(match.judges) > 1:
        who = msg("The other teams") if match.guessing_team == match.team else msg("Everybody else")
    return msg("{team}, watch the card!", team=who)


def round_name(match: Match, number: int | None = None) -> Message:
    """The round being played, unless `number` gives another."""
    number, limit = number or match.round, match.setup.rounds
    if limit is None:
        return msg("Round {number}", number=number)
    if number < limit:
        return msg("Round {number} of {limit}", number=number, limit=limit)
    return msg("Last round!") if number == limit else msg("Tie-break!")


def cell_effect(table: Table) -> Message:
    match = table.match
    if match.cell is Cell.DOUBLE:
        return msg("Double space: twice the time.")
    if match.cell is Cell.SOLO:
        return msg("Solo space: one team-mate guesses alone.")
    if match.cell is Cell.DOUBLE_SOLO:
        return msg("Double solo: twice the time, one guesser.")
    if match.cell is Cell.FINAL:
        return nmsg(
            "Blue space: find {n} word to move on.",
            "Blue space: find {n} words to move on.",
            final_minimum(match),
        )
    if match.guessing_team != match.team:
        return msg("Each word found moves you both.")
    if not table.describer and match.round > 1:
        return msg("A new describer, and each word found is one space.")
    if not match.judges:
        return msg("One space per word. Buzz your own fouls!")
    return msg("Each word found is one space forward.")


def cell_title(cell: Cell) -> Message | None:
    return {
        Cell.DOUBLE: msg("Twice the time!"),
        Cell.SOLO: msg("Solo!"),
        Cell.DOUBLE_SOLO: msg("Double solo!"),
        Cell.FINAL: msg("Home straight!"),
    }.get(cell)


def move_outcome(match: Match, move: Move) -> Message:
    """How far a pawn goes, or why it does not."""
    if move.held_on_blue and move.cause is Cause.GIFT:
        return msg("On blue: no free moves")
    if move.held_on_blue:
        return msg("Stuck on blue: {found} of {needed} words", found=move.points, needed=final_minimum(match))
    if not move.steps:
        return msg("No move")
    if move.start < match.finish <= move.end:
        return msg("To the finish!")
    return nmsg("{n} space forward", "{n} spaces forward", move.steps)


def move_sum(match: Match, move: Move) -> Message:
    """In the review: what makes up the move, unless a blue cell or the finish has the last word."""
    assert match.turn
    is_fouled = move.cause is Cause.DESCRIBED and move.steps < move.points
    if move.held_on_blue or move.end >= match.finish or not (move.steps or is_fouled):
        return move_outcome(match, move)
    count = fouls(match, match.turn)
    lost = nmsg("{n} foul", "{n} fouls", count)
    if match.plays(HouseRule.PASS_PENALTY):
        lost = nmsg("{n} penalty", "{n} penalties", count)
    if move.cause is Cause.GHOST:
        pace = msg("Pace: {pace}", pace=match.setup.ghost_pace)
        return msg("{pace}\n+ {fouls}", pace=pace, fouls=lost) if count else pace
    if move.cause is Cause.GIFT:
        return msg("Opponents:\n{fouls}", fouls=lost)
    if is_fouled:
        return nmsg("{n} word\n− {fouls}", "{n} words\n− {fouls}", move.points, fouls=lost)
    return nmsg("{n} word found", "{n} words found", move.points)


def move_reason(match: Match, move: Move) -> Message:
    if move.held_on_blue and move.cause is Cause.GIFT:
        return msg("On a blue space, the other team’s fouls and passes do not move a pawn.")
    if move.held_on_blue:
        return nmsg(
            "It takes {n} word in one turn to leave a blue space.",
            "It takes {n} words in one turn to leave a blue space.",
            final_minimum(match),
        )
    if move.cause is Cause.GHOST:
        return nmsg(
            "He glides {n} space a turn, and one more for each foul.",
            "He glides {n} spaces a turn, and one more for each foul.",
            match.setup.ghost_pace,
        )
    if move.cause is Cause.GIFT:
        return msg("A gift from the other team.")
    if move.cause is Cause.GUESSED:
        return msg("One space for each word guessed.")
    if move.steps < move.points and move.end < match.finish:
        return msg("One space for each word found, minus fouls.")
    return msg("One space for each word found.")


def distance(match: Match, position: int, *, short: bool = False) -> Message:
    if position > match.finish:
        return msg("Finish + {number}", number=position - match.finish)
    if position == match.finish:
        return msg("At the finish!")
    if short:
        return msg("{number} to go", number=match.finish - position)
    return nmsg("{n} space to go", "{n} spaces to go", match.finish - position)
