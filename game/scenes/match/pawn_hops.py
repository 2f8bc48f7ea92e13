"""The timetable of the pawns' moves after a turn: where each pawn is at any moment."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from game.audio.speaker import Sound
from game.rules.match import Match
from game.rules.scoring import Move
from game.scenes.match.wording import cell_title

_LEAD_IN = 0.55
_HOP_SECONDS = 0.32
#: A long move hops faster, so that nobody waits.
_LONGEST_MOVE = 2.6
_REST = 0.45
_ANNOUNCEMENT = 1.1
_SULK = 2.4


@dataclass(frozen=True, slots=True)
class Leg:
    move: Move
    begins: float
    lands: float
    ends: float

    def done(self, time: float) -> float:
        """From 0 before the first hop to 1 after the last."""
        return 1.0 if time >= self.lands else max(time - self.begins, 0) / (self.lands - self.begins or 1)

    def position(self, time: float) -> float:
        return self.move.start + self.move.steps * self.done(time)


class Hops:
    def __init__(self, match: Match, moves: Sequence[Move]) -> None:
        self._positions = match.positions
        self.legs: list[Leg] = []
        self._sounds: list[tuple[float, Sound]] = []
        self.duration = 0.0
        for move in moves:
            if not (move.steps or move.held_on_blue):
                continue
            begins = self.duration or _LEAD_IN
            hop = min(_HOP_SECONDS, _LONGEST_MOVE / max(move.steps, 1))
            lands = begins + hop * move.steps
            self._sounds += [(begins + hop * step, Sound.HOP) for step in range(move.steps)]
            if move.held_on_blue:
                sound, stay = Sound.STUCK, _SULK
            elif cell_title(match.cell_of(move.team)):
                sound, stay = Sound.SPECIAL, _ANNOUNCEMENT
            else:
                sound, stay = Sound.LAND, _REST
            self._sounds.append((lands, sound))
            self.duration = lands + stay
            self.legs.append(Leg(move, begins, lands, self.duration))

    def leg_of(self, team: int) -> Leg | None:
        return next((leg for leg in self.legs if leg.move.team == team), None)

    def current(self, time: float) -> Leg | None:
        return next((leg for leg in self.legs if time < leg.ends), None)

    def position(self, team: int, time: float) -> float:
        """A pawn's position, in cells from the start; the fraction is how far through a hop."""
        leg = self.leg_of(team)
        return leg.position(time) if leg else self._positions[team]

    def sounds_between(self, before: float, now: float) -> list[Sound]:
        return [sound for time, sound in self._sounds if before <= time < now]
