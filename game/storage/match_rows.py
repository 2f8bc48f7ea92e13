"""A match's set-up and actions as JSON rows, and back to a recording that is sure to replay."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TypedDict

from game.rules import actions as act
from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.match import Match, Phase, Setup
from game.rules.reducer import IllegalAction, apply
from game.rules.teams import Team
from game.rules.track import Cell
from game.storage.choices import TEAM_COUNT, GlassSeconds, TeamIndex
from game.storage.jsonl import LoadedRows
from game.storage.validation import Text, convert, require, to_json
from game.table.choices import PAWNS

#: The names are part of the format: they stay, whatever the classes come to be called.
_ACTIONS: dict[str, type] = {
    "start": act.StartTurn,
    "file": act.FileCard,
    "contest": act.Contest,
    "undo": act.Undo,
    "end": act.EndTurn,
    "refile": act.Refile,
    "ban": act.Ban,
    "score": act.Score,
    "reopen": act.Reopen,
    "teams": act.ChangeTeams,
}
_ACTION_NAMES = {kind: name for name, kind in _ACTIONS.items()}


class _SetupRow(TypedDict):
    """The fields of `Setup` that are stored, in the file's order. The others take their defaults."""

    teams: tuple[Team, ...]
    track: tuple[Cell, ...]
    first_team: TeamIndex
    glass_seconds: GlassSeconds
    house_rules: frozenset[HouseRule]


class _EntryRow(NamedTuple):
    word: Text
    forbidden: tuple[Text, ...]
    colour: Text | None
    level: Text | None
    theme: Text | None


def encode_action(action: act.Action) -> dict[str, Any]:
    return {"do": _ACTION_NAMES[type(action)], **to_json(action)}


def decode_action(row: Any) -> act.Action:
    action: act.Action = convert(row, _ACTIONS[row["do"]])
    if isinstance(action, act.ChangeTeams):
        _check_teams(action.teams)
    elif isinstance(action, act.Score) and action.positions is not None:
        require(len(action.positions) == TEAM_COUNT and min(action.positions) >= 0)
    return action


def encode_setup(setup: Setup) -> Iterator[object]:
    yield {field: to_json(getattr(setup, field)) for field in _SetupRow.__annotations__}
    for entry in setup.entries:
        yield [getattr(entry, field) for field in _EntryRow._fields]


def decode_setup(rows: LoadedRows) -> tuple[Setup, int | None] | None:
    """The set-up with every entry that is left, and the place of the first lost one, if any."""
    setup = rows.row(0, _decode_setup_row)
    entries = rows.rows_from(1, _decode_entry)
    if setup is None or not any(entries):
        rows.mark_bad(1)
        return None
    first_lost = next((place for place, entry in enumerate(entries) if entry is None), None)
    return replace(setup, entries=tuple(filter(None, entries))), first_lost


def legal_prefix(
    setup: Setup, actions: list[act.Action | None], first_lost_entry: int | None
) -> tuple[act.Action, ...]:
    """The actions up to the first that is lost, illegal, or would deal another card than it did."""
    match = Match.start(setup)
    kept = []
    for action in actions:
        if action is None:
            break
        try:
            after = apply(match, action)
        except IllegalAction:
            break
        ran_out = isinstance(action, act.StartTurn | act.FileCard) and after.phase is Phase.REVIEW
        if first_lost_entry is not None and (ran_out or after.pack.cursor > first_lost_entry):
            break
        match = after
        kept.append(action)
    return tuple(kept)


def _decode_setup_row(row: object) -> Setup:
    setup = Setup(entries=(), **convert(row, _SetupRow))
    track = setup.track
    require(len(track) >= 3 and track[0] is Cell.START and track[-1] is Cell.FINISH)
    require(not {Cell.START, Cell.FINISH} & set(track[1:-1]))
    _check_teams(setup.teams)
    return setup


def _check_teams(teams: tuple[Team, ...]) -> None:
    require(len(teams) == TEAM_COUNT)
    for team in teams:
        require(team.is_playable and team.pawn in ("", *PAWNS))
        require(0 <= team.next_up < max(len(team.players), 1))
        require("\0" not in "".join((team.name, *team.players)))


def _decode_entry(row: object) -> Entry:
    entry = Entry(*convert(row, _EntryRow))
    require(entry.word)
    return entry
