"""“Who is playing tonight?” The focus starts on the start button: confirming alone gives a good match."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.rules.modes.mode import ModeName
from game.scenes.setup import pictures, questions
from game.scenes.setup.options import OptionsScene
from game.scenes.setup.summary import Summary
from game.setup.card_advice import Advice
from game.setup.card_displays import CardDisplays
from game.setup.match_advice import match_advice
from game.setup.next_match import NextMatch
from game.setup.presets import occasion_of, players_of, regrouped, with_preset
from game.storage.store import Store
from game.table.choices import Choices, Occasion
from game.table.intents import Intent, Kind, Nav, Press
from game.table.seating import Seating
from game.text.messages import Message, Problem, msg, nmsg
from game.ui.gallery import PAINTS, PictureTile
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FORWARD_BUTTON, band, columns, inset, rows
from game.ui.menu import Menu
from game.ui.routes import EditTeam, Route
from game.ui.seats import draw_seats, take_side

#: Each tile's name, then what it chooses.
_OCCASIONS = {
    Occasion.FAMILY: (
        msg("Family"),
        msg("Two teams and a gentle finish. Children get easier cards and more time."),
    ),
    Occasion.FRIENDS: (msg("Friends"), msg("Two teams race to the finish, with the classic rules.")),
    Occasion.COUPLE: (msg("Two of us"), msg("One team against the Phantom. More can join in.")),
    Occasion.EACH: (msg("Each for themselves"), msg("Three to six players, a pawn each.")),
    Occasion.PARTY: (
        msg("Big party"),
        msg("Four teams and up to forty guests, with the cards on their phones."),
    ),
    Occasion.CLASS: (
        msg("Class"),
        msg("Four teams, and simple words for those who are learning the language."),
    ),
}
_ABOVE, _OFFERS = rows(inset(BODY, top=-24, bottom=6), (FILL, 68), gap=22)
_OFFER_ROOM, _OPTIONS = columns(_OFFERS, (FILL, 260), gap=24)
_MOST_OFFERS = 4
_LINE = 48
_SECONDS_PER_ADVICE = 5


class SetupScene(Menu):
    name = "setup"
    heading = msg("Who is playing tonight?")
    focus = "start"

    def __init__(
        self, next_match: NextMatch, seating: Seating, displays: CardDisplays, store: Store, rng: Random
    ) -> None:
        self._next_match, self._seating, self._displays = next_match, seating, displays
        self._store, self._rng = store, rng
        self._summary = Summary(self, next_match, displays.views)
        self._advice: list[Advice] = []
        self._advised: Choices | None = None

    @property
    def advice(self) -> list[Advice]:
        next_match = self._next_match
        if next_match.choices is not self._advised:
            self._advice, self._advised = match_advice(next_match), next_match.choices
        return self._advice

    def items(self) -> list[Item]:
        top, glance, _, _ = self._layout()
        summary, hint = self._summary, self._side_request
        tiles = summary.players(), summary.board(), summary.length(), summary.cards(), summary.card_view()
        places = columns(glance, len(tiles), gap=24)
        pictured = [
            *map(self._occasion_item, Occasion, columns(top, len(Occasion), gap=24), PAINTS),
            *(tile.item(self, place, theme.PURPLE) for tile, place in zip(tiles, places, strict=True)),
        ]
        start = msg("Let’s write!") if self._next_match.choices.guest_cards else msg("Let’s play!")
        options = msg("The sand timer, house rules, who starts, and more.")
        return [
            *pictured,
            *self._offers(),
            Item("options", msg("Options"), _OPTIONS, self._open_options, hint=options),
            replace(self.forward_item("start", start, self._start), hint=hint),
            self.back_item(),
        ]

    def back(self) -> None:
        self.stack.go(Route.TITLE)

    def neighbour(self, item: Item, items: list[Item], nav: Nav) -> Item | None:
        """From the start button, the tiles are one press away. The focus enters them on the chosen one."""
        nearest = super().neighbour(item, items, nav)
        enters = nearest is not None and isinstance(nearest.key, Occasion) and item.rect == FORWARD_BUTTON
        if enters or (item.key == "start" and nav is Nav.RIGHT):
            return next(each for each in items if each.key is occasion_of(self._next_match.choices))
        return nearest

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press):
            if take_side(self._seating, intent):
                return
            # An arcade buzzer has no shoulder button: its first press joins the smaller side.
            if intent.source.kind is Kind.JOYSTICK and intent.source.side is None and self._side_request:
                sides = [seat.side for seat in self._seating.seats]
                teams = range(len(self._next_match.choices.teams))
                self._seating.take_side(intent.source.id, min(teams, key=sides.count))
                return
        super().handle(intent)

    @property
    def _side_request(self) -> Message | None:
        sides = [pad.side for pad in self._seating.pads]
        if len(self._next_match.choices.teams) == 1:
            return None
        if len(sides) >= 2 and None in sides:
            return msg("Pick a side on each gamepad: press the left or right shoulder button.")
        if len(set(sides)) == 1 and None not in sides:
            return msg("Only one team has a gamepad. The other will need the keyboard or a phone.")
        return None

    def _offers(self) -> list[Item]:
        """They stand beside the way to the match, never across it."""
        choices = self._next_match.choices
        offers: dict[str, tuple[Message, Callable[[], None], Message]] = {
            str(remedy.label): (remedy.label, partial(self._follow, remedy.choices), advice.message)
            for advice in self.advice
            for remedy in advice.remedies
        }
        if occasion_of(choices) is Occasion.PARTY:
            ask, hint = self._summary.opener(questions.ask_guest_cards), questions.WRITING
            offers["write"] = msg("Write our own cards"), ask, hint
        if not self._store.records.matches_played:
            hint = msg("Never played? Try the buttons for 30 seconds, on a dummy card.")
            offers["practice"] = msg("Practice"), self.link(Route.PRACTICE), hint
        hint = msg("Guests scan a code, and type their own names.")
        offers["lobby"] = msg("Join by phone"), self.link(Route.LOBBY), hint
        places = columns(_OFFER_ROOM, min(len(offers), _MOST_OFFERS), gap=24, at_most=410)
        return [
            Item(key, label, place, act, hint=hint)
            for (key, (label, act, hint)), place in zip(offers.items(), places, strict=False)
        ]

    # Choosing

    def _choose_occasion(self, occasion: Occasion) -> None:
        """The chosen tile again changes nothing: the options stay as they were left."""
        next_match = self._next_match
        if occasion is not occasion_of(next_match.choices):
            before = next_match.choices.card_views
            self._choose_people(with_preset(next_match.choices, occasion, next_match.catalogue, self._rng))
            if next_match.choices.card_views != before:
                self._displays.choose(next_match.choices.card_views)
        self.focus = "start"
        self.stack.go(EditTeam(0))

    def _regroup(self, mode: ModeName, count: int | None) -> None:
        self._choose_people(regrouped(self._next_match.choices, mode, count, self._rng))

    def _choose_people(self, choices: Choices) -> None:
        before = self._next_match.choices
        if extra := len(players_of(before)) - len(players_of(choices)):
            self._store.players.remember(before.teams)
            self.stack.notify(
                nmsg(
                    "There is no pawn for {n} player. The name is remembered.",
                    "There is no pawn for {n} players. Their names are remembered.",
                    extra,
                )
            )
        self._follow(choices)

    def _follow(self, choices: Choices) -> None:
        self.focus = "start"  # An offer that is taken goes away.
        try:
            self._next_match.choose(choices)
        except Problem as problem:
            self.stack.notify(problem.message)

    def _open_options(self) -> None:
        self.focus = "start"
        self.stack.push(OptionsScene(self._next_match, self._seating, self._displays.views, self._regroup))

    def _start(self) -> None:
        if not self._next_match.pool.entries:
            self.refuse(self._next_match.pool.why_empty)
        else:
            self.stack.go(Route.NEW_MATCH)

    # Drawing

    def _layout(self) -> tuple[Rect, Rect, Rect, Rect]:
        """The occasions, the summary, the pads and the advice. With no pad, the pictures take its room."""
        above = inset(_ABOVE, bottom=_LINE)
        advice = band(above.bottom + 14, _LINE - 4, BODY)
        if self._seating.seats:
            above = inset(above, bottom=_LINE + 20)
        top, glance = rows(above, 2, gap=32)
        return top, glance, band(above.bottom + 22, _LINE + 2, BODY), advice

    def _occasion_item(self, occasion: Occasion, rect: Rect, paint: str) -> Item:
        name, hint = _OCCASIONS[occasion]
        is_chosen = occasion is occasion_of(self._next_match.choices)
        picture = pictures.group(occasion, self.age if is_chosen or self.focus is occasion else None)
        act = partial(self._choose_occasion, occasion)
        tile = PictureTile(occasion, name, picture, act, hint=hint, ticked=is_chosen or None)
        return tile.item(
            self, rect.inflate(8, 16) if is_chosen else rect, theme.WHITE if is_chosen else paint
        )

    def draw_foreground(self, canvas: Canvas) -> None:
        _, _, seats, line = self._layout()
        draw_seats(canvas, self._seating, self.stack.controls, seats, len(self._next_match.choices.teams))
        if advice := self.advice:
            now = advice[int(self.age / _SECONDS_PER_ADVICE) % len(advice)]
            canvas.text(now.message, theme.prose(32, theme.YELLOW), line)
