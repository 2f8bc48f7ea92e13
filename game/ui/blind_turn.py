"""What the board says when the card is on phones, and a key or a pad cannot start the turn."""

from __future__ import annotations

from game.table import permissions
from game.table.intents import Source
from game.table.table import Table
from game.text.messages import Message, msg
from game.text.names import team_name


def phone_call(table: Table) -> Message | None:
    """What the phones must do, if no screen would show the describer the card."""
    if not table.describer_is_blind:
        return None
    sides = {seat.side for seat in table.seating.phones if seat.connected}
    holders = {seat.player for seat in table.seating.phones if seat.connected}
    if table.match.team in sides and table.describer and table.describer not in holders:
        return msg("{player} has no phone: a team-mate can lend theirs.", player=table.describer)
    if table.match.team in sides:
        return msg("To start, tap “I’m describing!” on the describer’s phone.")
    if sides:
        return msg("The describer needs a phone: borrow one, or scan the code.")
    return msg("The describer needs a phone: scan the code.")


def start_refusal(table: Table, source: Source) -> Message:
    """Why `Table.start_turn` has just refused."""
    if permissions.may_start(source, table.match) and (call := phone_call(table)):
        return msg("{call} To use the TV instead, pause and choose “Who sees the card”.", call=call)
    team = team_name(table.match.teams[table.match.team])
    return msg("{team}: start the turn with your own gamepad. To change sides, pause the game.", team=team)
