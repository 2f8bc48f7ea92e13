"""Between turns: the pawns hop, and a banner says who describes next and what their cell does."""

from __future__ import annotations

from collections.abc import Sequence

from game.audio.cues import board_tune
from game.audio.speaker import Sound
from game.drawing import motion, theme
from game.drawing.canvas import Canvas
from game.rules.scoring import Cause, Move
from game.rules.secrecy import tv_viewer
from game.scenes.match import wording
from game.scenes.match.banner import Banner
from game.scenes.match.pawn_hops import Hops
from game.scenes.match.plates import draw_plates
from game.scenes.match.track_view import TRACK_AREA, TrackView
from game.scenes.match.turn_call import TurnCall
from game.scenes.match.twist_wheel import SPIN_SECONDS, SPIN_SHOWN, draw_twist_banner, draw_twist_spin
from game.table.intents import MOUSE, Intent, Nav, Play, Pointer, Press, Source
from game.table.permissions import may_start
from game.table.table import Table
from game.text.messages import Message, msg
from game.text.names import team_name
from game.ui.blind_turn import phone_call, start_refusal
from game.ui.dummy_card import draw_dummy_card
from game.ui.items import Item, draw_item
from game.ui.layout import FOOTER, inset
from game.ui.menu import cycled
from game.ui.stack import Scene

_HOST_SIZE = (700, 110)
_TWIST_SIZE = (760, 60)
_WHEEL_TICKS = 15
_MOVE_ICONS = {Cause.DESCRIBED: "found", Cause.GUESSED: "found", Cause.GIFT: "buzzed", Cause.GHOST: "flag"}


