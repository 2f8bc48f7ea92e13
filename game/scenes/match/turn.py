"""A turn: the call, 3-2-1, then the card, the glass, three piles and three big buttons."""

from __future__ import annotations

import math

from pygame import Rect

from game.audio.speaker import Sound
from game.drawing import card, motion, shapes, theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.drawing.glass import draw_glass, draw_tilted_glass
from game.drawing.pawn import draw_pawn
from game.drawing.stage import draw_stage
from game.rules.house_rules import HouseRule
from game.rules.scoring import final_minimum
from game.rules.secrecy import CardView, View, Viewer, tv_viewer
from game.rules.track import Cell
from game.rules.turn import Pile
from game.scenes.match import wording
from game.scenes.match.preload import preload_turn
from game.scenes.match.turn_effects import TurnEffects
from game.scenes.match.turn_layout import (
    BUTTONS,
    CARD,
    CLICK_ZONES,
    LEFT_OF_CARD,
    PAWN_HEIGHT,
    PILE_PLACES,
    RIGHT_OF_CARD,
    SMALL_BUTTONS,
    STAR_HEIGHT,
)
from game.table import events
from game.table.intents import MOUSE, Intent, Kind, Play, Pointer, Press, Source
from game.table.sand import LAST_SECONDS
from game.table.table import PILE_FOR, Stage, Table
from game.text.messages import msg, nmsg
from game.text.names import rule_name, team_name
from game.ui.button_prompt import draw_prompt
from game.ui.dummy_card import HIDE_THIS_SCREEN
from game.ui.layout import band, grid, inset
from game.ui.qr_code import draw_qr
from game.ui.stack import Scene

_FLIP_SECONDS = 0.5
_PALE_BLUE = theme.mix(theme.BLUE, theme.WHITE, 0.55)


