"""A scene made of items, which works alike with arrows, a pad, a handset and the mouse."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from pygame import Rect

from game.audio.speaker import Sound
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.stage import draw_stage
from game.table.intents import Intent, Kind, Nav, Play, Pointer, Press
from game.text.messages import Message, msg
from game.ui.items import ARROW_ZONE, Item, draw_item
from game.ui.layout import BACK_BUTTON, FORWARD_BUTTON, HEADING, HINT, band
from game.ui.stack import Scene

_HINT = band(906, 120, HINT)
_WIDE_HINT = _HINT.move_to(width=HEADING.right - HINT.left)
_DIRECTIONS = {Nav.UP: (0, -1), Nav.DOWN: (0, 1), Nav.LEFT: (-1, 0), Nav.RIGHT: (1, 0)}
#: Buttons that mean nothing else in a menu: a pad's Start, and the space bar.
_SHORTCUTS = {
    Kind.PAD: Play.PAUSE,
    Kind.JOYSTICK: Play.PAUSE,
    Kind.KEYBOARD: Play.BUZZ,
    Kind.MOUSE: Play.BUZZ,
}

T = TypeVar("T")


def draw_heading(canvas: Canvas, words: Message | str, drop: float = 0) -> None:
    canvas.text(words, theme.shout(76), HEADING.move(0, drop))


def cycled(options: Sequence[T], current: T, step: int) -> T:
    return options[(options.index(current) + step) % len(options)] if current in options else options[0]


class Menu(Scene):
    """`items` is asked afresh each time, so a menu always shows the present state."""

    heading: Message | str = ""
    #: The key of the focused item. If there is none such, the first item has the focus.
    focus: Hashable = None
    #: Why the last press was refused. It stands in place of the hint until the next press.
    complaint: Message | None = None
    #: Up and down follow the order of the items. For menus where left and right change values.
    in_order = False

    def items(self) -> list[Item]:
        raise NotImplementedError

    def back(self) -> None:
        self.stack.pop()

    def back_item(self) -> Item:
        """The Back item. Every menu needs one, since a handset has no Back button."""
        return Item("back", msg("Back"), BACK_BUTTON, self.back, prompt=self.stack.prompt(Nav.BACK))

    def main_item(self, key: str, label: Message, rect: Rect, act: Callable[[], None]) -> Item:
        """The screen's main action, which shows the Confirm prompt."""
        return Item(key, label, rect, act, prompt=self.stack.prompt(Nav.CONFIRM), primary=True)

    def forward_item(self, key: str, label: Message, act: Callable[[], None]) -> Item:
        """A main action that stays green, and shows a key that reaches it from wherever the focus is."""
        shortcut = _SHORTCUTS.get(self.stack.controls.in_use.kind) if self.focus != key else None
        prompt = self.stack.prompt(shortcut or Nav.CONFIRM)
        return Item(key, label, FORWARD_BUTTON, act, prompt=prompt, colour=theme.GREEN, forward=True)

    def refuse(self, why: Message) -> None:
        self.complaint = why
        self.stack.play(Sound.REFUSE)

    def focused(self, items: list[Item]) -> Item:
        return next((item for item in items if item.key == self.focus), items[0])

    # Input

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Pointer):
            self._point(intent)
        elif isinstance(intent, Press) and intent.nav:
            self.complaint = None
            self._navigate(intent.nav)
        elif isinstance(intent, Press) and intent.play and intent.play is _SHORTCUTS.get(intent.source.kind):
            self.complaint = None
            for item in [item for item in self.items() if item.forward]:
                self._use(item, 0)

    def _navigate(self, nav: Nav) -> None:
        items = self.items()
        item = self.focused(items)
        if nav is Nav.BACK:
            self.stack.play(Sound.BACK)
            self.back()
        elif nav is Nav.CONFIRM:
            self._use(item, 0)
        elif item.step and nav in (Nav.LEFT, Nav.RIGHT):
            self._use(item, _DIRECTIONS[nav][0])
        elif neighbour := self.neighbour(item, items, nav):
            self.focus = neighbour.key
            self.stack.play(Sound.MOVE)

    def neighbour(self, item: Item, items: list[Item], nav: Nav) -> Item | None:
        """Where a direction takes the focus."""
        dx, dy = _DIRECTIONS[nav]
        if dx and item.step:
            return None
        return cycled(items, item, dy) if dy and self.in_order else _nearest(item, items, dx, dy)

    def _point(self, point: Pointer) -> None:
        for item in self.items():
            if item.rect.collidepoint(point.position):
                self.focus = item.key
                if point.click:
                    self.complaint = None
                    on_left_arrow = item.step and point.position[0] < item.rect.x + 2 * ARROW_ZONE
                    self._use(item, -1 if on_left_arrow else 0)
                return

    def _use(self, item: Item, step: int) -> None:
        self.focus = item.key
        if item.step:
            item.step(step or 1)
        elif item.act:
            item.act()
        if not self.complaint:
            self.stack.play(Sound.MOVE if item.step else Sound.CONFIRM)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self.draw_background(canvas)
        items = self.items()
        focused = self.focused(items)
        for item in sorted(items, key=lambda item: item is focused):
            if item.face or not self.stack.unattended:
                draw_item(canvas, item, focused=item is focused)
        self.draw_foreground(canvas)

        box = _HINT if any(item.rect.colliderect(FORWARD_BUTTON) for item in items) else _WIDE_HINT
        if self.complaint:
            canvas.slab(box, theme.PINK, depth=0)
            canvas.text(self.complaint, theme.prose(32, theme.INK), box.inflate(-36, -12))
        elif focused.hint:
            canvas.text(focused.hint, theme.prose(32), box)

    def draw_background(self, canvas: Canvas) -> None:
        draw_stage(canvas)
        draw_heading(canvas, self.heading)

    def draw_foreground(self, canvas: Canvas) -> None:
        pass


def _nearest(item: Item, items: list[Item], dx: int, dy: int) -> Item | None:
    """The nearest item that way. Past the last one, the focus comes round to the other side."""
    here = item.rect

    def gaps(other: Item) -> tuple[int, int]:
        there = other.rect
        across = max(there.left - here.right, here.left - there.right) + 1
        down = max(there.top - here.bottom, here.top - there.bottom) + 1
        return (across, down) if dx else (down, across)

    def cost(other: Item) -> float:
        along, aside = gaps(other)
        ahead = (other.rect.centerx - here.centerx) * dx + (other.rect.centery - here.centery) * dy > 0
        off_centre = abs(other.rect.centery - here.centery if dx else other.rect.centerx - here.centerx)
        # Left and right keep to their row if they can; up and down go to the next row, wherever it starts.
        detour = (10_000 * (aside > 0) + 3 * max(aside, 0)) if dx else 0.12 * max(aside, 0)
        return (along if ahead else 100_000 - along) + detour + off_centre / 1000

    return min((other for other in items if gaps(other)[0] > 0), key=cost, default=None)
