"""The banner at the foot of the board: whose turn it is and what each must do, or why a pawn moves."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import LEFT, Canvas
from game.rules.match import Match
from game.scenes.match.wording import Call
from game.text.messages import Message, msg
from game.ui.layout import band, columns, inset
from game.ui.qr_code import draw_qr, short_address

_PLACE = band(852, 166)
_QR_SIDE = 174
_TAB_HEIGHT = 46
_CALL_BADGE = 56


class Banner:
    """Its parts' places, and how each is drawn. Tabs line up along its top edge, from the left."""

    def __init__(self, phones_url: str | None, *, choosing_guesser: bool) -> None:
        self._url = phones_url
        self.rect = rect = inset(_PLACE, right=_QR_SIDE + 12 if phones_url else 0)
        self.pause = Rect(rect.x + 16, rect.top - 42, 56, 56)
        self.button = Rect(0, 0, 330, 64).move_to(bottomright=(rect.right - 18, rect.bottom - 16))
        self.guesser = Rect(0, 0, 420, 88).move_to(bottomright=(rect.right - 18, rect.top + 54))
        right = self.guesser.left - 18 if choosing_guesser else rect.right - 18
        self._headline = Rect(rect.x + 16, rect.y + 12, right - rect.x - 16, 68)
        self.describer = self._headline.inflate(0, -22).move_to(width=226, right=right - 10)
        self._calls = Rect(rect.x + 18, rect.y + 82, self.button.left - rect.x - 24, 76)
        self._free_edge = Rect(self.pause.right + 6, rect.top - 36, right - self.pause.right - 6, _TAB_HEIGHT)

    def draw_back(self, canvas: Canvas) -> None:
        canvas.slab(self.rect, theme.CREAM, radius=30, depth=8)
        if self._url:
            draw_qr(canvas, self._url, Rect(_PLACE.right - _QR_SIDE, _PLACE.top, _QR_SIDE, _QR_SIDE))

    def draw_tab(self, canvas: Canvas, words: Message | str, colour: str, icon: str | None = None) -> None:
        """The next tab. One for which there is no room left is not drawn."""
        ink = theme.readable_on(colour)
        style, margin = theme.prose(30, ink), 58 if icon else 20
        tab = self._free_edge.move_to(
            width=round(canvas.text_sprite(words, style).width * 1.04) + margin + 20
        )
        if self._free_edge.contains(tab):
            self._free_edge = inset(self._free_edge, left=tab.width + 6)
            canvas.slab(tab, colour, depth=0)
            if icon:
                canvas.icon(icon, 32, ink, center=(tab.x + 36, tab.centery))
            canvas.text(words, style, inset(tab, margin - 6, 3, 8, 3))

    def draw_address(self, canvas: Canvas) -> None:
        if self._url:
            self.draw_tab(canvas, short_address(self._url), theme.INK)

    def draw_headline(
        self,
        canvas: Canvas,
        match: Match,
        pawn: int,
        words: Message | str,
        *,
        briefly: Message | None = None,
        changeable: bool = False,
    ) -> None:
        """In the pawn's colour. If the describer is `changeable`, it shows the way to choose another."""
        colour = theme.mix(theme.team_colour(pawn, match.pawns[pawn].pawn), theme.WHITE, 0.2)
        canvas.slab(self._headline, colour, radius=20, depth=0)
        room = inset(self._headline, 20, 4, self.describer.width + 14 if changeable else 14, 4)
        canvas.text(canvas.fitting(words, briefly, theme.label(56), room), theme.label(56), room, LEFT)
        if changeable:
            chip = self.describer
            canvas.slab(chip, theme.INK, depth=0)
            for x, angle in ((28, 90), (56, -90)):
                canvas.icon("arrow", 26, theme.YELLOW, turn=angle, center=(chip.x + x, chip.centery))
            canvas.text(msg("Swap"), theme.prose(30), inset(chip, 72, 2, 12, 2))

    def draw_calls(self, canvas: Canvas, match: Match, calls: Sequence[Call]) -> None:
        for call, place in zip(calls, columns(self._calls, len(calls), gap=4), strict=True):
            colour = theme.LILAC
            if call.team is not None:
                colour = theme.team_colour(call.team, match.pawns[call.team].pawn)
            canvas.badge(call.icon, _CALL_BADGE, colour, midleft=place.midleft)
            style, room = theme.prose(34, theme.INK), inset(place, left=_CALL_BADGE + 6)
            canvas.text(canvas.fitting(call.words, call.briefly, style, room), style, room, LEFT)
