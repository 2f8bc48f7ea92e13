"""One of people's own boards, with its cells numbered, or the reason why it cannot be played."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect, Surface

from game.boards.board import Board
from game.boards.numbered_picture import numbered_picture
from game.boards.picture import overview_bounds
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.scenes.cards.author_tools import ask_to_remove, show_file
from game.scenes.cards.card_row import ACTIONS, CARDS, SUMMARY
from game.scenes.cards.report import ReportScene, draw_problem
from game.scenes.cards.tiles import shortened
from game.setup.next_match import NextMatch
from game.table.choices import Choices
from game.text.messages import Message, Problem, msg, nmsg
from game.ui.items import Item
from game.ui.layout import FORWARD_BUTTON, columns
from game.ui.menu import Menu

_EDIT, _CHECK, _FOLDER, _REMOVE = columns(ACTIONS, 4, gap=24)


class OwnBoardScene(Menu):
    name = "own_board"

    def __init__(self, next_match: NextMatch, board: str) -> None:
        self._next_match, self._library, self._name = next_match, next_match.catalogue.boards, board
        self.heading = shortened(board, 32)
        self._file = self._library.own_maps().get(board, self._library.folder)
        self.shown()

    def shown(self) -> None:
        self._board: Board | Message
        try:
            self._board = self._library.load(self._name)
        except Problem as problem:
            self._board = problem.message

    def items(self) -> list[Item]:
        edit = partial(show_file, self, msg("Your board"), self._file)
        folder = partial(show_file, self, msg("Your folder"), self._file.parent)
        remove = partial(ask_to_remove, self, shortened(self._name, 32), self._remove)
        play = [self.main_item("play", msg("Play on it"), FORWARD_BUTTON, self._choose)]
        return [
            *(play if isinstance(self._board, Board) else ()),
            Item("edit", msg("Edit"), _EDIT, edit, hint=msg("Opens the map, if Tiled is installed.")),
            Item(
                "check",
                msg("Check"),
                _CHECK,
                self._check,
                hint=msg("Reads the map again, as you last saved it."),
            ),
            Item("folder", msg("Open the folder"), _FOLDER, folder),
            Item("remove", msg("Remove"), _REMOVE, remove),
            self.back_item(),
        ]

    def _check(self) -> None:
        self.shown()
        if isinstance(self._board, Board):
            self.stack.push(ReportScene(self.heading, msg("Ready to play!"), (), self._board.warnings))
        else:
            self.refuse(msg("It still cannot be played."))

    def _choose(self) -> None:
        self._next_match.choose(replace(self._next_match.choices, board=self._name))
        self.stack.pop()
        self.stack.notify(msg("The board “{name}” is chosen for the next match.", name=self._name))

    def _remove(self) -> None:
        self._library.remove(self._name)
        if self._next_match.choices.board == self._name:
            self._next_match.choose(replace(self._next_match.choices, board=Choices().board))
        self.stack.pop()

    def draw_foreground(self, canvas: Canvas) -> None:
        if isinstance(board := self._board, Board):
            cells = nmsg("{n} space", "{n} spaces", len(board.track) - 1)
            canvas.text(cells, theme.label(42, theme.YELLOW), SUMMARY)
            picture = canvas.shape(_picture, board)
            canvas.slab(
                picture.get_rect(center=CARDS.center).inflate(28, 28), theme.NIGHT, radius=18, depth=8
            )
            canvas.put(picture, center=CARDS.center)
        else:
            draw_problem(canvas, board, CARDS)


def _picture(board: Board) -> Surface:
    """Cut down to the track, so that its numbers can be read."""
    picture, shown = numbered_picture(board), overview_bounds(board)
    track = board.track_bounds.inflate(board.tile_size).move(-shown.x, -shown.y)
    part = Rect([length * picture.width / shown.width for length in track])
    picture = picture.subsurface(part.clip(picture.get_rect()))
    return pygame.transform.smoothscale(picture, picture.get_rect().fit(CARDS.inflate(-28, -28)).size)
