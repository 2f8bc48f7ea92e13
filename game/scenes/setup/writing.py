"""Guests write cards on their phones. The TV counts them by author, and shows none."""

from __future__ import annotations

from collections import Counter

from pygame import Rect

from game.audio.speaker import Sound
from game.drawing import motion, theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.scenes.setup.lobby import CODE_PANEL, draw_code
from game.setup.card_displays import CardDisplays
from game.setup.guest_cards import GuestCards
from game.table.guest_cards import MAX_CARDS_EACH, MAX_GUEST_CARDS
from game.table.seating import Seating
from game.text.messages import msg, nmsg
from game.ui.checklist import Checklist
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FORWARD_BUTTON, HINT, band, columns, grid, inset, rows
from game.ui.menu import Menu, cycled
from game.ui.routes import Route

_SIDE = Rect(CODE_PANEL.right + 26, CODE_PANEL.y, BODY.right - CODE_PANEL.right - 26, CODE_PANEL.height)
_BOX, _AUTHORS = rows(_SIDE, (170, FILL), gap=24)
_TOTAL, _ADVICE = columns(_BOX.inflate(-40, -16), (470, FILL), gap=10)
_MOST_CHIPS = 27


class WritingScene(Menu):
    name = "writing"
    heading = msg("Write our own cards")

    def __init__(self, cards: GuestCards, displays: CardDisplays, seating: Seating) -> None:
        self._cards, self._displays, self._seating = cards, displays, seating
        self._count, self._since_last_card = len(cards.cards), 1.0

    def items(self) -> list[Item]:
        look = Item("look", msg("Look through them"), HINT.inflate(-200, 0), self._look, icon="eye")
        start = self.main_item("start", msg("Let’s play!"), FORWARD_BUTTON, self.link(Route.START_NOW))
        return [start, *([look] if self._cards.cards else []), self.back_item()]

    def back(self) -> None:
        self.stack.go(Route.SETUP)

    def shown(self) -> None:
        self.focus = "start"

    def closed(self) -> None:
        self._cards.organiser = None

    def update(self, seconds: float) -> None:
        self._since_last_card += seconds
        if len(self._cards.cards) > self._count:
            self._since_last_card = 0.0
            self.stack.play(Sound.DEAL)
        self._count = len(self._cards.cards)

    def _look(self) -> None:
        self.stack.push(SpoilerWarning(self._cards, self._seating))

    def draw_foreground(self, canvas: Canvas) -> None:
        draw_code(canvas, self._displays)
        canvas.slab(_BOX, theme.CREAM, radius=34)
        hop = 0 if canvas.reduced_motion else 24 * motion.arc(min(self._since_last_card, 0.3), 0.3)
        canvas.badge("card", 124, theme.YELLOW, midleft=(_TOTAL.x, _TOTAL.centery - hop))
        total = nmsg("{n} card", "{n} cards", len(self._cards.cards))
        canvas.text(total, theme.label(76), inset(_TOTAL, left=138), LEFT)
        advice = msg(
            "A word, and up to five forbidden words. {each} cards each at most, and {total} in all.",
            each=MAX_CARDS_EACH,
            total=MAX_GUEST_CARDS,
        )
        canvas.text(advice, theme.prose(34, theme.INK), _ADVICE, LEFT)
        self._draw_authors(canvas)

    def _draw_authors(self, canvas: Canvas) -> None:
        """The busiest first. In a crowd, the last chip adds up the rest."""
        phones = self._seating.phones
        counts = Counter(card.author or canvas.tr(msg("Table phone")) for card in self._cards.cards)
        counts.update({canvas.tr(seat.label): 0 for seat in phones if seat.side is not None})
        sides = {canvas.tr(seat.label): seat.side for seat in phones}
        chips = counts.most_common()
        if len(chips) > _MOST_CHIPS:
            rest = chips[_MOST_CHIPS - 1 :]
            others = canvas.tr(nmsg("{n} other", "{n} others", len(rest)))
            chips = [*chips[: _MOST_CHIPS - 1], (others, sum(count for _, count in rest))]
        if not chips:
            call = msg(
                "Scan the code, join a team, and write about the people, places and stories that you share."
            )
            canvas.text(call, theme.shout(56), _AUTHORS.inflate(-160, -60))
        is_roomy = len(chips) <= 10
        place = grid(_AUTHORS, 2, 84, gap=18) if is_roomy else grid(_AUTHORS, 3, 49, gap=8)
        for index, (name, count) in enumerate(chips):
            side, chip, style = sides.get(name), place(index), theme.label(48 if is_roomy else 32)
            canvas.slab(chip, theme.LILAC if side is None else theme.TEAM_COLOURS[side], depth=0)
            words, figure = columns(chip.inflate(-36, -8), (FILL, 64))
            canvas.text(name, style, words, LEFT)
            canvas.text(str(count), style, figure, RIGHT)


class SpoilerWarning(Menu):
    """The organiser chooses where to look through the cards: on one phone, or on this screen."""

    name = "spoiler_warning"
    heading = msg("Spoiler alert!")

    def __init__(self, cards: GuestCards, seating: Seating) -> None:
        self._cards, self._seating = cards, seating
        self._phone = self._places()[0]

    def _places(self) -> list[str | None]:
        return [*(seat.id for seat in self._seating.phones if seat.connected), None]

    def items(self) -> list[Item]:
        seat = self._seating.get(self._phone or "")
        where = seat.label if seat else msg("This screen")
        return [
            Item("where", msg("Show them on"), band(680, 110).inflate(-960, 0), step=self._step, value=where),
            self.main_item("show", msg("Show them"), FORWARD_BUTTON, self._show),
            self.back_item(),
        ]

    def _step(self, step: int) -> None:
        self._phone = cycled(self._places(), self._phone, step)

    def _show(self) -> None:
        self.stack.pop()
        self._cards.organiser = self._phone
        if self._phone is None:
            self.stack.push(_checklist(self._cards))

    def draw_foreground(self, canvas: Canvas) -> None:
        canvas.badge("eye_off", 220, theme.YELLOW, center=(theme.SAFE.centerx, 310))
        words = msg(
            "Whoever looks through the cards will know the answers. Choose the organiser’s phone, "
            "or this screen once everybody else has looked away."
        )
        canvas.text(words, theme.prose(44), band(440, 210).inflate(-400, 0))


def _checklist(cards: GuestCards) -> Checklist[int]:
    """An unticked card is dropped at once, and can be ticked back until the list is closed."""
    shown = {card.number: card for card in cards.cards}

    def is_kept(number: int) -> bool:
        return shown[number] in cards.cards

    def toggle(number: int) -> None:
        if is_kept(number):
            cards.drop(number)
        elif all(card.number != number for card in cards.cards):
            cards.put(shown[number])

    words = {number: card.word for number, card in shown.items()}
    hints = {
        number: msg("{author}: {words}", author=card.author or "?", words=", ".join(card.forbidden))
        for number, card in shown.items()
    }
    caption = msg("Untick any card that should not be played.")
    return Checklist("guest_cards", msg("The guests’ cards"), lambda: caption, words, is_kept, toggle, hints)
