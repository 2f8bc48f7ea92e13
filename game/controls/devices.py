"""One pad, joystick or handset, as screens see it."""

from __future__ import annotations

from dataclasses import dataclass

from game.table.intents import Kind, Source
from game.text.messages import Message


@dataclass(frozen=True, slots=True)
class Device:
    """A snapshot: `Controls.devices` has the current ones."""

    id: str
    kind: Kind
    label: Message
    #: What its mappings are kept under.
    model: str
    side: int | None = None
    last_press: float | None = None
    #: It could be either of two twins from opposite sides. True until it is seated.
    must_choose: bool = False

    @property
    def source(self) -> Source:
        return Source(self.id, self.kind, self.side)

    @property
    def used(self) -> bool:
        return self.last_press is not None
