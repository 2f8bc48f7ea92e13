"""The board and the finish with two, four and six pawns, and the longest names."""

from tests.support.game import BUZZ, ENTER, FOUND, PASS


def named(teams, size):
    names = [f"Marie-Emmanuel{number:02}" for number in range(teams * size)]
    return [part for n, name in enumerate(names) for part in ("--player", f"{n % teams}:{name}")]


TABLES = {
    "together": ("--mode", "together", "--ghost", "7", *named(1, 2)),
    "four teams": ("--teams", "4", "--rounds", "2", *named(4, 10)),
    "six players": ("--mode", "free-for-all", "--teams", "6", "--rounds", "1", *named(6, 1)),
}
TURNS = [[FOUND] * 3, [FOUND, BUZZ, FOUND, FOUND], [FOUND] * 5 + [PASS], [PASS, FOUND, FOUND], [FOUND] * 7]


def finish(game):
    """Plays to the victory screen, and yields each time that the board shows something new."""
    while game.scene != "victory":
        yield game
        game.play_turn(*TURNS[len(game.table.match.scored) % len(TURNS)])
        yield game
        game.key(ENTER) if game.top.hopping else game.wait(0.25)
    game.wait(2)
    yield game


def tour_finishes(launch, language):
    for flags in TABLES.values():
        game = launch("--lang", language, "--quick", "--level", "express", "--turn-seconds", "8", *flags)
        yield from finish(game)
        if any(item.key == "new teams" for item in game.top.items()):
            game.choose("new teams")
            yield game
