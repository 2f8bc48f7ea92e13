"""The pause. It fills the screen, so the card is hidden."""

from __future__ import annotations

import math
from collections.abc import Callable

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.glass import draw_glass
from game.table.intents import Intent, Play, Press
from game.table.table import Table
from game.text.messages import Message, msg, nmsg
from game.ui.dialog import Dialog
from game.ui.items import Item
from game.ui.layout import BODY, FILL, band, columns, grid, inset, rows
from game.ui.menu import Menu
from game.ui.qr_code import draw_qr, join_line
from game.ui.routes import EditTeam, Route
from game.ui.seats import draw_seats, take_side

_MENU, _SIDE = columns(inset(BODY, top=90, right=-10), (1240, FILL), gap=30)


class PauseScene(Menu):
    name = "pause"
    heading = msg("Pause")
    still = True

    def __init__(self, table: Table) -> None:
        self._table, self._seating = table, table.seating
        self.reason: Message | None = None

    def items(self) -> list[Item]:
        table = self._table
        choices: list[tuple[Message, str, Callable[[], None]]] = [
            (msg("The seven fouls"), "buzzed", self.link(Route.FOULS)),
            (msg("How to play"), "speech", self.link(Route.HOW_TO_PLAY)),
        ]
        if table.match.can_reopen:
            choices.append((msg("Reopen the last turn"), "undo", table.reopen))
        if not table.in_turn:
            choices.append((msg("Change players"), "solo", self.link(EditTeam(0))))
        elif table.claimant:
            choices.append((msg("Cancel the phone’s claim"), "phone", table.cancel_start))
        elif table.match.turn is None:
            choices.append((msg("Not ready after all"), "seat", table.cancel_start))
        if self._seating.pads:
            choices.append((msg("Pads and sides"), "pad", self.link(Route.SIDES)))
        choices += [
            (msg("Who sees the card"), "eye", self.link(Route.CARD_VIEWS)),
            (msg("Settings"), "sound", self.link(Route.SETTINGS)),
            (msg("Quit the match"), "flag", self._ask_to_quit),
        ]
        first, rest = rows(_MENU, (108, FILL), gap=32)
        place = grid(rest, 2, 88, gap=28)
        others = [Item(icon, label, place(n), act, icon=icon) for n, (label, icon, act) in enumerate(choices)]
        return [self.main_item("resume", msg("Resume"), first, self.back), *others]

    def back(self) -> None:
        self._table.resume()

    def advance(self) -> None:
        self.back()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press):
            if take_side(self._seating, intent):
                return
            if intent.play is Play.PAUSE and intent.nav is None:  # Start leaves the pause as it entered it.
                self.back()
                return
        super().handle(intent)

    def _ask_to_quit(self) -> None:
        body = msg("The match is saved: you can continue it from the title screen.")
        answers = ((msg("Stay"), None), (msg("Quit"), self.link(Route.TITLE)))
        self.stack.push(Dialog("confirm", msg("Quit the match?"), body, answers))

    def draw_foreground(self, canvas: Canvas) -> None:
        table, url = self._table, self._table.card_views.phones_url
        plate = band(166, 92, BODY)
        if self.reason:
            canvas.slab(plate, theme.PINK, depth=0)
            canvas.text(self.reason, theme.prose(40, theme.INK), plate.inflate(-40, -14))
        elif table.in_turn:
            canvas.text(msg("The card is hidden, and the sand has stopped."), theme.prose(40), plate)
        if url:
            draw_qr(canvas, url, band(_SIDE.top, 380, inset(_SIDE, 44, right=24)))
            canvas.text(join_line(url), theme.prose(30), band(684, 190, _SIDE))
        else:
            share = table.sand_left / table.match.seconds
            draw_glass(canvas, (_SIDE.centerx, 530), 0.96, share)
            if table.in_turn:
                left = nmsg("{n} second left", "{n} seconds left", math.ceil(table.sand_left))
                canvas.text(left, theme.shout(44), band(790, 70, _SIDE))
        draw_seats(canvas, self._seating, self.stack.controls, band(940, 64), len(table.match.teams))
