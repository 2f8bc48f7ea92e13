"""Everything that can be chosen for a match, as three rows of pictures: the race, the cards, the table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.drawing import theme
from game.rules.modes.mode import ModeName
from game.rules.modes.together import paces
from game.scenes.setup import pictures, questions
from game.scenes.setup.summary import Summary
from game.setup.next_match import NextMatch
from game.table.card_views import CardViews
from game.table.seating import Seating
from game.text.messages import Message, msg, nmsg
from game.ui.gallery import PAINTS, PictureTile
from game.ui.items import Item
from game.ui.layout import BODY, columns, inset, rows
from game.ui.menu import Menu
from game.ui.routes import Route
from game.ui.stack import Scene

_ROWS = rows(inset(BODY, top=-28, bottom=6), 3, gap=28)


class OptionsScene(Menu):
    name = "options"
    heading = msg("Options")
    focus = "way"

    def __init__(
        self,
        next_match: NextMatch,
        seating: Seating,
        views: CardViews,
        regroup: Callable[[ModeName, int | None], None],
    ) -> None:
        self._next_match, self._seating, self._regroup = next_match, seating, regroup
        self._summary = Summary(self, next_match, views)

    def items(self) -> list[Item]:
        items = [
            tile.item(self, place, paint)
            for tiles, row, paint in zip(
                (self._race(), self._cards(), self._table()), _ROWS, PAINTS, strict=False
            )
            for tile, place in zip(tiles, columns(row, len(tiles), gap=26), strict=True)
        ]
        return [*items, self.forward_item("done", msg("Done"), self.back), self.back_item()]

    def _tile(
        self, key: str, label: Message, answer: questions.Answer, ask: Callable[[NextMatch], Scene]
    ) -> PictureTile:
        value, picture, note = answer
        return PictureTile(key, label, picture, self._summary.opener(ask), value, hint=note)

    def _race(self) -> list[PictureTile]:
        choices = self._next_match.choices
        tiles = [self._tile("way", msg("Game mode"), questions.WAYS[choices.mode], self._ask_way)]
        if choices.mode is ModeName.TOGETHER:
            pace = questions.pace_in_use(choices)
            speed = min(sum(pace > each for each in paces(choices.glass_seconds)), 2)
            answer = questions.pace_label(pace), pictures.ghost(speed), None
            tiles.append(self._tile("pace", msg("The Phantom’s pace"), answer, questions.ask_pace))
        else:
            count = questions.team_count_label(choices.mode, len(choices.teams))
            starter = questions.starter_answer(choices, choices.first_team)
            tiles += [
                self._tile(
                    "count", msg("How many?"), (count, pictures.pawns(choices.teams), None), self._ask_count
                ),
                self._tile("starter", msg("Who starts"), starter, questions.ask_starter),
            ]
        return [*tiles, self._summary.board()]

    def _cards(self) -> list[PictureTile]:
        choices = self._next_match.choices
        forbidden = questions.forbidden_answer(choices.forbidden)
        colour = questions.colour_answer(questions.colour_in_use(self._next_match))
        mix, _, note = questions.GUEST_CARDS[choices.guest_cards]
        writing = mix, pictures.art("setup/pencil"), note
        return [
            self._summary.cards(),
            self._tile("forbidden", msg("Forbidden words"), forbidden, questions.ask_forbidden),
            self._tile("colour", msg("First card pile"), colour, questions.ask_colour),
            self._tile("write", msg("Write our own cards"), writing, questions.ask_guest_cards),
        ]

    def _table(self) -> list[PictureTile]:
        choices, devices = self._next_match.choices, len(self._seating.pads)
        chosen = len(choices.house_rules.intersection(questions.rules_on_offer(choices)))
        rules = nmsg("{n} chosen", "{n} chosen", chosen) if chosen else msg("None")
        plugged = nmsg("{n} plugged in", "{n} plugged in", devices) if devices else msg("No gamepad")
        glass, pad = questions.glass_answer(choices.glass_seconds), pictures.badge("pad", theme.GREEN)
        return [
            self._summary.length(),
            self._tile("timer", msg("Sand timer"), glass, questions.ask_glass),
            self._tile(
                "rules",
                msg("House rules"),
                (rules, pictures.art("setup/gift"), None),
                questions.ask_house_rules,
            ),
            self._summary.card_view(),
            PictureTile("sides", msg("Gamepads"), pad, self.link(Route.SIDES), plugged),
        ]

    def _ask_way(self, next_match: NextMatch) -> Scene:
        def choose(mode: ModeName) -> None:
            if mode is not next_match.choices.mode:
                self._regroup(mode, None)

        return questions.ask_way(next_match.choices, choose)

    def _ask_count(self, next_match: NextMatch) -> Scene:
        return questions.ask_team_count(next_match.choices, partial(self._regroup, next_match.choices.mode))
