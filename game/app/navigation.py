"""Which screen leads to which."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from game.app.current_match import CurrentMatch
from game.app.demo import Demo
from game.app.menus import Menus
from game.app.options import Opening, Options
from game.drawing.canvas import Canvas
from game.scenes.home.title import TitleDoors, TitleScene
from game.scenes.match.doors import MatchDoors
from game.setup.next_match import NextMatch
from game.table.choices import Choices
from game.table.table import Table
from game.text.messages import Problem, msg
from game.ui.dialog import Answer, Dialog
from game.ui.stack import Stack


@dataclass(frozen=True)
class Navigation:
    stack: Stack
    canvas: Canvas
    next_match: NextMatch
    matches: CurrentMatch
    menus: Menus
    demo: Demo
    quit: Callable[[], None]

    def open(self, options: Options) -> None:
        if options.opening is Opening.QUICK:
            self._start(replace(Choices(), **options.choices))
        elif options.opening is Opening.DEMO:
            self.demo.start()
        elif options.opening is Opening.RESUME and self.matches.saved:
            self._resume()
        else:
            self.title()
            self.menus.places.choose(self.next_match.flagged_card_views or frozenset())
            if options.opening is Opening.RESUME:
                nothing = msg("There is no saved match to continue.")
                print(self.canvas.tr(nothing), file=sys.stderr)
                self.stack.notify(nothing)

    def title(self) -> None:
        self.demo.stop()
        self.matches.leave()
        doors = TitleDoors(
            resume=self._resume if self.matches.can_continue else None,
            play=self._set_up,
            how_to_play=self.menus.how_to_play,
            records=self.menus.records,
            settings=self.menus.settings,
            quit=self.quit,
            attract=self.demo.start,
        )
        self.stack.reset(TitleScene(doors, self.next_match.choices.teams))

    def apologise(self, log: Path | None) -> None:
        """After an exception. Nothing of the match in memory is trusted: only its save."""
        self.matches.abandon_after_crash()
        self.title()
        body = msg("The game met an error, and could not write its log.")
        if log:
            body = msg(
                "The game met an error. Its log is here:\n{folder}\n{file}", folder=log.parent, file=log.name
            )
        answers: list[Answer] = [(msg("Title screen"), None), (msg("Quit"), self.quit)]
        if self.matches.can_continue:
            answers.insert(0, (msg("Continue the match"), self._resume))
        self.stack.push(Dialog("crash", msg("Sorry!"), body, answers))

    def _set_up(self) -> None:
        self.menus.set_up(start=self._ask_and_start, leave=self.title)

    def _ask_and_start(self) -> None:
        def start() -> None:
            self._start(replace(self.next_match.choices, card_views=self.menus.places.chosen))

        if not self.matches.has_unfinished:
            start()
            return
        body = msg("A match is not finished. A new one will take its place.")
        answers: tuple[Answer, ...] = ((msg("Cancel"), None), (msg("Replace it"), start))
        self.stack.push(Dialog("confirm", msg("Start a new match?"), body, answers))

    def _start(self, choices: Choices) -> None:
        try:
            self._play(self.matches.deal(choices))
        except Problem as problem:  # A deck or a board has changed on the disk, or every card is banned.
            self.stack.notify(problem.message)
            self.matches.leave()
            self._set_up()

    def _resume(self) -> None:
        if self.matches.saved:
            table = self.matches.resume(self.matches.saved, self.next_match.flagged_card_views)
            self._play(table)
            if table.in_turn:
                table.pause(msg("Welcome back! The turn goes on from where it stopped."))

    def _play(self, table: Table) -> None:
        def rematch() -> None:
            """The losers start, and the describers go on in turn."""
            losers = 1 - (table.match.winner or 0)
            self._start(replace(self.matches.choices, teams=table.match.teams, first_team=losers))

        doors = MatchDoors(
            players=lambda: self.menus.teams_in_play(table),
            card_views=self.menus.card_views,
            settings=self.menus.settings,
            leave=self.title,
            rematch=rematch,
            # Once the records have a match, a correction would count it twice.
            reopen=table.reopen if self.matches.can_continue else None,
        )
        self.matches.stage(self.stack, self.canvas, doors)
