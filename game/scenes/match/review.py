"""The review after a turn: the reveal, and one press away the table where any card can change pile."""

from __future__ import annotations

import math
from functools import partial

from pygame import Rect

from game.audio.speaker import Sound
from game.drawing import motion, theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.drawing.stage import draw_stage
from game.rules.actions import EndTurn
from game.rules.double_presses import REVIEW_GUARD
from game.rules.match import Match
from game.rules.reducer import apply
from game.rules.scoring import moves_after
from game.rules.turn import Filing, Pile, Turn
from game.scenes.match.reveal import Reveal
from game.scenes.match.review_parts import PILE_NAMES, credit, draw_move
from game.table import events
from game.table.intents import Intent, Nav, Play, Pointer, Press
from game.table.table import Table
from game.text.messages import Message, msg
from game.ui.button_prompt import draw_prompt
from game.ui.checklist import Checklist
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FOOTER, band, columns, grid, inset, rows
from game.ui.menu import Menu, cycled

TIME_IS_UP = msg("Time’s up!")

_LIST, _SIDE = columns(BODY.move(0, 4), (1090, FILL), gap=40)
_MOVES, _DETAIL = rows(_SIDE, (346, 312), gap=26)
_PAUSE, _BAN, _ACCEPT = columns(FOOTER, (430, 630, FILL), gap=30)
_ROWS = 7
_PILES = tuple(Pile)
_HEADING, _HEADING_STYLE = Rect(106, 54, 760, 104), theme.shout(84)
_KEYS = band(836, 60, _LIST)
_CORRECT = inset(_ACCEPT, left=10).move_to(y=818, height=68)


def _pile_spot(row: Rect, pile: Pile) -> Rect:
    return Rect(row.right - 84 * (len(_PILES) - _PILES.index(pile)) - 6, row.y + 2, 84, row.height)


def preload_review(canvas: Canvas, match: Match) -> None:
    """Draw how it would open if the sand ran out now."""
    ended = apply(match, EndTurn())
    assert ended.turn
    canvas.text(TIME_IS_UP, _HEADING_STYLE, _HEADING, LEFT)
    reveal = Reveal(len(ended.turn.filings))
    reveal.draw(canvas, ended, ended.turn, age=0)
    reveal.draw_ahead(canvas, ended, ended.turn, age=0)


