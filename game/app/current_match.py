"""The life of a real match: dealt or resumed, saved as it goes, and counted in the records at its end."""

from __future__ import annotations

from dataclasses import replace
from datetime import date

import pygame

from game.app.devices import Devices
from game.drawing.canvas import Canvas
from game.rules.match import Match
from game.rules.reducer import Recording
from game.rules.secrecy import CardView
from game.rules.teams import Team
from game.scenes.match.doors import MatchDoors
from game.scenes.setup.card_views import ONE_SCREEN
from game.setup.card_displays import CardDisplays
from game.setup.catalogue import Catalogue
from game.storage.event_file import EventFile
from game.storage.store import SavedMatch, Store
from game.table import events
from game.table.choices import Choices
from game.table.table import Table
from game.text.messages import Message, msg
from game.text.names import team_name
from game.text.translator import Translator
from game.ui.stack import Stack


class CurrentMatch:
    def __init__(
        self,
        store: Store,
        catalogue: Catalogue,
        places: CardDisplays,
        room: Devices,
        event_file: EventFile,
        tr: Translator,
    ) -> None:
        self._store = store
        self._catalogue = catalogue
        self._places = places
        self._room = room
        self._event_file = event_file
        self._tr = tr
        self.table: Table | None = None
        #: What the match in play was made from.
        self.choices = Choices()
        self._saved_room: object = None
        pygame.display.set_allow_screensaver(True)

    @property
    def saved(self) -> SavedMatch | None:
        return self._store.match.saved

    @property
    def can_continue(self) -> bool:
        """There is a saved match, and the records do not have it yet."""
        return self.saved is not None and not self._store.records.has(self.saved.recording.replay())

    @property
    def has_unfinished(self) -> bool:
        return self.saved is not None and self.saved.recording.replay().winner is None

    def deal(self, choices: Choices) -> Table:
        """Raises Problem, and leaves the saved match alone, if the choices cannot be played."""
        recording = Recording(self._catalogue.set_up(choices))
        if self.saved:
            self._count(self.saved.recording.replay())
        self._places.choose(choices.card_views)
        self._store.players.remember(choices.teams)
        table = self._sit(Table(recording), choices)
        self._save()
        return table

    def resume(self, saved: SavedMatch, card_views: frozenset[CardView] | None) -> Table:
        self._store.match.note_resuming()
        table = Table(saved.recording, saved.sand_spent)
        if saved.phones:
            # Seats change between turns only, so a turn comes back with the ones that it had.
            self._places.recall_phones(saved.phones, seats_too=table.in_turn)
        self._places.choose(card_views or saved.choices.card_views)
        return self._sit(table, saved.choices)

    def stage(self, stack: Stack, canvas: Canvas, doors: MatchDoors) -> None:
        """Put the match on screen. Its scenes need the readers of boards, so they are imported only now."""
        from game.scenes.match.flow import MatchFlow
        from game.scenes.match.track_view import TrackView

        assert self.table
        places = self._places
        board = self._catalogue.board_for(self.choices.board, self.table.match.setup.track)
        if not board.files:
            stack.notify(msg("The board has changed or gone, so the match goes on along a plain track."))
        if CardView.WINDOW in places.chosen and not places.has_two_screens:
            stack.notify(ONE_SCREEN)
        view = TrackView(board, canvas)
        flow = MatchFlow(
            stack, self.table, view, self._room, lambda: places.chosen, doors, self._event_file.ready
        )
        self.table.listen(flow.on_event)

    def note_drawn(self) -> None:
        self._store.match.note_resumed()

    def update(self, seconds: float, planned_teams: tuple[Team, Team]) -> None:
        table, phones = self.table, self._places.phones
        if table:
            table.update(seconds)
            if self._room_state != self._saved_room:
                self._save()
        if phones:
            teams = table.match.teams if table else planned_teams
            phones.publish(table, teams, self._names(teams))

    def interrupt(self, reason: Message | None) -> None:
        """Pause, if the sand is running or about to."""
        if self.table and self.table.in_turn:
            self.table.pause(reason)

    def lose_card_window(self) -> None:
        if self.table:
            self.table.pause(msg("The card window was closed. It opens again when you resume."))
        else:
            self._places.choose(self._places.chosen - {CardView.WINDOW})

    def leave(self) -> None:
        """A match that is not over stays saved."""
        if self.table and self.table.match.winner is not None:
            self._count(self.table.match)
            self._store.match.clear()
        self._stand_up()

    def abandon_after_crash(self) -> None:
        if self.table or self._store.match.is_resuming:
            self._store.match.note_crash()
        self._stand_up()

    def _stand_up(self) -> None:
        self.table = self._room.table = None
        pygame.display.set_allow_screensaver(True)

    def close(self) -> None:
        if self.table:
            self._save()
            self._count(self.table.match)

    def _sit(self, table: Table, choices: Choices) -> Table:
        self.table = self._room.table = table
        self.choices = choices
        pygame.display.set_allow_screensaver(False)
        for listener in (self._on_event, self._event_file.on_event, self._room.on_event):
            table.listen(listener)
        return table

    def _on_event(self, event: events.Event) -> None:
        match event:
            case events.Progressed() | events.Paused():
                self._save()
            case events.Dealt(entry):
                self._store.cards.mark_seen(entry)
            case events.Banned(entry, banned=True):
                self._store.cards.ban(entry)
            case events.Banned(entry):
                self._store.cards.unban(entry.key)
            case events.Resumed() | events.Counted():
                self._places.show_windows()

    @property
    def _room_state(self) -> object:
        phones = self._places.phones
        return self._places.wanted, phones, phones and phones.revision

    def _save(self) -> None:
        assert self.table
        self._saved_room = self._room_state
        self.choices = replace(self.choices, card_views=self._places.wanted)
        saved = SavedMatch(
            self.table.recording, self.table.sand_spent, self.choices, self._places.phones_to_save
        )
        self._store.match.save(saved)

    def _count(self, match: Match) -> None:
        """The records ignore a match that is unfinished, or that they already have."""
        self._store.records.add(match, self._names(match.teams), date.today())

    def _names(self, teams: tuple[Team, Team]) -> tuple[str, str]:
        return self._tr(team_name(teams[0])), self._tr(team_name(teams[1]))
