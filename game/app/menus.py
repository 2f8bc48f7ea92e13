"""Opens the menus that several screens lead to, giving each what it uses."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.app.card_places import CardPlaces
from game.app.preferences import SettingsInForce
from game.app.room import Room
from game.plan import Plan
from game.rules.teams import Team
from game.scenes.home.how_to_play import HowToPlay
from game.scenes.home.records import RecordsScene
from game.scenes.settings.general import SettingsScene
from game.scenes.settings.remap import DevicesScene
from game.scenes.setup.card_views import CardViewsScene
from game.scenes.setup.teams import TeamsScene
from game.scenes.stack import Stack
from game.storage.store import Store
from game.table import Table


@dataclass(frozen=True)
class Menus:
    stack: Stack
    store: Store
    plan: Plan
    settings_in_force: SettingsInForce
    room: Room
    places: CardPlaces
    dice: Random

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
            CardViewsScene(self.places, self.room, lambda: self.plan.change(card_views=self.places.chosen))
        )

    def set_up(self, start: Callable[[], None], leave: Callable[[], None]) -> None:
        from game.scenes.setup.setup import SetupDoors, SetupScene  # It brings the readers of boards with it.

        for problem in self.plan.check():
            self.stack.notify(problem)
        self.places.choose(self.plan.choices.card_views)
        doors = SetupDoors(start, self._planned_teams, self.card_views, leave)
        self.stack.reset(SetupScene(self.plan, self.room, self.places, doors))

    def _planned_teams(self, side: int) -> None:
        def keep(teams: tuple[Team, Team]) -> None:
            self.plan.change(teams=teams)

        self.stack.push(
            TeamsScene(self.plan.choices.teams, self.store.players.value, self.dice, keep, side=side)
        )

    def teams_in_play(self, table: Table) -> None:
        def keep(teams: tuple[Team, Team]) -> None:
            table.change_teams(teams)
            self.store.players.remember(teams)

        self.stack.push(
            TeamsScene(table.match.teams, self.store.players.value, self.dice, keep, in_play=True)
        )
