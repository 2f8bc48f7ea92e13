"""The screens about people, from an empty room to forty long names, with one to six pawns."""

from game.rules.teams import Help, Player
from game.ui.routes import EditTeam, Route
from tests.support.controls import pad
from tests.support.game import ENTER, ESCAPE
from tests.support.hands import SHOULDERS
from tests.support.virtual_pad import VirtualPad

NAMES = [f"Marie-Emmanuel{n:02}" for n in range(40)]
TEAM_NAME = "Les Mammouths Moussu"


def player_flags(names, sides):
    """Every fifth gets all the help that there is for one who describes."""
    helps = [":child,large-print" if n % 5 == 0 else "" for n in range(len(names))]
    return [f"--player={sides[n % len(sides)]}:{name}{helps[n]}" for n, name in enumerate(names)]


def open_people(launch, *arguments):
    game = launch(*arguments)
    game.app.navigation.go(Route.SETUP)
    game.app.navigation.go(EditTeam(0))
    game.frame()
    return game


def type_names(game, side, *names):
    game.choose((side, "add"))
    for name in names:
        game.type(name)
        game.key(ENTER)
    game.key(ENTER)


def _hints(game):
    """Each different hint is part of its screen."""
    for key in {str(item.hint)[-20:]: item.key for item in game.top.items()}.values():
        game.top.focus = key
        yield game


def tour_people(launch, plug, language):
    def people(folder, *arguments):
        return open_people(launch, "--lang", language, "--data-dir", data / folder, *arguments)

    data = launch().folder / f"people-{language}"
    yield from _from_nothing(people("first"))
    for flags, sides in ((("--mode", "together"), "0"), *((("--teams", len(s)), s) for s in ("01", "012"))):
        yield people("crowds", *flags, *player_flags(NAMES, sides))
    yield people("crowds", "--teams", 4, *player_flags(NAMES, "0000000001"))
    yield from _crowd(people("crowds", "--teams", 4, *player_flags(NAMES, "0123")))
    yield from _pawn_each(people("each", "--mode", "free-for-all", "--teams", 6), plug)


def _from_nothing(game):
    yield from _hints(game)
    game.choose((0, "add"))
    for name in NAMES[:3]:
        game.type(name)
        game.key(ENTER)
    game.type(NAMES[3])
    yield game
    game.key(ESCAPE)
    yield from _hints(game)
    game.choose("done")
    game.app.navigation.go(Route.NEW_MATCH)
    yield game


def _crowd(game):
    game.choose((3, "team"), "Rename")
    game.type(TEAM_NAME)
    game.key(ENTER)
    yield from _hints(game)
    game.choose("done", NAMES[0], Help.GUESSES_ONLY)
    yield from _hints(game)
    game.choose("done", (0, "add"))
    yield game
    game.app.store.players.save(Player(f"Jean-Maximilie{n:02}", frozenset(Help)) for n in range(80))
    game.choose("known")
    yield from _hints(game)
    game.choose("Forget names", "Page", "Jean-Maximilie00")
    yield game
    game.choose("Cancel")
    yield game


def _pawn_each(game, plug):
    yield from _hints(game)
    type_names(game, 0, *NAMES[:6])
    game.choose(NAMES[0], Help.CHILD, Help.LARGE_PRINT)
    yield game
    game.choose("done")
    yield game
    game.choose("done")
    game.app.navigation.go(Route.NEW_MATCH)
    game.frame()
    game.key(ESCAPE)
    game.choose("Change players", NAMES[1], "Remove", "Add a player")
    game.type(NAMES[6])
    game.key(ENTER, ENTER)
    yield from _hints(game)
    game.choose("done")
    devices = [plug(game, VirtualPad.buzz()), plug(game, pad())]
    yield game
    game.choose("Gamepads and sides")
    game.tap(devices[1], SHOULDERS[1])
    yield game
    for _ in range(2):
        devices.append(plug(game, VirtualPad.buzz()))
        yield game
    for device in devices:
        device.unplug()