class TurnScene(Scene):
    name = "turn"
    tune = None
    notices_low = True

    def __init__(self, table: Table) -> None:
        self._table = table
        self._effects = TurnEffects()
        self._words_needed = final_minimum(table.match) if table.match.cell is Cell.FINAL else 0

    def on_event(self, event: events.Event) -> None:
        self._effects.on_event(event)
        turn = self._table.match.turn
        is_a_find = isinstance(event, events.Filed) and event.pile is Pile.FOUND
        if is_a_find and turn and turn.count(Pile.FOUND) == self._words_needed:
            self.stack.play(Sound.SPECIAL)

    def update(self, seconds: float) -> None:
        self._effects.now = self.age

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press):
            self._table.press(intent)
        elif isinstance(intent, Pointer) and intent.click:
            for play, rect in CLICK_ZONES.items():
                if rect.collidepoint(intent.position):
                    self._table.press(Press(MOUSE, play=play))

    def draw(self, canvas: Canvas) -> None:
        self._draw_for(canvas, tv_viewer(self._table.card_views.in_use))

    def draw_card_window(self, canvas: Canvas) -> bool:
        self._draw_for(canvas, Viewer.PRIVATE_SCREEN)
        return True

    def _draw_for(self, canvas: Canvas, viewer: Viewer) -> None:
        view = self._table.view(viewer)
        draw_stage(canvas, self.age)
        with canvas.shifted(*self._effects.shake(canvas)):
            self._draw_teams(canvas)
            self._draw_sand(canvas)
            self._draw_piles(canvas, view)
            self._draw_buttons(canvas)
            if not self.stack.unattended:
                self._draw_prompts(canvas)
            self._draw_centre(canvas, view, viewer)
            self._effects.draw(canvas, face_up=view.card is not None)
        if self._table.stage is Stage.COUNT:
            preload_turn(canvas.blank(), self._table, viewer)

    def _draw_teams(self, canvas: Canvas) -> None:
        table, match = self._table, self._table.match
        style = theme.shout(56, theme.mix(theme.TEAM_COLOURS[match.team], theme.WHITE, 0.25))
        headline = msg("Turn {number}", number=len(match.scored) + 1)
        if table.describer:
            headline = msg("{player} describes", player=table.describer)
        canvas.text(headline, style, band(54, 70, LEFT_OF_CARD))
        canvas.text(team_name(match.teams[match.team]), style, band(54, 70, RIGHT_OF_CARD))
        if self._words_needed:
            goal = nmsg("{n} word to move on", "{n} words to move on", self._words_needed)
            canvas.text(goal, theme.label(34, _PALE_BLUE), band(126, 40, LEFT_OF_CARD))
        elif match.cell.is_solo:
            alone = msg("One guesser only")
            if table.guesser:
                alone = msg("{player} guesses alone", player=table.guesser)
            canvas.text(alone, theme.label(34, theme.PINK), band(126, 40, LEFT_OF_CARD))
        rival = match.judges[0] if match.judges else len(match.pawns) - 1
        for team, x, mood in zip((match.team, rival), (220, 1700), self._effects.moods(), strict=True):
            draw_pawn(canvas, match.pawns[team].pawn, team, (x, 1026), PAWN_HEIGHT, age=self.age, mood=mood)

    def _draw_sand(self, canvas: Canvas) -> None:
        table, glasses = self._table, self._table.match.cell.glasses
        one_glass, running = table.match.setup.glass_seconds, table.stage is Stage.SAND
        urgent = table.sand_left <= LAST_SECONDS
        scale = 0.96 if glasses == 1 else 0.76
        for index in range(glasses):
            centre = 338 + (index - (glasses - 1) / 2) * 244, 416
            spent = table.sand_spent - index * one_glass
            # A glass stands on its sand until its time comes, and is turned over just before.
            until_its_turn = table.count_left if not running and spent == 0 else -spent
            if until_its_turn > _FLIP_SECONDS or (until_its_turn > 0 and canvas.reduced_motion):
                draw_glass(canvas, centre, scale, 0)
            elif until_its_turn > 0:
                angle = 180 * motion.ease_in_out(_FLIP_SECONDS - until_its_turn, _FLIP_SECONDS)
                draw_tilted_glass(canvas, centre, scale, 0, -angle)
            else:
                colour = theme.RED if urgent and index == glasses - 1 else theme.YELLOW
                flow = table.sand_spent if running else None
                draw_glass(canvas, centre, scale, 1 - spent / one_glass, flow=flow, colour=colour)
        if self.stack.unattended:  # The bots' guesses take the place of the seconds.
            return
        beat = 0 if canvas.reduced_motion else motion.arc(self._effects.since(events.LastSeconds), 0.25)
        style = theme.shout(104, theme.mix(theme.RED, theme.WHITE, 0.25) if urgent else theme.CREAM)
        place = band(668 - round(12 * beat), 124, LEFT_OF_CARD).move(-3, 0)
        canvas.text(str(math.ceil(table.sand_left)), style, place)

    def _draw_piles(self, canvas: Canvas, view: View) -> None:
        for pile, (x, y) in PILE_PLACES.items():
            count = view.piles[pile]
            bump = 0 if canvas.reduced_motion else motion.arc(self._effects.since(pile) - 0.2, 0.25)
            stack = Rect(0, 0, 140, 104).move_to(center=(x, y + 12 * bump))
            for depth in range(min(count, 3), 0, -1):
                canvas.slab(stack.move(-7 * depth, 7 * depth), theme.CREAM, radius=18, depth=0)
            canvas.slab(stack, theme.PILE_COLOURS[pile], radius=18, depth=8)
            canvas.icon(pile, 66, center=stack.move(0, 3).center)
            caption = {
                Pile.FOUND: nmsg("found", "found", count),
                Pile.BUZZED: nmsg("buzzed", "buzzed", count),
                Pile.PASSED: nmsg("passed", "passed", count),
            }[pile]
            tally, style = str(count), theme.shout(76)
            if pile is Pile.FOUND and self._words_needed:
                tally = f"{count} / {self._words_needed}"
                style = theme.shout(76, theme.GREEN if count >= self._words_needed else _PALE_BLUE)
            canvas.text(tally, style, Rect(x + 90, y - 66, 250, 90), LEFT)
            canvas.text(caption, theme.prose(34), Rect(x + 94, y + 24, 250, 40), LEFT)

    def _draw_buttons(self, canvas: Canvas) -> None:
        captions = {Play.PASS: msg("PASS"), Play.FOUND: msg("FOUND"), Play.BUZZ: msg("BUZZ!")}
        for play, rect in BUTTONS.items():
            pile = PILE_FOR[play]
            pressed = self._effects.since(pile) < 0.18
            canvas.put(
                canvas.shape(shapes.dome, rect.width, theme.PILE_COLOURS[pile], pressed), topleft=rect.topleft
            )
            top = Rect(0, 0, rect.width * 0.7, 90).move_to(center=(rect.centerx, rect.y + rect.width * 0.18))
            style = theme.shout(66, theme.WHITE) if play is Play.BUZZ else theme.label(48)
            canvas.text(captions[play], style, top.move(0, shapes.dome_travel(rect.width) * pressed))

    def _draw_prompts(self, canvas: Canvas) -> None:
        for play, rect in BUTTONS.items():
            draw_prompt(canvas, self.stack.prompt(play, self._device_for(play)), rect.centerx, 996)
        if self._effects.is_bursting:
            return
        for (play, rect), caption in zip(SMALL_BUTTONS.items(), (msg("Undo"), msg("Pause")), strict=True):
            canvas.slab(rect, theme.NIGHT, radius=18, depth=0)
            canvas.text(caption, theme.prose(30), rect.inflate(-40, -20), LEFT)
            draw_prompt(
                canvas, self.stack.prompt(play, self._device_for(play)), rect.right - 7, rect.centery, RIGHT
            )

    def _device_for(self, play: Play) -> Source | None:
        """The device whose prompt goes under a button: that of the team that will press it."""
        if play is Play.BUZZ:
            for pad in self._table.seating.pads:
                if pad.side in self._table.match.judges:
                    return pad.source
        starter = self._table.starter
        return starter if starter and starter.side is not None and starter.kind is not Kind.PHONE else None

    def _draw_centre(self, canvas: Canvas, view: View, viewer: Viewer) -> None:
        canvas.slab(CARD.inflate(-36, 0).move(0, 14), theme.STONE, radius=44, depth=8)
        if self._table.stage is not Stage.SAND:
            self._draw_count(canvas, viewer)
            return
        dealt = 1 if canvas.reduced_motion else motion.ease_out(self._effects.since(events.Dealt), 0.14)
        with canvas.shifted(0, -44 * (1 - dealt)):
            if view.card:
                card.draw_card(canvas, view.card, CARD.topleft)
            else:
                self._draw_secret_card(canvas)
        if self._table.match.plays(HouseRule.NO_BRANDS):
            reminder = Rect(0, 0, 440, 48).move_to(center=(CARD.centerx, CARD.bottom + 12))
            canvas.slab(reminder, theme.PINK, depth=0)
            canvas.text(rule_name(HouseRule.NO_BRANDS), theme.prose(30, theme.INK), reminder.inflate(-30, -8))

    def _draw_count(self, canvas: Canvas, viewer: Viewer) -> None:
        table, views = self._table, self._table.card_views.in_use
        canvas.slab(CARD, theme.CREAM, radius=44, depth=12)
        calls = [("phone" if views == {CardView.PHONE} else "seat", wording.call_to_describer(table, views))]
        if viewer is Viewer.PUBLIC_SCREEN:
            calls.append(("eye", wording.call_to_guessers(views)))
        elif CardView.WINDOW in views:
            calls.append(("eye_off", HIDE_THIS_SCREEN))
        else:
            calls.append(("turn_round", wording.call_to_guessers(views)))
        for row, (icon, words) in enumerate(calls):
            line = grid(inset(CARD, 170, 34, 30), 1, 150, gap=10)(row)
            canvas.badge(icon, 116, theme.TEAM_COLOURS[table.match.team], center=(CARD.x + 92, line.centery))
            canvas.text(words, theme.label(50), line, LEFT)
        if table.stage is Stage.COUNT:
            number = canvas.text_sprite(str(math.ceil(table.count_left)), theme.shout(260, theme.YELLOW))
            grown = 1 if canvas.reduced_motion else 0.5 + 0.5 * motion.overshoot(-table.count_left % 1, 0.25)
            canvas.put(motion.zoomed(number, grown), center=(CARD.centerx, CARD.y + 500))
        if seat := table.seating.holding(table.starter):
            claim = msg("Started by {device}", device=seat.label)
            canvas.text(
                claim, theme.prose(30, theme.PURPLE), band(CARD.bottom - 54, 38, CARD.inflate(-60, 0))
            )

    def _draw_secret_card(self, canvas: Canvas) -> None:
        match = self._table.match
        canvas.put(card.card_back(canvas), topleft=CARD.topleft)
        caption = band(CARD.bottom - 160, 124, CARD.inflate(-80, 0))
        if (url := self._table.card_views.phones_url) and self._table.describer_is_blind:
            draw_qr(canvas, url, Rect(0, 0, 420, 420).move_to(center=(CARD.centerx, CARD.y + 280)))
            canvas.text(msg("Describer: take the card on your phone"), theme.shout(54), caption)
            return
        bob = 0 if canvas.reduced_motion else round(8 * motion.wave(self.age, 1.4))
        mark = canvas.text_sprite("?", theme.shout(260, theme.YELLOW))
        canvas.put(mark, center=(CARD.centerx + 160, CARD.y + 220 + bob))
        pawn, feet = match.teams[match.team].pawn, (CARD.centerx - 90, CARD.y + 520)
        draw_pawn(canvas, pawn, match.team, feet, STAR_HEIGHT, age=self.age, mood=self._effects.moods()[0])
        words = msg("Guess out loud!")
        if seat := self._table.claimant:
            words = msg("{device} has the card", device=seat.label)
        canvas.text(words, theme.shout(54), caption)
