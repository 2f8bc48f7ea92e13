"""The names that the game remembers, to tick those who are here."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import draw_pawn
from game.drawing.stage import draw_stage
from game.rules.teams import Player
from game.scenes.setup.name_tag import draw_name_tag, help_offered
from game.scenes.setup.people_actions import attempt, enter_names
from game.setup.people import People
from game.text.messages import msg, nmsg
from game.ui.dialog import Dialog
from game.ui.items import Item, draw_tick_box
from game.ui.layout import BODY, FILL, band, columns, grid, inset, rows
from game.ui.menu import Menu

_NEW, _HEADING, _FORGET = columns(band(64, 80, BODY), (440, FILL, 440), gap=24)
_NAMES, _BELOW = rows(band(184, 712, BODY), (FILL, 132), gap=10)
_TEAMS, _PAGE = columns(_BELOW, (FILL, 360), gap=24)
_ACROSS, _DOWN = 4, 6
_PER_PAGE = _ACROSS * _DOWN


class KnownNamesScene(Menu):
    """A tick takes effect at once, and moves the focus on: a row of names is one press each."""

    name = "known_names"

    def __init__(self, people: People) -> None:
        self._people = people
        #: Nobody changes place while the list is open.
        self._order = {player.name: place for place, player in enumerate(people.known)}
        self._page, self._is_forgetting = 0, False

    @property
    def _listed(self) -> list[Player]:
        for player in self._people.known:
            self._order.setdefault(player.name, len(self._order))
        return sorted(self._people.known, key=lambda player: self._order[player.name])

    @property
    def _will_deal(self) -> bool:
        roster = self._people.roster
        in_teams = len(roster.teams) > 1 and not roster.has_a_pawn_each
        return in_teams and not roster.in_play and len(roster.players) >= 4

    def items(self) -> list[Item]:
        listed, here, place = self._listed, self._people.roster.names, grid(_NAMES, _ACROSS, 72, gap=24)
        pages = max(-(-len(listed) // _PER_PAGE), 1)
        page = self._page % pages
        items = [
            self._name_item(player, player.name in here, place(index))
            for index, player in enumerate(listed[page * _PER_PAGE :][:_PER_PAGE])
        ]
        if pages > 1:
            rect, number = _PAGE.inflate(0, -40), f"{page + 1} / {pages}"
            items.append(Item("page", msg("Page"), rect, step=self._turn_page, value=number))
        fair = msg("Split everybody into fair teams, sharing out the children.")
        return [
            *items,
            Item(
                "new", msg("New names"), _NEW, partial(enter_names, self, self._people, None), icon="pencil"
            ),
            Item(
                "forget", msg("Forget names"), _FORGET, self._switch_forgetting, checked=self._is_forgetting
            ),
            replace(self.forward_item("done", msg("Make the teams"), self._deal), hint=fair)
            if self._will_deal
            else self.forward_item("done", msg("Done"), self.back),
            self.back_item(),
        ]

    def _name_item(self, player: Player, is_here: bool, place: Rect) -> Item:
        def draw(canvas: Canvas, rect: Rect) -> None:
            box = Rect(0, 0, 48, 48).move_to(midleft=(rect.x + 14, rect.centery))
            if self._is_forgetting and not is_here:
                canvas.badge("buzzed", 52, theme.RED, center=box.center)
            else:
                draw_tick_box(canvas, box, is_here)
            ink = theme.INK if is_here or is_focused else theme.CREAM
            draw_name_tag(canvas, player, help_offered(self._people.roster), inset(rect, 72, 12, 14, 10), ink)

        key = "player", player.name
        is_focused = self.focus == key
        colour = theme.YELLOW if is_focused else theme.CREAM if is_here else theme.PURPLE
        act = partial(self._ask_to_forget if self._is_forgetting else self._tick, player.name)
        hint = (
            msg("Choose a name to forget.") if self._is_forgetting else msg("Tick everybody who is playing.")
        )
        return Item(key, player.name, place, act, colour=colour, face=draw, hint=hint)

    def focused(self, items: list[Item]) -> Item:
        self.focus = (item := super().focused(items)).key
        return item

    def _tick(self, name: str) -> None:
        people = self._people
        if attempt(self, partial(people.remove if name in people.roster.names else people.add, name)):
            # The name itself may have left the list, if another is spelt alike.
            names = [player.name for player in self._listed]
            if (after := sum(self._order[each] <= self._order[name] for each in names)) < len(names):
                self.focus, self._page = ("player", names[after]), after // _PER_PAGE
            else:
                self.focus = "done"

    def _turn_page(self, step: int) -> None:
        self._page += step

    def _switch_forgetting(self) -> None:
        self._is_forgetting = not self._is_forgetting

    def _ask_to_forget(self, name: str) -> None:
        if name in self._people.roster.names:
            self.refuse(msg("{name} is playing. Untick the name before forgetting it.", name=name))
            return
        answers = ((msg("Cancel"), None), (msg("Forget"), partial(self._people.forget, name)))
        body = msg("This removes the name and its help settings.")
        self.stack.push(Dialog("confirm", msg("Forget {name}?", name=name), body, answers))

    def _deal(self) -> None:
        if attempt(self, self._people.deal):
            self.back()

    def draw_background(self, canvas: Canvas) -> None:
        roster = self._people.roster
        draw_stage(canvas, self.age)
        canvas.text(msg("Who is here?"), theme.shout(76), _HEADING.inflate(0, 16).move(0, 4))
        pawns, count = columns(_TEAMS, (110 * len(roster.teams), FILL), gap=20)
        for side, (team, place) in enumerate(
            zip(roster.teams, columns(pawns, len(roster.teams)), strict=True)
        ):
            draw_pawn(canvas, team.pawn, side, place.midbottom, place.height, age=self.age)
        canvas.text(nmsg("{n} player", "{n} players", len(roster.players)), theme.shout(56), count, align=0)
