"""The review's show: the turn's cards flip one by one onto their piles, while the score climbs."""

from __future__ import annotations

import math
from dataclasses import replace

import pygame
from pygame import Rect, Surface, Vector2

from game.drawing import card, motion, theme
from game.drawing.canvas import Canvas, replayed
from game.rules.match import Match
from game.rules.scoring import moves_after
from game.rules.turn import Filing, Pile, Turn
from game.scenes.match.review_parts import PILE_NAMES, credit, draw_move
from game.ui.layout import columns, inset

_CARD = Rect((106, 188), card.SIZE)
_FOOT = 84
_MOVES = Rect(860, 188, 954, 170)
_PILES = Rect(860, 384, 954, 420)
_SHOWN_PILES = (Pile.FOUND, Pile.BUZZED, Pile.PASSED)
#: The piles' words are written on few tall lines, or on more if they need them.
_FEW_LINES, _MANY_LINES = 4, 6
_GAP, _BADGE = 10, 160
_LONGEST_CHIP = 40

_OPENING_SECONDS = 0.6
_CARD_SECONDS, _QUICKEST, _ALL_CARDS_SECONDS = 1.3, 0.5, 9.4
#: Shares of a card's time: it has turned over, and it leaves for its pile.
_FLIPPED, _LEAVES = 0.22, 0.8


class Reveal:
    """A function of the scene's age. The last card stays face up."""

    def __init__(self, cards: int) -> None:
        self._cards = cards
        self._each = max(min(_CARD_SECONDS, _ALL_CARDS_SECONDS / max(cards, 1)), _QUICKEST)
        self._face: tuple[int, Surface] | None = None

    def progress(self, age: float) -> float:
        """In cards: 2.5 is half way through the third."""
        return min((age - _OPENING_SECONDS) / self._each, self._cards)

    def draw(self, canvas: Canvas, match: Match, turn: Turn, age: float) -> None:
        self._draw_at(canvas, match, turn, age, self.progress(age))

    def draw_ahead(self, canvas: Canvas, match: Match, turn: Turn, age: float) -> None:
        """How it will look once the next card lies face up."""
        coming = max(math.floor(self.progress(age)) + 1, 0)
        self._draw_at(canvas, match, turn, age, min(coming + (_FLIPPED + _LEAVES) / 2, self._cards))

    def _draw_at(self, canvas: Canvas, match: Match, turn: Turn, age: float, done: float) -> None:
        landed = replace(turn, filings=turn.filings[: max(int(done), 0)])
        moves = moves_after(match, landed)
        for move, plate in zip(moves, columns(_MOVES, len(moves), gap=20), strict=True):
            draw_move(canvas, match, move, plate, age, is_final=done == self._cards)
        piles = _draw_piles(canvas, landed, turn)
        index = min(int(done), self._cards - 1)
        share, is_last = done - index, index == self._cards - 1
        if done < 0:
            canvas.put(card.card_back(canvas), topleft=_CARD.topleft)
        elif canvas.reduced_motion or (share >= _FLIPPED and (share < _LEAVES or is_last)):
            _draw_filing(canvas, turn.filings[index], _CARD)
        elif share < _FLIPPED:
            self._draw_flip(canvas, turn, index, share / _FLIPPED, is_last=is_last)
        else:
            canvas.put(card.card_back(canvas), topleft=_CARD.topleft)
            flown = motion.ease_in_out(share - _LEAVES, 1 - _LEAVES)
            place = Vector2(_CARD.center).lerp(piles[turn.filings[index].pile], flown)
            small = pygame.transform.scale_by(self._face_of(canvas, turn, index), 0.8 - 0.68 * flown)
            canvas.put(small, center=(place.x, place.y))

    def _draw_flip(self, canvas: Canvas, turn: Turn, index: int, turned: float, *, is_last: bool) -> None:
        if not is_last:
            canvas.put(card.card_back(canvas), topleft=_CARD.topleft)
        side = card.card_back(canvas) if turned < 0.5 else self._face_of(canvas, turn, index)
        size = max(side.width * abs(1 - 2 * turned), 1), side.height
        lifted = _CARD.move(0, -30 * motion.arc(turned, 1))
        canvas.put(pygame.transform.scale(side, size), midtop=lifted.midtop)

    def _face_of(self, canvas: Canvas, turn: Turn, index: int) -> Surface:
        if self._face is None or self._face[0] != index:
            size, face = (_CARD.width, _CARD.height + card.DEPTH), Rect((0, 0), _CARD.size)
            self._face = (
                index,
                canvas.compose(size, lambda layer: _draw_filing(layer, turn.filings[index], face)),
            )
        return self._face[1]


