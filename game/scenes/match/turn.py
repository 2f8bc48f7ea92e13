"""A turn: the call and 3-2-1, then the card, or on the guessers' TV the glass, the streak and the track."""

from __future__ import annotations

from functools import partial
from itertools import takewhile

from pygame import Rect

from game.audio.speaker import Sound
from game.drawing import card, motion, theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.preloader import Job
from game.drawing.stage import draw_stage
from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.reducer import next_card
from game.rules.scoring import final_minimum
from game.rules.secrecy import CardView, Viewer, tv_viewer
from game.rules.track import Cell
from game.rules.turn import Pile
from game.scenes.match import turn_buttons, turn_effects, wording
from game.scenes.match import turn_layout as places
from game.scenes.match.review import preload_review
from game.scenes.match.turn_call import TurnCall, lone_guesser
from game.scenes.match.turn_layout import TurnLayout, layout_for
from game.scenes.match.turn_sand import draw_glasses, draw_seconds
from game.scenes.match.turn_track import TurnTrack
from game.scenes.match.twist_wheel import draw_twist_banner
from game.table import events
from game.table.intents import MOUSE, Intent, Pointer, Press
from game.table.table import PILE_FOR, Stage, Table
from game.text.messages import msg, nmsg
from game.text.names import rule_name, team_name
from game.ui.layout import columns, inset
from game.ui.stack import Scene

_PALE_BLUE = theme.mix(theme.BLUE, theme.WHITE, 0.55)
_REMINDER_HEIGHT = 76
_REVIEW_PRELOADED_FROM = 3  # seconds left


