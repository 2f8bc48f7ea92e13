"""The lobby and the writing of cards, from an empty room to forty long names."""

from game.ui.routes import Route
from tests.support.guests import guests

NAMES = [f"Marie-Emmanuel{n:02}" for n in range(40)]


def tour_guests(launch, language):
    game = launch("--lang", language, "--teams", "3", "--guest-cards", "first")
    with guests() as guest:
        game.app.navigation.go(Route.SETUP)
        game.app.navigation.go(Route.LOBBY)
        yield game
        game.wait(21)
        yield game
        party = [guest(game, "smallest-team", NAMES[0])]
        yield game
        for crowd in (NAMES[1:8], NAMES[8:]):
            party += [guest(game, "smallest-team", name) for name in crowd]
            game.wait(len(crowd) + 4)
            yield game
        game.choose(NAMES[0])
        yield game
        game.choose("Cancel")
        game.app.navigation.go(Route.START_NOW)
        for number, each in enumerate(party):
            each.write(f"Anticonstitutionnellement {number}", *(f"Poudre d’escampette {n}" for n in range(5)))
        yield game
        game.choose("look")
        yield game
        game.top.items()[0].step(-1)
        game.choose("show")
        yield game


def tour_six_pawns_lobby(launch, language):
    game = launch("--lang", language, "--mode", "free-for-all")
    with guests() as guest:
        game.app.navigation.go(Route.SETUP)
        game.app.navigation.go(Route.LOBBY)
        for name in NAMES[:6]:
            guest(game, "smallest-team", name)
        game.wait(8)
        yield game
