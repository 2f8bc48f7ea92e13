"""Which screen each route opens. This module imports them all, so the title does not import it."""

from __future__ import annotations

from random import Random

from game.app.current_match import CurrentMatch
from game.app.navigation import guests, people
from game.app.navigation.files import go_to_file
from game.rules.missed_words import missed_words
from game.scenes.cards.boards import BoardsScene
from game.scenes.cards.missed_words import MissedWordsScene
from game.scenes.cards.shelf import ShelfScene
from game.scenes.home.credits import CreditsScene
from game.scenes.home.how_to_play import FOULS_PAGE, HowToPlay
from game.scenes.home.records import RecordsScene
from game.scenes.match.match_options import MatchOptionsScene
from game.scenes.match.practice import PracticeScene, rehearsal_table
from game.scenes.settings.controls import ControlsScene
from game.scenes.settings.remap import RemapScene
from game.scenes.settings.settings import SettingsScene
from game.scenes.setup.card_views import CardViewsScene
from game.scenes.setup.screen_check import ScreenCheck
from game.scenes.setup.setup import SetupScene
from game.scenes.setup.sides import SidesScene
from game.setup.preferences import Preferences
from game.ui.routes import (
    AddFile,
    Destination,
    EditTeam,
    OpenBoard,
    OpenDeck,
    PickFile,
    Remap,
    Route,
)
from game.ui.stack import Stack


def open_menu(
    destination: Destination, stack: Stack, current: CurrentMatch, preferences: Preferences, rng: Random
) -> None:
    store = current.store
    match destination:
        case Route.HOW_TO_PLAY:
            stack.push(HowToPlay())
        case Route.FOULS:
            stack.push(HowToPlay(FOULS_PAGE))
        case Route.PRACTICE:
            choices, views = current.next_match.choices, current.displays.views
            stack.push(PracticeScene(current.table or rehearsal_table(choices, current.seating, views)))
        case Route.RECORDS:
            stack.push(RecordsScene(store.records))
        case Route.CREDITS:
            stack.push(CreditsScene())
        case Route.SETTINGS:
            stack.push(SettingsScene(preferences, store.cards))
        case Route.CONTROLS:
            stack.push(ControlsScene())
        case Remap(pad):
            stack.push(RemapScene(pad, stack.controls, store.mappings))
        case Route.SETUP:
            current.quick_choices = None
            for problem in current.next_match.check():
                stack.notify(problem)
            current.displays.choose(current.next_match.choices.card_views)
            stack.reset(SetupScene(current.next_match, current.seating, current.displays, store, rng))
        case EditTeam(team):
            people.open_teams(stack, current, team, rng)
        case Route.CARDS:
            stack.push(ShelfScene(current.next_match, preferences.language))
        case Route.BOARDS:
            stack.push(BoardsScene(current.next_match))
        case OpenDeck() | OpenBoard() | PickFile() | AddFile():
            go_to_file(destination, stack, current.next_match)
        case Route.CARD_VIEWS:
            stack.push(CardViewsScene(current.displays, current.seating, current.next_match))
        case Route.SCREEN_CHECK:
            stack.push(ScreenCheck(current.displays))
        case Route.SIDES:
            stack.push(SidesScene(current.seating, lambda: current.teams))
        case Route.LOBBY:
            guests.open_lobby(stack, current)
        case Route.BACKS_TURNED:
            guests.turn_backs(current)
        case Route.KEEP_GUEST_CARDS:
            guests.keep_guest_cards(stack, current)
        case Route.MATCH_OPTIONS:
            assert current.table
            stack.push(MatchOptionsScene(current.table))
        case Route.MISSED_WORDS:
            assert current.table
            stack.push(
                MissedWordsScene(missed_words(current.table.match), current.next_match.catalogue.decks)
            )
        case _:
            raise LookupError(f"no screen is at {destination}")
