"""Set-up's choice of board, with its picture and the usual length of a match."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from pygame import Rect

from game.boards.picture import preview
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.setup.next_match import NextMatch
from game.text.messages import Message, Problem, nmsg
from game.text.names import board_name
from game.ui.layout import rows

#: At four words a minute, 22 cells take about 14 minutes, 40 about 26 and 56 about 36.
_MINUTES_PER_CELL = 0.645


class BoardPicker:
    def __init__(self, next_match: NextMatch) -> None:
        self._next_match = next_match
        #: A board given by --level is not in the library's list, and stays on offer.
        self._given = self._shown = next_match.choices.board
        self._board = next_match.catalogue.boards.load(self._given)

    @property
    def name(self) -> Message | str:
        return board_name(self._next_match.choices.board)

    def follow_choices(self) -> None:
        """A board that is dropped on the window is chosen at once."""
        if self._shown != self._next_match.choices.board:
            self._shown = self._next_match.choices.board
            with suppress(Problem):  # Starting the match will say what is wrong.
                self._board = self._next_match.catalogue.boards.load(self._shown)

    def step(self, step: int) -> list[Message]:
        """Go to the next board that can be read, and say what is wrong with those on the way."""
        library, problems = self._next_match.catalogue.boards, []
        names = list(dict.fromkeys([*library.names(), self._given, self._next_match.choices.board]))
        here = names.index(self._next_match.choices.board)
        for distance in range(1, len(names)):
            name = names[(here + step * distance) % len(names)]
            try:
                self._board, self._shown = library.load(name), name
            except Problem as problem:
                problems.append(problem.message)
            else:
                self._next_match.choose(replace(self._next_match.choices, board=name))
                return [*problems, *self._board.warnings[:1]]
        return problems

    def draw(self, canvas: Canvas, panel: Rect) -> None:
        board = self._board
        frame, _, length, duration = rows(panel.inflate(-32, -32), (290, 14, 56, 44))
        canvas.slab(panel, theme.NIGHT, depth=8)
        canvas.put(canvas.sprite(("preview", board), lambda: preview(board, frame.size)), center=frame.center)
        cells = nmsg("{n} space", "{n} spaces", len(board.track))
        minutes = nmsg("about {n} minute", "about {n} minutes", round(len(board.track) * _MINUTES_PER_CELL))
        canvas.text(cells, theme.label(48, theme.YELLOW), length)
        canvas.text(minutes, theme.prose(34), duration)
