"""The match being played: it takes presses from any source, runs the sand, and tells its listeners."""

from __future__ import annotations

import math
from enum import StrEnum

from game.rules.actions import (
    Action,
    Ban,
    ChangeTeams,
    Contest,
    EndTurn,
    FileCard,
    Refile,
    Reopen,
    Score,
    StartTurn,
    Undo,
)
from game.rules.double_presses import filing_action
from game.rules.match import Phase
from game.rules.reducer import Recording, apply
from game.rules.scoring import moves_after, positions_after
from game.rules.secrecy import View, Viewer, view_for
from game.rules.teams import Team
from game.rules.turn import Pile, Turn
from game.table import events, permissions
from game.table.intents import Play, Press, Source
from game.text.messages import Message, msg

COUNT_SECONDS = 3
LAST_SECONDS = 10
#: A frame longer than this was a frozen or suspended PC, which should cost nobody any sand.
STALL_SECONDS = 1.0
SAND_SAVES_PER_SECOND = 5

PILE_FOR = {Play.FOUND: Pile.FOUND, Play.PASS: Pile.PASSED, Play.BUZZ: Pile.BUZZED}


class Clock(StrEnum):
    IDLE = "idle"
    COUNTING = "counting"
    RUNNING = "running"


class Table:
    """Call `press` for each press of a frame, then `update` once."""

    def __init__(self, recording: Recording, sand_spent: float = 0.0) -> None:
        self.recording = recording
        self.match = recording.replay()
        self.sand_spent = sand_spent
        self.clock = Clock.IDLE
        self.paused = False
        self.count_left = 0.0
        #: The device that started the turn: the describer's.
        self.starter: Source | None = None
        #: Grows each time a card comes into the hand, so that a phone can name the card that it means.
        self.card_number = len(recording.actions)
        self._guesser: str | None = None
        self._since_last_filing = math.inf
        self._count_is_new = False
        #: A continued turn has a card in hand that this table has not yet told of.
        self._hand_is_untold = self.match.phase is Phase.TURN
        self._presses: list[Press] = []
        self._listeners: list[events.Listener] = []

    def listen(self, listener: events.Listener) -> None:
        self._listeners.append(listener)

    @property
    def sand_left(self) -> float:
        return max(self.match.seconds - self.sand_spent, 0.0)

    @property
    def in_turn(self) -> bool:
        """From the call to change seats until the review, pauses included."""
        return self.clock is not Clock.IDLE or self.match.phase is Phase.TURN

    @property
    def describer(self) -> str | None:
        turn = self.match.turn
        return turn.describer if turn else self.match.teams[self.match.team].describer

    @property
    def guesser(self) -> str | None:
        """Who guesses alone, on a solo cell with players named."""
        team = self.match.teams[self.match.team]
        if self.match.turn:
            return self.match.turn.guesser
        if not (self.match.cell.is_solo and team.guessers):
            return None
        return self._guesser if self._guesser in team.guessers else team.guessers[0]

    def view(self, viewer: Viewer) -> View:
        return view_for(viewer, self.match, sand_runs=self.clock is Clock.RUNNING and not self.paused)

    # Before and around a turn

    def choose_guesser(self, player: str) -> None:
        self._guesser = player

    def start_turn(self, source: Source) -> bool:
        """Begin the call and the count, if `source` may."""
        if self.match.phase is not Phase.READY or self.in_turn or self.paused:
            return False
        if not permissions.may_start(source, self.match.team):
            return False
        self.starter = source
        self._count()
        return True

    def hand_over(self, source: Source | None) -> None:
        """The describer takes another device. With None, any of the team's will do."""
        self.starter = source

    def cancel_start(self) -> None:
        """Take back a claim on the turn. Once a card has shown, only the describer's device is forgotten."""
        self.starter = None
        if self.match.phase is Phase.READY:
            self.clock = Clock.IDLE

    def pause(self, reason: Message | None = None) -> None:
        if self.match.phase is not Phase.OVER:
            self.paused = True
            self._emit(events.Paused(reason))

    def resume(self) -> None:
        self.paused = False
        self._emit(events.Resumed())
        if self.in_turn:
            self._count()

    def change_teams(self, teams: tuple[Team, Team]) -> None:
        self._apply(ChangeTeams(teams))

    # While the sand runs

    def press(self, press: Press) -> None:
        if self.clock is Clock.RUNNING and not self.paused:
            self._presses.append(press)
        elif press.play is Play.PAUSE and self.in_turn and not self.paused:
            self.pause()

    def update(self, seconds: float) -> None:
        """Let `seconds` pass, then settle the presses of this frame."""
        presses, self._presses = self._presses, []
        self._since_last_filing += seconds
        if self.paused or self.clock is Clock.IDLE:
            return
        if self._count_is_new:  # These seconds passed before the count began.
            self._count_is_new = False
        elif seconds > STALL_SECONDS:
            self.pause(msg("The computer froze for a moment. No sand was lost."))
        elif self.clock is Clock.COUNTING:
            self._run_count(seconds)
        else:
            self._run_sand(seconds)
            self._settle(presses)

    # After the turn

    def refile(self, index: int, pile: Pile) -> None:
        self._apply(Refile(index, pile))

    def ban(self, index: int, banned: bool) -> None:
        self._apply(Ban(index, banned))
        self._emit(events.Banned(self._turn.filings[index].entry, banned))

    def score(self) -> None:
        moves = moves_after(self.match, self._turn)
        self.sand_spent = 0.0
        self._apply(Score(positions_after(self.match, self._turn)))
        self._emit(events.Scored(moves, self.match.on_track))
        if self.match.winner is not None:
            self._emit(events.Won(self.match.winner))

    def reopen(self) -> None:
        self.cancel_start()
        self.paused = False
        self._apply(Reopen())
        self._emit(events.Reopened(self.match.on_track))

    @property
    def _turn(self) -> Turn:
        assert self.match.turn, "no turn is being played or reviewed"
        return self.match.turn

    def _count(self) -> None:
        self.clock, self.count_left, self._count_is_new = Clock.COUNTING, COUNT_SECONDS, True
        self._emit(events.Counted(COUNT_SECONDS))

    def _run_count(self, seconds: float) -> None:
        before = math.ceil(self.count_left)
        self.count_left -= seconds
        if self.count_left > 0:
            if math.ceil(self.count_left) < before:
                self._emit(events.Counted(math.ceil(self.count_left)))
            return
        self.clock = Clock.RUNNING
        self._emit(events.SandStarted())
        if self.match.phase is Phase.READY:
            self.sand_spent, self._since_last_filing = 0.0, math.inf
            self._apply(StartTurn(self.guesser))
            self._guesser = None
            self._show_hand()
        elif self._hand_is_untold:
            self._show_hand()

    def _run_sand(self, seconds: float) -> None:
        before, total = self.sand_spent, self.match.seconds
        self.sand_spent = min(before + seconds, total)
        if self.sand_spent == total:
            self._apply(EndTurn())
            self._end_turn(out_of_sand=True)
            return
        if before < total / 2 <= self.sand_spent:
            self._emit(events.HalfTime(second_glass=self.match.cell.glasses == 2))
        seconds_left = math.ceil(self.sand_left)
        if seconds_left <= LAST_SECONDS and seconds_left < math.ceil(total - before):
            self._emit(events.LastSeconds(seconds_left))
        if int(before * SAND_SAVES_PER_SECOND) < int(self.sand_spent * SAND_SAVES_PER_SECOND):
            self._emit(events.Progressed())

    def _settle(self, presses: list[Press]) -> None:
        # Within one frame a buzz comes first.
        presses.sort(key=lambda press: permissions.meaning(press, self._turn, self.starter) is not Play.BUZZ)
        for press in presses:
            if self.match.phase is not Phase.TURN or self.paused:
                return
            match permissions.meaning(press, self._turn, self.starter):
                case Play.PAUSE:
                    self.pause()
                case Play.UNDO:
                    self._undo()
                case Play() as play:
                    self._file(PILE_FOR[play], press.source)

    def _file(self, pile: Pile, source: Source) -> None:
        action = filing_action(self._turn, pile, self._since_last_filing)
        if isinstance(action, Contest):
            self._apply(action)
            self._emit(events.Contested(source))
        elif isinstance(action, FileCard):
            self._since_last_filing = 0.0
            self._apply(action)
            self._emit(events.Filed(self._turn.filings[-1].entry, pile, source))
            self._show_hand()

    def _undo(self) -> None:
        if self._turn.filings:
            last = self._turn.filings[-1]
            self._since_last_filing = math.inf
            self._apply(Undo())
            self._emit(events.Undone(last.entry, last.pile))
            self._show_hand()

    def _show_hand(self) -> None:
        self.card_number += 1
        self._hand_is_untold = False
        if self._turn.hand:
            self._emit(events.Dealt(self._turn.hand))
        else:
            self._end_turn(out_of_sand=False)

    def _end_turn(self, *, out_of_sand: bool) -> None:
        self.clock, self.starter = Clock.IDLE, None
        self._emit(events.TurnEnded(out_of_sand))

    def _apply(self, action: Action) -> None:
        self.match = apply(self.match, action)
        self.recording = Recording(self.recording.setup, (*self.recording.actions, action))
        self._emit(events.Progressed())

    def _emit(self, event: events.Event) -> None:
        for listener in self._listeners:
            listener(event)
