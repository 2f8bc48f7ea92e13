"""The match being played: it takes presses from any source, runs the sand, and sends events."""

from __future__ import annotations

import math
from enum import StrEnum

from msgspec import Struct

from game.rules.actions import (
    Action,
    Ban,
    ChangeOptions,
    ChangeTeams,
    ChooseDescriber,
    Contest,
    EndTurn,
    FileCard,
    LimitRounds,
    Refile,
    Reopen,
    Score,
    StartTurn,
    Undo,
)
from game.rules.double_presses import LATE_BUZZ_WINDOW, filing_action
from game.rules.match import Phase
from game.rules.reducer import Recording, apply
from game.rules.scoring import moves_after, positions_after
from game.rules.secrecy import CardView, View, Viewer, view_for
from game.rules.teams import Team
from game.rules.turn import Pile, Turn
from game.table import events, permissions
from game.table.card_views import CardViews
from game.table.intents import Kind, Play, Press, Source
from game.table.sand_timer import SandTimer
from game.table.seating import Seat, Seating
from game.text.messages import Message, msg

#: A frame longer than this was a frozen or suspended PC, which should cost nobody any sand.
STALL_SECONDS = 1.0

PILE_FOR = {Play.FOUND: Pile.FOUND, Play.PASS: Pile.PASSED, Play.BUZZ: Pile.BUZZED}


class Stage(StrEnum):
    """READY → CALL → COUNT → SAND → REVIEW → READY or OVER. A pause in mid-turn leads back to CALL."""

    READY = "ready"
    #: The frame in which the count begins. Its seconds passed before the press, so they are not counted.
    CALL = "call"
    COUNT = "count"
    SAND = "turn"
    PAUSE = "pause"
    REVIEW = "review"
    OVER = "over"


class _LiveTurn(Struct):
    """What lasts from the call to the review, and is not saved."""

    #: The device that started the turn: the describer's.
    starter: Source | None = None
    since_last_filing: float = math.inf
    has_shown_a_card: bool = False


