"""Where the game goes: to the title, the attract mode or a match. The rest is imported after the title."""

from __future__ import annotations

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.app.current_match import CurrentMatch
from game.app.options import Opening
from game.drawing.display import screen_count
from game.rules.entry import Entry
from game.rules.missed_words import missed_words
from game.rules.secrecy import CardView
from game.scenes.home.crash import CrashScene
from game.scenes.home.title import TitleScene
from game.setup.preferences import Preferences
from game.storage.event_file import EventFile
from game.table.choices import Choices
from game.table.evening import Evening
from game.table.table import Table
from game.text.messages import Problem, msg
from game.ui.dialog import Answer, Dialog
from game.ui.routes import (
    Destination,
    RematchAtPace,
    Route,
)
from game.ui.stack import Stack

if TYPE_CHECKING:
    from game.attract.attract import Attract
    from game.boards.board import Board


class Navigation:
    def __init__(
        self,
        stack: Stack,
        current: CurrentMatch,
        preferences: Preferences,
        event_file: EventFile,
        seed: int | None,
    ) -> None:
        self._stack, self._current, self._preferences = stack, current, preferences
        self._event_file = event_file
        # Its own, so that a demo or a shuffle does not change what --seed deals.
        self._rng = Random(seed)
        self.attract: Attract | None = None
        self.has_quit = False
        stack.go = self.go

    def open(self, opening: Opening) -> None:
        next_match = self._current.next_match
        if opening is Opening.QUICK:
            self._current.quick_choices = replace(
                Choices(decks=(self._preferences.language,)), **next_match.flags
            )
            self._write_or_start()
        elif opening is Opening.DEMO:
            self.go(Route.ATTRACT)
        elif opening is Opening.RESUME and self._current.saved:
            self.go(Route.SAVED_MATCH)
        else:
            self.go(Route.TITLE)
            self._current.displays.choose(next_match.flags.get("card_views", frozenset()))
            if opening is Opening.RESUME:
                nothing = msg("There is no saved match to continue.")
                print(self._stack.canvas.tr(nothing), file=sys.stderr)
                self._stack.notify(nothing)

    def go(self, destination: Destination) -> None:
        stack, current = self._stack, self._current
        match destination:
            case Route.TITLE:
                self._switch_attract(on=False)
                current.leave()
                stack.reset(TitleScene(current.teams, can_continue=current.can_continue))
            case Route.ATTRACT:
                self._switch_attract(on=True)
            case Route.NEW_MATCH:
                from game.app.navigation.people import check_teams

                check_teams(stack, current, self._rng, self._ask_and_start)
            case Route.START_NOW if stack.scenes[0].name == "writing":
                self._start(current.next_choices)
            case Route.START_NOW:
                self._write_or_start()
            case Route.SAVED_MATCH:
                self._continue()
            case Route.REMATCH:
                self._start(current.rematch_choices())
            case Route.REMATCH_NEW_TEAMS:
                self._mix_and_rematch()
            case RematchAtPace(pace):
                self._start(replace(current.rematch_choices(), ghost_pace=pace))
            case Route.REPLAY_MISSED:
                assert current.table
                self._start(
                    replace(current.rematch_choices(), guest_cards=None), missed_words(current.table.match)
                )
            case Route.QUIT:
                self.has_quit = True
            case _:
                from game.app.navigation.menus import open_menu

                open_menu(destination, stack, current, self._preferences, self._rng)

    def show_crash(self, log: Path | None) -> None:
        """After an exception. Nothing of the match in memory is trusted: only its save."""
        self._current.abandon_after_crash()
        self.go(Route.TITLE)
        answers: list[Answer] = [(msg("Title screen"), None), (msg("Quit"), partial(self.go, Route.QUIT))]
        if self._current.can_continue:
            answers.insert(0, (msg("Continue the match"), self._continue))
        self._stack.push(CrashScene(log, answers))

    def _switch_attract(self, *, on: bool) -> None:
        self._event_file.demo = self._stack.unattended = on
        if self.attract:
            self.attract.table.close()
        self.attract = None
        if on:
            from game.attract.attract import Attract

            self.attract = Attract(self._stack, self._current.store.records, self._show_match, self._rng)

    # Into a match

    def _ask_and_start(self) -> None:
        current = self._current
        start = self._write_or_start
        if current.has_unfinished:
            body = msg("You have an unfinished match. A new one will replace it.")
            answers: tuple[Answer, ...] = ((msg("Cancel"), None), (msg("Replace it"), start))
            self._stack.push(Dialog("confirm", msg("Start a new match?"), body, answers))
        else:
            start()

    def _mix_and_rematch(self) -> None:
        from game.scenes.match.line_up import LineUpScene
        from game.setup.fair_teams import deal_teams, least_heard_first

        assert self._current.table
        choices, played = self._current.rematch_choices(), self._current.table.match
        self._start(replace(choices, teams=least_heard_first(deal_teams(choices.teams, self._rng), played)))
        if self._current.table:
            self._stack.push(LineUpScene(self._current.teams))

    def _write_or_start(self) -> None:
        choices = self._current.next_choices
        if choices.guest_cards:
            from game.app.navigation.guests import open_writing

            open_writing(self._stack, self._current, choices.card_views)
        else:
            self._start(choices)

    def _start(self, choices: Choices, first: tuple[Entry, ...] = ()) -> None:
        try:
            self._play(self._current.start(choices, first))
        except Problem as problem:  # A deck or a board has changed on the disk, or every card is banned.
            self._stack.notify(problem.message)
            self._current.leave()
            self.go(Route.SETUP)

    def _continue(self) -> None:
        if self._current.saved:
            self._play(self._current.resume(self._current.saved))
            self._current.interrupt(msg("Welcome back! The turn picks up where you left off."))

    def _play(self, table: Table) -> None:
        from game.scenes.setup.screen_check import ONE_SCREEN

        board = self._current.board()
        if not board.files:
            self._stack.notify(
                msg("The board has changed or is missing, so the match will use a plain track.")
            )
        if CardView.WINDOW in table.card_views.in_use and screen_count() == 1:
            self._stack.notify(ONE_SCREEN)
        self._show_match(table, board)

    def _show_match(self, table: Table, board: Board) -> None:
        from game.app.navigation.match import MatchNavigation

        table.listen(self._event_file.on_event)
        evening = Evening() if self.attract else self._current.evening
        MatchNavigation(
            self._stack, table, board, evening, can_reopen=not self.attract and self._current.can_continue
        )
