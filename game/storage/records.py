"""The house records. Only totals and a top ten are kept, so the file stays small."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

from game.rules.match import Match
from game.rules.modes.mode import ModeName
from game.rules.modes.together import GHOST
from game.storage.disk import Disk
from game.storage.jsonl import JsonlFormat, LoadedRows
from game.storage.validation import Count, Positive, Text, convert
from game.storage.writer import Writer

FILE = "records.jsonl"
FORMAT = JsonlFormat()
MAX_WINNERS = 200
MAX_BEST_TURNS = 10
#: How many of the last matches are recognised when they are added again.
MAX_FINGERPRINTS = 8


class BestTurn(NamedTuple):
    name: Text
    found: Positive
    seconds: Positive
    day: date


class GhostRaces(NamedTuple):
    """The matches played together, and the fastest ghost beaten: its `pace` for a glass of `seconds`."""

    won: Count = 0
    lost: Count = 0
    pace: Count = 0
    seconds: Positive = 1

    def after(self, match: Match) -> GhostRaces:
        if match.winner == GHOST:
            return self._replace(lost=self.lost + 1)
        ghosts = (self.pace, self.seconds), (match.setup.ghost_pace, match.setup.glass_seconds)
        return GhostRaces(self.won + 1, self.lost, *max(ghosts, key=lambda ghost: ghost[0] / ghost[1]))


class Records:
    def __init__(self, disk: Disk, writer: Writer) -> None:
        self._disk, self._writer = disk, writer
        self.matches_played = 0
        self.ghost_races = GhostRaces()
        self._fingerprints: tuple[str, ...] = ()
        #: By folded name, so that LÉA and Léa are one player; the latest winner is last.
        self._wins: dict[str, tuple[str, int]] = {}
        self._best_turns: list[BestTurn] = []
        if rows := FORMAT.read(disk, FILE):
            self._load(rows)

    def wins(self) -> list[tuple[str, int]]:
        """Best first: by player, or by team when it named nobody."""
        return sorted(self._wins.values(), key=lambda winner: (-winner[1], winner[0].casefold()))

    def best_turns(self) -> list[BestTurn]:
        """Most words first, then least sand. A tie leaves the record with its holder."""
        return list(self._best_turns)

    def has(self, match: Match) -> bool:
        return _fingerprint(match) in self._fingerprints

    def add(self, match: Match, team_names: Sequence[str], day: date) -> None:
        """Count a finished match, once: after a crash it may come again."""
        fingerprint = _fingerprint(match)
        if match.winner is None or fingerprint in self._fingerprints:
            return
        self._fingerprints = (*self._fingerprints, fingerprint)[-MAX_FINGERPRINTS:]
        self.matches_played += 1
        if match.setup.mode is ModeName.TOGETHER:
            self.ghost_races = self.ghost_races.after(match)
        is_a_team = match.winner < len(match.teams)  # The ghost has no place on the podium.
        winners = match.teams[match.winner].names or (team_names[match.winner],) if is_a_team else ()
        self._count_wins({name.casefold(): name for name in winners})
        turns = [*self._best_turns, *_turns_of(match, team_names, day)]
        self._best_turns = sorted(turns, key=lambda turn: (-turn.found, turn.seconds))[:MAX_BEST_TURNS]
        self._save()

    def _count_wins(self, winners: dict[str, str]) -> None:
        for key, name in winners.items():
            _, count = self._wins.pop(key, (name, 0))
            self._wins[key] = name, count + 1
        others = sorted((key for key in self._wins if key not in winners), key=lambda key: self._wins[key][1])
        for key in others[: max(len(self._wins) - MAX_WINNERS, 0)]:
            del self._wins[key]

    def _load(self, rows: LoadedRows) -> None:
        rows.row(0, self._load_totals)
        rows.rows_from(1, self._load_row)
        self.matches_played = max([self.matches_played, *(count for _, count in self._wins.values())])
        if rows.damage:
            self._disk.report_damage(FILE, rows.damage, self._disk.set_aside(FILE))
            self._save()

    def _load_totals(self, row: Any) -> None:
        self.matches_played, self._fingerprints = convert(
            [row["played"], row["last"]], tuple[Count, tuple[str, ...]]
        )

    def _load_row(self, row: Any) -> None:
        if "wins" in row:
            name = convert(row["name"], str)
            self._wins[name.casefold()] = name, convert(row["wins"], Positive)
        elif "ghost_races" in row:
            self.ghost_races = convert(row["ghost_races"], GhostRaces)
        else:
            self._best_turns.append(convert([row[field] for field in BestTurn._fields], BestTurn))

    def _save(self) -> None:
        rows = [
            {"played": self.matches_played, "last": self._fingerprints},
            *({"name": name, "wins": count} for name, count in self._wins.values()),
            *(turn._asdict() | {"day": turn.day.isoformat()} for turn in self._best_turns),
        ]
        if self.ghost_races != GhostRaces():
            rows.append({"ghost_races": self.ghost_races})
        self._writer.submit(FILE, lambda: self._disk.write(FILE, FORMAT.encode(rows)))


def _turns_of(match: Match, team_names: Sequence[str], day: date) -> Iterator[BestTurn]:
    for scored in match.scored:
        turn = scored.turn
        if turn.found:
            yield BestTurn(turn.describer_name or team_names[turn.team], turn.found, turn.seconds, day)


def _fingerprint(match: Match) -> str:
    """Who played, the order of the pack, and what became of each card."""
    parts = [name for team in match.setup.teams for name in (team.name, team.pawn, *team.names)]
    parts += [entry.word for entry in match.setup.entries]
    parts += [",".join(filing.pile for filing in scored.turn.filings) for scored in match.scored]
    return hashlib.sha256("\0".join(parts).encode(errors="backslashreplace")).hexdigest()[:16]
