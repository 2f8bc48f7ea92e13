"""The lobby: a large code, and the guests as they arrive."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from pygame import Rect

from game.drawing import motion, theme
from game.drawing.canvas import LEFT, Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.plate import draw_plate
from game.phones import guest_list, seats
from game.rules.modes.mode import ModeName
from game.rules.teams import Team
from game.setup.card_displays import CardDisplays
from game.table.seating import Seat, Seating
from game.table.table import Table
from game.text.messages import Message, msg, nmsg
from game.text.names import team_name
from game.ui.dialog import Dialog
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FORWARD_BUTTON, HINT, columns, inset, rows
from game.ui.menu import Menu
from game.ui.qr_code import draw_invitation, likely_causes
from game.ui.routes import Route

CODE_PANEL, _LIST = columns(inset(BODY, top=-20), (480, FILL), gap=18)
_ACROSS, _DOWN = 4, 12
_ARRIVAL_SECONDS = 2.0
_ARRIVAL = Rect(0, 0, 1300, 104).move_to(midtop=theme.SAFE.midtop)


class People(Protocol):
    """Who is playing, in the match or the next one."""

    seating: Seating
    table: Table | None

    @property
    def teams(self) -> tuple[Team, ...]: ...

    def change_teams(self, teams: tuple[Team, ...]) -> None: ...


@dataclass(frozen=True, slots=True)
class _Guest:
    """A listed name, a phone, or both."""

    side: int
    name: str
    seat: Seat | None

    @property
    def label(self) -> Message | str:
        return self.seat.label if self.seat else self.name


def draw_code(canvas: Canvas, displays: CardDisplays) -> None:
    phones = displays.phones
    trouble = likely_causes(phones.port) if phones and phones.nobody_came else None
    draw_invitation(canvas, displays.views.phones_url, CODE_PANEL, trouble)


class LobbyScene(Menu):
    name = "lobby"

    def __init__(self, people: People, displays: CardDisplays) -> None:
        self._people, self._displays = people, displays
        self._page = 0
        self._seen = {(seat.id, seat.side) for seat in people.seating.phones}
        self._arrivals: list[Seat] = []
        self._arrival_age = 0.0

    def update(self, seconds: float) -> None:
        phones = self._people.seating.phones
        self._arrivals += [seat for seat in phones if (seat.id, seat.side) not in self._seen]
        self._seen = {(seat.id, seat.side) for seat in phones}
        # A crowd goes by faster, so that the last to come does not wait.
        self._arrival_age += seconds * min(len(self._arrivals), 4)
        if self._arrival_age > _ARRIVAL_SECONDS:
            self._arrivals, self._arrival_age = self._arrivals[1:], 0.0
        count = sum(len(self._guests(side)) for side in range(len(self._people.teams)))
        heading = nmsg("{n} guest", "{n} guests", count) if count else msg("Join with your phone")
        self.heading = "" if self._arrivals else heading
        # Now and then an arrival changes the size of every name.
        self.arrangement = self._pages()[0][0][0].size

    def _guests(self, side: int) -> list[_Guest]:
        phones = [seat for seat in self._people.seating.phones if seat.side == side]
        held, names = {seat.player: seat for seat in phones}, self._people.teams[side].names
        unlisted = [_Guest(side, "", seat) for seat in phones if seat.player not in names]
        return [_Guest(side, name, held.get(name)) for name in names] + unlisted

    def _pages(self) -> list[list[tuple[Rect, int | _Guest]]]:
        """Each team's plate, then its guests, down the columns. A team starts a column if there is room."""
        teams: list[list[int | _Guest]] = [
            [side, *self._guests(side)] for side in range(len(self._people.teams))
        ]
        cells, down = _down_the_columns(teams)
        across = min(max(-(-len(cells) // down), 2), _ACROSS)
        places = [place for column in columns(_LIST, across, gap=8) for place in rows(column, down, gap=8)]
        pages = (cells[start : start + len(places)] for start in range(0, len(cells), len(places)))
        return [
            [(place, cell) for place, cell in zip(places, page, strict=False) if cell is not None]
            for page in pages
        ]

    def items(self) -> list[Item]:
        pages, in_play = self._pages(), self._people.table is not None
        items = [self.back_item()]
        if not in_play:
            items.insert(
                0, self.main_item("start", msg("Start!"), FORWARD_BUTTON, self.link(Route.NEW_MATCH))
            )
        if len(pages) > 1:
            number = f"{self._page % len(pages) + 1} / {len(pages)}"
            items.append(Item("page", msg("Page"), HINT.inflate(-400, 0), step=self._turn_page, value=number))
        hint = msg("Has someone left? Select their name to remove them.") if len(pages) == 1 else None
        for place, guest in pages[self._page % len(pages)]:
            if isinstance(guest, _Guest):
                key, colour = (guest.name, guest.seat and guest.seat.id), theme.TEAM_COLOURS[guest.side]
                face, ask = partial(_draw_guest, guest), partial(self._ask_to_remove, guest)
                pale = theme.mix(colour, theme.WHITE, 0.6)
                items.append(
                    Item(key, guest.label, inset(place, bottom=6), ask, hint=hint, colour=pale, face=face)
                )
        return items

    def _turn_page(self, step: int) -> None:
        self._page += step

    def _ask_to_remove(self, guest: _Guest) -> None:
        if guest.name and self._teams_without(guest.name) is None:
            self.refuse(msg("The match cannot go on without {name}.", name=guest.name))
            return
        answers = ((msg("Cancel"), None), (msg("Remove"), partial(self._remove, guest)))
        question, body = msg("Remove {name}?", name=guest.label), msg("They can scan the code to come back.")
        self.stack.push(Dialog("confirm", question, body, answers))

    def _teams_without(self, name: str) -> tuple[Team, ...] | None:
        teams, table = self._people.teams, self._people.table
        if table and table.match.setup.mode is ModeName.FREE_FOR_ALL:
            teams = tuple(replace(team, has_left=True) if name in team.names else team for team in teams)
        else:
            teams = tuple(guest_list.without(team, name) for team in teams)
        return teams if table is None or table.match.mode.can_play(teams) else None

    def _remove(self, guest: _Guest) -> None:
        if guest.seat and (seat := self._people.seating.get(guest.seat.id)):
            seats.leave(self._people.seating, seat)
        if guest.name and (teams := self._teams_without(guest.name)):
            self._people.change_teams(teams)

    def draw_foreground(self, canvas: Canvas) -> None:
        draw_code(canvas, self._displays)
        teams, pages = self._people.teams, self._pages()
        for place, side in pages[self._page % len(pages)]:
            if isinstance(side, int):
                draw_plate(canvas, place, side, teams[side].pawn, radius=16, depth=0)
                draw_pawn(
                    canvas, teams[side].pawn, side, (place.x + place.height * 0.4, place.bottom), place.height
                )
                words = inset(place, round(place.height * 0.75), 4, 8, 4)
                canvas.text(team_name(teams[side]), theme.label(44 if place.width > 400 else 34), words, LEFT)
        self._draw_pawns(canvas, pages[0], teams)
        if self._arrivals:
            self._draw_arrival(canvas, self._arrivals[0], teams)

    def _draw_pawns(
        self, canvas: Canvas, page: list[tuple[Rect, int | _Guest]], teams: tuple[Team, ...]
    ) -> None:
        """While there is room, each team's pawn waits at the foot of its column, and cheers newcomers."""
        plates = [(place, side) for place, side in page if isinstance(side, int)]
        room = _LIST.bottom - max(place.bottom for place, _ in page)
        if room <= 200 or any(place.y != _LIST.y for place, _ in plates):
            return
        for place, side in plates:
            is_joined = bool(self._arrivals) and self._arrivals[0].side == side
            feet, mood = (place.centerx, _LIST.bottom), Mood.CHEER if is_joined else Mood.IDLE
            draw_pawn(
                canvas, teams[side].pawn, side, feet, 340 if room > 380 else 190, age=self.age, mood=mood
            )

    def _draw_arrival(self, canvas: Canvas, seat: Seat, teams: tuple[Team, ...]) -> None:
        drop = 0 if canvas.reduced_motion else -170 * (1 - motion.overshoot(self._arrival_age, 0.3))
        with canvas.shifted(0, drop):
            if seat.side is None or seat.side >= len(teams):
                canvas.slab(_ARRIVAL, theme.LILAC)
                words = msg("The table phone is here!")
            else:
                draw_plate(canvas, _ARRIVAL, seat.side, teams[seat.side].pawn)
                draw_pawn(canvas, teams[seat.side].pawn, seat.side, _ARRIVAL.move(70, -2).bottomleft, 104)
                words = msg("Welcome, {name}!", name=seat.label)
            canvas.text(words, theme.label(68), _ARRIVAL.inflate(-260, -14))


def _down_the_columns(teams: list[list[int | _Guest]]) -> tuple[list[int | _Guest | None], int]:
    """The list's cells, with None for a gap, and how many of them a column holds."""
    cells: list[int | _Guest | None] = []
    band = max(3, *map(len, teams))
    if len(teams) > _ACROSS and 2 * band <= _DOWN:  # Five or six pawns stand in two rows of three.
        for side in (0, 3, 1, 4, 2, 5)[: len(teams)]:
            cells += [None] * (-len(cells) % band) + teams[side]
        return cells, 2 * band
    down = next((n for n in range(7, _DOWN + 1) if sum(-(-len(t) // n) for t in teams) <= _ACROSS), None)
    for team in teams:
        would_end_a_column = len(cells) % _DOWN == _DOWN - 1
        cells += [None] * (-len(cells) % down if down else would_end_a_column) + team
    return cells, down or _DOWN


def _draw_guest(guest: _Guest, canvas: Canvas, chip: Rect) -> None:
    """A long name has the whole chip: the phone's icon gives way."""
    style, room = (
        theme.label(40 if chip.height > 70 else 32),
        chip.inflate(-24 if chip.width > 340 else -14, -6),
    )
    if guest.seat and canvas.text_sprite(guest.label, style).width + 40 < room.width:
        colour = theme.INK if guest.seat.connected else theme.mix(theme.INK, theme.WHITE, 0.6)
        canvas.icon("phone", 30, colour, midright=room.midright)
    canvas.text(guest.label, style, room, LEFT)
