"""The host follows a table's events, and says one line at a time. Nothing in the game ever waits for it."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from random import Random

from game.audio.host import topics
from game.audio.host.repertoire import Line, Repertoire
from game.audio.speaker import Sound, Speaker
from game.table import events
from game.table.sand_timer import LAST_SECONDS
from game.table.table import Stage, Table
from game.text.translator import Translator

_BREATH_SECONDS = 0.25
#: The host lets these sounds ring first.
_AFTER_ALARM, _AFTER_BELL, _AFTER_FANFARE = 0.45, 0.7, 2.6
#: Reading a clip takes some milliseconds, which a screen's first frame cannot spare.
_AFTER_CUT = 0.1
_APPLAUSE_FROM = 3
#: A subtitle outlasts its line, which also bridges the breath before the next.
_LINGER_SECONDS = 0.9


class Host:
    """It keeps time by the lines' known lengths, so it runs the same with the voice off or no sound card."""

    def __init__(
        self, speaker: Speaker, tr: Translator, seed: int | None, said: Callable[[str], None]
    ) -> None:
        self.speaker, self._tr, self._said = speaker, tr, said
        self.subtitles = True
        self._rng = Random(seed)
        self._repertoires: dict[str, Repertoire] = {}
        #: The latest line, and the seconds since it began. It is None once cut short.
        self.line: Line | None = None
        self.line_age = 0.0
        self._waiting: deque[str] = deque()
        self._silence_left = 0.0
        self._table: Table | None = None
        self._forget_match()

    @property
    def is_speaking(self) -> bool:
        return self.line is not None and self.line_age < self.line.seconds

    @property
    def is_shown(self) -> bool:
        return self.line is not None and self.line_age < self.line.seconds + _LINGER_SECONDS

    def follow(self, table: Table | None) -> None:
        """Call it every frame, with the table in play."""
        if table is not self._table:
            self._table = table
            self._forget_match()
            self.interrupt()
            if table:
                table.listen(lambda event: self._on_event(table, event))

    def update(self, seconds: float, *, revealing: bool) -> None:
        """While a turn's cards are being revealed, its score is kept back."""
        self.line_age += seconds
        self._silence_left -= seconds
        if not self.is_speaking or self.speaker.silenced:
            self.speaker.hush()
        if self.is_speaking or self._silence_left > 0:
            return
        if self._owes_verdict and not (revealing or self._waiting):
            self._give_verdict()
        while self._waiting and not self.is_speaking:
            self._begin(self._waiting.popleft())

    def interrupt(self, cues: Iterable[str] = (), after: float = _AFTER_CUT) -> None:
        """Cut the line short, drop those that were to follow, and say these instead."""
        self.speaker.hush()
        self.line, self._waiting, self._silence_left = None, deque(cues), after

    def skip(self) -> None:
        """Somebody has pressed to move on. In a turn or its review, that is for the table to decide."""
        if self._table and self._table.stage in (Stage.READY, Stage.OVER) and not self._has_finished:
            self.interrupt()

    def _forget_match(self) -> None:
        self._has_greeted = self._has_finished = self._owes_verdict = False
        #: The cues given since the last turn was scored, and those among them that were begun.
        self._announced: set[str] = set()
        self._begun: set[str] = set()

    def _on_event(self, table: Table, event: events.Event) -> None:
        match, views = table.match, table.card_views.in_use
        match event:
            case events.Ready():
                self._announce(table)
            case events.Counted() if table.stage is Stage.CALL:
                call, up = topics.during_count(match, views), topics.who_is_up(match)
                self.interrupt([up if call == "get_set" and up not in self._begun else call])
            case events.SandStarted():
                self._has_greeted = True
                self.interrupt()
            case events.LastSeconds(left) if left == LAST_SECONDS:
                self.interrupt(["ten_seconds"], _AFTER_ALARM)
            case events.Paused() if table.in_turn and "paused" not in self._begun:
                self.interrupt(["paused"])
            case events.Paused() if not table.in_turn:
                self.interrupt()
            case events.Resumed():
                self._begun.discard("paused")
            case events.TurnEnded(out_of_sand) if match.turn:
                self._owes_verdict = True
                self.interrupt(topics.end_of_turn(match.turn, views, out_of_sand=out_of_sand), _AFTER_BELL)
            case events.Scored(moves):
                # The score is news if the review was cut short, or corrected it.
                unsaid = {topics.score(match.scored[-1].turn)} - self._begun
                self._owes_verdict, self._announced, self._begun = False, set(), set()
                self.interrupt([*unsaid, *topics.after_moves(match, moves)])
            case events.Reopened():
                self._has_finished = False
                self.interrupt(["reopened"])
            case events.Finished():
                self._has_finished = True
                self.speaker.play(Sound.GROAN if topics.ghost_has_won(match) else Sound.APPLAUSE)
                self.interrupt(topics.victory(match), _AFTER_FANFARE)

    def _announce(self, table: Table) -> None:
        """When a turn is announced again, as for another describer, only what has changed is said."""
        cues = [*topics.before_turn(table.match, table.card_views.in_use)]
        outdated = self._announced.difference(cues)
        self._waiting = deque(cue for cue in self._waiting if cue not in outdated)
        if not self._has_greeted:
            self._has_greeted = True
            self._waiting += topics.greeting(table.match)
        self._waiting += (cue for cue in cues if cue not in self._announced)
        self._announced = set(cues)

    def _give_verdict(self) -> None:
        if self._table and self._table.stage is Stage.REVIEW and (turn := self._table.match.turn):
            self._owes_verdict = False
            self._waiting += topics.verdict(turn)
            if not turn.found or turn.found >= _APPLAUSE_FROM:
                self.speaker.play(Sound.APPLAUSE if turn.found else Sound.GROAN)

    def _begin(self, cue: str) -> None:
        language = self._tr.language
        if language not in self._repertoires:
            self._repertoires[language] = Repertoire(language, self._rng)
        line = self._repertoires[language].next_line(cue)
        if line is None or self._gives_card_away(line):
            return
        self._begun.add(cue)
        self.line, self.line_age, self._silence_left = line, 0.0, line.seconds + _BREATH_SECONDS
        self.speaker.say(line.clip)
        if self.speaker.has_voice:
            self._said(line.text)

    def _gives_card_away(self, line: Line) -> bool:
        """The last ten seconds go unannounced when the word to guess is, say, SECOND."""
        turn = self._table.match.turn if self._table and self._table.stage is Stage.SAND else None
        return bool(turn and turn.hand and turn.hand.word.casefold() in line.text.casefold())
