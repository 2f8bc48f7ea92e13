"""Between turns: make the rest of the match easier or harder."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.drawing import card, theme
from game.drawing.canvas import Canvas
from game.drawing.glass import draw_glass
from game.rules.actions import ChangeOptions
from game.rules.entry import DIFFICULTIES, MAX_FORBIDDEN, Entry
from game.table.choices import GLASS_SECONDS
from game.table.table import Table
from game.text.messages import msg
from game.text.names import forbidden_limit_name, level_name
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FORWARD_BUTTON, columns, rows
from game.ui.menu import Menu, cycled
from game.ui.pictured import Look, badge, pictured
from game.ui.routes import EditTeam

_CHOICES, _SAMPLE = columns(BODY, (FILL, 610), gap=40)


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
        now = self._options
        timer, forbidden, lower = rows(_CHOICES, (180, 180, FILL), gap=32)
        *places, helps = columns(lower, len(DIFFICULTIES) + 1, gap=22)
        seconds = msg("{number} s", number=now.glass_seconds)
        words = forbidden_limit_name(now.forbidden)
        levels = [
            Item(
                level,
                level_name(level),
                rect,
                partial(self._toggle, level),
                checked=level not in now.skipped_levels,
            )
            for level, rect in zip(DIFFICULTIES, places, strict=True)
        ]
        hint = msg("Kids’ cards and extra time, large print, or guessing only.")
        items = [
            Item("timer", msg("Sand timer"), timer, step=self._step_glass, value=seconds),
            Item("forbidden", msg("Forbidden words"), forbidden, step=self._step_forbidden, value=words),
            *levels,
            Item("help", msg("Help for a player"), helps, self.link(EditTeam(0)), hint=hint),
            self.main_item("resume", msg("Resume"), FORWARD_BUTTON, self._table.resume),
            self.back_item(),
        ]
        return pictured(self, items, self._looks())

    def _looks(self) -> dict[Hashable, Look]:
        now = self._options
        sand = sum(seconds <= now.glass_seconds for seconds in GLASS_SECONDS), len(GLASS_SECONDS)
        return {
            "timer": Look(_draw_timer, sand),
            "forbidden": Look(badge("ban", theme.RED), (now.forbidden, MAX_FORBIDDEN)),
            **{level: Look(partial(_draw_stars, n)) for n, level in enumerate(DIFFICULTIES, 1)},
            "help": Look(badge("solo", theme.PINK)),
        }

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
            self.refuse(msg("No cards would be left."))
        else:
            self._table.change_options(replace(self._options, skipped_levels=skipped))

    def draw_foreground(self, canvas: Canvas) -> None:
        word, *forbidden = canvas.tr(msg("Cauldron, Witch, Pot, Spell, Bubble, Stir")).split(", ")
        sample = Entry(word, tuple(forbidden[: self._options.forbidden]))
        card.draw_card(canvas, sample, _SAMPLE.topleft, _SAMPLE.size)


def _draw_timer(canvas: Canvas, place: Rect) -> None:
    draw_glass(canvas, place.center, 0.3, 0.6)


def _draw_stars(count: int, canvas: Canvas, place: Rect) -> None:
    for star in range(count):
        centre = place.centerx, place.centery + 42 * (star - (count - 1) / 2)
        canvas.badge("star", 64, theme.YELLOW, center=centre)
