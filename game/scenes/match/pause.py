"""The pause. It fills the screen, so the card is hidden."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.glass import draw_glass
from game.drawing.pawn import Mood, draw_pawn
from game.rules.double_presses import PAUSE_GUARD
from game.scenes.match.wording import round_name
from game.table.intents import Intent, Play, Press
from game.table.table import Table
from game.text.messages import Message, msg, nmsg
from game.ui.dialog import Dialog
from game.ui.items import Item
from game.ui.layout import BODY, FILL, band, columns, inset, rows
from game.ui.menu import Menu
from game.ui.qr_code import draw_qr, short_address
from game.ui.routes import EditTeam, Route
from game.ui.seats import draw_seats, take_side

_TOP, _TILES, _SEATS = rows(band(70, 950, BODY), (390, FILL, 60), gap=28)
_LEFT, _MIDDLE, _RIGHT = columns(_TOP, (330, FILL, 330), gap=30)
_NEWS, _RESUME = rows(inset(_MIDDLE, top=96, bottom=10), (FILL, 108), gap=26)
#: The host has the place of the news for this long.
_HOST_SECONDS = 3


class _Tile(NamedTuple):
    label: Message
    icon: str
    colour: str
    act: Callable[[], None]


class PauseScene(Menu):
    name = "pause"
    heading = msg("Pause")
    still = True
    notices_low = True

    def __init__(self, table: Table) -> None:
        self._table = table
        self.reason: Message | None = None
        self.buzzer_guard = PAUSE_GUARD * table.in_turn

    def update(self, seconds: float) -> None:
        self.host_box = None if self.reason or self.age > _HOST_SECONDS else _NEWS

    def items(self) -> list[Item]:
        items = [self.main_item("resume", msg("Resume"), _RESUME, self.back)]
        for tiles, row in zip(
            (self._match_tiles(), self._other_tiles()), rows(_TILES, 2, gap=30), strict=True
        ):
            for tile, place in zip(tiles, columns(row, len(tiles), gap=24), strict=True):
                if tile:
                    face = partial(_draw_tile, tile, tile.icon == self.focus)
                    items.append(Item(tile.icon, tile.label, place, tile.act, face=face))
        return items

    def _match_tiles(self) -> list[_Tile | None]:
        """One that does not apply leaves a gap: people go by where a tile was."""
        table = self._table
        before: _Tile | None = _Tile(msg("Change players"), "solo", theme.PINK, self.link(EditTeam(0)))
        after: _Tile | None = _Tile(
            msg("Easier or harder"), "timeout", theme.PINK, self.link(Route.MATCH_OPTIONS)
        )
        if table.in_turn:
            on_tv = _Tile(
                msg("Use the TV instead"), "turn_round", theme.YELLOW, self.link(Route.BACKS_TURNED)
            )
            before, after = on_tv if table.describer_is_blind else None, self._false_start_tile()
        guests = _Tile(msg("Guests"), "phone", theme.PINK, self.link(Route.LOBBY))
        reopen = _Tile(msg("Correct previous turn"), "undo", theme.PINK, table.reopen)
        return [
            guests if table.card_views.phones_url and not table.in_turn else None,
            before,
            self._rounds_tile(),
            after,
            reopen if table.match.can_reopen else None,
        ]

    def _false_start_tile(self) -> _Tile | None:
        table = self._table
        if table.claimant:
            return _Tile(msg("Take card off the phone"), "phone", theme.PINK, table.cancel_start)
        if table.match.turn is None:
            return _Tile(msg("Not ready after all"), "seat", theme.PINK, table.cancel_start)
        return None

    def _rounds_tile(self) -> _Tile:
        match, chosen = self._table.match, self._table.recording.setup.rounds
        label, act = msg("Play to the finish"), self._lift_the_limit
        if match.setup.rounds is None or match.setup.rounds > match.round:
            label, act = msg("Last round"), self._call_last_round
        elif chosen and chosen > match.round:
            label, act = msg("Back to {n} rounds", n=chosen), self._restore_the_limit
        return _Tile(label, "trophy", theme.PINK, act)

    def _other_tiles(self) -> list[_Tile | None]:
        pads = [_Tile(msg("Gamepads and sides"), "pad", theme.LILAC, self.link(Route.SIDES))]
        return [
            _Tile(msg("The seven fouls"), "buzzed", theme.LIME, self.link(Route.FOULS)),
            _Tile(msg("How to play"), "speech", theme.LIME, self.link(Route.HOW_TO_PLAY)),
            *(pads if self._table.seating.pads else ()),
            _Tile(msg("Who sees the card"), "eye", theme.LILAC, self.link(Route.CARD_VIEWS)),
            _Tile(msg("Settings"), "sound", theme.LILAC, self.link(Route.SETTINGS)),
            _Tile(msg("Quit the match"), "flag", theme.RED, self._ask_to_quit),
        ]

    def back(self) -> None:
        self._table.resume()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press):
            if take_side(self._table.seating, intent):
                return
            if intent.play is Play.PAUSE and intent.nav is None:  # Start leaves the pause as it entered it.
                self.back()
                return
        super().handle(intent)

    def _call_last_round(self) -> None:
        self._table.limit_rounds(self._table.match.round)
        self.reason, self.focus = (
            msg("Last round! Whoever leads at the end wins. If it’s a tie, play on."),
            "resume",
        )

    def _restore_the_limit(self) -> None:
        self._table.limit_rounds(self._table.recording.setup.rounds)
        self.reason, self.focus = round_name(self._table.match), "resume"

    def _lift_the_limit(self) -> None:
        self._table.limit_rounds(None)
        self.reason, self.focus = msg("No round limit: first to the finish wins."), "resume"

    def _ask_to_quit(self) -> None:
        body = msg("The match is saved: you can continue it from the title screen.")
        if not self.stack.is_saving:
            body = msg("The match could not be saved. You can continue it only until the game is closed.")
        answers = ((msg("Stay"), None), (msg("Quit"), self.link(Route.TITLE)))
        self.stack.push(Dialog("confirm", msg("Quit the match?"), body, answers))

    def draw_foreground(self, canvas: Canvas) -> None:
        table, match = self._table, self._table.match
        if self.reason:
            canvas.slab(_NEWS, theme.PINK, depth=0)
            canvas.text(self.reason, theme.prose(40, theme.INK), _NEWS.inflate(-40, -14))
        elif self.age > _HOST_SECONDS:
            stopped = msg("The card is hidden, and the timer has stopped.")
            canvas.text(stopped if table.in_turn else msg("Take your time."), theme.prose(44), _NEWS)
        draw_glass(canvas, (_LEFT.centerx, _LEFT.y + 160), 0.62, table.sand_left / match.seconds)
        if table.in_turn:
            left = nmsg("{n} second left", "{n} seconds left", math.ceil(table.sand_left))
            canvas.text(left, theme.shout(38), inset(_LEFT, top=326))
        if url := table.card_views.phones_url:
            draw_qr(canvas, url, inset(_RIGHT, 15, 0, 15, 90))
            canvas.text(short_address(url).replace("/", "\n/"), theme.prose(30), inset(_RIGHT, top=308))
        else:
            feet = _RIGHT.centerx, _RIGHT.bottom - 10
            draw_pawn(canvas, match.teams[match.team].pawn, match.team, feet, 360, mood=Mood.BLINK)
        draw_seats(canvas, table.seating, self.stack.controls, _SEATS, len(match.teams))


def _draw_tile(tile: _Tile, is_focused: bool, canvas: Canvas, rect: Rect) -> None:
    picture, words = rows(inset(rect, 10, 16, 10, 6), (96, FILL))
    canvas.badge(tile.icon, 96, tile.colour, center=picture.center)
    canvas.text(tile.label, theme.label(36, theme.INK if is_focused else theme.CREAM), words)
