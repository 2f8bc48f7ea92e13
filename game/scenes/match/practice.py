"""A practice before a first match: who sits where, then half a minute for each pad to try its buttons."""

from __future__ import annotations

import math
from enum import Enum, auto

from pygame import Rect

from game.audio.speaker import Sound
from game.drawing import card, theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.drawing.glass import draw_glass
from game.rules.double_presses import REVIEW_GUARD
from game.rules.entry import Entry
from game.rules.match import Setup
from game.rules.reducer import Recording
from game.rules.track import Cell
from game.scenes.match.seating_plan import draw_seating_plan
from game.scenes.match.turn_buttons import CAPTIONS, button_colour
from game.table.card_views import CardViews
from game.table.choices import Choices
from game.table.intents import KEYBOARD, Intent, Kind, Nav, Play, Press, Source
from game.table.seating import Seating
from game.table.table import PILE_FOR, Table
from game.text.messages import Message, msg
from game.ui.button_prompt import draw_prompt
from game.ui.dummy_card import dummy_entry
from game.ui.items import Item
from game.ui.layout import BACK_BUTTON, FORWARD_BUTTON, HINT, band, columns, inset, rows
from game.ui.menu import Menu
from game.ui.seats import ICONS

PRACTICE_SECONDS = 30

_CARD = Rect(106, 190, 560, 680)
_STAMP = inset(_CARD, 20, _CARD.height - 116, 20, 28)
_GRID = Rect(700, 190, 1114, 690)
_WIDTHS = (340, 0, 0, 0)
_MOST_ROWS = 6
_SOUNDS = {Play.FOUND: Sound.FOUND, Play.PASS: Sound.PASS, Play.BUZZ: Sound.BUZZ}
_WHEN = {
    Play.FOUND: msg("The word is guessed"),
    Play.PASS: msg("Too hard: next card"),
    Play.BUZZ: msg("A forbidden word is said"),
}


class Step(Enum):
    SEATS = auto()
    BUTTONS = auto()
    OVER = auto()


def rehearsal_table(choices: Choices, seating: Seating, card_views: CardViews) -> Table:
    """A table that is never played. It only says who would do what in the first turn."""
    track, entries = (Cell.START, Cell.PLAIN, Cell.FINISH), (Entry("?", ()),)
    setup = Setup(choices.teams, track, entries, choices.first_team or 0, mode=choices.mode)
    return Table(Recording(setup), seating=seating, card_views=card_views)