@replayed
def _draw_filing(canvas: Canvas, filing: Filing, face: Rect) -> None:
    """The card, with its pile at its foot and the guests who wrote it."""
    authors = credit(filing.entry)
    card.draw_card(canvas, filing.entry, face.topleft, foot=_FOOT + 48 * bool(authors))
    stamp = inset(face, 20, face.height - _FOOT - 10, 20, 18)
    canvas.slab(stamp, theme.PILE_COLOURS[filing.pile], radius=30, depth=0)
    for x in (stamp.left + 56, stamp.right - 56):
        canvas.icon(filing.pile, 50, center=(x, stamp.centery))
    canvas.text(PILE_NAMES[filing.pile], theme.label(56), stamp.inflate(-200, -12).move(0, 2))
    if authors:
        canvas.text(authors, theme.prose(38, theme.PURPLE), stamp.move_to(height=44).move(0, -48))


def _draw_piles(canvas: Canvas, landed: Turn, turn: Turn) -> dict[Pile, tuple[int, int]]:
    """Each pile's count and words so far, in the room that the whole turn needs. Returns where they are."""
    words = {pile: [_chip_text(each) for each in turn.filings if each.pile is pile] for pile in Pile}
    for lines in (_FEW_LINES, _MANY_LINES):
        height = _PILES.height // lines
        chips = {pile: _flow(canvas, words[pile], height, _MANY_LINES) for pile in _SHOWN_PILES}
        needed = {pile: each[-1][1].y // height + 1 if each else 1 for pile, each in chips.items()}
        if sum(needed.values()) <= lines:
            break
    while sum(needed.values()) > lines:
        needed[max(reversed(_SHOWN_PILES), key=needed.__getitem__)] -= 1
    spare = (lines - sum(needed.values())) * height // 4
    top, places = _PILES.y + spare, {Pile.TIMEOUT: _CARD.center}
    for pile in _SHOWN_PILES:
        badge, count = Rect(_PILES.x, top, _BADGE - _GAP, height - _GAP), landed.count(pile)
        canvas.slab(badge, theme.PILE_COLOURS[pile], radius=20, depth=0)
        canvas.icon(pile, 44, midleft=(badge.x + 16, badge.centery))
        canvas.text(str(count), theme.label(64), inset(badge, 64, 6, 10, 4))
        for text, rect in _flow(canvas, words[pile], height, needed[pile])[:count]:
            canvas.slab(chip := rect.move(_PILES.x + _BADGE, top), theme.CREAM, radius=20, depth=0)
            canvas.text(text, _chip_style(height), chip.inflate(-20, -10))
        places[pile] = badge.center
        top += needed[pile] * height + spare
    return places


def _chip_style(line_height: int) -> theme.Style:
    return theme.label(line_height * 4 // 7)


def _chip_text(filing: Filing) -> str:
    text = filing.entry.word
    if authors := ", ".join(filter(None, filing.entry.authors)):
        text += f" ({authors})"
    return text if len(text) <= _LONGEST_CHIP else text[: _LONGEST_CHIP - 1] + "…"


def _flow(canvas: Canvas, words: list[str], height: int, lines: int) -> list[tuple[str, Rect]]:
    """Chips from left to right, on at most `lines` lines. The last says how many more there are, if any."""
    room, more = _PILES.width - _BADGE, 100
    chips: list[tuple[str, Rect]] = []
    chip = Rect(-_GAP, 0, 0, height - _GAP)
    for index, word in enumerate(words):
        width = min(
            round(canvas.text_sprite(word, _chip_style(height)).width * 1.04) + 32, room - more - _GAP
        )
        after = chip.move_to(x=chip.right + _GAP, width=width)
        is_last_line = chip.y == (lines - 1) * height
        if after.right > room - (more + _GAP) * (is_last_line and index < len(words) - 1):
            if is_last_line:
                return [*chips, (f"+{len(words) - index}", after.move_to(width=more))]
            after.topleft = 0, chip.y + height
        chips.append((word, chip := after))
    return chips
