"""A match's set-up and actions as ledger rows, and back to a record that is sure to replay."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from game.rules import actions as act
from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.match import Match, Phase, Setup
from game.rules.reducer import IllegalAction, apply
from game.rules.teams import Team
from game.rules.track import Cell
from game.rules.turn import Pile
from game.storage.checks import Invalid, each, flag, of_type, one_of, optional, require, text, whole
from game.storage.ledger import Reading
from game.table.choices import MAX_GLASS_SECONDS, PAWNS

#: The names are part of the format: they stay, whatever the classes come to be called.
_NAMES: dict[type, str] = {
    act.StartTurn: "start",
    act.FileCard: "file",
    act.Contest: "contest",
    act.Undo: "undo",
    act.EndTurn: "end",
    act.Refile: "refile",
    act.Ban: "ban",
    act.Score: "score",
    act.Reopen: "reopen",
    act.ChangeTeams: "teams",
}


def encode_action(action: act.Action) -> dict[str, Any]:
    return {"do": _NAMES[type(action)], **asdict(action)}


def decode_action(row: object) -> act.Action:
    match row:
        case {"do": "start", "guesser": guesser}:
            return act.StartTurn(optional(text)(guesser))
        case {"do": "file", "pile": pile}:
            return act.FileCard(Pile(pile))
        case {"do": "contest"}:
            return act.Contest()
        case {"do": "undo"}:
            return act.Undo()
        case {"do": "end"}:
            return act.EndTurn()
        case {"do": "refile", "index": index, "pile": pile}:
            return act.Refile(whole(0)(index), Pile(pile))
        case {"do": "ban", "index": index, "banned": banned}:
            return act.Ban(whole(0)(index), flag(banned))
        case {"do": "score", "positions": None}:
            return act.Score()
        case {"do": "score", "positions": [first, second]}:
            return act.Score((whole(0)(first), whole(0)(second)))
        case {"do": "reopen"}:
            return act.Reopen()
        case {"do": "teams", "teams": teams}:
            return act.ChangeTeams(_decode_teams(teams))
    raise Invalid


def encode_setup(setup: Setup) -> Iterator[object]:
    yield {
        "teams": [asdict(team) for team in setup.teams],
        "track": setup.track,
        "first_team": setup.first_team,
        "glass_seconds": setup.glass_seconds,
        "house_rules": sorted(setup.house_rules),
    }
    for entry in setup.entries:
        yield entry.word, entry.forbidden, entry.colour, entry.level, entry.theme


def decode_setup(reading: Reading) -> tuple[Setup, int | None] | None:
    """The set-up with every entry that is left, and the place of the first lost one, if any."""
    setup = reading.row(0, _decode_table)
    entries = reading.rows_from(1, _decode_entry)
    if setup is None or not any(entries):
        reading.refuse(1)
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


def _decode_table(row: Any) -> Setup:
    track = each(Cell, row["track"])
    require(len(track) >= 3 and track[0] is Cell.START and track[-1] is Cell.FINISH)
    require(not {Cell.START, Cell.FINISH} & set(track[1:-1]))
    return Setup(
        teams=_decode_teams(row["teams"]),
        track=track,
        entries=(),
        first_team=whole(0, 1)(row["first_team"]),
        glass_seconds=whole(1, MAX_GLASS_SECONDS)(row["glass_seconds"]),
        house_rules=frozenset(each(HouseRule, row["house_rules"])),
    )


def _decode_teams(value: object) -> tuple[Team, Team]:
    first, second = each(_decode_team, value)
    return first, second


def _decode_team(row: Any) -> Team:
    players = each(text, row["players"])
    next_up = whole(0, max(len(players) - 1, 0))(row["next_up"])
    team = Team(text(row["name"]), players, one_of(("", *PAWNS))(row["pawn"]), next_up)
    require(team.is_playable)
    return team


def _decode_entry(row: object) -> Entry:
    word, forbidden, *labels = of_type(list, row)
    require(word)
    colour, level, theme = (None if label is None else text(label) for label in labels)
    return Entry(text(word), each(text, forbidden), colour, level, theme)
