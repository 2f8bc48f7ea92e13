"""One guest list: a name typed on a phone is a player of a team, and the phone follows its player."""

from __future__ import annotations

import contextlib
from dataclasses import replace

from game.phones import seats
from game.phones.room import Room
from game.rules.modes import MODES
from game.rules.teams import Help, Player, Team
from game.table.choices import MAX_PLAYERS, PAWNS
from game.table.seating import Seated
from game.text.messages import Problem, msg

Teams = tuple[Team, ...]


def as_listed(room: Room, name: str) -> str:
    """The list's own spelling of a name that is on it."""
    return next((listed for listed in room.sides if listed.casefold() == name.casefold()), name)


def smallest_team(room: Room) -> int | None:
    """When each plays for themselves, a free pawn; before the match that may be a new one."""
    sizes = [len(team.players) for team in room.teams]
    for seat in room.seating.phones:
        if seat.side is not None and seat.side < len(sizes) and seat.player not in room.sides:
            sizes[seat.side] += 1
    side = sizes.index(min(sizes))
    if not (room.is_free_for_all and sizes[side]):
        return side
    return len(sizes) if room.table is None and len(sizes) + 1 in MODES[room.mode].team_counts else None


def has_room_at_the_rematch(room: Room) -> bool:
    staying = sum(not team.has_left for team in room.teams) + len(room.newcomers)
    return room.is_free_for_all and room.table is not None and staying + 1 in MODES[room.mode].team_counts


def with_pawn(teams: Teams, side: int) -> Teams:
    """With one more team, if `side` is past the last."""
    free = (pawn for pawn in PAWNS if all(team.pawn != pawn for team in teams))
    return teams if side < len(teams) else (*teams, Team(pawn=next(free)))


def with_player(room: Room, name: str, side: int, instead_of: str = "") -> Teams:
    """The teams with `name` on that side. `instead_of` is its old spelling. Raises Problem."""
    old = instead_of if instead_of in room.sides and name not in room.sides else name
    everybody = (*(player for team in room.teams for player in team.players), *room.known)
    player = Player(name, next((each.help for each in everybody if each.name == old), frozenset()))
    teams = list(with_pawn(room.teams, side))
    if room.sides.get(old) != side:
        teams = [without(team, old) for team in teams]
    team = teams[side]
    players = tuple(player if each.name == old else each for each in team.players)
    teams[side] = replace(team, players=players if old in team.names else (*players, player))
    if room.is_free_for_all:
        if len(teams[side].players) > 1:
            raise Problem(msg("That pawn is {name}’s. Pick a free one.", name=team.names[0]))
        alone = Player(name, player.help - {Help.GUESSES_ONLY})
        stays_out = team.has_left and not has_room_at_the_rematch(room)
        teams[side] = replace(team, name=name, players=(alone,), has_left=stays_out)
    if sum(len(team.players) for team in teams) > MAX_PLAYERS:
        raise Problem(msg("The list is full: there is room for {number} names.", number=MAX_PLAYERS))
    if not all(team.is_playable for team in teams):
        raise Problem(msg("That would leave a team with nobody to describe."))
    return tuple(teams)


def without_player(room: Room, name: str) -> Teams:
    """A pawn that is racing keeps its name, and a team its only describer."""
    teams = tuple(without(team, name) for team in room.teams)
    is_racing = room.is_free_for_all and room.table is not None
    return room.teams if is_racing or not all(team.is_playable for team in teams) else teams


def without(team: Team, name: str) -> Team:
    if name not in team.names:
        return team
    players = tuple(player for player in team.players if player.name != name)
    return team.succeeded_by(replace(team, name="" if team.name == name else team.name, players=players))


def with_next_newcomer(room: Room) -> Teams | None:
    """The teams with one more of the guests who sat down while the list could not change, if any."""
    for name, seat in room.seats.items() if room.teams_may_change else ():
        side = seat.side
        if seat.connected and side is not None and side < len(room.teams) and room.sides.get(name) != side:
            with contextlib.suppress(Problem):
                return with_player(room, name, side)
    return None


def follow_players(before: Room, room: Room) -> None:
    """Move, rename or unseat the phones whose players were moved, renamed or removed on the TV."""
    is_same_list = room.table is before.table and room.mode is before.mode
    for name, seat in room.seats.items() if not room.in_turn else ():
        was, side = before.sides.get(name), room.sides.get(name)
        if side is not None and side not in (was, seat.side):
            moved = replace(seat, side=side)
            room.seating.put(moved, *([Seated(moved, side)] if seat.connected else []))
        elif side is None and was is not None and is_same_list:
            if new_name := _corrected(name, was, before, room):
                room.seating.put(replace(seat, player=new_name))
            else:
                seats.leave(room.seating, seat)


def _corrected(name: str, side: int, before: Room, room: Room) -> str | None:
    """The new name that stands where `name` stood."""
    names, place = (
        room.teams[side].names if side < len(room.teams) else (),
        before.teams[side].names.index(name),
    )
    return names[place] if place < len(names) and names[place] not in before.sides else None
