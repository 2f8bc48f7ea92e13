"""Set-up with each preset and each gallery, from two pawns to six, and with forty long names."""

from game.table.choices import Occasion
from tests.support.controls import pad
from tests.support.game import ESCAPE, deck_file

FORTY = [f"Marie-Emmanuel{number:02}" for number in range(40)]
GALLERIES = (
    "way",
    "count",
    "starter",
    "pace",
    "board",
    "forbidden",
    "colour",
    "write",
    "length",
    "timer",
    "rules",
)


def player_flags(names, teams=2):
    return [word for n, name in enumerate(names) for word in ("--player", f"{n % teams}:{name}")]


def tour_setup(launch, plug, language):
    game = launch("--lang", language, *player_flags(FORTY))
    game.choose("Play")
    yield from _hints(game)
    for occasion in (Occasion.CLASS, Occasion.PARTY, Occasion.FAMILY, Occasion.COUPLE, Occasion.EACH):
        game.choose(occasion)
        if occasion is Occasion.FAMILY:
            game.choose("Done")
            yield game
        game.key(ESCAPE)
        yield game
        if occasion in (Occasion.PARTY, Occasion.COUPLE, Occasion.EACH):
            yield from _options(game)
    plug(game, pad("Wireless controller"))
    yield game

    deck = deck_file(game.folder, "Mamie, gâteau", "Rex, chien")
    game = launch("--lang", language, "--deck", deck, "--turn-seconds", "30", "--teams", "4")
    game.choose("Play")
    for _ in range(3):
        yield game
        game.wait(4.5)


def _hints(game):
    for item in game.top.items():
        game.top.focus = item.key
        yield game


def _options(game):
    game.choose("Options")
    yield game
    for key in [item.key for item in game.top.items() if item.key in GALLERIES]:
        game.choose(key)
        yield game
        game.key(ESCAPE)
    game.choose("Done")
