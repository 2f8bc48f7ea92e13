"""The settings: language, sound, comfort and the screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.rules.entry import Entry
from game.storage.cards import Cards
from game.table.choices import MAX_OVERSCAN_PERCENT, MAX_VOLUME, Settings
from game.text.messages import Message, msg, nmsg
from game.text.translator import LANGUAGES
from game.ui.checklist import Checklist
from game.ui.dialog import Dialog
from game.ui.items import Item
from game.ui.layout import HALVES, grid
from game.ui.menu import Menu, cycled


class Preferences(Protocol):
    """The settings in force. A change applies at once, and is saved."""

    @property
    def settings(self) -> Settings: ...
    @property
    def screen_count(self) -> int: ...
    def change(self, **fields: Any) -> None: ...


class SettingsScene(Menu):
    name = "settings"
    heading = msg("Settings")
    in_order = True

    def __init__(self, preferences: Preferences, cards: Cards, open_controls: Callable[[], None]) -> None:
        self._preferences, self._cards, self._open_controls = preferences, cards, open_controls

    def items(self) -> list[Item]:
        settings, screens = self._preferences.settings, self._preferences.screen_count
        left, right = (grid(half, 1, 108, gap=30) for half in HALVES)
        banned, seen = _cards(len(self._cards.banned)), _cards(len(self._cards.seen))
        language, keys = LANGUAGES[settings.language or ""], msg("Keys and buttons")
        return [
            Item("language", msg("Language"), left(0), step=self._step_language, value=language),
            self._dial(msg("Sound effects"), left(1), "effects_volume", MAX_VOLUME),
            self._dial(msg("Music"), left(2), "music_volume", MAX_VOLUME),
            Item(
                "screen",
                msg("Screen"),
                left(3),
                step=lambda step: self._preferences.change(screen=(settings.screen + step) % screens),
                value=f"{settings.screen + 1} / {screens}",
                hint=msg("Which screen shows the game. F11 switches between fullscreen and a window."),
            ),
            Item(
                "margin",
                msg("Margin for the TV"),
                left(4),
                step=partial(self._turn_dial, "overscan_percent", MAX_OVERSCAN_PERCENT),
                value=msg("{number}%", number=settings.overscan_percent),
                hint=msg("Raise it until the four yellow corners show."),
            ),
            Item("controls", msg("Controls"), right(0), self._open_controls, icon="pad", value=keys),
            self._switch(
                msg("Reduced motion"), right(1), "reduced_motion", msg("Nothing shakes, flies or bounces.")
            ),
            self._switch(
                msg("Sound in the demo"),
                right(2),
                "attract_sound",
                msg("The demo plays when the title is left alone."),
            ),
            Item("bans", msg("Banned cards"), right(3), self._open_bans, icon="ban", value=banned),
            Item(
                "forget",
                msg("Forget the cards seen"),
                right(4),
                self._ask_to_forget,
                icon="eye_off",
                value=seen,
            ),
            self.back_item(),
        ]

    def _dial(self, label: Message, rect: Rect, field: str, most: int) -> Item:
        value = f"{getattr(self._preferences.settings, field)} / {most}"
        return Item(field, label, rect, step=partial(self._turn_dial, field, most), value=value)

    def _turn_dial(self, field: str, most: int, step: int) -> None:
        self._preferences.change(
            **{field: min(max(getattr(self._preferences.settings, field) + step, 0), most)}
        )

    def _switch(self, label: Message, rect: Rect, field: str, hint: Message) -> Item:
        is_on = getattr(self._preferences.settings, field)
        toggle = partial(self._preferences.change, **{field: not is_on})
        return Item(field, label, rect, toggle, checked=is_on, hint=hint)

    def _step_language(self, step: int) -> None:
        self._preferences.change(
            language=cycled(list(LANGUAGES), self._preferences.settings.language or "", step)
        )

    def _open_bans(self) -> None:
        cards, words = self._cards, dict(self._cards.banned)
        if not words:
            self.refuse(msg("No card is banned. You can ban one in the review, after a turn."))
            return

        def toggle(key: str) -> None:
            if key in cards.banned:
                cards.unban(key)
            else:
                cards.ban(Entry(words[key], ()))

        caption = msg("Untick a card to bring it back, from the next match on.")
        self.stack.push(
            Checklist(
                "bans", msg("Banned cards"), lambda: caption, words, lambda key: key in cards.banned, toggle
            )
        )

    def _ask_to_forget(self) -> None:
        body = msg("From the next match on, any card may come again.")
        answers = ((msg("Cancel"), None), (msg("Forget them"), self._cards.forget_seen))
        self.stack.push(Dialog("confirm", msg("Forget the cards seen?"), body, answers))

    def draw_foreground(self, canvas: Canvas) -> None:
        if self.focus == "margin":
            for corner in ("topleft", "topright", "bottomleft", "bottomright"):
                for size in ((90, 24), (24, 90)):
                    mark = Rect((0, 0), size).move_to(**{corner: getattr(theme.SCREEN, corner)})
                    canvas.slab(mark, theme.YELLOW, radius=4, depth=0, edge=theme.YELLOW)


def _cards(count: int) -> Message:
    return nmsg("{n} card", "{n} cards", count)
