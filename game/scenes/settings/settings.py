"""The settings: language, sound, comfort and the screen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from pygame import Rect, Surface

from game.drawing import shapes, theme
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
from game.ui.items import ARROW_ZONE, Item
from game.ui.layout import HALVES, HINT, rows
from game.ui.menu import Menu, cycled
from game.ui.routes import Route

_BADGES = {
    "language": ("flag", theme.LILAC),
    "effects": ("sound", theme.LIME),
    "music": ("music", theme.PINK),
    "voice": ("speech", theme.CREAM),
    "screen": ("screen", theme.LILAC),
    "margin": ("plus", theme.LILAC),
}


class SettingsScene(Menu):
    name = "settings"
    heading = msg("Settings")
    in_order = True

    def __init__(self, preferences: Preferences, cards: Cards) -> None:
        self._preferences, self._cards = preferences, cards

    def items(self) -> list[Item]:
        left, right = (rows(half, 6, gap=26) for half in HALVES)
        return [*self._sound_items(left), *self._other_items(right), self.back_item()]

    def _sound_items(self, places: list[Rect]) -> list[Item]:
        preferences, now = self._preferences, self._preferences.settings

        def choose_language(step: int) -> None:
            preferences.choose_language(cycled(list(LANGUAGES), preferences.language, step))

        def set_effects(level: int) -> None:
            preferences.change(replace(now, effects_volume=level))

        def set_music(level: int) -> None:
            preferences.change(replace(now, music_volume=level))

        def try_host(settings: Settings) -> None:
            preferences.change(settings)
            self.stack.host.interrupt(["sample"])

        return [
            Item(
                "language",
                msg("Language"),
                places[0],
                step=choose_language,
                value=LANGUAGES[preferences.language],
            ),
            _volume("effects", msg("Sound effects"), places[1], now.effects_volume, set_effects),
            _volume("music", msg("Music"), places[2], now.music_volume, set_music),
            _volume(
                "voice",
                msg("Host’s voice"),
                places[3],
                now.voice_volume,
                lambda level: try_host(replace(now, voice_volume=level)),
            ),
            Item(
                "subtitles",
                msg("Subtitles"),
                places[4],
                lambda: try_host(replace(now, subtitles=not now.subtitles)),
                checked=now.subtitles,
            ),
            Item(
                "attract_sound",
                msg("Sound in the demo"),
                places[5],
                lambda: preferences.change(replace(now, attract_sound=not now.attract_sound)),
                checked=now.attract_sound,
                hint=msg("The demo plays when the title is left alone."),
            ),
        ]

    def _other_items(self, places: list[Rect]) -> list[Item]:
        preferences, now, screens = self._preferences, self._preferences.settings, screen_count()
        banned, seen = _cards(len(self._cards.banned)), _cards(len(self._cards.seen))
        change, keys = preferences.change, msg("Keys and buttons")
        return [
            Item(
                "screen",
                msg("Screen"),
                places[0],
                step=lambda step: preferences.choose_screen((preferences.screen + step) % screens),
                value=f"{preferences.screen + 1} / {screens}",
                hint=msg("Which screen shows the game. F11 switches between fullscreen and a window."),
            ),
            Item(
                "margin",
                msg("Margin for the TV"),
                places[1],
                step=lambda step: change(
                    replace(now, overscan_percent=_within(now.overscan_percent + step, MAX_OVERSCAN_PERCENT))
                ),
                value=msg("{number}%", number=now.overscan_percent),
                hint=msg("Raise it until the four yellow corners show."),
            ),
            Item(
                "reduced_motion",
                msg("Reduced motion"),
                places[2],
                lambda: change(replace(now, reduced_motion=not now.reduced_motion)),
                checked=now.reduced_motion,
                hint=msg("Nothing shakes, flies or bounces."),
            ),
            Item("controls", msg("Controls"), places[3], self.link(Route.CONTROLS), icon="pad", value=keys),
            Item("bans", msg("Banned cards"), places[4], self._open_bans, icon="ban", value=banned),
            Item(
                "forget",
                msg("Forget the cards seen"),
                places[5],
                self._ask_to_forget,
                icon="eye_off",
                value=seen,
            ),
        ]

    def update(self, seconds: float) -> None:
        # The host answers in the place of the hint, which its own two settings leave free.
        self.host_box = HINT.inflate(0, 18) if self.focus in ("voice", "subtitles") else None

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
        now = self._preferences.settings
        levels = {"effects": now.effects_volume, "music": now.music_volume, "voice": now.voice_volume}
        for item in self.items():
            if (key := str(item.key)) in _BADGES:
                icon, colour = _BADGES[key]
                canvas.badge(icon, 68, colour, midleft=(item.rect.x + ARROW_ZONE, item.rect.centery))
            if key in levels:
                _draw_meter(canvas, item.rect, levels[key])
        if self.focus == "margin":
            for corner in ("topleft", "topright", "bottomleft", "bottomright"):
                for size in ((90, 24), (24, 90)):
                    mark = Rect((0, 0), size).move_to(**{corner: getattr(theme.SCREEN, corner)})
                    canvas.slab(mark, theme.YELLOW, radius=4, depth=0, edge=theme.YELLOW)


def _volume(key: str, label: Message, rect: Rect, level: int, choose: Callable[[int], None]) -> Item:
    def turn(step: int) -> None:
        choose(_within(level + step, MAX_VOLUME))

    return Item(key, label, rect, step=turn, value=f"{level} / {MAX_VOLUME}" if level else msg("Off"))


def _draw_meter(canvas: Canvas, item: Rect, level: int) -> None:
    """A rising bar for each step of a volume, beside the right arrow."""
    corner = item.right - ARROW_ZONE, item.bottom - 18
    canvas.put(canvas.shape(_meter, level), bottomright=corner)


def _meter(level: int) -> Surface:
    bars = (
        f'<rect x="{2 + 17 * bar}" y="{42 - 4.4 * bar}" width="13" height="{14 + 4.4 * bar}" rx="4" '
        f'fill="{theme.GREEN if bar < level else theme.NIGHT}" stroke="{theme.INK}" stroke-width="3"/>'
        for bar in range(MAX_VOLUME)
    )
    return shapes.drawing((17 * MAX_VOLUME + 2, 58), "".join(bars))


def _within(value: int, most: int) -> int:
    return min(max(value, 0), most)


def _cards(count: int) -> Message:
    return nmsg("{n} card", "{n} cards", count)
