"""People's own boards, and the ways to make one."""

from __future__ import annotations

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.scenes.cards.author_tools import tool_items
from game.scenes.cards.tiles import ACROSS, Pages, Tile, draw_picture, shortened
from game.setup.next_match import NextMatch
from game.text.messages import msg
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FORWARD_BUTTON, columns, grid, rows
from game.ui.menu import Menu
from game.ui.routes import OpenBoard, PickFile

_BOARDS, _TOOLS = rows(BODY.inflate(0, -20), 2, gap=40)
_SECONDS_BETWEEN_LOOKS = 1.0


class BoardsScene(Menu):
    name = "boards"
    heading = msg("My boards")

    def __init__(self, next_match: NextMatch) -> None:
        self._library, self._pages = next_match.catalogue.boards, Pages(ACROSS)
        self.shown()

    def shown(self) -> None:
        self._last_look, self._names = self.age, list(self._library.own_maps())

    def update(self, seconds: float) -> None:
        if self.age > self._last_look + _SECONDS_BETWEEN_LOOKS:
            self.shown()

    def items(self) -> list[Item]:
        place, hint = grid(_BOARDS, ACROSS, _BOARDS.height), msg("Look at it, check it, or play on it.")
        boards = [
            Tile("packs/board", shortened(name)).on(
                Item(("board", name), name, place(index), self.link(OpenBoard(name)), hint=hint)
            )
            for index, name in enumerate(self._pages.of(self._names))
        ]
        tools = tool_items(
            self, _TOOLS.inflate(-400, 0), self._new_board, PickFile.BOARD, self._library.folder
        )
        return [*boards, *tools, *self._pages.stepper(FORWARD_BUTTON), self.back_item()]

    def _new_board(self) -> None:
        self.stack.go(OpenBoard(self._library.add_starter(self.stack.canvas.tr(msg("My board")))))

    def draw_foreground(self, canvas: Canvas) -> None:
        if not self._names:
            canvas.slab(_BOARDS, theme.NIGHT, depth=0)
            _, picture, words, _ = columns(_BOARDS.inflate(0, -60), (120, 260, FILL, 120), gap=20)
            draw_picture(canvas, "packs/board", picture)
            invitation = msg(
                "Your garden, your school, the road to the sea: draw a track in Tiled, and race on it."
            )
            canvas.text(invitation, theme.prose(40), words)
