"""What a press or the sand sets off on the turn screen: flying cards, tags and the buzz."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

from pygame import Rect, Surface, Vector2

from game.drawing import motion, shapes, theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood
from game.drawing.rays import rays
from game.rules.turn import Pile
from game.scenes.match.turn_layout import TurnLayout
from game.table import events
from game.table.table import PILE_FOR
from game.text.messages import Message, msg

FLIGHT_SECONDS = 0.36
POSES = 12
BUZZ, CONTESTED = msg("BUZZ!"), msg("Previous card contested!")
_BUZZ_SECONDS = 0.9
_TAG_SECONDS = 2.2
_SPIKES = 20
_PLAY_FOR = {pile: play for play, pile in PILE_FOR.items()}


@dataclass(frozen=True, slots=True)
class _Flight:
    pile: Pile
    since: float
    homeward: bool


def flying_card(canvas: Canvas, pose: int) -> Surface:
    """Face down, so that it can fly on any screen. It shrinks and tilts from pose 0 to `POSES`."""

    def draw(layer: Canvas) -> None:
        layer.slab(face := Rect(0, 0, 230, 170), theme.CREAM, depth=0)
        layer.slab(face.inflate(-36, -36), theme.PURPLE, radius=14, depth=0)
        layer.icon("star", 70, theme.YELLOW, center=face.center)

    upright, done = canvas.sprite("flying card", lambda: canvas.compose((230, 170), draw)), pose / POSES
    return canvas.shape(motion.zoomed, upright, 1 - 0.6 * done, -8 - 26 * motion.arc(done, 1))


def burst(canvas: Canvas, words: Message) -> tuple[Surface, Surface]:
    """A star, and its letters."""
    star = canvas.shape(shapes.burst, (1000, 280), theme.YELLOW, _SPIKES)
    return star, canvas.text_sprite(words, theme.shout(132, theme.WHITE), (700, 156))


class TurnEffects:
    """Remembers when each thing last happened. `now` is the scene's clock."""

    def __init__(self) -> None:
        self.now = 0.0
        self._last: dict[object, float] = {}
        self._flight: _Flight | None = None
        self._tag: Message | None = None
        self._burst = BUZZ

    def since(self, what: object) -> float:
        """Seconds since a pile's button was pressed, or since the last event of a kind."""
        return self.now - self._last.get(what, -math.inf)

    def on_event(self, event: events.Event) -> None:
        self._last[type(event)] = self.now
        match event:
            case events.Filed(pile=pile):
                self._last[pile] = self.now
                self._flight = _Flight(pile, self.now, homeward=False)
                if pile is Pile.BUZZED:
                    self._burst = BUZZ
            case events.Contested():
                self._last[Pile.BUZZED] = self.now
                self._burst = CONTESTED
            case events.Undone(pile=pile):
                self._flight = _Flight(pile, self.now, homeward=True)
            case events.HalfTime(second_glass):
                self._show_tag(msg("Second timer!") if second_glass else msg("Half time!"))
            case events.LastSeconds(10):
                self._show_tag(msg("Ten seconds!"))
            case events.Paused():
                self._flight = None
                self._last.pop(Pile.BUZZED, None)

    def _show_tag(self, words: Message) -> None:
        self._tag, self._last["tag"] = words, self.now

    @property
    def is_buzzing(self) -> bool:
        return self.since(Pile.BUZZED) < _BUZZ_SECONDS

    @cached_property
    def red_stage(self) -> Surface:
        return rays(theme.mix(theme.RED, theme.INK, 0.2), theme.SCREEN.center)

    def moods(self) -> tuple[Mood, Mood]:
        """The mood of the describing team's pawn, then that of the opponents'."""
        buzzed, found = self.since(Pile.BUZZED), self.since(Pile.FOUND)
        if min(buzzed, found) > 1.1:
            return Mood.IDLE, Mood.IDLE
        return (Mood.SULK, Mood.CHEER) if buzzed < found else (Mood.CHEER, Mood.IDLE)

    def draw_burst(self, canvas: Canvas, centre: tuple[int, int]) -> None:
        x, y = (0, 0) if canvas.reduced_motion else motion.shake(self.since(Pile.BUZZED), 0.4, 26)
        for sprite in burst(canvas, self._burst):
            canvas.put(sprite, center=(centre[0] + x, centre[1] + y))

    def draw(self, canvas: Canvas, layout: TurnLayout) -> None:
        if self._flight and self.now - self._flight.since < FLIGHT_SECONDS and not canvas.reduced_motion:
            self._draw_flight(canvas, self._flight, layout)
        if self._tag and self.since("tag") < _TAG_SECONDS:
            rise = 0 if canvas.reduced_motion else 40 * (1 - motion.overshoot(self.since("tag"), 0.3))
            tag = Rect(0, 0, 340, 84).move_to(center=layout.glass.center)
            if tag.colliderect(layout.seconds):  # In large print the glass is too small to carry it.
                tag.center = layout.host.center
            canvas.slab(tag := tag.move(0, rise), theme.WHITE, depth=8)
            words = canvas.text_sprite(self._tag, theme.label(48), (304, 60))
            canvas.put(words, center=tag.move(0, 3).center)

    def _draw_flight(self, canvas: Canvas, flight: _Flight, layout: TurnLayout) -> None:
        """It leaves from the edge of the card, clear of the next one's words."""
        pile = Vector2(layout.buttons[_PLAY_FOR[flight.pile]].center)
        take_off = Vector2(layout.card.midright).lerp(layout.card.bottomright, 0.3)
        done = motion.ease_out(self.now - flight.since, FLIGHT_SECONDS)
        done = 1 - done if flight.homeward else done
        place = take_off.lerp(pile, done) - (0, 60 * motion.arc(done, 1))
        canvas.put(flying_card(canvas, round(done * POSES)), center=(place.x, place.y))