class BoardScene(Scene):
    name = "board"

    def __init__(self, table: Table, view: TrackView, moves: Sequence[Move]) -> None:
        self._table, self._view, self._seating = table, view, table.seating
        self._hops = Hops(table.match, moves)
        self.tune = board_tune(view.board.name, table.match)
        self.ignores_hammering = table.match.can_reopen
        self._time = 0.0
        self._is_shown = self._is_settled = False
        #: The pads that have taken their first side here, each with the notice that says which.
        self._newcomers: dict[str, Message] = {}
        crossed = (min(cell, table.match.finish) for move in moves for cell in range(move.start, move.end))
        busy = {*table.match.on_track, *crossed}
        self.host_box = self._host_place = view.quiet_place(_HOST_SIZE, busy)
        self._twist_box = view.quiet_place(_TWIST_SIZE, busy, taken=self._host_place)
        # Notices keep clear of the teams' plates, and of the subtitles.
        below_host = self._host_place.bottom - TRACK_AREA.top
        self.notices_area = inset(TRACK_AREA, top=10 + below_host * (below_host < TRACK_AREA.height / 2))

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
        self._follow_wheel(seconds)
        if self._is_shown and not self.hopping:
            self.settle()

    def _follow_wheel(self, seconds: float) -> None:
        """It ticks as it spins, and takes the host's room for as long as it shows."""
        match, since = self._table.match, self._time - self._hops.duration
        shows = self._is_calling and match.twist is not None and since < SPIN_SHOWN
        self.host_box = None if shows else self._host_place
        if shows and match.round > self._round_played and not self.stack.canvas.reduced_motion:
            before, now = (motion.ease_out(age, SPIN_SECONDS) for age in (since - seconds, since))
            if int(before * _WHEEL_TICKS) < int(now * _WHEEL_TICKS):
                self.stack.play(Sound.WHEEL_TICK)

    def settle(self) -> None:
        """End the pawns' hops at once."""
        self._time = max(self._time, self._hops.duration)
        if not self._is_settled:
            self._is_settled = True
            self.stack.preloader.add(self._draw_coming_call)
            self._table.announce()

    def handle(self, intent: Intent) -> None:
        match intent:
            case _ if not self._is_shown:
                pass  # It came with the press that closed the review.
            case Pointer(position, click=True):
                self._click(position)
            case Press(source, Nav.CONFIRM):
                self._confirm(source)
            case Press(nav=Nav.LEFT | Nav.RIGHT) if self._choosing_guesser:
                self._choose_guesser(-1 if intent.nav is Nav.LEFT else 1)
            case Press(play=Play.PAUSE):  # Before Up, which a handset has on the same button.
                self._table.pause()
            case Press(source, Nav.UP | Nav.DOWN) if self._choosing_describer:
                if may_start(source, self._table.match):
                    self._choose_describer(-1 if intent.nav is Nav.UP else 1)
            case Press(source, shoulder=int(shoulder)) if self._may_take_side(source):
                self._seat(source, shoulder)

    def _click(self, position: tuple[int, int]) -> None:
        banner = self.banner
        if banner.pause.collidepoint(position):
            self._table.pause()
        elif self._choosing_guesser and banner.guesser.collidepoint(position):
            self._choose_guesser(-1 if position[0] < banner.guesser.centerx else 1)
        elif self._choosing_describer and banner.describer.collidepoint(position):
            self._choose_describer(1)
        elif self.hopping or banner.rect.collidepoint(position):
            self._confirm(MOUSE)

    def _may_take_side(self, source: Source) -> bool:
        """Beyond two teams, one press cannot reach them all, so a newcomer may go on stepping."""
        return source.side is None or (source.id in self._newcomers and self._seating.sides > 2)

    def _seat(self, source: Source, shoulder: int) -> None:
        self._seating.press_shoulder(source.id, shoulder)
        if (seat := self._seating.get(source.id)) and seat.side is not None:
            if seat.id in self._newcomers:
                self.stack.toasts.withdraw(self._newcomers[seat.id])
            team = team_name(self._table.match.teams[seat.side])
            self._newcomers[seat.id] = msg("{device} joins {team}", device=seat.label, team=team)
            self.stack.notify(self._newcomers[seat.id])

    def _confirm(self, source: Source) -> None:
        if self.hopping:
            self.settle()
        elif not self._table.start_turn(source):
            self.stack.play(Sound.REFUSE)
            self.stack.notify(start_refusal(self._table, source))

    def _choose_guesser(self, step: int) -> None:
        match = self._table.match
        self._table.choose_guesser(cycled(match.teams[match.team].guessers, self._table.guesser or "", step))
        self.stack.play(Sound.MOVE)

    def _choose_describer(self, step: int) -> None:
        names = [player.name for player in self._table.match.possible_describers]
        self._table.choose_describer(cycled(names, self._table.describer or "", step))
        self.stack.play(Sound.MOVE)

    @property
    def _round_played(self) -> int:
        """The round of the last turn."""
        match = self._table.match
        return match.round_of(match.scored[-1].turn.slot) if match.scored else 0

    @property
    def _is_calling(self) -> bool:
        return not self.hopping and self._table.match.winner is None

    @property
    def _choosing_guesser(self) -> bool:
        return self._is_calling and self._table.guesser is not None

    @property
    def _choosing_describer(self) -> bool:
        return self._is_calling and len(self._table.match.possible_describers) > 1

    @property
    def banner(self) -> Banner:
        return Banner(self._table.card_views.phones_url, choosing_guesser=self._choosing_guesser)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        match, banner, leg = self._table.match, self.banner, self._hops.current(self._time)
        self._view.draw_ground(canvas, self.age)
        draw_plates(canvas, match, self._hops, self._time)
        banner.draw_back(canvas)
        self._view.draw_pawns(canvas, match, self._hops, self._time, self.age)
        played = self._round_played if leg else None
        is_ending = (played or match.round) >= (match.setup.rounds or float("inf"))
        banner.draw_tab(canvas, wording.round_name(match, played), theme.YELLOW if is_ending else theme.NIGHT)
        if leg:
            self._draw_move(canvas, banner, leg.move)
        elif self._is_calling:
            self._draw_call(canvas, banner)
        if not self.stack.unattended:
            canvas.badge("pause", banner.pause.width, theme.LILAC, center=banner.pause.center)
            label, prompt = msg("Skip") if leg else msg("Ready!"), self.stack.prompt(Nav.CONFIRM)
            draw_item(canvas, Item("confirm", label, banner.button, colour=theme.GREEN, prompt=prompt), False)
        if self._is_calling:
            self._draw_twist(canvas)

    def _draw_coming_call(self, canvas: Canvas) -> None:
        TurnCall(self._table).draw(canvas, tv_viewer(self._table.card_views.in_use))

    def _draw_twist(self, canvas: Canvas) -> None:
        since = self._time - self._hops.duration
        if since < SPIN_SHOWN:
            draw_twist_spin(canvas, self._table.match, since)
        else:
            draw_twist_banner(canvas, self._table.match, self._twist_box)

    def draw_card_window(self, canvas: Canvas) -> bool:
        if not self.hopping:
            draw_dummy_card(canvas)
            place = FOOTER.inflate(460 - FOOTER.width, 0)
            ready = Item("ready", msg("Ready!"), place, primary=True, prompt=self.stack.prompt(Nav.CONFIRM))
            draw_item(canvas, ready, focused=True)
        return not self.hopping

    def _draw_move(self, canvas: Canvas, banner: Banner, move: Move) -> None:
        match = self._table.match
        name, outcome = team_name(match.pawns[move.team]), wording.move_outcome(match, move)
        banner.draw_address(canvas)
        banner.draw_headline(canvas, match, move.team, msg("{team} · {outcome}", team=name, outcome=outcome))
        if not self.stack.unattended:
            icon = "final" if move.held_on_blue else _MOVE_ICONS[move.cause]
            banner.draw_calls(
                canvas, match, [wording.Call(icon, wording.move_reason(match, move), move.team)]
            )

    def _draw_call(self, canvas: Canvas, banner: Banner) -> None:
        table, match = self._table, self._table.match
        if match.cell in theme.CELL_COLOURS:
            colour = theme.mix(theme.CELL_COLOURS[match.cell], theme.WHITE, 0.25)
            banner.draw_tab(canvas, wording.cell_effect(table), colour, match.cell)
            banner.draw_address(canvas)
        else:
            banner.draw_address(canvas)
            banner.draw_tab(canvas, wording.cell_effect(table), theme.LILAC)
        changeable = self._choosing_describer and not self.stack.unattended
        briefly = msg("{player} describes", player=table.describer) if table.describer else None
        banner.draw_headline(
            canvas, match, match.team, wording.who_describes(table), briefly=briefly, changeable=changeable
        )
        if not self.stack.unattended:
            banner.draw_calls(canvas, match, self._calls())
        if table.guesser:
            label, step = msg("Solo guesser"), self._choose_guesser
            draw_item(canvas, Item("guesser", label, banner.guesser, step=step, value=table.guesser), True)

    def _calls(self) -> list[wording.Call]:
        missing = phone_call(self._table)
        return [wording.Call("phone", missing, None)] if missing else wording.calls(self._table)
