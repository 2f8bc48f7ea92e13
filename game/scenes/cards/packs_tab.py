"""Our packs of one language."""

from __future__ import annotations

from game.decks.packs import CHRISTMAS, read_pack
from game.scenes.cards.picker import Picker
from game.scenes.cards.tabs import Tab
from game.scenes.cards.tiles import ACROSS, SHELF, Tile
from game.setup.card_advice import is_christmas_time
from game.text.messages import Message, msg
from game.text.names import deck_name
from game.ui.items import Item
from game.ui.layout import grid


class PacksTab(Tab):
    def __init__(self, picker: Picker, language: str) -> None:
        super().__init__(picker)
        self.key, self.label = f"packs-{language}", deck_name(language)
        self._packs = {
            name: pack for name, pack in picker.library.packs().items() if pack.language == language
        }
        self._notes: dict[str, Message] = {}

    def ticked(self) -> int:
        return len(self._packs.keys() & set(self._picker.chosen))

    def items(self) -> list[Item]:
        place, chosen, items = grid(SHELF, ACROSS, 277), self._picker.chosen, []
        for index, (name, pack) in enumerate(self._packs.items()):
            is_filled = self.has_appeared(index)
            if is_filled and name not in self._notes:
                self._notes[name] = self._picker.unseen_note(read_pack(pack))
            ribbon = msg("In season!") if pack.kind == CHRISTMAS and is_christmas_time() else None
            tile = Tile(f"packs/{pack.kind}" if is_filled else "", pack.title, name in chosen, ribbon)
            items += self._picker.deck_items(name, tile, place(index), pack.line, self._notes.get(name, ""))
        return items
