"""The list of devices whose keys or buttons can be remapped."""

from __future__ import annotations

from game.table.intents import KEYBOARD
from game.text.messages import msg
from game.ui.items import Item
from game.ui.layout import BODY, grid, inset
from game.ui.menu import Menu
from game.ui.routes import Remap
from game.ui.seats import ICONS

_MOST_DEVICES = 15


class ControlsScene(Menu):
    name = "controls"
    heading = msg("Controls")

    def items(self) -> list[Item]:
        pads = self.stack.controls.one_of_each_model
        devices = [
            (KEYBOARD.id, msg("Keyboard"), "keyboard", Remap(None)),
            *((pad.id, pad.label, ICONS[pad.kind], Remap(pad)) for pad in pads),
        ][:_MOST_DEVICES]
        place = grid(inset(BODY, top=40), 3, 100, gap=28)
        if len(devices) <= 5:
            place = grid(inset(BODY, 380, 40, 380), 1, 100, gap=28)
        hint = msg("A change holds for every device of the same model.")
        return [
            *(
                Item(key, label, place(index), self.link(remap), icon=icon, hint=hint)
                for index, (key, label, icon, remap) in enumerate(devices)
            ),
            self.back_item(),
        ]
