"""Gives each pad that is plugged in a seat: the one that it had, if it has been here before."""

from __future__ import annotations

from dataclasses import replace

from game.controls.default_buttons import Make, Model
from game.table.intents import Kind
from game.table.seating import Connected, Disconnected, Seat, Seated, Seating
from game.text.messages import Message, msg


class Hotplug:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        #: By seat id, for every pad that has been here.
        self.models: dict[str, Model] = {}
        #: Which handset of its set; 0 for anything else.
        self._units: dict[str, int] = {}

    def arrive(self, model: Model, unit: int) -> str:
        seat = replace(self._returning(model, unit) or self._new(model), connected=True)
        self.models[seat.id], self._units[seat.id] = model, unit
        self._seating.put(seat, Connected(seat), *([] if seat.side is None else [Seated(seat, seat.side)]))
        return seat.id

    def leave(self, seat_id: str) -> None:
        seat = self._seating[seat_id]
        unseated = [] if seat.side is None else [Seated(replace(seat, side=None), None)]
        self._seating.put(replace(seat, connected=False), Disconnected(seat), *unseated)

    def _returning(self, model: Model, unit: int) -> Seat | None:
        alike = (each for each, known in self.models.items() if known.key == model.key)
        seats = (self._seating[each] for each in alike if self._units[each] == unit)
        twins = [seat for seat in seats if not seat.connected]
        if len({twin.side for twin in twins} - {None}) > 1:
            twins = [replace(twin, side=None, must_choose=True) for twin in twins]
            for twin in twins:
                self._seating.put(twin)
        # A pad that somebody was playing with is likelier to come back than one that lay on the table.
        return min(twins, key=_idleness, default=None)

    def _new(self, model: Model) -> Seat:
        kinds, is_handset = [known.kind for known in self.models.values()], model.kind is Kind.HANDSET
        # Pads are numbered across makes, so that the number alone tells them apart where room is short.
        number = 1 + sum((kind is Kind.HANDSET) == is_handset for kind in kinds)
        side = self._seating.first_side(model.kind, number)
        return Seat(
            f"{model.kind}-{1 + kinds.count(model.kind)}", model.kind, _label(model, number), number, side
        )


def _idleness(seat: Seat) -> tuple[bool, bool]:
    # The handsets of a set stay together, so they always come back in order.
    if seat.kind is Kind.HANDSET:
        return False, False
    return seat.side is None and not seat.must_choose, not seat.used


def _label(model: Model, number: int) -> Message:
    if model.kind is Kind.HANDSET:
        return msg("Handset {number}", number=number)
    match model.make:
        case Make.XBOX:
            return msg("Xbox pad {number}", number=number)
        case Make.PLAYSTATION:
            return msg("PlayStation pad {number}", number=number)
        case Make.NINTENDO:
            return msg("Nintendo pad {number}", number=number)
        case _ if model.name:
            return msg("{device} {number}", device=model.name, number=number)
        case _:
            return msg("Gamepad {number}", number=number)
