"""The people screen: who plays, and in which team. It opens before a match and between turns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.plate import draw_plate
from game.drawing.stage import draw_stage
from game.rules.teams import Help, Player
from game.scenes.setup.children import ask_for_children
from game.scenes.setup.known_names import KnownNamesScene
from game.scenes.setup.name_tag import draw_help_badge, draw_name_tag, draw_on_plate, help_offered
from game.scenes.setup.people_actions import attempt, enter_names
from game.scenes.setup.person import PersonScene
from game.scenes.setup.team import TeamScene
from game.scenes.setup.team_columns import AREA, Column, team_columns
from game.setup.people import People
from game.text.messages import Message, msg, nmsg
from game.text.names import team_name
from game.ui.items import Item
from game.ui.layout import BACK_BUTTON, BODY, FILL, band, columns, inset, rows
from game.ui.menu import Menu

_KNOWN, _HEADING, _MORE = columns(band(64, 80, BODY), (440, FILL, 440), gap=24)
_PAWNS, _PLATES, _WAITING = rows(AREA, (FILL, 150, 130), gap=0)
_OPTIONAL = msg("Names are optional. With them, the game says whose turn it is.")
_CHEER_SECONDS = 1.1


class TeamsScene(Menu):
    name = "teams"

    def __init__(self, people: People, side: int, *, is_family: bool = False) -> None:
        self._people, self._is_family = people, is_family
        self._pages: Counter[int] = Counter()
        self._seen, self._changed_at = people.roster.teams, -_CHEER_SECONDS
        self.focus = "known" if people.known and not people.roster.players else (side, "add")

    def update(self, seconds: float) -> None:
        if self._people.roster.teams != self._seen:
            self._seen, self._changed_at = self._people.roster.teams, self.age

    def focused(self, items: list[Item]) -> Item:
        if all(item.key != self.focus for item in items):  # That person or button has gone.
            self.focus = "done"
        return super().focused(items)

    def items(self) -> list[Item]:
        people = self._pawn_items() if self._people.roster.has_a_pawn_each else self._team_items()
        return [
            *people,
            *self._tools(),
            self.forward_item("done", msg("Done"), self._finish),
        ]

    def _tools(self) -> Iterator[Item]:
        roster = self._people.roster
        if self._people.known:
            hint = msg("Tick who is here, among the names that the game remembers.")
            yield Item("known", msg("Who is here?"), _KNOWN, self._open_known, icon="found", hint=hint)
        if roster.can_add_team:
            label = msg("Add a pawn") if roster.has_a_pawn_each else msg("Add a team")
            yield Item("more", label, _MORE, self._add_team, icon="plus")
        if not roster.has_a_pawn_each:
            if len(roster.teams) > 1:
                hint = msg("Split everybody into fair teams, sharing out the children.")
                yield Item("deal", msg("Shuffle"), BACK_BUTTON, self._deal, icon="shuffle", hint=hint)
        elif roster.in_play:
            add, hint = partial(enter_names, self, self._people, None), msg("They get a pawn in the rematch.")
            yield Item("late", msg("Add a player"), _MORE, add, icon="plus", hint=hint)
        elif roster.can_remove_team and not all(team.players for team in roster.teams):
            yield Item("fewer", msg("Remove a pawn"), BACK_BUTTON, self._remove_free_pawn, icon="minus")

    # In teams

    @property
    def _columns(self) -> list[Column]:
        return team_columns([len(team.players) for team in self._people.roster.teams])

    def _team_items(self) -> Iterator[Item]:
        for side, (team, column) in enumerate(zip(self._people.roster.teams, self._columns, strict=True)):
            yield Item(
                (side, "team"),
                team_name(team),
                column.plate,
                partial(self.stack.push, TeamScene(self._people, side)),
                face=partial(self._draw_team_plate, side, not column.pawn.height),
                hint=msg("Change this team’s name or pawn."),
            )
            players, places = team.players, [*column.names, column.add]
            if len(players) > len(column.names):
                per_page = len(column.names) - 1
                pages = -(-len(players) // per_page)
                page = self._pages[side] % pages
                players, turn = players[page * per_page :][:per_page], partial(self._pages.update, [side])
                label = msg("Page {page} of {pages}", page=page + 1, pages=pages)
                yield Item((side, "page"), label, column.names[-1], face=partial(_draw_page, label), act=turn)
            yield from map(self._person_item, players, places)
            add = partial(enter_names, self, self._people, side)
            if column.pawn.height:
                yield Item(
                    (side, "add"), msg("Add a player"), places[len(players)], add, icon="plus", hint=_OPTIONAL
                )
            else:
                label, hint = msg("Add a player"), msg("Add players to this team.")
                yield Item(
                    (side, "add"), label, column.add, add, colour=theme.LILAC, face=_draw_plus, hint=hint
                )

    def _person_item(self, player: Player, place: Rect) -> Item:
        def draw(canvas: Canvas, rect: Rect) -> None:
            room = inset(rect, 14, 3, 12, 1)
            draw_name_tag(canvas, player, help_offered(self._people.roster), room, theme.INK)

        colour = theme.YELLOW if self.focus == ("player", player.name) else theme.CREAM
        open_it, hint = partial(self._open_person, player.name), _about(player)
        return Item(("player", player.name), player.name, place, open_it, colour=colour, face=draw, hint=hint)

    # With a pawn each

    @property
    def _plates(self) -> list[Rect]:
        count = len(self._people.roster.teams)
        return columns(_PLATES.inflate(min(440 * count - _PLATES.width, 0), 0), count, gap=22)

    def _pawn_items(self) -> Iterator[Item]:
        roster = self._people.roster
        for side, (team, place) in enumerate(zip(roster.teams, self._plates, strict=True)):
            if team.has_left:
                act, hint = partial(self._come_back, side), msg("Select to bring this player back.")
            elif team.players:
                act, hint = partial(self._open_person, team.names[0]), _about(team.players[0])
            else:
                act, hint = partial(enter_names, self, self._people, side), _OPTIONAL
            face = partial(self._draw_own_plate, side)
            yield Item((side, "add"), team_name(team), place, act, face=face, hint=hint)
        places = columns(inset(_WAITING, 330, 62, 0, 8), 4, gap=18)
        yield from map(self._person_item, roster.newcomers, places)

    # Actions

    def _finish(self) -> None:
        self.back()
        players = self._people.roster.players
        if self._is_family and players and not any(Help.CHILD in player.help for player in players):
            self.stack.push(ask_for_children(self._people))

    def _open_known(self) -> None:
        self.stack.push(KnownNamesScene(self._people))
        self.focus = "done"

    def _open_person(self, name: str) -> None:
        self.stack.push(PersonScene(self._people, name))

    def _add_team(self) -> None:
        attempt(self, self._people.add_team)

    def _remove_free_pawn(self) -> None:
        roster = self._people.roster
        last = max(side for side, team in enumerate(roster.teams) if not team.players)
        self._people.change(roster.without_team(last))

    def _come_back(self, side: int) -> None:
        attempt(self, lambda: self._people.change(self._people.roster.with_pawn_back(side)))

    def _deal(self) -> None:
        if len(self._people.roster.players) < 4:
            self.refuse(msg("You need at least four players to shuffle."))
        else:
            attempt(self, self._people.deal)

    # Drawing

    def draw_background(self, canvas: Canvas) -> None:
        roster = self._people.roster
        draw_stage(canvas, self.age)
        count = len(roster.players)
        heading = nmsg("{n} player", "{n} players", count) if count else msg("Who is playing?")
        canvas.text(heading, theme.shout(76), _HEADING.inflate(0, 16).move(0, 4))
        if roster.has_a_pawn_each:
            for side, plate in enumerate(self._plates):
                self._draw_pawn(canvas, side, (plate.centerx, plate.y + 8), min(plate.width * 13 // 10, 420))
            if roster.newcomers:
                canvas.text(msg("In the rematch:"), theme.shout(40), inset(_WAITING, 0, 62, 1390, 8))
            return
        for side, column in enumerate(self._columns):
            canvas.slab(column.panel, theme.NIGHT, depth=0, edge=theme.TEAM_COLOURS[side])
            if column.pawn.height:
                self._draw_pawn(canvas, side, column.pawn.move(0, 8).midbottom, column.pawn.height + 8)

    def _draw_pawn(self, canvas: Canvas, side: int, feet: tuple[int, int], height: int) -> None:
        team = self._people.roster.teams[side]
        is_glad = team.players and self.age < self._changed_at + _CHEER_SECONDS
        mood = Mood.SULK if team.has_left else Mood.CHEER if is_glad else Mood.IDLE
        draw_pawn(canvas, team.pawn, side, feet, height, age=self.age, mood=mood)

    def _draw_team_plate(self, side: int, with_pawn: bool, canvas: Canvas, rect: Rect) -> None:
        draw_plate(canvas, rect, side, radius=24)
        if with_pawn:
            self._draw_pawn(canvas, side, (rect.x + 44, rect.bottom - 2), 108)
        words = inset(rect, 84 if with_pawn else 16, 10, 12, 6)
        draw_on_plate(canvas, team_name(self._people.roster.teams[side]), 56, words)

    def _draw_own_plate(self, side: int, canvas: Canvas, rect: Rect) -> None:
        roster = self._people.roster
        team, (upper, lower) = roster.teams[side], rows(inset(rect, 12, 12, 12, 12), (FILL, 48))
        draw_plate(canvas, rect, side, radius=24)
        kinds = [kind for kind in help_offered(roster) if any(kind in each.help for each in team.players)]
        if team.has_left or not team.players:
            canvas.text(
                msg("Has left") if team.has_left else msg("Who is it?"), theme.prose(30, theme.INK), lower
            )
        elif not kinds:
            upper = upper.union(lower)
        for place, kind in enumerate(() if team.has_left else kinds):
            draw_help_badge(
                canvas, kind, 48, (lower.centerx + 52 * place - 26 * (len(kinds) - 1), lower.centery)
            )
        draw_on_plate(canvas, team_name(team), 52, upper)


def _about(player: Player) -> Message:
    return msg("{name}: give some help, rename or remove.", name=player.name)


def _draw_plus(canvas: Canvas, rect: Rect) -> None:
    canvas.icon("plus", 46, center=rect.center)


def _draw_page(label: Message, canvas: Canvas, rect: Rect) -> None:
    canvas.slab(rect, theme.LILAC, radius=24, depth=8)
    canvas.text(label, theme.label(30), inset(rect, 10, 3, 40))
    canvas.icon("arrow", 24, midright=(rect.right - 14, rect.centery))
