"""The themes and the levels that are played."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.rules.entry import DIFFICULTIES
from game.scenes.cards.picker import Picker
from game.scenes.cards.tabs import Tab
from game.scenes.cards.tiles import ACROSS, SHELF, Pages, Tile, shortened
from game.text.messages import msg
from game.text.names import level_name, theme_name
from game.ui.items import Item
from game.ui.layout import FILL, FORWARD_BUTTON, columns, grid, rows

_THEMES, _BUTTONS = rows(SHELF, (FILL, 76), gap=26)
_ALL, _NONE, *_LEVELS = columns(_BUTTONS, (264, 264, FILL, FILL, FILL), gap=24)
_LEVEL_HINTS = {
    "easy": msg("A child of eight can play these."),
    "medium": msg("Everyday words, a little harder to describe."),
    "hard": msg("For those who like a challenge."),
}


class FiltersTab(Tab):
    key, label = "filters", msg("Themes and levels")

    def __init__(self, picker: Picker) -> None:
        super().__init__(picker)
        self._pages = Pages(2 * ACROSS)

    def items(self) -> list[Item]:
        choices, themes = self._picker.choices, self._picker.next_match.pool.themes
        place, items = grid(_THEMES, ACROSS, 226), []
        for index, key in enumerate(self._pages.of(themes)):
            name = theme_name(key)
            picture, title = (
                ("packs/own", shortened(name)) if isinstance(name, str) else (f"themes/{key}", name)
            )
            picture = picture if self.has_appeared(index) else ""
            item = Item(("theme", key), name, place(index), partial(self._toggle_theme, key))
            items.append(Tile(picture, title, key not in choices.skipped_themes).on(item, paint=index))
        if themes:
            hint = msg("Untick them all, then tick the few that you want.")
            items += [
                Item("all", msg("Tick all"), _ALL, partial(self._skip, frozenset())),
                Item("none", msg("Untick all"), _NONE, partial(self._skip, frozenset(themes)), hint=hint),
            ]
        for level, rect in zip(DIFFICULTIES, _LEVELS, strict=True):
            tick, is_on = partial(self._toggle_level, level), level not in choices.skipped_levels
            items.append(Item(level, level_name(level), rect, tick, checked=is_on, hint=_LEVEL_HINTS[level]))
        return [*items, *self._pages.stepper(FORWARD_BUTTON)]

    def _skip(self, themes: frozenset[str]) -> None:
        """This may leave no card, on the way to one theme."""
        self._picker.next_match.choose(replace(self._picker.choices, skipped_themes=themes))

    def _toggle_theme(self, key: str) -> None:
        choices = self._picker.choices
        self._picker.change(replace(choices, skipped_themes=choices.skipped_themes ^ {key}))

    def _toggle_level(self, level: str) -> None:
        choices = self._picker.choices
        self._picker.change(replace(choices, skipped_levels=choices.skipped_levels ^ {level}))

    def draw(self, canvas: Canvas) -> None:
        if not self._picker.next_match.pool.themes:
            canvas.slab(_THEMES, theme.NIGHT, depth=0)
            canvas.text(msg("These cards have no themes."), theme.prose(44), _THEMES)
