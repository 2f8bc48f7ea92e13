"""Menu items (buttons, tick boxes and steppers), and how they are drawn."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import Rect

from game.controls.prompts import Prompt
from game.drawing import theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.text.messages import Message
from game.ui.button_prompt import draw_prompt, prompt_width
from game.ui.layout import inset

ARROW_ZONE = 76


@dataclass(frozen=True, slots=True)
class Item:
    """A button. With `checked` it is a tick box; with `step`, left and right change its `value`."""

    #: A short id, unique in its menu. The focus follows it when labels or places change.
    key: Hashable
    label: Message | str
    rect: Rect
    act: Callable[[], None] | None = None
    step: Callable[[int], None] | None = None
    value: Message | str | None = None
    checked: bool | None = None
    #: Shown at the foot of the screen while it has the focus.
    hint: Message | str | None = None
    icon: str | None = None
    prompt: Prompt | None = None
    #: The main action: green when focused, and only then with its prompt.
    primary: bool = False
    #: It has a shortcut: see `Menu.forward_item`.
    forward: bool = False
    colour: str | None = None
    #: Draws the face in place of the label.
    face: Callable[[Canvas, Rect], None] | None = None


def draw_tick_box(canvas: Canvas, box: Rect, is_ticked: bool) -> None:
    canvas.slab(box, theme.GREEN if is_ticked else theme.NIGHT, radius=12, depth=0)
    if is_ticked:
        canvas.icon("found", box.width * 2 // 3, center=box.center)


def draw_item(canvas: Canvas, item: Item, focused: bool) -> None:
    rect = item.rect
    colour = item.colour or ((theme.GREEN if item.primary else theme.YELLOW) if focused else theme.PURPLE)
    ink = theme.readable_on(colour)
    if focused:
        # A ring as well as a colour, for eyes and screens that do not tell colours apart.
        canvas.slab(Rect(rect.x - 9, rect.y - 9, rect.width + 18, rect.height + 26), theme.WHITE, 33, 0)
    canvas.slab(rect, colour, radius=24, depth=8)
    if item.face:
        item.face(canvas, rect)
        if focused:
            draw_prompt(canvas, item.prompt, rect.right + 6, rect.top + 4, RIGHT)
        return

    room = rect.inflate(-min(44, rect.width // 5), -14).move(0, 2)
    if item.step:
        canvas.icon("arrow", 34, ink, turn=180, center=(rect.left + ARROW_ZONE / 2, room.centery))
        canvas.icon("arrow", 34, ink, center=(rect.right - ARROW_ZONE / 2, room.centery))
        room.inflate_ip(-2 * (ARROW_ZONE - 30), 0)
    if item.checked is not None:
        draw_tick_box(canvas, Rect(0, 0, 52, 52).move_to(midleft=room.midleft), item.checked)
        room = inset(room, left=68)
    elif item.icon:
        canvas.icon(item.icon, 50, ink, midleft=room.midleft)
        room = inset(room, left=62)
    if item.prompt and (focused or not item.primary):
        draw_prompt(canvas, item.prompt, room.right, room.centery, RIGHT)
        room = inset(room, right=prompt_width(canvas, item.prompt) + 12)

    align = LEFT if item.checked is not None or (item.icon and item.value) else 0.5
    if item.value is None:
        style = theme.label(min(rect.height // 4 * 2, 60), ink)
        # On the button's own axis, if an icon or a prompt leaves room for that.
        centred = room.inflate(-2 * abs(room.centerx - rect.centerx), 0).move_to(centerx=rect.centerx)
        fits = align != LEFT and canvas.text_sprite(item.label, style).width * 1.06 <= centred.width
        canvas.text(item.label, style, centred if fits else room, align)
    else:
        caption = theme.prose(30, theme.LILAC if colour == theme.PURPLE else ink)
        canvas.text(item.label, caption, Rect(room.x, room.centery - 38, room.width, 36), align)
        canvas.text(item.value, theme.label(38, ink), Rect(room.x, room.centery - 5, room.width, 42), align)