class TurnScene(Scene):
    name = "turn"
    tune = None
    notices_low = True
    host_box: Rect | None = places.USUAL.host

    def __init__(self, table: Table) -> None:
        self._table, match = table, table.match
        self._call, self._track = TurnCall(table), TurnTrack(match)
        self._effects = turn_effects.TurnEffects()
        is_on_blue = Cell.FINAL in (match.cell, match.cell_of(match.guessing_team))
        self._words_needed = final_minimum(match) if is_on_blue else 0

    @property
    def _tv_viewer(self) -> Viewer:
        return tv_viewer(self._table.card_views.in_use)

    @property
    def _is_short_of_words(self) -> bool:
        """On a blue cell, until enough have been found to leave it."""
        turn = self._table.match.turn
        return (turn.found if turn else 0) < self._words_needed

    def shown(self) -> None:
        self.stack.preloader.clear()  # After a pause, the language or the card's place may have changed.
        self.stack.preloader.add(self._draw_next_card, *self._preload_jobs())

    def on_event(self, event: events.Event) -> None:
        self._effects.on_event(event)
        if isinstance(event, events.Dealt):
            self.stack.preloader.add(self._draw_next_card)
        elif event == events.LastSeconds(_REVIEW_PRELOADED_FROM):
            self.stack.preloader.add(partial(preload_review, match=self._table.match))
        turn = self._table.match.turn
        is_a_find = isinstance(event, events.Filed) and event.pile is Pile.FOUND
        if is_a_find and turn and turn.count(Pile.FOUND) == self._words_needed:
            self.stack.play(Sound.SPECIAL)

    def update(self, seconds: float) -> None:
        match = self._table.match
        self._effects.now = self.age
        self._track.update(match, seconds, at_once=self.stack.canvas.reduced_motion)
        # The buzz bursts where the host stands.
        self.host_box = None if self._effects.is_buzzing else layout_for(match, self._tv_viewer).host

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press):
            self._table.press(intent)
        elif isinstance(intent, Pointer) and intent.click:
            for play, rect in layout_for(self._table.match, self._tv_viewer).buttons.items():
                if rect.collidepoint(intent.position):
                    self._table.press(Press(MOUSE, play=play))

    def draw(self, canvas: Canvas) -> None:
        self._draw_for(canvas, self._tv_viewer)

    def draw_card_window(self, canvas: Canvas) -> bool:
        self._draw_for(canvas, Viewer.PRIVATE_SCREEN)
        return True

    def _draw_for(self, canvas: Canvas, viewer: Viewer) -> None:
        table, effects, layout = self._table, self._effects, layout_for(self._table.match, viewer)
        if table.stage is not Stage.SAND:
            self._call.draw(canvas, viewer)
            return
        if effects.is_buzzing:
            canvas.put(effects.red_stage, topleft=(0, 0))
        else:
            draw_stage(canvas, self.age)
        if layout is not places.LARGE_PRINT:
            self._draw_headline(canvas)
        if layout is places.USUAL:
            self._draw_pawns(canvas, effects.moods())
        self._draw_sand(canvas, layout)
        self._draw_buttons(canvas, layout)
        if layout is places.FOR_GUESSERS:
            self._draw_for_guessers(canvas)
        if effects.is_buzzing:  # Before the card, which it must not hide.
            effects.draw_burst(
                canvas, places.STREAK.move(-110, -50).center if layout is places.FOR_GUESSERS else (960, 974)
            )
        if entry := table.view(viewer).card:
            dealt = 1 if canvas.reduced_motion else motion.ease_out(effects.since(events.Dealt), 0.14)
            self._draw_card(canvas, entry, layout.card, lift=16 * (1 - dealt))
        effects.draw(canvas, layout)

    def _preload_jobs(self) -> list[Job]:
        match = self._table.match
        layout = layout_for(match, self._tv_viewer)
        jobs: list[Job] = [
            draw_stage,
            *(partial(turn_effects.flying_card, pose=pose) for pose in range(turn_effects.POSES + 1)),
            lambda _: self._effects.red_stage,
            *(
                partial(turn_effects.burst, words=each)
                for each in (turn_effects.BUZZ, turn_effects.CONTESTED)
            ),
            self._draw_headline,
            partial(self._draw_sand, layout=layout),
            partial(self._draw_buttons, layout=layout),
        ]
        if layout is places.FOR_GUESSERS:
            jobs += [partial(self._track.draw, match=match, mood=mood) for mood in Mood]
            return [*jobs, self._draw_for_guessers]
        return jobs + [partial(self._draw_pawns, moods=(mood, mood)) for mood in Mood]

    def _draw_next_card(self, canvas: Canvas) -> None:
        match = self._table.match
        if self._table.card_views.in_use != {CardView.PHONE} and (entry := next_card(match)):
            self._draw_card(canvas, entry, layout_for(match, Viewer.PRIVATE_SCREEN).card)

    def _draw_headline(self, canvas: Canvas) -> None:
        table, match = self._table, self._table.match
        who = msg("{player} describes", player=table.describer) if table.describer else None
        style = theme.shout(52, theme.mix(theme.TEAM_COLOURS[match.team], theme.WHITE, 0.35))
        canvas.text(who or team_name(match.teams[match.team]), style, places.HEADLINE, LEFT)
        note, colour = wording.round_name(match), theme.LILAC
        if match.turn and self._track.reaches_finish(match.team):
            note, colour = msg("Finish reached!"), theme.GREEN
        elif self._is_short_of_words:
            note = nmsg("{n} word needed to move", "{n} words needed to move", self._words_needed)
            colour = _PALE_BLUE
        elif match.cell.is_solo:
            note, colour = lone_guesser(table), theme.PINK
        elif match.guessing_team != match.team:
            note = msg("Your partner: {guesser}", guesser=team_name(match.teams[match.guessing_team]))
        elif match.round == 1 and match.setup.forbidden and self._tv_viewer is not Viewer.PUBLIC_SCREEN:
            note = msg("Say no word on the card!")
        canvas.text(note, theme.shout(40, colour), places.NOTE, RIGHT)

    def _draw_pawns(self, canvas: Canvas, moods: tuple[Mood, Mood]) -> None:
        """The describer's, and its rival: the first judge's, or else the ghost."""
        match = self._table.match
        rival = next(iter(match.judges), len(match.teams))
        if rival == len(match.pawns):  # Two players are left, each for themselves.
            rival, moods = match.guessing_team, (moods[0], moods[0])
        for pawn, feet, mood in zip((match.team, rival), (places.HOME, places.AWAY), moods, strict=True):
            draw_pawn(canvas, match.pawns[pawn].pawn, pawn, feet, places.PAWN_HEIGHT, age=self.age, mood=mood)

    def _draw_sand(self, canvas: Canvas, layout: TurnLayout) -> None:
        draw_glasses(canvas, self._table, layout.glass)
        if not self.stack.unattended:  # The bots' guesses take the place of the seconds.
            draw_seconds(canvas, self._table, layout.seconds)

    def _draw_buttons(self, canvas: Canvas, layout: TurnLayout) -> None:
        table, attended = self._table, not self.stack.unattended
        piles = table.view(Viewer.PUBLIC_SCREEN).piles
        for play, rect in layout.buttons.items():
            prompt = turn_buttons.prompt_of(play, table, self.stack.controls) if attended else None
            if pile := PILE_FOR.get(play):
                goal = f"/{self._words_needed}" if pile is Pile.FOUND and self._is_short_of_words else ""
                pads = attended and bool(table.seating.pads)
                colour = turn_buttons.button_colour(play, prompt, pads_in_room=pads)
                sunk = rect.move(0, 8 * (self._effects.since(pile) < 0.18 and not canvas.reduced_motion))
                turn_buttons.draw_pile_button(canvas, play, sunk, f"{piles[pile]}{goal}", colour, prompt)
            elif attended:
                turn_buttons.draw_small_button(canvas, play, rect, prompt)

    def _draw_card(self, canvas: Canvas, entry: Entry, face: Rect, lift: float = 0) -> None:
        match = self._table.match
        no_brands = match.plays(HouseRule.NO_BRANDS)
        foot = _REMINDER_HEIGHT + 10 if no_brands or match.twist else 0
        card.draw_card(canvas, entry, face.topleft, face.size, foot, lift)
        strip = inset(face, 22, face.height - foot - 8, 22, 18)
        if match.twist and no_brands:
            twist, strip = columns(strip, (0, 360), gap=12)
            draw_twist_banner(canvas, match, twist)
        elif match.twist:
            draw_twist_banner(canvas, match, strip)
        if no_brands:
            canvas.slab(strip, theme.PINK, depth=0)
            canvas.text(rule_name(HouseRule.NO_BRANDS), theme.label(40), strip.inflate(-36, -12))

    def _draw_for_guessers(self, canvas: Canvas) -> None:
        match, effects = self._table.match, self._effects
        filings = match.turn.filings if match.turn else ()
        streak = len(list(takewhile(lambda filing: filing.pile is Pile.FOUND, reversed(filings))))
        if streak < 2:
            canvas.text(msg("Guess out loud!"), theme.shout(72), places.STREAK)
        else:
            jump = 0 if canvas.reduced_motion else motion.arc(effects.since(Pile.FOUND), 0.3)
            plate = places.STREAK.move(0, -24 * jump)
            canvas.slab(plate, theme.YELLOW, radius=60)
            for x in (plate.left + 70, plate.right - 70):
                canvas.icon("star", 76, center=(x, plate.centery))
            canvas.text(msg("{n} in a row!", n=streak), theme.label(92), plate.inflate(-240, -24))
        if seat := self._table.claimant:
            holder = msg("{device} has the card", device=self._table.describer or seat.label)
            canvas.text(holder, theme.prose(34, theme.LILAC), places.CARD_HOLDER)
        draw_twist_banner(canvas, match, places.TWIST)
        self._track.draw(canvas, match, effects.moods()[0])
