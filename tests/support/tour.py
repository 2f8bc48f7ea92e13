"""A walk through every scene, with the longest names and the fullest room."""

import importlib
import pkgutil
import shutil

import pygame

from game import scenes
from game.ui.menu import Menu
from game.ui.stack import Scene
from tests.support.controls import pad
from tests.support.game import BUZZ, ENTER, ESCAPE, FOUND, PASS, deck_file
from tests.support.hands import SHOULDERS
from tests.support.tours.finishes import tour_finishes
from tests.support.tours.people import tour_people, type_names
from tests.support.tours.phones import tour_guests, tour_six_pawns_lobby
from tests.support.tours.settings import tour_settings
from tests.support.tours.setup import tour_setup
from tests.support.tours.shelf import tour_shelf
from tests.support.tours.turn import turn_tour
from tests.support.virtual_pad import VirtualPad
from tests.support.wire import Wire

TEAMS = ("Les Mammouths Moussu", "Hommes-grenouilles W")
PLAYERS = [
    [f"Marie-Emmanuell{letter}" for letter in "ABCDEFGH"],
    [f"Jean-Maximilien{letter}" for letter in "MW"],
]
LONGEST_WORDS = ["Anticonstitutionnellement", "Mettre la charrue avant les bœufs", "Ωμέγα Żółć Щука"]
FORBIDDEN = "Hippopotomonstrosesquipédalie, Électroencéphalogramme, Pomme de terre en robe, a, b, c, d, e"


def every_scene():
    """Each kind of screen that the game has."""
    for module in pkgutil.walk_packages(scenes.__path__, "game.scenes."):
        importlib.import_module(module.name)

    def kinds_of(base):
        return {kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))}

    return kinds_of(Scene) - {Menu}


def tour(launch, plug, language):
    """Yields the game, each time that there is something new to look at."""
    game = launch("--lang", language)
    yield from _home(game)
    deck = deck_file(game.folder, *(f"{word} {n}, {FORBIDDEN}" for n in range(30) for word in LONGEST_WORDS))
    game = launch(
        "--lang",
        language,
        "--deck",
        deck,
        "--level",
        "express",
        "--turn-seconds",
        "11",
        "--rule",
        "no-brands",
    )
    yield from _set_up(game, plug)
    yield from _match(game)
    yield from _afterwards(game)
    for part in (
        tour_setup(launch, plug, language),
        tour_finishes(launch, language),
        turn_tour(launch, language),
        tour_guests(launch, language),
        tour_six_pawns_lobby(launch, language),
        tour_people(launch, plug, language),
        tour_shelf(launch, language),
        tour_settings(launch, plug, language),
    ):
        game.close()
        shutil.rmtree(game.data)  # Each part begins as a first evening.
        yield from part
    game = launch("--lang", language, "--demo")
    while game.scene != "title":
        game.wait(1)
        yield game


def _visit(game, *labels):
    """Each item's hint is part of its screen."""
    for label in labels:
        game.choose(label)
        yield game
        for item in game.top.items() if hasattr(game.top, "items") else ():
            if item.hint:
                game.top.focus = item.key
                yield game


def _home(game):
    yield game
    yield from _visit(game, "Credits", "Libraries", "Back")
    yield from _visit(game, "Records", "Back", "How to play", *["Page"] * 7, "Back")
    yield from _visit(game, "Settings", "Banned cards", "Reset seen cards", "Cancel", "Controls", "Keyboard")
    game.choose("Found")  # The game waits only a few seconds for the key.
    yield game
    game.key(pygame.K_BACKSPACE)
    yield game
    yield from _visit(game, "Cancel", "back", "Back", "Back", "Play", "Options", "Gamepads", "Done")
    yield from _visit(game, "House rules")


def _set_up(game, plug):
    game.choose("Play", 0)
    for side in (0, 1):
        game.choose((side, "team"), "Rename")
        game.type(TEAMS[side])
        game.key(ENTER, ESCAPE)
        type_names(game, side, *PLAYERS[side])
    yield from _visit(game, "Done")
    plug(game, VirtualPad.buzz())
    pads = [plug(game, pad("Wireless controller", 0x054C, 0x05C4)) for _ in range(4)]
    game.tap(pads[0], SHOULDERS[1])
    yield from _visit(
        game,
        "Options",
        "Gamepads",
        "Done",
        "Who sees the card",
        "A second screen",
        "Done",
        "Phones",
    )
    phone = Wire(game.events("phones")[0]["url"])
    phone.listen()
    phone.tap("join-0", name="Marie-Emmanuelle")
    yield from _visit(game, "Back", "Done", "start")
    game.key(ESCAPE)
    yield game
    game.choose("Resume")
    phone.tap("describe")
    game.frame()
    yield game
    game.wait_for_card()
    yield game
    phone.close()
    game.key(ESCAPE)
    game.until(lambda: game.scene == "pause")


def _match(game):
    game.choose("Resume")
    game.wait_for_card()
    game.file(*[FOUND] * 10)
    game.wait_for_review()
    game.key(ENTER)
    game.key(ENTER)
    game.play_turn(*[FOUND] * 14)
    yield from _hops(game)
    game.key(ESCAPE)
    yield from _visit(game, "Easier or harder", "Back", "Last round", "Play to the finish")
    yield from _visit(game, "Quit the match", "Stay", "Who sees the card", "Backs turned", "Back", "Resume")
    game.key(ENTER)
    yield game
    game.wait_for_card()
    for key in (FOUND, PASS, BUZZ, *[FOUND] * 7):
        game.file(key)
        yield game
    game.key(BUZZ)
    game.wait_for_review()
    yield game
    game.key(pygame.K_DOWN, pygame.K_DOWN, pygame.K_LEFT, ENTER, ENTER)
    yield game
    game.key(ESCAPE)
    yield game
    game.choose("accept")
    yield from _hops(game)
    game.play_turn(FOUND, BUZZ)
    yield from _hops(game)
    game.play_turn(FOUND, FOUND, FOUND)
    yield from _hops(game)


def _hops(game):
    while game.scene == "board" and game.top.hopping:
        yield game
    yield game


def _afterwards(game):
    game.wait(2)
    yield from _visit(game, "Title screen", "Records", "Back", "Settings", "Banned cards", "Back", "Back")
    game.choose("Play", "start")
    game.app.navigation.show_crash(game.data / "mots-interdits-crash-20300101-000000-abcdefgh.log")
    game.wait(2)
    yield game
    yield from _visit(game, "Title screen", "New match", "start")
