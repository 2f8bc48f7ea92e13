"""Between turns: make the rest of the match easier or harder."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.drawing import card, theme
from game.drawing.canvas import Canvas
from game.rules.actions import ChangeOptions
from game.rules.entry import DIFFICULTIES, MAX_FORBIDDEN, Entry
from game.table.choices import GLASS_SECONDS
from game.table.table import Table
from game.text.messages import msg, nmsg
from game.text.names import level_name
from game.ui.items import Item
from game.ui.layout import HALVES, columns, grid, inset
from game.ui.menu import Menu, cycled
from game.ui.routes import EditTeam


class MatchOptionsScene(Menu):
    name = "match_options"
    heading = msg("Easier or harder")

    def __init__(self, table: Table) -> None:
        self._table = table

    @property
    def _options(self) -> ChangeOptions:
        setup = self._table.match.setup
        return ChangeOptions(setup.glass_seconds, setup.skipped_levels, setup.forbidden)

    def items(self) -> list[Item]:
        now, place = self._options, grid(inset(HALVES[0], top=30, right=-100), 1, 124, gap=44)
        seconds = msg("{number} s", number=now.glass_seconds)
        words = nmsg("{n} at most", "{n} at most", now.forbidden) if now.forbidden else msg("None")
        levels = [
            Item(
                level,
                level_name(level),
                rect,
                partial(self._toggle, level),
                checked=level not in now.skipped_levels,
            )
            for level, rect in zip(DIFFICULTIES, columns(place(2), len(DIFFICULTIES), gap=24), strict=True)
        ]
        hint = msg("A child’s cards and extra sand, large print, or guessing only.")
        return [
            Item("timer", msg("Sand timer"), place(0), step=self._step_glass, value=seconds),
            Item("forbidden", msg("Forbidden words"), place(1), step=self._step_forbidden, value=words),
            *levels,
            Item("help", msg("Help for a player"), place(3), self.link(EditTeam(0)), icon="solo", hint=hint),
            self.back_item(),
        ]

    def _step_glass(self, step: int) -> None:
        now = self._options
        seconds = cycled(sorted({*GLASS_SECONDS, now.glass_seconds}), now.glass_seconds, step)
        self._table.change_options(replace(now, glass_seconds=seconds))

    def _step_forbidden(self, step: int) -> None:
        now = self._options
        self._table.change_options(
            replace(now, forbidden=cycled(range(MAX_FORBIDDEN + 1), now.forbidden, step))
        )

    def _toggle(self, level: str) -> None:
        skipped = self._options.skipped_levels ^ {level}
        if all(entry.level in skipped for entry in self._table.match.setup.entries):
            self.refuse(msg("No card would be left."))
        else:
            self._table.change_options(replace(self._options, skipped_levels=skipped))

    def draw_foreground(self, canvas: Canvas) -> None:
        word, *forbidden = canvas.tr(msg("Cauldron, Witch, Pot, Spell, Bubble, Stir")).split(", ")
        sample = Entry(word, tuple(forbidden[: self._options.forbidden]))
        card.draw_card(canvas, sample, (theme.SAFE.right - 10 - card.SIZE[0], 186))
