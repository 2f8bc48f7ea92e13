"""Between turns: the pawns hop, and a banner says who describes next and what their cell does."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect

from game.audio.speaker import Sound, Tune
from game.drawing import theme
from game.drawing.canvas import LEFT, Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.rules.scoring import Move
from game.rules.secrecy import CardView
from game.rules.track import Cell
from game.scenes.match import wording
from game.scenes.match.pawn_hops import Hops, Leg
from game.scenes.match.track_view import TrackView
from game.table.intents import MOUSE, Intent, Nav, Play, Pointer, Press, Source
from game.table.table import Table
from game.text.messages import Message, msg
from game.text.names import team_name
from game.ui.dummy_card import draw_dummy_card
from game.ui.items import Item, draw_item
from game.ui.layout import FILL, FOOTER, either_side, inset, rows
from game.ui.menu import cycled
from game.ui.qr_code import draw_qr, short_address
from game.ui.stack import Scene

_TOP, _, _BANNER = rows(inset(theme.SAFE, bottom=8), (96, FILL, 168))
#: Between the teams' plates: the turn's number and the pause button.
_TOP_MIDDLE = 528
_PAUSE = Rect(1128, 62, 76, 76)
_QR_SIDE = 176
#: How long a plate goes on saying why its pawn stayed, for those who skipped the hops.
_EXCUSE_SECONDS = 5


class BoardScene(Scene):
    name = "board"
    tune = Tune.BOARD

    def __init__(self, table: Table, view: TrackView, moves: Sequence[Move]) -> None:
        self._table, self._view, self._seating = table, view, table.seating
        self._hops = Hops(table.match, moves)
        self._time = 0.0
        self._is_shown = self._is_settled = False

    @property
    def hopping(self) -> bool:
        return self._time < self._hops.duration

    def shown(self) -> None:
        self._is_shown = True
        if not self.hopping:
            self.settle()

    def update(self, seconds: float) -> None:
        for sound in self._hops.sounds_between(self._time, self._time + seconds):
            self.stack.play(sound)
        self._time += seconds
        if self._is_shown and not self.hopping:
            self.settle()

    def settle(self) -> None:
        """End the pawns' hops at once."""
        self._time = max(self._time, self._hops.duration)
        if not self._is_settled:
            self._is_settled = True
            self._table.announce()

    def advance(self) -> None:
        if self._is_shown:
            self.settle()

    def handle(self, intent: Intent) -> None:
        match intent:
            case _ if not self._is_shown:
                pass  # It came with the press that closed the review.
            case Pointer(position, click=True) if _PAUSE.collidepoint(position):
                self._table.pause()
            case Pointer(position, click=True) if self._choosing and self._chooser.collidepoint(position):
                self._choose(-1 if position[0] < self._chooser.centerx else 1)
            case Pointer(position, click=True) if self.hopping or self._banner.collidepoint(position):
                self._confirm(MOUSE)
            case Press(source, Nav.CONFIRM):
                self._confirm(source)
            case Press(nav=Nav.LEFT | Nav.RIGHT) if self._choosing:
                self._choose(-1 if intent.nav is Nav.LEFT else 1)
            case Press(play=Play.PAUSE):
                self._table.pause()
            case Press(source, shoulder=int(side)) if source.side is None:
                self._seat(source, side)

    def _seat(self, source: Source, side: int) -> None:
        self._seating.press_shoulder(source.id, side)
        if (seat := self._seating.get(source.id)) and seat.side is not None:
            team = team_name(self._table.match.teams[seat.side])
            self.stack.notify(msg("{device} joins {team}", device=seat.label, team=team))

    def _confirm(self, source: Source) -> None:
        if self.hopping:
            self.settle()
        elif not self._table.start_turn(source):
            team = team_name(self._table.match.teams[self._table.match.team])
            self.stack.play(Sound.REFUSE)
            self.stack.notify(
                msg("{team}: start the turn with one of your own pads. Sides change in the pause.", team=team)
            )

    def _choose(self, step: int) -> None:
        match = self._table.match
        self._table.choose_guesser(cycled(match.teams[match.team].guessers, self._table.guesser or "", step))
        self.stack.play(Sound.MOVE)

    @property
    def _choosing(self) -> bool:
        return self._table.guesser is not None and not self.hopping

    @property
    def _banner(self) -> Rect:
        beside_qr = _QR_SIDE + 14 if self._table.card_views.phones_url else 0
        return inset(_BANNER, right=beside_qr)

    @property
    def _chooser(self) -> Rect:
        return Rect(0, 0, 400, 90).move_to(bottomright=(self._banner.right - 24, _BANNER.top + 50))

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self._view.draw_ground(canvas, self.age)
        canvas.slab(self._banner, theme.CREAM, radius=34, depth=8)
        self._draw_top(canvas)
        self._view.draw_pawns(canvas, self._table.match, self._hops, self._time, self.age)
        if leg := self._hops.current(self._time):
            self._draw_move(canvas, leg)
        else:
            self._draw_call(canvas)

    def draw_card_window(self, canvas: Canvas) -> bool:
        if not self.hopping:
            draw_dummy_card(canvas)
            place = FOOTER.inflate(460 - FOOTER.width, 0)
            ready = Item("ready", msg("Ready!"), place, primary=True, prompt=self.stack.prompt(Nav.CONFIRM))
            draw_item(canvas, ready, focused=True)
        return not self.hopping

    def _draw_top(self, canvas: Canvas) -> None:
        match = self._table.match
        for team, plate in enumerate(either_side(_TOP, len(match.teams), _TOP_MIDDLE)):
            leg = self._hops.leg_of(team)
            held = (
                leg
                and leg.move.held_on_blue
                and leg.begins <= self._time < self._hops.duration + _EXCUSE_SECONDS
            )
            status = wording.distance(match, int(self._hops.position(team, self._time)))
            if leg and held:
                status = wording.outcome(match, leg.move, describing=leg.describing)
            canvas.slab(plate, theme.TEAM_COLOURS[team], depth=8)
            size = min(104, plate.width // 3)
            feet, mood = (plate.x + size // 2, plate.bottom - 4), Mood.SULK if held else Mood.IDLE
            draw_pawn(canvas, match.teams[team].pawn, team, feet, size, mood=mood)
            name, below = rows(inset(plate, size - 4, 12, 12), (44, 34), gap=-1)
            canvas.text(team_name(match.teams[team]), theme.label(42), name, LEFT)
            canvas.text(status, theme.prose(30, theme.INK), below, LEFT)

        number = msg("Turn {number}", number=len(match.scored) + (not self.hopping))
        canvas.text(number, theme.shout(68), _TOP.inflate(300 - _TOP.width, 0).move(0, -2))
        if not self.stack.unattended:
            canvas.badge("pause", _PAUSE.width, theme.LILAC, center=_PAUSE.center)
        if url := self._table.card_views.phones_url:
            draw_qr(canvas, url, Rect(_BANNER.right - _QR_SIDE, _BANNER.top, _QR_SIDE, _QR_SIDE))
            address = Rect(_BANNER.x + 30, _BANNER.top - 34, 660, 46)
            canvas.slab(address, theme.INK, depth=0)
            canvas.text(short_address(url), theme.prose(30), address.inflate(-24, -6))

    def _draw_move(self, canvas: Canvas, leg: Leg) -> None:
        match = self._table.match
        outcome = wording.outcome(match, leg.move, describing=leg.describing)
        why = wording.move_reason(match, leg.move)
        colour = theme.TEAM_COLOURS[leg.move.team]
        icon = "final" if leg.move.held_on_blue else "found" if leg.describing else "buzzed"
        self._draw_banner(
            canvas, icon, colour, team_name(match.teams[leg.move.team]), outcome, why, msg("Skip")
        )

    def _draw_call(self, canvas: Canvas) -> None:
        table, views = self._table, self._table.card_views.in_use
        cell = table.match.cell
        calls = wording.call_to_describer(table, views), wording.call_to_guessers(views)
        call = " ".join(map(canvas.tr, calls))
        if views == {CardView.PHONE}:
            sides = [seat.side for seat in self._seating.phones if seat.connected]
            if all(side in table.match.judges for side in sides):
                call = canvas.tr(msg("The describer needs a phone: scan the code."))
            elif None not in sides:
                call = canvas.tr(msg("To start, tap “I’m describing!” on the describer’s phone."))
        effect = wording.cell_effect(table)
        # On a plain cell the call matters most.
        first, second = (effect, call) if cell in theme.CELL_COLOURS else (call, effect)
        icon = cell if cell in theme.CELL_COLOURS else "speech"
        colour = theme.CELL_COLOURS.get(cell, theme.TEAM_COLOURS[table.match.team])
        self._draw_banner(canvas, icon, colour, wording.who_describes(table), first, second, msg("Ready!"))
        if table.guesser:
            chooser = Item(
                "guesser", msg("Guesses alone"), self._chooser, step=self._choose, value=table.guesser
            )
            draw_item(canvas, chooser, focused=True)

    def _draw_banner(
        self,
        canvas: Canvas,
        icon: Cell | str,
        colour: str,
        headline: Message | str,
        first: Message | str,
        second: Message | str,
        button: Message,
    ) -> None:
        banner = self._banner
        canvas.badge(icon, 112, colour, center=(banner.x + 78, banner.centery))
        place = Rect(0, 0, 330, 76).move_to(
            midright=(banner.right - 24, banner.centery - 4 + 34 * self._choosing)
        )
        top, middle, bottom = rows(inset(banner, 150, 18, place.width + 34), (56, 40, 42))
        canvas.text(headline, theme.label(52), inset(top, right=80 * self._choosing), LEFT)
        canvas.text(first, theme.prose(34, theme.INK), middle, LEFT)
        if not self.stack.unattended:
            canvas.text(second, theme.prose(32, theme.PURPLE), bottom.inflate(0, -4), LEFT)
            prompt = self.stack.prompt(Nav.CONFIRM)
            draw_item(
                canvas, Item("confirm", button, place, colour=theme.GREEN, prompt=prompt), focused=False
            )
