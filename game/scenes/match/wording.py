"""The sentences that tell the players what to do next."""

from __future__ import annotations

from game.rules.match import Match
from game.rules.scoring import Move, final_minimum
from game.rules.secrecy import CardView
from game.rules.track import Cell
from game.table.table import Table
from game.text.messages import Message, msg, nmsg
from game.text.names import team_name


def who_describes(table: Table) -> Message:
    team = team_name(table.match.teams[table.match.team])
    if table.describer:
        return msg("{team}, you’re up! {player} describes", team=team, player=table.describer)
    return msg("{team}, you’re up!", team=team)


def call_to_describer(table: Table, card_views: frozenset[CardView]) -> Message:
    player = table.describer or msg("Describer")
    if CardView.WINDOW in card_views:
        return msg("{player}, to the second screen!", player=player)
    if CardView.PHONE in card_views:
        return msg("{player}, take your phone.", player=player)
    return msg("{player}, go and sit with the opponents.", player=player)


def call_to_guessers(card_views: frozenset[CardView]) -> Message:
    if card_views == {CardView.SHARED}:
        return msg("Guessers, backs to the screen!")
    return msg("Guessers, eyes on the TV!")


def cell_effect(table: Table) -> Message:
    match = table.match
    if match.cell is Cell.DOUBLE:
        return msg("Double space: two glasses, twice the time.")
    if match.cell is Cell.SOLO:
        return msg("Solo space: one team-mate guesses alone.")
    if match.cell is Cell.DOUBLE_SOLO:
        return msg("Double solo: two glasses, and one lone guesser.")
    if match.cell is Cell.FINAL:
        return nmsg(
            "Blue space: find {n} word to move on.",
            "Blue space: find {n} words to move on.",
            final_minimum(match),
        )
    if not table.describer and len(match.scored) >= 2:
        return msg("A new describer, and each word found is one space.")
    return msg("Each word found is one space forward.")


def cell_title(cell: Cell) -> Message | None:
    return {
        Cell.DOUBLE: msg("Double time!"),
        Cell.SOLO: msg("Solo!"),
        Cell.DOUBLE_SOLO: msg("Double solo!"),
        Cell.FINAL: msg("Home straight!"),
    }.get(cell)


def outcome(match: Match, move: Move, *, describing: bool) -> Message:
    """How far a pawn goes, or why it does not."""
    if move.held_on_blue and describing:
        return msg("Stuck on blue: {found} of {needed} words", found=move.points, needed=final_minimum(match))
    if move.held_on_blue:
        return msg("Stuck on blue: no gifts")
    if not move.steps:
        return msg("No move")
    if move.start < match.finish <= move.end:
        return msg("To the finish!")
    return nmsg("{n} space forward", "{n} spaces forward", move.steps)


def why_held(match: Match, *, describing: bool) -> Message:
    if describing:
        return nmsg(
            "It takes {n} word in one turn to leave a blue space.",
            "It takes {n} words in one turn to leave a blue space.",
            final_minimum(match),
        )
    return msg("On a blue space, the other team’s fouls and passes do not move a pawn.")


def distance(match: Match, position: int) -> Message:
    if position > match.finish:
        return nmsg("{n} space past the finish", "{n} spaces past the finish", position - match.finish)
    if position == match.finish:
        return msg("At the finish!")
    return nmsg("{n} space to go", "{n} spaces to go", match.finish - position)
