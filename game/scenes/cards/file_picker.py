"""A deck or a board to add, for those who cannot drop a file on a full-screen window."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from pathlib import Path

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.scenes.cards.tiles import ACROSS, Pages, Tile, draw_picture, shortened
from game.setup.desktop import recent_files
from game.text.messages import msg
from game.ui.items import Item
from game.ui.layout import BODY, CAPTION, FILL, FORWARD_BUTTON, grid, inset, rows
from game.ui.menu import Menu
from game.ui.routes import AddFile

_FILES = inset(BODY, top=70)


class FilePicker(Menu):
    name = "files"
    heading = msg("Add a file")

    def __init__(self, suffixes: Collection[str], picture: str) -> None:
        self._files, self._picture, self._pages = recent_files(suffixes), picture, Pages(2 * (ACROSS - 2))

    def items(self) -> list[Item]:
        place = grid(_FILES, ACROSS - 2, 286, gap=30)
        items = [
            Tile(self._picture, shortened(file.name, 32)).on(
                Item(file, file.name, place(index), partial(self._add, file), hint=file.parent.name)
            )
            for index, file in enumerate(self._pages.of(self._files))
        ]
        return [*items, *self._pages.stepper(FORWARD_BUTTON), self.back_item()]

    def _add(self, file: Path) -> None:
        self.stack.pop()
        self.stack.go(AddFile(file))

    def draw_foreground(self, canvas: Canvas) -> None:
        canvas.text(
            msg("From your desktop, downloads and documents, newest first."), theme.prose(36), CAPTION
        )
        if not self._files:
            picture, words = rows(_FILES.inflate(-400, -100), (300, FILL))
            draw_picture(canvas, "packs/file", picture)
            nothing = msg(
                "Nothing there yet. Save your file in one of these places, or drop it on this window."
            )
            canvas.text(nothing, theme.prose(44), words)
