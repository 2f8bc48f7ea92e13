"""The controls with more and more devices, and the records of every mode at their widest."""

from game.storage.records import GhostRaces
from tests.support.controls import pad
from tests.support.virtual_pad import VirtualPad


def tour_settings(launch, plug, language):
    game = launch("--lang", language)
    game.app.store.records.ghost_races = GhostRaces(won=120, lost=108, pace=20, seconds=120)
    game.choose("Records")
    yield game
    game.choose("Back", "Settings", "Controls")
    plug(game, VirtualPad.buzz())
    for vendor, product in ((0x054C, 0x05C4), (0x057E, 0x2009), (0x045E, 0x028E)):
        plug(game, pad("Wireless controller", vendor, product))
        game.wait(20)  # Until its notice has gone.
        yield game
    for item in game.top.items()[:-1]:
        game.choose(item.key)
        yield game
        game.choose("back")