class PracticeScene(Menu):
    """It reads `table`, and never changes it."""

    name = "practice"

    def __init__(self, table: Table) -> None:
        self._table = table
        self._tried: set[tuple[str, Play]] = set()
        self._last_press: Press | None = None
        self._enter(Step.SEATS, msg("Who sits where?"))

    def _enter(self, step: Step, heading: Message) -> None:
        self.step, self.heading, self._since, self.focus = step, heading, self.age, "next"

    def _start_trying(self) -> None:
        self._tried.clear()
        self._last_press = None
        self._enter(Step.BUTTONS, msg("Everybody, try your three buttons!"))

    @property
    def _seconds_left(self) -> float:
        return max(PRACTICE_SECONDS - (self.age - self._since), 0) if self.step is Step.BUTTONS else 0

    @property
    def _devices(self) -> dict[Source, Message | str]:
        """The pads, and the keyboard if there is none or it has joined in."""
        devices = {pad.source: pad.label for pad in self._table.seating.pads}
        if not devices or any(device == KEYBOARD.id for device, _ in self._tried):
            devices[KEYBOARD] = msg("Keyboard")
        return devices

    def items(self) -> list[Item]:
        if self.step is Step.SEATS:
            start = self.main_item("next", msg("Try the buttons"), FORWARD_BUTTON, self._start_trying)
            return [start, self.back_item()]
        if self.step is Step.BUTTONS:
            return [Item("next", msg("Stop"), BACK_BUTTON, self.back, prompt=self.stack.prompt(Play.PAUSE))]
        done = self.main_item("next", msg("Done"), FORWARD_BUTTON, self.back)
        return [done, Item("again", msg("Again"), BACK_BUTTON, self._start_trying, icon="undo")]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and self.step is Step.BUTTONS:
            self._try(intent)
        elif self.step is not Step.OVER or self.age - self._since >= REVIEW_GUARD:  # Found is also Confirm.
            super().handle(intent)

    def _try(self, press: Press) -> None:
        if press.play is Play.PAUSE or (press.source.kind is Kind.MOUSE and press.nav is Nav.BACK):
            self.back()
        elif press.play and press.play in _SOUNDS:
            self._tried.add((press.source.id, press.play))
            self._last_press = press
            self.stack.play(_SOUNDS[press.play])
            if press.play is Play.BUZZ:
                self.stack.controls.rumble(press.source.id)

    def update(self, seconds: float) -> None:
        if self.step is not Step.BUTTONS:
            return
        # A home-made buzzer has a single button, and is asked for no other.
        to_try = {
            (each.id, play) for each in self._devices for play in PILE_FOR if self.stack.prompt(play, each)
        }
        if to_try <= self._tried:
            self._enter(Step.OVER, msg("Well done: you are ready!"))
            self.stack.play(Sound.SPECIAL)
        elif not self._seconds_left:
            self._enter(Step.OVER, msg("Time’s up!"))
            self.stack.play(Sound.TIME_UP)

    def draw_foreground(self, canvas: Canvas) -> None:
        if self.step is Step.SEATS:
            draw_seating_plan(canvas, self._table, self.age)
            return
        self._draw_card(canvas)
        head, body = rows(_GRID, (150, 0), gap=14)
        for play, cell in zip(PILE_FOR, columns(head, _WIDTHS, gap=12)[1:], strict=True):
            name, when = rows(cell, (70, 0))
            canvas.text(CAPTIONS[play], theme.shout(56), name)
            canvas.text(_WHEN[play], theme.prose(30), when.inflate(-12, 0))
        if left := self._seconds_left:
            draw_glass(canvas, (head.x + 90, head.centery), 0.3, left / PRACTICE_SECONDS, flow=self.age)
            canvas.text(str(math.ceil(left)), theme.shout(84), Rect(head.x + 150, head.y, 150, head.height))
        devices = list(self._devices.items())
        last = next((n for n, (source, _) in enumerate(devices) if self._is_last_pressed(source)), 0)
        page = devices[last - last % _MOST_ROWS :][:_MOST_ROWS]
        for (source, label), row in zip(page, rows(body, len(page), gap=16, at_most=170), strict=True):
            self._draw_device(canvas, source, label, row)
        who = msg("In a match, the describer presses Found and Pass. The others buzz.")
        if not self._table.match.judges:
            who = msg("In a match, the describer presses all three, and owns up to fouls.")
        canvas.text(who, theme.prose(32), band(906, 112, HINT))

    def _draw_card(self, canvas: Canvas) -> None:
        """Its foot answers each press."""
        card.draw_card(canvas, dummy_entry(canvas), _CARD.topleft, _CARD.size, foot=_STAMP.height + 8)
        press = self._last_press
        if press and press.play and (prompt := self.stack.prompt(press.play, press.source)):
            canvas.slab(
                _STAMP, button_colour(press.play, prompt, pads_in_room=bool(self._table.seating.pads))
            )
            canvas.text(CAPTIONS[press.play], theme.label(64), _STAMP.inflate(-40, -16))

    def _is_last_pressed(self, source: Source) -> bool:
        return self._last_press is not None and self._last_press.source.id == source.id

    def _draw_device(self, canvas: Canvas, source: Source, label: Message | str, row: Rect) -> None:
        name, *cells = columns(row, _WIDTHS, gap=12)
        canvas.slab(name, theme.WHITE if self._is_last_pressed(source) else theme.LILAC, depth=0)
        canvas.icon(ICONS.get(source.kind, "keyboard"), 44, midleft=(name.x + 16, name.centery))
        canvas.text(label, theme.prose(32, theme.INK), inset(name, 72, 2, 12, 2), LEFT)
        for play, cell in zip(PILE_FOR, cells, strict=True):
            if prompt := self.stack.prompt(play, source):
                is_tried = (source.id, play) in self._tried
                canvas.slab(cell, theme.CREAM if is_tried else theme.NIGHT, depth=0)
                draw_prompt(canvas, prompt, cell.right - 14, cell.centery, RIGHT)
                if is_tried:
                    canvas.icon("found", 52, midleft=(cell.x + 18, cell.centery))
