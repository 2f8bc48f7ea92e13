"""The boards, as picture tiles."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.boards.board import Board
from game.boards.picture import preview
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.scenes.cards.tiles import shortened
from game.scenes.setup.pictures import badge
from game.setup.next_match import NextMatch
from game.text.messages import Message, Problem, msg, nmsg
from game.text.names import board_name
from game.ui.gallery import Gallery, Picture, PictureTile


class Boards:
    """Each board is read once for a screen, and not at each frame."""

    def __init__(self, next_match: NextMatch) -> None:
        self._library = next_match.catalogue.boards
        self._read: dict[str, Board | Message] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._read

    def get(self, name: str) -> Board | Message:
        """The board, or what is wrong with it."""
        if name not in self._read:
            try:
                self._read[name] = self._library.load(name)
            except Problem as problem:
                self._read[name] = problem.message
        return self._read[name]

    def picture(self, name: str) -> Picture:
        board = self.get(name)
        return partial(_draw, board) if isinstance(board, Board) else badge("warning", theme.PINK)

    def spaces(self, name: str) -> Message:
        """As the pawns count them: Start is not one."""
        board = self.get(name)
        if isinstance(board, Board):
            return nmsg("{n} space", "{n} spaces", len(board.track) - 1)
        return msg("Cannot be read")


def short_board_name(name: str) -> Message | str:
    title = board_name(name)
    return shortened(title, 16) if isinstance(title, str) else title


def _draw(board: Board, canvas: Canvas, box: Rect) -> None:
    size = box.inflate(-16, -14).size
    sprite = canvas.sprite(("preview", board, size), lambda: preview(board, size))
    canvas.slab(sprite.get_rect(center=box.center).inflate(10, 10), theme.INK, radius=6, depth=0)
    canvas.put(sprite, center=box.center)


class BoardPicker(Gallery):
    def __init__(self, next_match: NextMatch) -> None:
        self._next_match, self._boards = next_match, Boards(next_match)
        # A board given by --level is not in the library's list, and stays on offer.
        given = next_match.flags.get("board", next_match.choices.board)
        listed = next_match.catalogue.boards.names()
        self._names = list(dict.fromkeys([*listed, given, next_match.choices.board]))
        caption = msg("The first pawn to reach the finish wins.")
        super().__init__("board_picker", msg("Board"), caption, self._board_tiles)

    def update(self, seconds: float) -> None:
        """One board a frame: all at once, they would hold the screen up."""
        on_screen = (item.key[1] for item in self.items() if isinstance(item.key, tuple))
        if name := next((name for name in on_screen if name not in self._boards), None):
            self._boards.get(name)

    def _board_tiles(self) -> list[PictureTile]:
        return [
            PictureTile(
                ("board", name),
                short_board_name(name),
                self._boards.picture(name) if name in self._boards else lambda canvas, box: None,
                partial(self._choose, name),
                value=self._boards.spaces(name) if name in self._boards else "",
                ticked=name == self._next_match.choices.board,
            )
            for name in self._names
        ]

    def _choose(self, name: str) -> None:
        board = self._boards.get(name)
        if not isinstance(board, Board):
            self.stack.notify(board)
            self.refuse(msg("This board cannot be read."))
            return
        self._next_match.choose(replace(self._next_match.choices, board=name))
        for warning in board.warnings[:1]:
            self.stack.notify(warning)