class Table:
    """Call `press` for each press of a frame, then `update` once."""

    def __init__(
        self,
        recording: Recording,
        sand_spent: float = 0.0,
        seating: Seating | None = None,
        card_views: CardViews | None = None,
    ) -> None:
        """A match that was cut in mid-turn comes back paused."""
        self.recording = recording
        self.match = recording.replay()
        self.sand = SandTimer(sand_spent)
        self.seating = seating or Seating()
        self.card_views = card_views or CardViews()
        #: Grows each time a card comes into the hand, so that a phone can name the card that it means.
        self.card_number = len(recording.actions)
        self._live = _LiveTurn() if self.match.phase is Phase.TURN else None
        self.stage = Stage.PAUSE if self._live else Stage(self.match.phase)
        self._chosen_guesser: str | None = None
        self._announced: events.Ready | None = None
        self._presses: list[Press] = []
        self._listeners: list[events.Listener] = []

    def listen(self, listener: events.Listener) -> None:
        self._listeners.append(listener)

    def close(self) -> None:
        """Listeners hold the table too, and that cycle would keep their pictures in memory."""
        self._listeners = []

    @property
    def sand_left(self) -> float:
        return self.sand.left(self.match)

    @property
    def in_turn(self) -> bool:
        """From the call to change seats until the review, pauses included."""
        return self._live is not None

    @property
    def paused(self) -> bool:
        return self.stage is Stage.PAUSE

    @property
    def starter(self) -> Source | None:
        return self._live.starter if self._live else None

    @property
    def describer(self) -> str | None:
        return self.match.describer.name if self.match.describer else None

    @property
    def guesser(self) -> str | None:
        """Who guesses alone, on a solo cell with players named."""
        team = self.match.teams[self.match.team]
        if self.match.turn:
            return self.match.turn.guesser
        if not (self.match.cell.is_solo and team.guessers):
            return None
        return self._chosen_guesser if self._chosen_guesser in team.guessers else team.guessers[0]

    def view(self, viewer: Viewer) -> View:
        return view_for(viewer, self.match, sand_runs=self.stage is Stage.SAND)

    def viewer_of(self, source: Source) -> Viewer:
        return permissions.viewer_of(source, self.match, self.starter)

    def shows_describer(self, phone: Source) -> bool:
        return self.viewer_of(phone) in (Viewer.DESCRIBER, Viewer.PRIVATE_SCREEN)

    @property
    def claimant(self) -> Seat | None:
        """The phone that has claimed this turn."""
        seat = self.seating.get(self.starter.id) if self.starter else None
        return seat if seat and seat.kind is Kind.PHONE else None

    @property
    def describer_has_phone(self) -> bool:
        return any(seat.connected and self.shows_describer(seat.source) for seat in self.seating.phones)

    @property
    def describer_is_blind(self) -> bool:
        """The card shows on phones alone, and the describer has none."""
        return self.card_views.in_use == {CardView.PHONE} and not self.describer_has_phone

    @property
    def why_blind(self) -> Message:
        lost = next((seat for seat in self.seating.phones if self.shows_describer(seat.source)), None)
        if lost:
            return msg("{phone} is not connected. Wait, or take the card on another phone.", phone=lost.label)
        return msg("The describer can’t see the card. Take it on any phone, or use the TV.")

    # Before and around a turn

    def choose_guesser(self, player: str) -> None:
        self._chosen_guesser = player

    def announce(self) -> None:
        """Call it when the pawns have stopped."""
        self._announced = None if self.stage is Stage.OVER else events.Ready.of(self.match)
        self._emit(self._announced or events.Finished())

    def start_turn(self, source: Source) -> bool:
        """Begin the call and the count, if `source` may and some screen would show the describer the card."""
        if self.stage is not Stage.READY or not permissions.may_start(source, self.match):
            return False
        self._live = _LiveTurn(source)
        if self.describer_is_blind:
            self._live = None
            return False
        self._call()
        return True

    def claim(self, source: Source) -> None:
        """Make `source` the describer's device, and start the turn if it has not started."""
        if self._live:
            self._live.starter = source
        else:
            self.start_turn(source)

    def cancel_start(self) -> None:
        """Take back a claim on the turn. Once a card has shown, only the describer's device is forgotten."""
        if self._live and self.match.phase is Phase.TURN:
            self._live.starter = None
        else:
            self._live = None
            if not self.paused:
                self._follow_phase()

    def pause(self, reason: Message | None = None) -> None:
        if self.match.phase is not Phase.OVER:
            self.stage = Stage.PAUSE
            self._emit(events.Paused(reason))

    def resume(self) -> None:
        """While the describer would not see the card, the pause goes on and says so."""
        if self._live and self.describer_is_blind:
            self.pause(self.why_blind)
            return
        self._follow_phase()
        live, may_be_back = self._live, any(pad.must_choose for pad in self.seating.pads)
        if live and live.starter and live.starter.side is not None and not may_be_back:
            # If the describer's pad has gone, or changed sides, any of the team may stand in.
            live.starter = live.starter if self.seating.holding(live.starter) else None
        self._emit(events.Resumed())
        if live:
            self._call()

    def change_teams(self, teams: tuple[Team, ...]) -> None:
        self._change_next_turn(ChangeTeams(teams))

    def choose_describer(self, name: str) -> None:
        self._change_next_turn(ChooseDescriber(name))

    def change_options(self, options: ChangeOptions) -> None:
        self._change_next_turn(options)

    def limit_rounds(self, rounds: int | None) -> None:
        self._apply(LimitRounds(rounds))

    def _change_next_turn(self, action: Action) -> None:
        """The turn is announced again if it is no longer the one that was."""
        self._apply(action)
        if self._announced not in (None, events.Ready.of(self.match)):
            self.announce()

    # While the sand runs

    def press(self, press: Press) -> None:
        if self.stage is Stage.SAND:
            self._presses.append(press)
        elif press.play is Play.PAUSE and self.stage in (Stage.CALL, Stage.COUNT):
            self.pause()

    def update(self, seconds: float) -> None:
        """Let `seconds` pass, then settle the presses of this frame."""
        presses, self._presses = self._presses, []
        if not (live := self._live):
            return
        live.since_last_filing += seconds
        match self.stage:
            case Stage.CALL | Stage.COUNT | Stage.SAND if self.describer_is_blind:
                self.pause(self.why_blind)
            case Stage.CALL:
                self.stage = Stage.COUNT
            case Stage.COUNT | Stage.SAND if seconds > STALL_SECONDS:
                self.pause(msg("The computer froze for a moment. No time was lost."))
            case Stage.COUNT:
                self._run_count(live, seconds)
            case Stage.SAND:
                self._run_sand(seconds)
                self._settle(live, presses)

    # After the turn

    def refile(self, index: int, pile: Pile) -> None:
        self._apply(Refile(index, pile))

    def ban(self, index: int, banned: bool) -> None:
        self._apply(Ban(index, banned))
        self._emit(events.Banned(self._turn.filings[index].entry, banned))

    def score(self) -> None:
        moves = moves_after(self.match, self._turn)
        self.sand.spent = 0.0
        self._apply(Score(positions_after(self.match, self._turn)))
        self._follow_phase()
        self._emit(events.Scored(moves, self.match.on_track))
        if self.match.winner is not None:
            self._emit(events.Won(self.match.winner))

    def reopen(self) -> None:
        self._live = self._announced = None
        self._apply(Reopen())
        self._follow_phase()
        self._emit(events.Reopened(self.match.on_track))

    @property
    def _turn(self) -> Turn:
        assert self.match.turn, "no turn is being played or reviewed"
        return self.match.turn

    def _follow_phase(self) -> None:
        self.stage = Stage.CALL if self._live else Stage(self.match.phase)

    def _call(self) -> None:
        self.stage = Stage.CALL
        self._emit(self.sand.start_count())

    def _run_count(self, live: _LiveTurn, seconds: float) -> None:
        for beat in self.sand.count(seconds):
            self._emit(beat)
        if self.sand.count_left:
            return
        self.stage = Stage.SAND
        self._emit(events.SandStarted())
        if self.match.phase is Phase.READY:
            self.sand.spent = 0.0
            self._apply(StartTurn(self.guesser))
            self._chosen_guesser = self._announced = None
        if not live.has_shown_a_card:
            live.has_shown_a_card = True
            self._show_hand()

    def _run_sand(self, seconds: float) -> None:
        for mark in self.sand.drain(seconds, self.match):
            self._emit(mark)
        if not self.sand_left:
            self._apply(EndTurn())
            self._end_turn(out_of_sand=True)

    def _settle(self, live: _LiveTurn, presses: list[Press]) -> None:
        def allowed(press: Press) -> Play | None:
            return permissions.allowed_play(press, self.match, live.starter)

        # Within one frame a buzz comes first.
        for press in sorted(presses, key=lambda press: allowed(press) is not Play.BUZZ):
            match allowed(press) if self.stage is Stage.SAND else None:
                case Play.PAUSE:
                    self.pause()
                case Play() if self._is_late(live, press):
                    pass
                case Play.UNDO:
                    self._undo(live)
                case Play() as play:
                    self._file(live, PILE_FOR[play], press.source)

    def _is_late(self, live: _LiveTurn, press: Press) -> bool:
        """Whether a phone tapped a card that has left the hand. A buzz may still contest the last one."""
        if press.play is Play.BUZZ and press.card == self.card_number - 1:
            return live.since_last_filing >= LATE_BUZZ_WINDOW
        return press.card not in (None, self.card_number)

    def _file(self, live: _LiveTurn, pile: Pile, source: Source) -> None:
        action = filing_action(self._turn, pile, live.since_last_filing)
        if isinstance(action, Contest):
            self._apply(action)
            self._emit(events.Contested(source))
        elif isinstance(action, FileCard):
            live.since_last_filing = 0.0
            self._apply(action)
            self._emit(events.Filed(self._turn.filings[-1].entry, pile, source))
            self._show_hand()

    def _undo(self, live: _LiveTurn) -> None:
        if self._turn.filings:
            last = self._turn.filings[-1]
            live.since_last_filing = math.inf
            self._apply(Undo())
            self._emit(events.Undone(last.entry, last.pile))
            self._show_hand()

    def _show_hand(self) -> None:
        self.card_number += 1
        if self._turn.hand:
            self._emit(events.Dealt(self._turn.hand))
        else:
            self._end_turn(out_of_sand=False)

    def _end_turn(self, *, out_of_sand: bool) -> None:
        self.stage, self._live = Stage.REVIEW, None
        self._emit(events.TurnEnded(out_of_sand))

    def _apply(self, action: Action) -> None:
        self.match = apply(self.match, action)
        self.recording = Recording(self.recording.setup, (*self.recording.actions, action))
        self._emit(events.Progressed())

    def _emit(self, event: events.Event) -> None:
        for listener in self._listeners:
            listener(event)
