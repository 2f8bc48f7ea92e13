"""The match in play: started or resumed, saved as it goes, and counted in the records at its end."""

from __future__ import annotations

import time
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from game.rules.entry import Entry
from game.rules.match import Match
from game.rules.reducer import Recording
from game.rules.secrecy import CardView
from game.rules.teams import Player, Team
from game.setup.card_displays import CardDisplays
from game.setup.guest_cards import GuestCards
from game.setup.next_match import NextMatch
from game.setup.rematch import rematch_of
from game.setup.roster import Roster
from game.storage.store import SavedMatch, Store
from game.table import events
from game.table.choices import Choices
from game.table.evening import Evening
from game.table.seating import Seating
from game.table.table import Table
from game.text.messages import Message, msg
from game.text.names import team_name
from game.text.translator import Translator

if TYPE_CHECKING:
    from game.boards.board import Board


class CurrentMatch:
    def __init__(
        self, store: Store, next_match: NextMatch, displays: CardDisplays, seating: Seating, tr: Translator
    ) -> None:
        self.store, self.next_match, self.displays, self.seating = store, next_match, displays, seating
        self._tr = tr
        #: They are given every event of every real match.
        self.listeners: list[events.Listener] = [self._on_event]
        self.table: Table | None = None
        self.guest_cards = GuestCards(store.guest_cards)
        #: The match of --quick, while guests write for it. It is not remembered like set-up's.
        self.quick_choices: Choices | None = None
        #: The matches finished before the one in play.
        self.evening = Evening()
        #: What the match in play was made from.
        self._choices = Choices()
        self._saved_displays: object = None
        self._drop_table()

    @property
    def saved(self) -> SavedMatch | None:
        return self.store.match.saved

    @property
    def can_continue(self) -> bool:
        """There is a saved match, and the records do not have it yet: a correction would count it twice."""
        return self.saved is not None and not self.store.records.has(self.saved.recording.replay())

    @property
    def has_unfinished(self) -> bool:
        return self.saved is not None and self.saved.recording.replay().winner is None

    @property
    def next_choices(self) -> Choices:
        return self.quick_choices or replace(self.next_match.choices, card_views=self.displays.views.in_use)

    @property
    def teams(self) -> tuple[Team, ...]:
        """Who is playing: the match's teams, or between matches the next one's."""
        return self.table.match.teams if self.table else (self.quick_choices or self.next_match.choices).teams

    def change_teams(self, teams: tuple[Team, ...]) -> None:
        if self.table:
            self.table.change_teams(teams)
            self.store.players.remember(teams)
        elif self.quick_choices:
            self.quick_choices = replace(self.quick_choices, teams=teams)
        else:
            self.next_match.choose(replace(self.next_match.choices, teams=teams))

    @property
    def roster(self) -> Roster:
        mode = self.table.match.setup.mode if self.table else self.next_choices.mode
        return Roster(mode, self.teams, self.table is not None, self.newcomers)

    def change_roster(self, roster: Roster) -> None:
        if roster.mode is not self.roster.mode:
            self.next_match.choose(replace(self.next_match.choices, mode=roster.mode, teams=roster.teams))
        elif roster.teams != self.teams:
            self.change_teams(roster.teams)
        if roster.newcomers != self.newcomers:
            self.change_newcomers(roster.newcomers)

    def start(self, choices: Choices, first: tuple[Entry, ...] = ()) -> Table:
        """Raises Problem, and leaves the saved match alone, if the choices cannot be played."""
        recording = Recording(
            self.guest_cards.dealt_into(self.next_match.catalogue.set_up(choices, first), choices.guest_cards)
        )
        if self.saved:
            self._count(self.saved.recording.replay())
        self.displays.choose(choices.card_views)
        self.store.players.remember(choices.teams)
        table = self._open_table(recording, 0.0, choices)
        self._save()
        return table

    def resume(self, saved: SavedMatch) -> Table:
        self.store.match.note_resuming()
        table = self._open_table(saved.recording, saved.sand_spent, saved.choices)
        if saved.phones:
            # Seats change between turns only, so a turn comes back with the ones that it had.
            self.displays.recall_phones(saved.phones, seats_too=table.in_turn)
            if CardView.PHONE not in saved.choices.card_views:
                self.displays.invite_phones()
        self.displays.choose(self.next_match.flags.get("card_views", saved.choices.card_views))
        if table.in_turn and self.displays.phones and (holder := self.displays.phones.holder):
            table.claim(holder)
        return table

    @property
    def newcomers(self) -> tuple[Player, ...]:
        """When each plays for themselves the pawns are fixed, so these wait for the rematch."""
        return self._choices.newcomers if self.table else ()

    def change_newcomers(self, players: tuple[Player, ...]) -> None:
        self._choices = replace(self._choices, newcomers=players)
        self._save()

    def rematch_choices(self) -> Choices:
        assert self.table
        return rematch_of(self.table.match, replace(self._choices, card_views=self.displays.views.wanted))

    def board(self) -> Board:
        assert self.table
        return self.next_match.catalogue.board_for(self._choices.board, self.table.match.setup.track)

    def update(self, seconds: float) -> None:
        self.seating.set_sides(len(self.teams))
        if self.table:
            self.table.update(seconds)
            if self._displays_state != self._saved_displays:
                self._save()

    def interrupt(self, reason: Message | None) -> None:
        """Pause, if the sand is running or about to."""
        if self.table and self.table.in_turn:
            self.table.pause(reason)

    def lose_card_window(self) -> None:
        if self.table:
            self.table.pause(msg("The card window was closed. It opens again when you resume."))
        else:
            self.displays.choose(self.displays.views.in_use - {CardView.WINDOW})

    def leave(self) -> None:
        """A match that is not over stays saved."""
        if self.table and self.table.match.winner is not None:
            self._count(self.table.match)
            self.store.match.clear()
        self._drop_table()

    def abandon_after_crash(self) -> None:
        if self.table or self.store.match.is_resuming:
            self.store.match.note_crash()
        self._drop_table()

    def close(self) -> None:
        if self.table:
            self._save()
            self._count(self.table.match)

    def _open_table(self, recording: Recording, sand_spent: float, choices: Choices) -> Table:
        self._drop_table()
        self.table, self._choices = Table(recording, sand_spent, self.seating, self.displays.views), choices
        self.seating.set_sides(len(self.teams))
        for listener in self.listeners:
            self.table.listen(listener)
        return self.table

    def _drop_table(self) -> None:
        if self.table:
            self.evening = self.evening.after(self.table.match, time.time())
            self.table.close()
        self.table = self.quick_choices = None

    def _on_event(self, event: events.Event) -> None:
        match event:
            case events.Progressed() | events.Paused():
                self._save()
            case events.Dealt(entry):
                if self.table and self.table.match.setup.extras.guests:
                    self.guest_cards.spend(entry)
                self.store.cards.mark_seen(entry)
            case events.Banned(entry, banned=True):
                self.store.cards.ban(entry)
            case events.Banned(entry):
                self.store.cards.unban(entry.key)
            case events.Resumed() | events.Counted():
                self.displays.show_windows()

    @property
    def _displays_state(self) -> object:
        phones = self.displays.phones
        return self.displays.views.wanted, phones, phones and phones.to_json()

    def _save(self) -> None:
        assert self.table
        self._saved_displays = self._displays_state
        choices = replace(self._choices, card_views=self.displays.views.wanted)
        phones = self.displays.phones_to_save
        self.store.match.save(SavedMatch(self.table.recording, self.table.sand.spent, choices, phones))

    def _count(self, match: Match) -> None:
        """The records ignore a match that is unfinished, or that they already have."""
        self.store.records.add(match, tuple(self._tr(team_name(team)) for team in match.teams), date.today())
