"""The house records."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect

from game.drawing import motion, theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.drawing.pawn import draw_pawn
from game.storage.records import Records
from game.text.messages import Message, msg, nmsg
from game.ui.items import Item
from game.ui.layout import BODY, FOOTER, HALVES, band, inset
from game.ui.menu import Menu

_ROWS = 6
_MEDALS = (theme.YELLOW, theme.STONE, "#e0954a")


class RecordsScene(Menu):
    name = "records"
    heading = msg("House records")

    def __init__(self, records: Records) -> None:
        self._played = records.matches_played
        self._wins = [(name, nmsg("{n} win", "{n} wins", count)) for name, count in records.wins()]
        self._turns = [
            (
                turn.name,
                nmsg("{n} word in {seconds} s", "{n} words in {seconds} s", turn.found, seconds=turn.seconds),
            )
            for turn in records.best_turns()
        ]

    def items(self) -> list[Item]:
        return [self.back_item()]

    def draw_foreground(self, canvas: Canvas) -> None:
        if not self._played:
            canvas.slab(Rect(680, 660, 560, 130), theme.YELLOW, depth=12)
            canvas.icon("trophy", 88, center=(960, 730))
            draw_pawn(canvas, "owl", 0, (840, 674), 340, age=self.age)
            draw_pawn(canvas, "frog", 1, (1080, 674), 340, age=self.age)
            canvas.text(
                msg("No record yet. The first one could be yours!"), theme.shout(56), band(BODY.top, 100)
            )
            return
        self._draw_table(canvas, HALVES[0], "trophy", msg("Most wins"), self._wins)
        self._draw_table(canvas, HALVES[1], "star", msg("Best turns"), self._turns)
        played = nmsg("{n} match played", "{n} matches played", self._played)
        canvas.text(played, theme.shout(48), FOOTER, RIGHT)

    def _draw_table(
        self, canvas: Canvas, area: Rect, icon: str, title: Message, lines: Sequence[tuple[str, Message]]
    ) -> None:
        canvas.badge(icon, 84, theme.YELLOW, midleft=(area.x, 216))
        canvas.text(title, theme.shout(56, theme.YELLOW), band(176, 84, inset(area, left=100)), LEFT)
        figures = [figure for _, figure in lines]
        for line, (name, figure) in enumerate(lines[:_ROWS]):
            rank = figures.index(figure)  # Equals share a rank.
            rise = (
                0 if canvas.reduced_motion else 30 * (1 - motion.overshoot(self.age - 0.3 - 0.06 * line, 0.3))
            )
            row = band(280 + line * 102 + rise, 80, area)
            canvas.slab(row, _MEDALS[rank] if rank < len(_MEDALS) else theme.LILAC, depth=8)
            canvas.text(str(rank + 1), theme.shout(48), Rect(row.x + 14, row.y + 8, 64, 66))
            canvas.text(name, theme.label(46), Rect(row.x + 90, row.y + 12, 400, 62), LEFT)
            canvas.text(figure, theme.prose(34, theme.INK), Rect(row.right - 334, row.y + 12, 310, 62), RIGHT)
