"""Set-up. The focus starts on Start, so that confirming alone gives a good match."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import LEFT, Canvas
from game.drawing.pawn import draw_pawn
from game.drawing.stage import draw_stage
from game.rules.dealing import ALL_COLOURS
from game.rules.house_rules import HouseRule
from game.scenes.setup.board_picker import BoardPicker
from game.scenes.setup.teams import lone_player_complaint
from game.setup.catalogue import NO_CARD_LEFT
from game.setup.next_match import NextMatch
from game.table.card_views import CardViews
from game.table.intents import Intent, Kind, Nav, Play, Press
from game.table.seating import Seating
from game.text.messages import Message, msg, nmsg
from game.text.names import card_view_name, colour_name, rule_explanation, rule_name, team_name
from game.ui.checklist import Checklist
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FORWARD_BUTTON, band, columns, either_side, grid, inset, rows
from game.ui.menu import Menu, cycled, draw_heading
from game.ui.qr_code import draw_qr, join_line
from game.ui.routes import EditTeam, Route
from game.ui.seats import draw_seats, take_side

GLASS_SECONDS = (30, 45, 60, 75, 90, 120)
_TEAMS, _SEATS, _OPTIONS = rows(inset(BODY, top=-40, bottom=12), (168, 56, FILL), gap=26)
_LEFT, _MIDDLE, _PREVIEW = columns(_OPTIONS, (564, 564, FILL), gap=30)


class SetupScene(Menu):
    name = "setup"
    in_order = True
    focus = "start"

    def __init__(self, next_match: NextMatch, seating: Seating, views: CardViews) -> None:
        self._next_match, self._seating, self._views = next_match, seating, views
        self._boards = BoardPicker(next_match)

    def update(self, seconds: float) -> None:
        self._boards.follow_choices()

    def items(self) -> list[Item]:
        choices, pool = self._next_match.choices, self._next_match.pool
        left, middle = (grid(column, 1, 92) for column in (_LEFT, _MIDDLE))
        plates = either_side(_TEAMS, len(choices.teams), middle=268, gap=24)
        starter = (
            msg("Draw lots") if choices.first_team is None else team_name(choices.teams[choices.first_team])
        )
        rules = (
            nmsg("{n} chosen", "{n} chosen", len(choices.house_rules)) if choices.house_rules else msg("None")
        )
        devices = len(self._seating.pads)
        return [
            *(self._team_item(side, plate) for side, plate in enumerate(plates)),
            Item("board", msg("Board"), left(0), step=self._step_board, value=self._boards.name),
            Item(
                "timer",
                msg("Sand timer"),
                left(1),
                step=self._step_glass,
                value=msg("{number} s", number=choices.glass_seconds),
                hint=self._suggestion,
            ),
            Item("starter", msg("Who starts"), left(2), step=self._step_starter, value=starter),
            Item(
                "colour",
                msg("Colour of the cards"),
                left(3),
                step=self._step_colour,
                value=colour_name(self._colour),
                hint=msg("As with the box: one colour is played to its end, then the next."),
            ),
            Item(
                "cards",
                msg("Cards"),
                middle(0),
                self.link(Route.CARDS),
                icon="card",
                value=nmsg("{n} card", "{n} cards", len(pool.entries)),
                hint=msg("Decks, levels and themes."),
            ),
            Item(
                "rules",
                msg("House rules"),
                middle(1),
                self._open_rules,
                icon="star",
                value=rules,
                hint=self._suggestion,
            ),
            Item(
                "card_views",
                msg("Who sees the card"),
                middle(2),
                self.link(Route.CARD_VIEWS),
                icon="eye",
                value=card_view_name(self._views.in_use),
                hint=msg("Backs turned, a second screen, or phones."),
            ),
            Item(
                "sides",
                msg("Pads and sides"),
                middle(3),
                self.link(Route.SIDES),
                icon="pad",
                value=nmsg("{n} plugged in", "{n} plugged in", devices) if devices else msg("No pad"),
            ),
            Item(
                "start",
                msg("Let’s play!"),
                FORWARD_BUTTON,
                self._start,
                prompt=self.stack.prompt(Nav.CONFIRM),
                primary=True,
                hint=self._side_request or self._suggestion,
            ),
            self.back_item(),
        ]

    def back(self) -> None:
        self.stack.go(Route.TITLE)

    def neighbour(self, item: Item, items: list[Item], nav: Nav) -> Item | None:
        """Up from Start goes to the top of the list, and to the names, which people want most."""
        return items[0] if item.primary and nav is Nav.UP else super().neighbour(item, items, nav)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press):
            if take_side(self._seating, intent):
                return
            if intent.play is Play.PAUSE and intent.nav is None:  # A pad's Start.
                self._start()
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
        if len(sides) >= 2 and None in sides:
            return msg("Each pad, take a side: press your left or right shoulder button.")
        if len(set(sides)) == 1 and None not in sides:
            return msg("Only one team has a pad. The other will need the keyboard or a phone.")
        return None

    @property
    def _suggestion(self) -> Message | None:
        choices = self._next_match.choices
        easy_cards = {"medium", "hard"} <= choices.skipped_levels
        if (easy_cards or choices.glass_seconds < 60) and HouseRule.GENTLE_FINISH not in choices.house_rules:
            return msg(
                "Blue spaces take three words in one turn: try the house rule “{rule}”.",
                rule=rule_name(HouseRule.GENTLE_FINISH),
            )
        return None

    @property
    def _colours(self) -> tuple[str, ...]:
        colours = self._next_match.pool.colours
        return (*colours, ALL_COLOURS) if len(colours) != 1 else colours

    @property
    def _colour(self) -> str:
        return next(
            (colour for colour in self._colours if colour == self._next_match.choices.colour),
            self._colours[0],
        )

    def _step_board(self, step: int) -> None:
        for problem in self._boards.step(step):
            self.stack.notify(problem)

    def _step_glass(self, step: int) -> None:
        choices, now = self._next_match.choices, self._next_match.choices.glass_seconds
        self._next_match.choose(
            replace(choices, glass_seconds=cycled(sorted({*GLASS_SECONDS, now}), now, step))
        )

    def _step_starter(self, step: int) -> None:
        choices = self._next_match.choices
        starter = cycled((*range(len(choices.teams)), None), choices.first_team, step)
        self._next_match.choose(replace(choices, first_team=starter))

    def _step_colour(self, step: int) -> None:
        colour = cycled(self._colours, self._colour, step)
        self._next_match.choose(replace(self._next_match.choices, colour=colour))

    def _toggle_rule(self, rule: HouseRule) -> None:
        choices = self._next_match.choices
        self._next_match.choose(replace(choices, house_rules=choices.house_rules ^ {rule}))

    def _open_rules(self) -> None:
        next_match = self._next_match
        self.stack.push(
            Checklist(
                "house_rules",
                msg("House rules"),
                lambda: self._suggestion or msg("All are optional."),
                {rule: rule_name(rule) for rule in HouseRule},
                lambda rule: rule in next_match.choices.house_rules,
                self._toggle_rule,
                {rule: rule_explanation(rule) for rule in HouseRule},
            )
        )

    def _start(self) -> None:
        if complaint := lone_player_complaint(self._next_match.choices.teams):
            self.refuse(complaint)
        elif not self._next_match.pool.entries:
            self.refuse(NO_CARD_LEFT)
        else:
            self.stack.go(Route.NEW_MATCH)

    # Drawing

    def _team_item(self, side: int, plate: Rect) -> Item:
        return Item(
            side,
            "",
            plate,
            self.link(EditTeam(side)),
            colour=theme.TEAM_COLOURS[side],
            face=partial(self._draw_team, side),
            hint=msg("Names are optional. With them, the game says whose turn it is."),
        )

    def _draw_team(self, side: int, canvas: Canvas, plate: Rect) -> None:
        team = self._next_match.choices.teams[side]
        size = min(170, plate.width // 3)
        draw_pawn(canvas, team.pawn, side, (plate.x + size // 2 - 5, plate.bottom - 6), size, age=self.age)
        words, below = rows(inset(plate, size - 14, 18, 20), (60, 76), gap=4)
        canvas.text(team_name(team), theme.label(56), words, LEFT)
        players: Message | str = ", ".join(team.names) or msg("Add the players’ names")
        if len(canvas.tr(players)) > 44:
            players = nmsg("{n} player", "{n} players", len(team.players))
        canvas.text(players, theme.prose(34, theme.INK), below, LEFT)

    def draw_background(self, canvas: Canvas) -> None:
        url = self._views.phones_url
        draw_stage(canvas)
        between = Rect(0, 0, 216, 216).move_to(center=(theme.SCREEN.centerx, 236))
        if url:
            canvas.text(join_line(url), theme.prose(40), band(54, 64))
            draw_qr(canvas, url, between)
        else:
            draw_heading(canvas, msg("New match"))
            canvas.text(msg("vs"), theme.shout(96, theme.YELLOW), between)
        teams = len(self._next_match.choices.teams)
        draw_seats(canvas, self._seating, self.stack.controls, _SEATS.move(0, 6), teams)
        self._boards.draw(canvas, _PREVIEW)
