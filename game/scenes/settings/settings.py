"""The settings: language, sound, comfort and the screen."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace

from pygame import Rect

from game.drawing import shapes, theme
from game.drawing.canvas import Canvas
from game.drawing.display import screen_count
from game.rules.entry import Entry
from game.setup.preferences import Preferences
from game.storage.cards import Cards
from game.table.choices import MAX_OVERSCAN_PERCENT, MAX_VOLUME, Settings
from game.table.intents import Nav
from game.text.messages import Message, msg, nmsg
from game.text.translator import LANGUAGES
from game.ui.checklist import Checklist
from game.ui.dialog import Dialog
from game.ui.host_view import draw_portrait
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FORWARD_BUTTON, HINT, columns, rows
from game.ui.menu import Menu, cycled
from game.ui.pictured import Look, badge, pictured
from game.ui.routes import Route

_DIALS, _SIDE = columns(BODY, (790, FILL), gap=40)
_TILES, _SCREEN_DIALS = rows(_SIDE, (FILL, 200), gap=40)
_ACROSS = 3


class SettingsScene(Menu):
    name = "settings"
    heading = msg("Settings")
    in_order = True

    def __init__(self, preferences: Preferences, cards: Cards) -> None:
        self._preferences, self._cards = preferences, cards

    def items(self) -> list[Item]:
        tiles = [tile for row in rows(_TILES, 2, gap=40) for tile in columns(row, _ACROSS, gap=22)]
        items = [
            *self._sound_items([*rows(_DIALS, 4, gap=26), *tiles[:2]]),
            *self._other_items([*tiles[2:], *rows(_SCREEN_DIALS, 2, gap=24)]),
            self.main_item("done", msg("Done"), FORWARD_BUTTON, self.back),
            self.back_item(),
        ]
        return pictured(self, items, _looks(self._preferences.settings))

    def neighbour(self, item: Item, items: list[Item], nav: Nav) -> Item | None:
        """Dials follow each other in order. Among the tiles, up and down keep to their column."""
        tiles = [each for each in items if _TILES.contains(each.rect)]
        if item not in tiles or nav not in (Nav.UP, Nav.DOWN):
            return super().neighbour(item, items, nav)
        place = tiles.index(item) + (_ACROSS if nav is Nav.DOWN else -_ACROSS)
        return items[items.index(tiles[0]) + min(max(place, -1), len(tiles))]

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
                hint=msg("The demo plays when the title screen is left idle."),
            ),
        ]

    def _other_items(self, places: list[Rect]) -> list[Item]:
        preferences, now, screens = self._preferences, self._preferences.settings, screen_count()
        banned, seen = _cards(len(self._cards.banned)), _cards(len(self._cards.seen))
        change = preferences.change
        return [
            Item(
                "reduced_motion",
                msg("Reduced motion"),
                places[0],
                lambda: change(replace(now, reduced_motion=not now.reduced_motion)),
                checked=now.reduced_motion,
                hint=msg("Nothing shakes, flies or bounces."),
            ),
            Item("controls", msg("Controls"), places[1], self.link(Route.CONTROLS)),
            Item("bans", msg("Banned cards"), places[2], self._open_bans, value=banned),
            Item(
                "forget",
                msg("Reset seen cards"),
                places[3],
                self._ask_to_forget,
                value=seen,
            ),
            Item(
                "screen",
                msg("Screen"),
                places[4],
                step=lambda step: preferences.choose_screen((preferences.screen + step) % screens),
                value=f"{preferences.screen + 1} / {screens}",
                hint=msg("Which screen shows the game. F11 switches between fullscreen and a window."),
            ),
            Item(
                "margin",
                msg("Margin for the TV"),
                places[5],
                step=lambda step: change(
                    replace(now, overscan_percent=_within(now.overscan_percent + step, MAX_OVERSCAN_PERCENT))
                ),
                value=msg("{number}%", number=now.overscan_percent),
                hint=msg("Raise it until the four yellow corners show."),
            ),
        ]

    def update(self, seconds: float) -> None:
        # The host answers in the place of the hint, which its own two settings leave free.
        self.host_box = HINT.inflate(0, 18) if self.focus in ("voice", "subtitles") else None

    def _open_bans(self) -> None:
        cards, words = self._cards, dict(self._cards.banned)
        if not words:
            self.refuse(msg("No cards are banned. You can ban one when you check the cards after a turn."))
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
        body = msg("From the next match on, any card may come up again.")
        answers = ((msg("Cancel"), None), (msg("Reset them"), self._cards.forget_seen))
        self.stack.push(Dialog("confirm", msg("Reset seen cards?"), body, answers))

    def draw_foreground(self, canvas: Canvas) -> None:
        if self.focus == "margin":
            for corner in ("topleft", "topright", "bottomleft", "bottomright"):
                for size in ((90, 24), (24, 90)):
                    mark = Rect((0, 0), size).move_to(**{corner: getattr(theme.SCREEN, corner)})
                    canvas.slab(mark, theme.YELLOW, radius=4, depth=0, edge=theme.YELLOW)


def _volume(key: str, label: Message, rect: Rect, level: int, choose: Callable[[int], None]) -> Item:
    def turn(step: int) -> None:
        choose(_within(level + step, MAX_VOLUME))

    return Item(key, label, rect, step=turn, value=f"{level} / {MAX_VOLUME}" if level else msg("Off"))


def _looks(now: Settings) -> dict[Hashable, Look]:
    return {
        "language": Look(badge("flag", theme.LILAC)),
        "effects": Look(_draw_buzzer, (now.effects_volume, MAX_VOLUME)),
        "music": Look(badge("music", theme.PINK), (now.music_volume, MAX_VOLUME)),
        "voice": Look(draw_portrait, (now.voice_volume, MAX_VOLUME)),
        "subtitles": Look(badge("speech", theme.CREAM)),
        "attract_sound": Look(badge("sound", theme.LIME)),
        "reduced_motion": Look(badge("pause", theme.PINK)),
        "controls": Look(badge("pad", theme.LILAC)),
        "bans": Look(badge("ban", theme.RED)),
        "forget": Look(badge("eye_off", theme.LIME)),
        "screen": Look(badge("screen", theme.LILAC)),
        "margin": Look(badge("plus", theme.LILAC)),
    }


def _draw_buzzer(canvas: Canvas, place: Rect) -> None:
    canvas.put(canvas.shape(shapes.dome, place.width + 16, theme.RED, False), center=place.center)


def _within(value: int, most: int) -> int:
    return min(max(value, 0), most)


def _cards(count: int) -> Message:
    return nmsg("{n} card", "{n} cards", count)
