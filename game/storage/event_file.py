"""The file behind --events: one JSON object a line, for overlays and scripts."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict

from game.table import events
from game.text.messages import Message, Problem, msg


class EventFile:
    """With no path it writes nothing. If writing fails, `warn` is told once and the game goes on."""

    def __init__(
        self, path: Path | None, clock: Callable[[], float], warn: Callable[[Message], None]
    ) -> None:
        #: While true, every event is marked as the attract mode's.
        self.demo = False
        self._clock, self._warn, self._path = clock, warn, path
        try:
            self._file = path.open("ab", buffering=0) if path else None
        except OSError as error:
            raise Problem(self._complaint(error)) from error

    def write(self, event: str, **fields: object) -> None:
        if self._file is None:
            return
        line = {
            "event": event,
            "t": round(self._clock(), 4),
            **fields,
            **({"demo": True} if self.demo else {}),
        }
        try:
            self._file.write(json.dumps(line, ensure_ascii=False).encode(errors="replace") + b"\n")
        except OSError as error:
            self._warn(self._complaint(error))
            self.close()

    def on_event(self, event: events.Event) -> None:
        match event:
            case events.Ready():
                self.write("ready", **asdict(event))
            case events.Dealt(entry):
                self.write("card", word=entry.word, forbidden=entry.forbidden, colour=entry.colour)
            case events.Filed(entry, pile):
                self.write("filed", word=entry.word, pile=pile)
            case events.Undone(entry):
                self.write("undone", word=entry.word)
            case events.TurnEnded(out_of_sand=True):
                self.write("time_up")
            case events.Scored(positions=positions):
                self.write("scored", positions=positions)
            case events.Reopened(positions):
                self.write("reopened", positions=positions)
            case events.Won(team):
                self.write("won", team=team)

    def close(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
        self._file = None

    def _complaint(self, error: OSError) -> Message:
        return msg("{file}: the events cannot be written ({cause}).", file=self._path, cause=error.strerror)
