"""The match on disk: a set-up file written once, and a small progress file that names it.

A new set-up is written before the progress that names it, and the old one is removed after,
so there is a whole match on disk at every instant.
"""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from game.rules.actions import Action
from game.rules.match import Setup
from game.rules.reducer import Recording
from game.storage import match_rows
from game.storage.choices import decode_choices
from game.storage.disk import Disk
from game.storage.jsonl import JsonlFormat, LoadedRows, encode_rows
from game.storage.validation import Count, FieldReader, convert, require, shallow_object, to_json
from game.storage.versions import only_adds
from game.table.choices import Choices
from game.text.messages import Message, msg

PROGRESS = "match.jsonl"
PROGRESS_FORMAT = JsonlFormat((only_adds,))
SETUP_FORMAT = JsonlFormat((only_adds,))
SETUP_NAME = re.compile(r"match-setup-[0-9a-f]{12}\.jsonl")
SETUP_ROW, SAND_ROW, CRASHES_ROW, CHOICES_ROW, PHONES_ROW, FIRST_ACTION_ROW = range(6)


@dataclass(frozen=True, slots=True)
class SavedMatch:
    recording: Recording
    sand_spent: float
    #: The board, decks and card views: for the picture, and for a rematch.
    choices: Choices
    phones: dict[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class CrashCounts:
    """Exceptions while the saved match was in play, and deaths of the process while it was resumed."""

    crashes: Count = 0
    unfinished_resumes: Count = 0


class LoadedMatch(Struct, frozen=True):
    saved: SavedMatch | None = None
    crash_counts: CrashCounts = CrashCounts()
    needs_writing: bool = False


class MatchFiles:
    """`load` runs at the start. After it, only the writer's thread uses this object."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._is_usable = True
        #: The set-up files that are ours to remove once no progress names them.
        self._setup_names: set[str] = set()
        self._setup: Setup | None = None
        self._setup_name = ""
        #: Kept until the disk has taken it.
        self._unwritten_setup: bytes | None = None
        self._actions: tuple[Action, ...] = ()
        self._action_lines: list[bytes] = []

    def load(self) -> LoadedMatch:
        progress = self._read(PROGRESS_FORMAT, PROGRESS)
        names = filter(SETUP_NAME.fullmatch, self._disk.names())
        setups = {name: self._read(SETUP_FORMAT, name) for name in names if self._is_usable}
        if not self._is_usable:
            return LoadedMatch()
        self._setup_names = set(setups)
        if progress is None:
            return LoadedMatch()
        # A progress file never exists without its set-up: if there is only one, that is it.
        name = progress.row(SETUP_ROW, lambda row: convert(row["setup"], str))
        name = name or (next(iter(setups)) if len(setups) == 1 else "")
        setup = setups.get(name)
        saved = _decode(setup, progress) if setup else None
        crash_counts = progress.row(CRASHES_ROW, lambda row: convert(row, CrashCounts)) or CrashCounts()
        if setup and setup.damage:
            self._report_damage(name, setup.damage, saved)
        elif progress.damage or saved is None:
            self._report_damage(PROGRESS, progress.damage or msg("its set-up file is missing"), saved)
        else:
            self._setup, self._setup_name = saved.recording.setup, name
            return LoadedMatch(saved, crash_counts)
        return LoadedMatch(saved, crash_counts, needs_writing=True)

    def set_aside(self, label: str) -> dict[str, str | None]:
        """Keep a copy of the progress and set-up files, and return the name of each file's copy."""
        names = (PROGRESS, *sorted(self._setup_names)) if self._is_usable else ()
        return {name: self._disk.set_aside(name, label) for name in names}

    @property
    def may_write(self) -> bool:
        return self._is_usable and self._disk.may_change(PROGRESS)

    def write(self, saved: SavedMatch | None, crash_counts: CrashCounts) -> None:
        if not self.may_write:
            return
        if saved is None:
            self._disk.remove(PROGRESS)
            self._setup, self._setup_name = None, ""
        else:
            self._write_setup(saved.recording.setup)
            self._write_progress(saved, crash_counts)
        for name in self._setup_names - {self._setup_name}:
            self._disk.remove(name)
            self._setup_names.discard(name)

    def _read(self, form: JsonlFormat, name: str) -> LoadedRows | None:
        rows = form.read(self._disk, name)
        if rows is None and self._disk.has(name):
            self._is_usable = False
        return rows

    def _report_damage(self, name: str, cause: Message, saved: SavedMatch | None) -> None:
        copy = self.set_aside("damaged")[name]
        if saved:
            self._disk.report_damage(name, cause, copy)
        else:
            warning = msg(
                "The saved match cannot go on: {file} is damaged ({cause}). Nothing was deleted.",
                file=name,
                cause=cause,
            )
            self._disk.warnings.append(warning)

    def _write_setup(self, setup: Setup) -> None:
        if setup is not self._setup or not (self._unwritten_setup or self._disk.has(self._setup_name)):
            data = SETUP_FORMAT.encode(match_rows.encode_setup(setup))
            self._setup, self._unwritten_setup = setup, data
            self._setup_name = f"match-setup-{hashlib.sha256(data).hexdigest()[:12]}.jsonl"
        if self._unwritten_setup:
            self._disk.write(self._setup_name, self._unwritten_setup)
            self._setup_names.add(self._setup_name)
            self._unwritten_setup = None

    def _write_progress(self, saved: SavedMatch, crash_counts: CrashCounts) -> None:
        actions = saved.recording.actions
        lines = self._action_lines if actions[: len(self._actions)] == self._actions else []
        new_rows = map(match_rows.encode_action, actions[len(lines) :])
        lines = [*lines, *encode_rows(new_rows, FIRST_ACTION_ROW + len(lines))]
        self._actions, self._action_lines = actions, lines
        rows = [
            {"setup": self._setup_name},
            {"sand_spent": saved.sand_spent},
            to_json(crash_counts),
            {"choices": to_json(saved.choices)},
            {"phones": saved.phones},
        ]
        header = PROGRESS_FORMAT.header(len(rows) + len(lines))
        self._disk.write(PROGRESS, b"".join([header, *encode_rows(rows), *lines]))


def _decode(setup_rows: LoadedRows, progress: LoadedRows) -> SavedMatch | None:
    decoded = match_rows.decode_setup(setup_rows)
    if decoded is None:
        return None
    setup, first_lost_entry = decoded
    sand = progress.row(SAND_ROW, _decode_sand) or 0.0
    choices = progress.row(CHOICES_ROW, lambda row: decode_choices(row["choices"], FieldReader()))
    phones = progress.row(
        PHONES_ROW, lambda row: None if row["phones"] is None else shallow_object(row["phones"])
    )
    written = progress.rows_from(FIRST_ACTION_ROW, match_rows.decode_action)
    actions = match_rows.legal_prefix(setup, written, first_lost_entry)
    if len(actions) < len(written) or progress.count < FIRST_ACTION_ROW:
        progress.mark_bad(FIRST_ACTION_ROW + len(actions))
        sand = 0.0  # It may be a later turn's.
    choices = choices or Choices(
        teams=setup.teams, glass_seconds=setup.glass_seconds, house_rules=setup.house_rules, mode=setup.mode
    )
    return SavedMatch(Recording(setup, actions), sand, choices, phones)


def _decode_sand(row: Any) -> float:
    require(0 <= row["sand_spent"] < 10**6)
    return float(row["sand_spent"])
