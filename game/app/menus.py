"""Opens the menus that several screens lead to, giving each what it uses."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.app.devices import Devices
from game.rules.teams import Team
from game.scenes.home.how_to_play import HowToPlay
from game.scenes.home.records import RecordsScene
from game.scenes.settings.remap import DevicesScene
from game.scenes.settings.settings import SettingsScene
from game.scenes.setup.card_views import CardViewsScene
from game.scenes.setup.teams import TeamsScene
from game.setup.card_displays import CardDisplays
from game.setup.next_match import NextMatch
from game.setup.preferences import Preferences
from game.storage.store import Store
from game.table.table import Table
from game.ui.stack import Stack


@dataclass(frozen=True)
class Menus:
    stack: Stack
    store: Store
    next_match: NextMatch
    settings_in_force: Preferences
    room: Devices
    places: CardDisplays
    rng: Random

    def how_to_play(self) -> None:
        self.stack.push(HowToPlay())

    def records(self) -> None:
        self.stack.push(RecordsScene(self.store.records))

    def settings(self) -> None:
        self.stack.push(SettingsScene(self.settings_in_force, self.store.cards, self._controls))

    def _controls(self) -> None:
        self.stack.push(DevicesScene(self.room.controls, self.room.save_mappings))

    def card_views(self) -> None:
        self.stack.push(
            CardViewsScene(
                self.places, self.room, lambda: self.next_match.change(card_views=self.places.chosen)
            )
        )

    def set_up(self, start: Callable[[], None], leave: Callable[[], None]) -> None:
        from game.scenes.setup.setup import SetupDoors, SetupScene  # It brings the readers of boards with it.

        for problem in self.next_match.check():
            self.stack.notify(problem)
        self.places.choose(self.next_match.choices.card_views)
        doors = SetupDoors(start, self._planned_teams, self.card_views, leave)
        self.stack.reset(SetupScene(self.next_match, self.room, self.places, doors))

    def _planned_teams(self, side: int) -> None:
        def keep(teams: tuple[Team, Team]) -> None:
            self.next_match.change(teams=teams)

        self.stack.push(
            TeamsScene(self.next_match.choices.teams, self.store.players.value, self.rng, keep, side=side)
        )

    def teams_in_play(self, table: Table) -> None:
        def keep(teams: tuple[Team, Team]) -> None:
            table.change_teams(teams)
            self.store.players.remember(teams)

        self.stack.push(TeamsScene(table.match.teams, self.store.players.value, self.rng, keep, in_play=True))