class ReviewScene(Menu):
    """Confirm accepts from any card, so that confirming alone always moves the match on."""

    name = "review"
    tune = None
    ignores_hammering = True
    host_box = Rect(1114, 58, 710, 112)

    def __init__(self, table: Table, heading: Message) -> None:
        self._table, self.heading = table, heading
        contested = [index for index, filing in enumerate(self._turn.filings) if filing.contested]
        self.focus = contested[0] if contested else "accept"
        #: None once the table is open.
        self._reveal = None if contested else Reveal(len(self._turn.filings))
        self._top = max(len(self._turn.filings) - _ROWS, 0)
        self._scroll_to_focus()

    @property
    def _turn(self) -> Turn:
        assert self._table.match.turn
        return self._table.match.turn

    @property
    def revealing(self) -> bool:
        """Whether cards are still being turned over."""
        return self._reveal is not None and self._reveal.progress(self.age) < len(self._turn.filings)

    @property
    def _visible(self) -> range:
        return range(self._top, min(self._top + _ROWS, len(self._turn.filings)))

    def _row(self, index: int) -> Rect:
        return grid(_LIST, 1, 70, gap=19)(index - self._top)

    def items(self) -> list[Item]:
        prompt = self.stack.prompt(Nav.CONFIRM) if self.age >= REVIEW_GUARD else None
        return [
            Item(
                "accept",
                msg("Move the pawns"),
                inset(_ACCEPT, left=10),
                self._table.score,
                prompt=prompt,
                primary=not isinstance(self.focus, int),  # From a card too, Confirm accepts.
            ),
            Item("ban", msg("Ban a card"), _BAN, self._open_bans, icon="ban"),
            Item("pause", msg("Pause"), _PAUSE, self._table.pause, icon="pause"),
            *([self._correct_item()] if self._reveal else map(self._card_item, self._visible)),
        ]

    def _correct_item(self) -> Item:
        prompt = self.stack.prompt(Nav.DOWN)
        return Item("correct", msg("Correct a card"), _CORRECT, partial(self._move, None, 1), prompt=prompt)

    def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Reopened):  # A turn is reopened to be corrected.
            self._reveal = None

    def update(self, seconds: float) -> None:
        if self._reveal is None:
            return
        before, now = (math.floor(self._reveal.progress(age)) for age in (self.age - seconds, self.age))
        if now > before and now >= 0:
            if now < len(self._turn.filings):
                self.stack.play(Sound.FLIP)
                self.stack.preloader.add(self._draw_ahead)
            if now and self._turn.filings[now - 1].pile is Pile.FOUND:
                self.stack.play(Sound.HOP)

    def back(self) -> None:
        """A pad's Back is also its buzzer, so it does nothing here."""

    def shown(self) -> None:
        """Back from the pause or the bans, Confirm must accept, and not open them again."""
        if not isinstance(self.focus, int):
            self.focus = "accept"

    def advance(self) -> None:
        if self.age >= REVIEW_GUARD:
            self._table.score()

    def handle(self, intent: Intent) -> None:
        if self.age < REVIEW_GUARD:
            return
        row = self.focus if isinstance(self.focus, int) else None
        match intent:
            case Press(nav=Nav.UP | Nav.DOWN):
                self._move(row, -1 if intent.nav is Nav.UP else 1)
            case Press(nav=None | Nav.BACK, play=Play.PAUSE):
                self._table.pause()
            case Press(nav=Nav.CONFIRM) if row is not None:
                self._table.score()
            case Press(nav=Nav.LEFT | Nav.RIGHT, repeat=repeat) if row is not None:
                if not repeat:
                    self._refile(
                        row, cycled(_PILES, self._turn.filings[row].pile, -1 if intent.nav is Nav.LEFT else 1)
                    )
            case Pointer(position, click=True) if not self._reveal and _LIST.collidepoint(position):
                self._click(position)
            case _:
                super().handle(intent)

    def _move(self, row: int | None, step: int) -> None:
        self._reveal = None
        stops: list[int | None] = [*range(len(self._turn.filings)), None]
        stop = cycled(stops, row, step)
        self.focus = "accept" if stop is None else stop
        self._scroll_to_focus()
        self.stack.play(Sound.MOVE)

    def _scroll_to_focus(self) -> None:
        if isinstance(self.focus, int):
            self._top = min(max(self._top, self.focus - _ROWS + 1), self.focus)

    def _click(self, position: tuple[int, int]) -> None:
        for index in self._visible:
            for pile in _PILES:
                if _pile_spot(self._row(index), pile).collidepoint(position):
                    self.focus = index
                    self._refile(index, pile)

    def _refile(self, index: int, pile: Pile) -> None:
        self._table.refile(index, pile)
        self.stack.play(Sound.DEAL)

    def _is_banned(self, index: int) -> bool:
        return self._turn.filings[index].entry.key in self._table.match.pack.banned

    def _open_bans(self) -> None:
        words = {index: filing.entry.word for index, filing in enumerate(self._turn.filings)}
        caption = msg("A ticked card is never dealt again. You can bring it back in Settings.")
        self.stack.push(
            Checklist("ban", msg("Ban a card"), lambda: caption, words, self._is_banned, self._toggle_ban)
        )

    def _toggle_ban(self, index: int) -> Message | None:
        if not self._is_banned(index) and not self._table.match.pack.may_ban(self._turn.filings[index].entry):
            return msg("This is the last card of the match.")
        self._table.ban(index, not self._is_banned(index))
        return None

    # Drawing

    def draw_background(self, canvas: Canvas) -> None:
        draw_stage(canvas)
        drop = 0 if canvas.reduced_motion else -120 * (1 - motion.overshoot(self.age - 0.15, 0.35))
        canvas.text(self.heading, _HEADING_STYLE, _HEADING.move(0, drop), LEFT)
        if self._reveal:
            self._reveal.draw(canvas, self._table.match, self._turn, self.age)
            return
        self._draw_keys(canvas)
        above, below = self._visible[0], len(self._turn.filings) - 1 - self._visible[-1]
        for hidden, turn, right in ((below, -90, 1100), (above, 90, 1100 - 110 * bool(below))):
            if hidden:
                chip = Rect(right - 104, 146, 104, 48)
                canvas.slab(chip, theme.YELLOW, depth=0)
                canvas.icon("arrow", 26, turn=turn, center=(chip.x + 28, chip.centery))
                canvas.text(str(hidden), theme.label(34), Rect(chip.x + 44, chip.y + 4, 48, 40))
        self._draw_moves(canvas)
        self._draw_detail(canvas)

    def _draw_ahead(self, canvas: Canvas) -> None:
        if self._reveal:
            self._reveal.draw_ahead(canvas, self._table.match, self._turn, self.age)

    def _draw_keys(self, canvas: Canvas) -> None:
        hints = {(Nav.UP, Nav.DOWN): msg("Pick a card"), (Nav.LEFT, Nav.RIGHT): msg("Change its pile")}
        for (keys, words), room in zip(hints.items(), columns(_KEYS, 2, gap=20), strict=True):
            for nav in keys:
                key = draw_prompt(canvas, self.stack.prompt(nav), room.x, room.centery, LEFT)
                room = inset(room, left=key.width + 8)
            canvas.text(words, theme.prose(34), inset(room, left=6), LEFT)

    def _card_item(self, index: int) -> Item:
        face = partial(self._draw_row, self._turn.filings[index], self._is_banned(index))
        colour = theme.YELLOW if index == self.focus else theme.CREAM
        return Item(index, "", self._row(index), colour=colour, face=face)

    def _draw_row(self, filing: Filing, banned: bool, canvas: Canvas, row: Rect) -> None:
        words = inset(row, 24, 2, 516, 0)
        if banned or filing.contested:
            colour = theme.LILAC if banned else theme.RED
            canvas.badge("ban" if banned else "warning", 58, colour, midleft=(row.x + 14, words.centery))
            words = inset(words, left=58)
        canvas.text(filing.entry.word, theme.label(44), words, LEFT)
        status = inset(row, 580, 4, 354, 0)
        canvas.text(PILE_NAMES[filing.pile], theme.prose(30, theme.PURPLE), status, RIGHT)
        for pile in _PILES:
            centre = _pile_spot(row, pile).center
            if pile is filing.pile:
                canvas.badge(pile, 62, theme.PILE_COLOURS[pile], center=centre)
            else:
                canvas.icon(pile, 32, "#8d7f78", center=centre)

    def _draw_moves(self, canvas: Canvas) -> None:
        moves = moves_after(self._table.match, self._turn)
        for move, plate in zip(moves, rows(_MOVES, len(moves), gap=22), strict=True):
            draw_move(canvas, self._table.match, move, plate, self.age, is_final=True)

    def _draw_detail(self, canvas: Canvas) -> None:
        """Draw the focused card, or the last one, with its forbidden words."""
        filing = self._turn.filings[self.focus if isinstance(self.focus, int) else -1]
        title, words = rows(inset(_DETAIL, 20, 18, 20, 14), (72, FILL), gap=2)
        canvas.slab(_DETAIL, theme.NIGHT, depth=8)
        canvas.text(filing.entry.word, theme.label(46, theme.YELLOW), title)
        if authors := credit(filing.entry):
            words, foot = rows(words, (FILL, 38))
            canvas.text(authors, theme.prose(30, theme.PINK), foot)
        glue = "\n" if len(filing.entry.forbidden) <= 5 and not authors else ", "
        canvas.text(glue.join(filing.entry.forbidden), theme.prose(38), words)
        if filing.contested:
            tag = Rect(0, 0, 300, 48).move_to(center=_DETAIL.midtop)
            canvas.slab(tag, theme.PINK, depth=0)
            canvas.text(msg("Contested!"), theme.label(32), tag.inflate(-20, -8))
