"""What a press or the sand sets off on the turn screen: flying cards, bursts, tags and the shake."""

from __future__ import annotations

import math
from dataclasses import dataclass

from pygame import Rect, Surface, Vector2

from game.drawing import motion, shapes, theme
from game.drawing.canvas import Canvas
from game.drawing.card import small_card
from game.drawing.pawn import Mood
from game.rules.entry import Entry
from game.rules.turn import Pile
from game.scenes.match.turn_layout import PILE_PLACES
from game.table import events
from game.text.messages import Message, msg

FLIGHT_SECONDS = 0.36
_TAKE_OFF = Vector2(1260, 420)
_BURST_SECONDS = 0.9
_TAG_SECONDS = 2.2


@dataclass(slots=True)
class _Flight:
    entry: Entry
    pile: Pile
    since: float
    homeward: bool
    face: Surface | None = None


def burst(canvas: Canvas, words: Message) -> Surface:
    def make() -> Surface:
        star = shapes.burst((520, 280), theme.RED)
        letters = canvas.text_sprite(words, theme.shout(100, theme.WHITE), (330, 130))
        star.blit(letters, letters.get_rect(center=star.get_rect().center))
        return star

    return canvas.sprite(("burst", canvas.tr(words)), make)


class TurnEffects:
    """Remembers when each thing last happened. `now` is the scene's clock."""

    def __init__(self) -> None:
        self.now = 0.0
        self._last: dict[object, float] = {}
        self._flight: _Flight | None = None
        self._tag: Message | None = None
        self._burst = msg("BUZZ!")

    def since(self, what: object) -> float:
        """Seconds since a pile's button was pressed, or since the last event of a kind."""
        return self.now - self._last.get(what, -math.inf)

    def on_event(self, event: events.Event) -> None:
        self._last[type(event)] = self.now
        match event:
            case events.Filed(entry, pile):
                self._last[pile] = self.now
                self._flight = _Flight(entry, pile, self.now, homeward=False)
                if pile is Pile.BUZZED:
                    self._burst = msg("BUZZ!")
            case events.Contested():
                self._last[Pile.BUZZED] = self.now
                self._burst = msg("Last card contested!")
            case events.Undone(entry, pile):
                self._flight = _Flight(entry, pile, self.now, homeward=True)
            case events.HalfTime(second_glass):
                self._show_tag(msg("Second glass!") if second_glass else msg("Half time!"))
            case events.LastSeconds(10):
                self._show_tag(msg("Ten seconds!"))
            case events.Paused():
                self._flight = None
                self._last.pop(Pile.BUZZED, None)

    def _show_tag(self, words: Message) -> None:
        self._tag, self._last["tag"] = words, self.now

    @property
    def is_bursting(self) -> bool:
        return self.since(Pile.BUZZED) < _BURST_SECONDS

    def shake(self, canvas: Canvas) -> tuple[float, float]:
        age = self.since(Pile.BUZZED)
        return motion.shake(age, 0.3, 20) if age < 0.3 and not canvas.reduced_motion else (0, 0)

    def moods(self) -> tuple[Mood, Mood]:
        """The mood of the describing team's pawn, then that of the opponents'."""
        buzzed, found = self.since(Pile.BUZZED), self.since(Pile.FOUND)
        if min(buzzed, found) > 1.1:
            return Mood.IDLE, Mood.IDLE
        return (Mood.SULK, Mood.CHEER) if buzzed < found else (Mood.CHEER, Mood.IDLE)

    def draw(self, canvas: Canvas, *, face_up: bool) -> None:
        # The flight starts a frame late: the frame of the press has the next card to make.
        if self._flight and 0 < self.now - self._flight.since < FLIGHT_SECONDS and not canvas.reduced_motion:
            self._draw_flight(canvas, self._flight, face_up)
        if self._tag and self.since("tag") < _TAG_SECONDS:
            rise = 0 if canvas.reduced_motion else 40 * (1 - motion.overshoot(self.since("tag"), 0.3))
            tag = Rect(0, 0, 420, 84).move_to(center=(338, 420 + rise))
            canvas.slab(tag, theme.WHITE, depth=8)
            canvas.put(
                canvas.text_sprite(self._tag, theme.label(52), (380, 60)), center=tag.move(0, 3).center
            )
        if self.is_bursting:
            canvas.put(burst(canvas, self._burst), center=(1580, 700))

    def _draw_flight(self, canvas: Canvas, flight: _Flight, face_up: bool) -> None:
        if face_up and flight.face is None:
            flight.face = small_card(canvas, flight.entry)
        card = flight.face if face_up and flight.face else small_card(canvas, None)
        done = motion.ease_out(self.now - flight.since, FLIGHT_SECONDS)
        done = 1 - done if flight.homeward else done
        place = _TAKE_OFF.lerp(PILE_PLACES[flight.pile], done) - (0, 90 * motion.arc(done, 1))
        canvas.put(
            motion.zoomed(card, 0.85 - 0.55 * done, -8 - 26 * motion.arc(done, 1)), center=(place.x, place.y)
        )
