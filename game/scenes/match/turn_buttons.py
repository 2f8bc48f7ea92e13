"""The turn's buttons. Found, Pass and Buzz are also the piles, and count their cards."""

from __future__ import annotations

from pygame import Rect

from game.controls.controls import Controls
from game.controls.prompts import Prompt
from game.drawing import theme
from game.drawing.canvas import LEFT, RIGHT, Canvas, replayed
from game.table.intents import Kind, Play, Source
from game.table.table import PILE_FOR, Table
from game.text.messages import msg
from game.ui.button_prompt import draw_prompt, prompt_width
from game.ui.layout import inset, rows

CAPTIONS = {
    Play.FOUND: msg("FOUND"),
    Play.PASS: msg("PASS"),
    Play.BUZZ: msg("BUZZ!"),
    Play.UNDO: msg("Undo"),
    Play.PAUSE: msg("Pause"),
}
_COLOURED_DEVICES = (Kind.PAD, Kind.HANDSET)
#: A lower button has no room for its name, nor for a long key.
_FULL_HEIGHT = 120


def prompt_of(play: Play, table: Table, controls: Controls) -> Prompt | None:
    """The key of whoever will press it: a judge's for Buzz, else the describer's."""
    judges = [pad.source for pad in table.seating.pads if pad.side in table.match.judges]
    starter: Source | None = table.starter
    if play is Play.BUZZ and judges:
        return controls.prompt(play, judges[0])
    return controls.prompt(play, starter if starter and starter.kind in _COLOURED_DEVICES else None)


def button_colour(play: Play, prompt: Prompt | None, *, pads_in_room: bool) -> str:
    """The colour of the real button, so that nobody reaches for yellow Y to press a yellow Pass."""
    if prompt and (prompt.colour != theme.CREAM or pads_in_room):
        return prompt.colour
    return theme.CREAM if pads_in_room else theme.PILE_COLOURS[PILE_FOR[play]]


@replayed
def draw_pile_button(
    canvas: Canvas, play: Play, rect: Rect, tally: str, colour: str, prompt: Prompt | None
) -> None:
    canvas.slab(rect, colour, radius=28, depth=10)
    if rect.height < _FULL_HEIGHT:
        canvas.icon(PILE_FOR[play], 48, midleft=(rect.x + 16, rect.centery + 2))
        width = prompt_width(canvas, prompt)
        if is_short := width <= rect.width // 3:
            draw_prompt(canvas, prompt, rect.right - 10, rect.centery + 2, RIGHT)
        canvas.text(tally, theme.label(64), inset(rect, 70, 12, 14 + width * is_short, 6))
        return
    top, bottom = rows(inset(rect, 20, 12, 18, 12), (78, 56))
    canvas.icon(PILE_FOR[play], 62, midleft=top.move(0, 2).midleft)
    canvas.text(tally, theme.label(76), inset(top, left=72), RIGHT)
    if (width := prompt_width(canvas, prompt)) <= bottom.width - 120:
        canvas.text(CAPTIONS[play], theme.label(44), inset(bottom, right=width + 8), LEFT)
    draw_prompt(canvas, prompt, bottom.right, bottom.centery, RIGHT)


@replayed
def draw_small_button(canvas: Canvas, play: Play, rect: Rect, prompt: Prompt | None) -> None:
    """Undo or Pause: by name where the key leaves room for it, else by its icon."""
    canvas.slab(rect, theme.NIGHT, radius=18, depth=0)
    if rect.width < rect.height:
        canvas.icon(play, 44, theme.CREAM, center=rect.center)
        return
    key = draw_prompt(canvas, prompt, rect.right - 6, rect.centery, RIGHT)
    room = inset(rect, 16, 10, key.width + 12, 10)
    if room.width >= 120:
        canvas.text(CAPTIONS[play], theme.prose(30), room, LEFT)
    elif room.width >= 36:
        canvas.icon(play, 36, theme.CREAM, midleft=room.midleft)
