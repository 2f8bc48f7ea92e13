"""A match's set-up and actions as JSON rows, and back to a recording that is sure to replay."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from game.rules import actions as act
from game.rules.dealing import Extras, Mix
from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.match import Match, Phase, Setup
from game.rules.modes import MODES
from game.rules.modes.mode import ModeName
from game.rules.reducer import IllegalAction, apply
from game.rules.teams import Team
from game.rules.track import Cell
from game.rules.twists import Twist
from game.storage.choices import ForbiddenCount, GhostPace, GlassSeconds, Rounds, TeamIndex
from game.storage.jsonl import LoadedRows
from game.storage.players import with_player_objects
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
    "describer": act.ChooseDescriber,
    "options": act.ChangeOptions,
    "rounds": act.LimitRounds,
}
_ACTION_NAMES = {kind: name for name, kind in _ACTIONS.items()}


class _SetupRow(TypedDict):
    """The fields of `Setup` that are stored, in the file's order. Version 1 had the first five."""

    teams: tuple[Team, ...]
    track: tuple[Cell, ...]
    first_team: TeamIndex
    glass_seconds: GlassSeconds
    house_rules: frozenset[HouseRule]
    mode: NotRequired[ModeName]
    ghost_pace: NotRequired[GhostPace]
    rounds: NotRequired[Rounds | None]
    forbidden: NotRequired[ForbiddenCount]
    skipped_levels: NotRequired[frozenset[Text]]
    twists: NotRequired[tuple[Twist, ...]]


class _EntryRow(NamedTuple):
    word: Text
    forbidden: tuple[Text, ...]
    colour: Text | None
    level: Text | None
    theme: Text | None
    adults_only: bool = False
    authors: tuple[Text, ...] = ()
    #: The list of `Extras` that it belongs to, if any.
    extra: Literal["", "guests", "own", "children"] = ""


def encode_action(action: act.Action) -> dict[str, Any]:
    return {"do": _ACTION_NAMES[type(action)], **to_json(action)}


def decode_action(row: Any) -> act.Action:
    action: act.Action = convert(with_player_objects(row), _ACTIONS[row["do"]])
    if isinstance(action, act.ChangeTeams):
        _check_teams(action.teams)
    return action


def encode_setup(setup: Setup) -> Iterator[object]:
    """The extras come before the entries, so that a loss among them puts every entry in doubt."""
    extras = setup.extras
    fields = {field: to_json(getattr(setup, field)) for field in _SetupRow.__annotations__}
    yield fields | {"guests_mix": extras.guests_mix, "own_mix": extras.own_mix}
    lists = {"guests": extras.guests, "own": extras.own, "children": extras.children, "": setup.entries}
    for extra, entries in lists.items():
        for entry in entries:
            rare = [entry.adults_only, entry.authors, extra]
            yield [
                entry.word,
                entry.forbidden,
                entry.colour,
                entry.level,
                entry.theme,
                *(rare if any(rare) else ()),
            ]


def decode_setup(rows: LoadedRows) -> tuple[Setup, int | None] | None:
    """The set-up with every entry that is left, and the place of the first lost one, if any."""
    setup, first_lost = rows.row(0, _decode_setup_row), None
    lists: dict[str, list[Entry]] = defaultdict(list)
    for row in rows.rows_from(1, _decode_entry):
        if row:
            lists[row[0]].append(row[1])
        elif first_lost is None:
            first_lost = len(lists[""])
    if setup is None or not lists[""]:
        rows.mark_bad(1)
        return None
    guests, own, children = (tuple(lists[extra]) for extra in ("guests", "own", "children"))
    extras = replace(setup.extras, guests=guests, own=own, children=children)
    return replace(setup, entries=tuple(lists[""]), extras=extras), first_lost


def legal_prefix(
    setup: Setup, actions: list[act.Action | None], first_lost_entry: int | None
) -> tuple[act.Action, ...]:
    """The actions up to the first that is lost, illegal, or would deal another card than it did."""
    match = Match.start(setup)
    kept = []
    intact = setup.entries[:first_lost_entry]
    extras = (*setup.extras.guests, *setup.extras.own, *setup.extras.children) if intact else ()
    sure = {entry.key for entry in (*intact, *extras)} if first_lost_entry is not None else set()
    for action in actions:
        if action is None:
            break
        try:
            after = apply(match, action)
        except IllegalAction:
            break
        ran_out = isinstance(action, act.StartTurn | act.FileCard) and after.phase is Phase.REVIEW
        if first_lost_entry is not None and (
            ran_out or len(sure.intersection(after.pack.dealt)) < len(after.pack.dealt)
        ):
            break
        match = after
        kept.append(action)
    return tuple(kept)


def _decode_setup_row(row: Any) -> Setup:
    fields = convert(with_player_objects(row), _SetupRow)
    extras = Extras(
        guests_mix=Mix(row.get("guests_mix", Mix.FIRST)), own_mix=Mix(row.get("own_mix", Mix.FIRST))
    )
    setup = Setup(entries=(), extras=extras, **fields)
    track = setup.track
    require(len(track) >= 3 and track[0] is Cell.START and track[-1] is Cell.FINISH)
    require(not {Cell.START, Cell.FINISH} & set(track[1:-1]))
    _check_teams(setup.teams)
    require(MODES[setup.mode].can_play(setup.teams) and setup.first_team < len(setup.teams) and setup.twists)
    return setup


def _check_teams(teams: tuple[Team, ...]) -> None:
    for team in teams:
        require(team.pawn in ("", *PAWNS))
        require(0 <= team.next_up < max(len(team.players), 1))
        require("\0" not in "".join((team.name, *team.names)))


def _decode_entry(row: object) -> tuple[str, Entry]:
    *fields, extra = convert(row, _EntryRow)
    require(fields[0])
    return extra, Entry(*fields)
