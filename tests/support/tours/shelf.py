"""The shelf, a dropped deck, people's own decks and boards, and the missed words."""

import threading
from unittest import mock

import pygame

from game.scenes.cards.waiting import WaitingScene
from game.text.messages import msg
from tests.support.game import BUZZ, ENTER, FOUND, PASS, deck_file

OWN = (
    "Le camping-car de Mamie, Vacances, Panne, Ardèche, Moustiques, Autoroute",
    "Interdictionnaire, Long, Mot, Lettres, Inventé, Loi, Record, Larousse, Pendu",
    "Pizza, Italie, Four, Four, Pizzeria",
    "Pizza, Tomate, Fromage",
    "Tonton Marcel, Moustache, Blague, Pétanque",
)


def drop(game, file):
    game.post(pygame.DROPFILE, file=str(file))
    game.frame()


def wait_for_work(game):
    """It takes real time, on a thread."""
    while game.scene == "waiting":
        threading.Event().wait(0.02)
        game.frame()


def open_shelf(game):
    game.choose("Play", "Cards")
    game.wait(0.25)


def miss_words(game):
    """Plays a short match to its victory screen. Each turn misses a few words."""
    while game.scene != "victory":
        game.play_turn(PASS, BUZZ, *[FOUND] * (4 - 2 * game.table.match.team))
        game.key(ENTER) if game.scene == "board" and game.top.hopping else game.wait(0.25)
    game.wait(2)


def _hints(game):
    game.app.toasts.waiting.clear()
    for item in game.top.items():
        if item.hint:
            game.top.focus = item.key
            yield game


def _visit(game, *labels):
    for label in labels:
        game.choose(label)
        wait_for_work(game)
        game.app.toasts.waiting.clear()
        yield game


def tour_shelf(launch, language):
    game = launch("--lang", language)
    home = game.folder / "home"
    (home / "Downloads").mkdir(parents=True, exist_ok=True)
    # Windows takes these from no variable, and its real ones hold somebody's files.
    folders = mock.Mock(user_desktop_path=lambda: home, user_documents_path=lambda: home)
    folders.user_downloads_path = lambda: home / "Downloads"
    with (
        mock.patch("game.setup.desktop.platformdirs", folders),
        mock.patch("game.scenes.cards.author_tools.open_on_desktop"),
    ):
        open_shelf(game)
        yield from _ours(game, language)
        yield from _own_decks(game, home / "Downloads")
        yield from _own_boards(game)
    game = launch("--lang", language, "--quick", "--rounds", "2", "--turn-seconds", "6")
    miss_words(game)
    game.choose("Missed words")
    yield from _visit(game, "Save as a list")
    yield from _hints(game)


def _ours(game, language):
    for tab in ("packs-fr", "packs-en", "filters"):
        yield from _visit(game, tab)
        yield from _hints(game)
    yield from _visit(game, "none", "Animals", "all", f"packs-{language}", (f"{language}-kids", "look"))
    yield from _hints(game)
    game.top.stack.push(WaitingScene(msg("Reading every card…"), lambda: threading.Event().wait(5), print))
    yield game
    yield from _visit(game, "Back", "Back")


def _own_decks(game, downloads):
    yield from _visit(game, "own", "Add a file", "Back", "Open the folder", "Back")
    file = deck_file(downloads, *OWN, name="Souvenirs des vacances de la famille Martin.csv")
    yield from _visit(game, "Add a file", file)
    yield from _hints(game)
    yield from _visit(game, "notes", "Back", "add")
    game.wait(0.5)
    yield from _visit(game, ("remedy", 0), (file.stem, "look"), "Check", "Back", "Remove", "Cancel", "Back")
    yield from _hints(game)
    (game.data / "decks" / "photo.txt").write_bytes(bytes(range(256)))
    game.wait(1)
    yield from _visit(
        game, ("photo", "look"), "Back", "New deck", "Back", (file.stem, "look"), "Remove", "Remove"
    )


def _own_boards(game):
    yield from _visit(game, "My boards", "New board")
    yield from _hints(game)
    yield from _visit(game, "Check", "Back", "Back")
    yield from _hints(game)
    (map_file,) = (game.data / "boards").glob("*/*.tmx")
    map_file.write_text("<map>")
    yield from _visit(game, ("board", map_file.stem), "Remove", "Remove")
