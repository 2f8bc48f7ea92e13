"""The settings: language, sound, comfort and the screen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.display import screen_count
from game.rules.entry import Entry
from game.setup.preferences import Preferences
from game.storage.cards import Cards
from game.table.choices import MAX_OVERSCAN_PERCENT, MAX_VOLUME, Settings
from game.text.messages import Message, msg, nmsg
from game.text.translator import LANGUAGES
from game.ui.checklist import Checklist
from game.ui.dialog import Dialog
from game.ui.items import Item
from game.ui.layout import HALVES, grid
from game.ui.menu import Menu, cycled
from game.ui.routes import Route


class SettingsScene(Menu):
    name = "settings"
    heading = msg("Settings")
    in_order = True

    def __init__(self, preferences: Preferences, cards: Cards) -> None:
        self._preferences, self._cards = preferences, cards

    def items(self) -> list[Item]:
        preferences, now, screens = self._preferences, self._preferences.settings, screen_count()
        left, right = (grid(half, 1, 108, gap=30) for half in HALVES)
        banned, seen = _cards(len(self._cards.banned)), _cards(len(self._cards.seen))
        change, keys = preferences.change, msg("Keys and buttons")
        return [
            Item(
                "language",
                msg("Language"),
                left(0),
                step=lambda step: preferences.choose_language(
                    cycled(list(LANGUAGES), preferences.language, step)
                ),
                value=LANGUAGES[preferences.language],
            ),
            self._volume(
                "effects",
                msg("Sound effects"),
                left(1),
                now.effects_volume,
                lambda n: replace(now, effects_volume=n),
            ),
            self._volume(
                "music", msg("Music"), left(2), now.music_volume, lambda n: replace(now, music_volume=n)
            ),
            Item(
                "screen",
                msg("Screen"),
                left(3),
                step=lambda step: preferences.choose_screen((preferences.screen + step) % screens),
                value=f"{preferences.screen + 1} / {screens}",
                hint=msg("Which screen shows the game. F11 switches between fullscreen and a window."),
            ),
            Item(
                "margin",
                msg("Margin for the TV"),
                left(4),
                step=lambda step: change(
                    replace(now, overscan_percent=_within(now.overscan_percent + step, MAX_OVERSCAN_PERCENT))
                ),
                value=msg("{number}%", number=now.overscan_percent),
                hint=msg("Raise it until the four yellow corners show."),
            ),
            Item("controls", msg("Controls"), right(0), self.link(Route.CONTROLS), icon="pad", value=keys),
            Item(
                "reduced_motion",
                msg("Reduced motion"),
                right(1),
                lambda: change(replace(now, reduced_motion=not now.reduced_motion)),
                checked=now.reduced_motion,
                hint=msg("Nothing shakes, flies or bounces."),
            ),
            Item(
                "attract_sound",
                msg("Sound in the demo"),
                right(2),
                lambda: change(replace(now, attract_sound=not now.attract_sound)),
                checked=now.attract_sound,
                hint=msg("The demo plays when the title is left alone."),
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

    def _volume(
        self, key: str, label: Message, rect: Rect, level: int, at: Callable[[int], Settings]
    ) -> Item:
        def turn(step: int) -> None:
            self._preferences.change(at(_within(level + step, MAX_VOLUME)))

        return Item(key, label, rect, step=turn, value=f"{level} / {MAX_VOLUME}")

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


def _within(value: int, most: int) -> int:
    return min(max(value, 0), most)


def _cards(count: int) -> Message:
    return nmsg("{n} card", "{n} cards", count)
