"""Who is here and on which side. A device that leaves is remembered, to be itself when it comes back."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.controls.devices import Device
from game.controls.models import HANDSET_SIDES, Make, Model
from game.controls.notices import Notice, Plugged, Seated, Unplugged, WhichSide
from game.table.intents import Kind
from game.text.messages import Message, msg


@dataclass(slots=True)
class _Place:
    device: Device
    model: Model
    #: Which handset of its set; 0 for anything else.
    unit: int
    present: bool = False


class Roster:
    def __init__(self) -> None:
        self._places: dict[str, _Place] = {}
        self._notices: list[Notice] = []

    @property
    def devices(self) -> list[Device]:
        return [place.device for place in self._places.values() if place.present]

    def device(self, source_id: str) -> Device | None:
        place = self._places.get(source_id)
        return place.device if place and place.present else None

    def model(self, source_id: str) -> Model | None:
        place = self._places.get(source_id)
        return place.model if place else None

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def arrive(self, model: Model, unit: int) -> str:
        place = self._returning(model, unit) or self._new(model, unit)
        place.model, place.present = model, True
        self._notices.append(Plugged(place.device))
        if place.device.side is not None:
            self._notices.append(Seated(place.device, place.device.side))
        elif place.device.must_choose:
            self._notices.append(WhichSide(place.device))
        return place.device.id

    def leave(self, source_id: str) -> None:
        place = self._places[source_id]
        place.present = False
        self._notices.append(Unplugged(place.device))
        if place.device.side is not None:
            self._notices.append(Seated(replace(place.device, side=None), None))

    def seat(self, source_id: str, side: int | None) -> None:
        if before := self.device(source_id):
            after = self._places[source_id].device = replace(before, side=side, must_choose=False)
            if side != before.side:
                self._notices.append(Seated(after, side))

    def pressed(self, source_id: str, now: float) -> None:
        place = self._places[source_id]
        place.device = replace(place.device, last_press=now)

    def _returning(self, model: Model, unit: int) -> _Place | None:
        twins = [
            place
            for place in self._places.values()
            if not place.present and place.model.key == model.key and place.unit == unit
        ]
        if {0, 1} <= {twin.device.side for twin in twins}:
            for twin in twins:
                twin.device = replace(twin.device, side=None, must_choose=True)
        # A pad that somebody was playing with is likelier to come back than one that lay on the table.
        return min(twins, key=_idleness, default=None)

    def _new(self, model: Model, unit: int) -> _Place:
        places = self._places.values()
        # Pads are numbered across makes, so that the number alone tells them apart where room is short.
        peers = sum((place.model.kind is Kind.HANDSET) == (model.kind is Kind.HANDSET) for place in places)
        source_id = f"{model.kind}-{1 + sum(place.model.kind is model.kind for place in places)}"
        side = HANDSET_SIDES[unit] if model.kind is Kind.HANDSET else None
        device = Device(source_id, model.kind, _label(model, peers + 1), model.key, side)
        self._places[source_id] = _Place(device, model, unit)
        return self._places[source_id]


def _idleness(place: _Place) -> tuple[bool, bool]:
    device = place.device
    # The handsets of a set stay together, so they always come back in order.
    if device.kind is Kind.HANDSET:
        return False, False
    return device.side is None and not device.must_choose, not device.used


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
            return msg("Pad {number}", number=number)
