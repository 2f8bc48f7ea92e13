"""The practice; turns and reviews with six pawns, in large print, with a twist and for the guessers."""

from game.ui.routes import Route
from tests.support.game import BUZZ, ENTER, FOUND, PASS

_SIX = [word for n in range(6) for word in ("--player", f"{n}:Marie-Emmanuell{'ABCDEF'[n]}")]
_COUPLE = ("--player", "0:Jean-MaximilienM", "--player", "0:Jean-MaximilienW:large-print")


def turn_tour(launch, language):
    game = launch("--lang", language, "--mode", "free-for-all", "--teams", "6", *_SIX)
    game.app.navigation.go(Route.PRACTICE)
    yield game
    for keys in ((ENTER, FOUND), (PASS, BUZZ)):
        game.key(*keys)
        yield game
    quick = (
        "--lang",
        language,
        "--quick",
        "--turn-seconds",
        "6",
        "--rule",
        "surprises",
        "--rule",
        "no-brands",
    )
    game = launch(*quick, "--mode", "free-for-all", "--teams", "6", "--card-view", "window", *_SIX)
    yield from _turn(game)
    game = launch(*quick, "--mode", "together", *_COUPLE)
    for _ in range(2):
        yield from _turn(game)


def _turn(game):
    game.until(lambda: not game.top.hopping)
    game.key(ENTER)
    yield game
    game.wait_for_card()
    game.file(FOUND, FOUND)
    yield game
    game.wait_for_review()
    yield game
    game.until(lambda: not game.top.revealing)
    yield game
    game.key(ENTER)
