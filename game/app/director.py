"""Which screen leads to which. Whatever needs a board is imported on first use, for a quick launch."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.app.card_places import CardPlaces
from game.app.matches import Matches
from game.app.preferences import Preferences
from game.app.room import Room
from game.choices import Choices
from game.drawing.canvas import Canvas
from game.event_file import EventFile
from game.intents import Intent, Point, Press
from game.messages import Problem, msg
from game.options import Opening, Options
from game.plan import Plan
from game.rules.secrecy import CardView
from game.rules.teams import Team
from game.scenes.dialog import Answer, Dialog
from game.scenes.home.how_to_play import HowToPlay
from game.scenes.home.records import RecordsScene
from game.scenes.home.title import TitleDoors, TitleScene
from game.scenes.settings.general import SettingsScene
from game.scenes.settings.remap import DevicesScene
from game.scenes.setup.card_views import ONE_SCREEN, CardViewsScene
from game.scenes.setup.teams import TeamsScene
from game.scenes.stack import Stack
from game.storage.store import Store
from game.table import Table

if TYPE_CHECKING:
    from game.attract.attract import Attract


class Director:
    def __init__(
        self,
        stack: Stack,
        canvas: Canvas,
        store: Store,
        plan: Plan,
        matches: Matches,
        room: Room,
        places: CardPlaces,
        preferences: Preferences,
        events: EventFile,
        quit_game: Callable[[], None],
    ) -> None:
        self._stack, self._canvas, self._store, self._plan, self._matches = (
            stack,
            canvas,
            store,
            plan,
            matches,
        )
        self._room, self._places, self._preferences, self._events, self._quit = (
            room,
            places,
            preferences,
            events,
            quit_game,
        )
        self._flagged_views: frozenset[CardView] | None = None
        self.attract: Attract | None = None

    def open(self, options: Options) -> None:
        self._flagged_views = options.choices.get("card_views")
        if options.opening is Opening.QUICK:
            self._play(self._matches.deal(replace(Choices(), **options.choices)))
        elif options.opening is Opening.DEMO:
            self._start_attract()
        elif options.opening is Opening.RESUME and self._store.match.saved:
            self._resume()
        else:
            self._places.choose(self._flagged_views or frozenset())
            self._title()
            if options.opening is Opening.RESUME:
                nothing = msg("There is no saved match to continue.")
                print(self._canvas.say(nothing), file=sys.stderr)
                self._stack.notify(nothing)
        if CardView.WINDOW in self._places.chosen and not self._places.has_two_screens:
            self._stack.notify(ONE_SCREEN)

    # The title, and what it leads to

    def _title(self) -> None:
        self.attract = None
        self._events.demo = self._stack.unattended = False
        self._matches.leave()
        doors = TitleDoors(
            resume=self._resume if self._matches.can_continue else None,
            play=self._set_up,
            how_to_play=lambda: self._stack.push(HowToPlay()),
            records=lambda: self._stack.push(RecordsScene(self._store.records)),
            settings=self._settings,
            quit=self._quit,
            attract=self._start_attract,
        )
        self._stack.reset(TitleScene(doors, self._plan.choices.teams))

    def _settings(self) -> None:
        def controls() -> None:
            self._stack.push(DevicesScene(self._room.controls, self._room.save_mappings))

        self._stack.push(SettingsScene(self._preferences, self._store.cards, controls))

    def _set_up(self) -> None:
        from game.scenes.setup.setup import SetupDoors, SetupScene

        for problem in self._plan.check():
            self._stack.notify(problem)
        self._places.choose(self._plan.choices.card_views)
        doors = SetupDoors(start=self._ask_and_start, card_views=self._card_views, leave=self._title)
        self._stack.reset(SetupScene(self._plan, self._room, self._places, self._known_players, doors))

    def _card_views(self) -> None:
        self._stack.push(CardViewsScene(self._places, self._room, self._keep_card_views))

    def _keep_card_views(self) -> None:
        self._plan.change(card_views=self._places.chosen)
        self._flagged_views = None

    def _known_players(self) -> tuple[str, ...]:
        return self._store.players.value

    # Matches

    def _ask_and_start(self) -> None:
        def start() -> None:
            self._start(replace(self._plan.choices, card_views=self._places.chosen))

        if not self._matches.has_unfinished:
            start()
            return
        body = msg("A match is not finished. A new one will take its place.")
        answers: tuple[Answer, ...] = ((msg("Cancel"), None), (msg("Replace it"), start))
        self._stack.push(Dialog("confirm", msg("Start a new match?"), body, answers))

    def _start(self, choices: Choices) -> None:
        try:
            self._play(self._matches.deal(choices))
        except Problem as problem:  # A deck or a board has changed on the disk.
            self._stack.notify(problem.message)
            self._matches.leave()
            self._set_up()

    def _resume(self) -> None:
        if saved := self._store.match.saved:
            table = self._matches.resume(saved, self._flagged_views)
            self._play(table)
            if table.in_turn:
                table.pause(msg("Welcome back! The turn goes on from where it stopped."))

    def _play(self, table: Table) -> None:
        from game.scenes.match.flow import MatchDoors, MatchFlow
        from game.scenes.match.track_view import TrackView

        def keep_teams(teams: tuple[Team, Team]) -> None:
            table.change_teams(teams)
            self._matches.remember_players(teams)

        def rematch() -> None:
            """The losers start, and the describers go on in turn."""
            losers = 1 - (table.match.winner or 0)
            self._start(replace(self._matches.choices, teams=table.match.teams, first_team=losers))

        doors = MatchDoors(
            players=lambda: self._stack.push(
                TeamsScene(table.match.teams, self._known_players, keep_teams, in_play=True)
            ),
            card_views=self._card_views,
            settings=self._settings,
            leave=self._title,
            rematch=rematch,
        )
        board = self._plan.box.board_for(self._matches.choices.board, table.match.setup.track)
        if not board.files:
            self._stack.notify(
                msg("The board has changed or gone, so the match goes on along a plain track.")
            )
        MatchFlow(
            self._stack,
            table,
            TrackView(board, self._canvas),
            self._room,
            lambda: self._places.chosen,
            doors,
            self._events.ready,
        )

    # The attract mode

    def _start_attract(self) -> None:
        from game.attract.attract import Attract

        self._events.demo = self._stack.unattended = True
        self.attract = Attract(self._stack, self._canvas, self._store.records, self._events)

    def update(self, seconds: float) -> None:
        if self.attract:
            self.attract.update(seconds)

    def draw_over(self, canvas: Canvas) -> None:
        if self.attract:
            self.attract.draw(canvas)

    def interrupt_attract(self, intent: Intent) -> bool:
        is_a_press = isinstance(intent, Press) or (isinstance(intent, Point) and intent.click)
        if is_a_press:
            self._title()
        return is_a_press

    # From outside

    def card_window_closed(self) -> None:
        table = self._matches.table
        if table and table.match.winner is None:
            table.pause(msg("The card window was closed. It opens again when you resume."))
        else:
            self._places.choose(self._places.chosen - {CardView.WINDOW})

    def show_new_files(self) -> None:
        if self.attract:
            self._title()
        elif self._stack.scenes[0].name == "setup":
            self._set_up()

    def apologise(self, log: Path | None) -> None:
        """After an exception. Nothing of the match in memory is trusted: only its save."""
        self._matches.abandon_after_crash()
        self._title()
        body = msg("The game met an error, and could not write its log.")
        if log:
            body = msg(
                "The game met an error. Its log is here:\n{folder}\n{file}", folder=log.parent, file=log.name
            )
        answers: list[Answer] = [(msg("Title screen"), None), (msg("Quit"), self._quit)]
        if self._matches.can_continue:
            answers.insert(0, (msg("Continue the match"), self._resume))
        self._stack.push(Dialog("crash", msg("Sorry!"), body, answers))
