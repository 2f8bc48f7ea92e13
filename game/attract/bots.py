"""Four bots. They speak in bubbles, and press the same buttons as people."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto

from pygame import Rect

from game.attract.script import Sketch
from game.audio.speaker import Sound
from game.drawing import theme
from game.drawing.bubble import draw_bubble
from game.drawing.canvas import Canvas
from game.drawing.pawn import draw_pawn
from game.rules.turn import Pile
from game.table import events
from game.table.intents import Kind, Play, Press, Source
from game.table.table import Table

BOT = Source("bot", Kind.BOT)

_CLUE_SECONDS = 2.3
_REPLY_SECONDS = 1.0
_BURST_SECONDS = 0.9
_OBJECTION_SECONDS = 1.4
_DESCRIBER_X = 1560


class _Speaker(Enum):
    DESCRIBER = auto()
    GUESSER = auto()
    OPPONENT = auto()


_BUBBLES = {
    _Speaker.DESCRIBER: (Rect(1344, 590, 480, 180), _DESCRIBER_X + 30),
    _Speaker.GUESSER: (Rect(96, 664, 480, 110), 250),
    _Speaker.OPPONENT: (Rect(1344, 620, 480, 150), 1730),
}


class Bots:
    def __init__(self, table: Table, sketches: Sequence[Sketch], play: Callable[[Sound], None]) -> None:
        self._table, self._play = table, play
        self._sketches = {sketch.entry: sketch for sketch in sketches}
        self._line: tuple[_Speaker, str] | None = None
        self._steps: Iterator[float] | None = None
        self._wait = self._since_line = self._age = 0.0
        table.listen(self._on_event)

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._since_line += seconds
        self._wait -= seconds
        if self._steps and self._wait <= 0:
            self._wait += next(self._steps)

    def _on_event(self, event: events.Event) -> None:
        if isinstance(event, events.SandStarted):
            self._steps, self._wait = self._play_turn(), 0.2
        elif isinstance(event, events.TurnEnded):
            self._steps = self._line = None

    def _play_turn(self) -> Iterator[float]:
        """Yields the seconds to wait before each next step."""
        while (turn := self._table.match.turn) and turn.hand:
            sketch = self._sketches[turn.hand]
            self._tr(_Speaker.DESCRIBER, sketch.clue)
            yield _CLUE_SECONDS
            if sketch.pile is Pile.BUZZED:
                self._press(Play.BUZZ)
                yield _BURST_SECONDS
                self._tr(_Speaker.OPPONENT, sketch.reply)
                yield _OBJECTION_SECONDS
            else:
                self._tr(_Speaker.GUESSER, sketch.reply)
                yield _REPLY_SECONDS
                self._press(Play.FOUND if sketch.pile is Pile.FOUND else Play.PASS)
                yield 0.3

    def _tr(self, speaker: _Speaker, words: str) -> None:
        self._line, self._since_line = (speaker, words), 0.0
        self._play(Sound.BUBBLE)

    def _press(self, play: Play) -> None:
        self._line = None
        self._table.press(Press(BOT, play=play))

    def draw(self, canvas: Canvas) -> None:
        """Over the turn's screen: the describer, who has gone to sit with the opponents, and the talk."""
        match = self._table.match
        draw_pawn(
            canvas, match.teams[match.team].pawn, match.team, (_DESCRIBER_X, 1026), 200, age=self._age + 1
        )
        if self._line:
            speaker, words = self._line
            colour = theme.PINK if speaker is _Speaker.OPPONENT else theme.WHITE
            draw_bubble(canvas, words, *_BUBBLES[speaker], self._since_line, colour)
