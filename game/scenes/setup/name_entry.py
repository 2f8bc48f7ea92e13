"""A name, from the keyboard, from keys on screen, or from the names of earlier evenings."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.controls.prompts import Prompt
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.resources import fonts
from game.table.intents import Erase, Intent, Kind, Nav, Play, Press, Typed
from game.text.messages import Message, msg
from game.ui.items import Item
from game.ui.layout import BODY, FORWARD_BUTTON, band, grid, inset, rows
from game.ui.menu import Menu

_KEYS = "abcdefghijklm" "nopqrstuvwxyz" "éèêëàâçîïôùûü" "œ-’0123456789"  # fmt: skip
_KEYS_IN_A_ROW = 13
_SUGGESTIONS = 5
_FIELD = band(160, 108).inflate(-728, 0)
_KNOWN, _KEYBOARD, _TOOLS = rows(inset(BODY, top=98), (80, 372, 76), gap=24)


class NameEntry(Menu):
    """An empty name is an answer too: it gives a team its pawn's name, and adds no player."""

    name = "name"
    typing = True

    def __init__(
        self,
        heading: Message,
        text: str,
        longest: int,
        taken: Sequence[str],
        known: Sequence[str],
        then: Callable[[str], None],
    ) -> None:
        self.heading = heading
        self.text = text
        self._longest = longest
        self._then = then
        self._taken = {name.casefold() for name in taken if name}
        self._known = [name for name in known if name.casefold() not in self._taken]
        self._shifted = False
        self.focus = "done" if text else None

    @property
    def _capitals(self) -> bool:
        return self._shifted != (not self.text or self.text[-1] in " -")

    def items(self) -> list[Item]:
        begun = self.text.casefold()
        names = [name for name in self._known if name.casefold().startswith(begun) and name != self.text]
        slot = grid(_KNOWN, _SUGGESTIONS, 72)
        key = grid(_KEYBOARD, _KEYS_IN_A_ROW, 76, gap=23)
        tool = grid(_TOOLS, 3, 76)
        letters = _KEYS.upper() if self._capitals else _KEYS
        return [
            *(
                Item(("known", name), name, slot(index), partial(self._accept, name), colour=theme.LILAC)
                for index, name in enumerate(names[:_SUGGESTIONS])
            ),
            *(
                Item(index, letter, key(index), partial(self._write, letter))
                for index, letter in enumerate(letters)
            ),
            Item("capitals", msg("Capitals"), tool(0), self._shift, checked=self._capitals),
            Item("space", msg("Space"), tool(1), partial(self._write, " ")),
            Item(
                "erase",
                msg("Erase"),
                tool(2),
                self._erase,
                prompt=self.stack.prompt(Play.UNDO) if self._has_shortcuts else None,
            ),
            Item(
                "done",
                msg("Done"),
                FORWARD_BUTTON,
                lambda: self._accept(self.text),
                colour=theme.GREEN,
                prompt=self._done_prompt,
            ),
            self.back_item(),
        ]

    @property
    def _has_shortcuts(self) -> bool:
        """Whether the device has buttons to spare for Erase and Done. A handset has none."""
        return self.stack.prompt(Nav.BACK) is not None

    @property
    def _done_prompt(self) -> Prompt | None:
        if self.focus == "done":
            return self.stack.prompt(Nav.CONFIRM)
        pause = self.stack.prompt(Play.PAUSE)
        return pause if self._has_shortcuts and pause != self.stack.prompt(Nav.BACK) else None

    def handle(self, intent: Intent) -> None:
        match intent:
            case Typed(text):
                self.complaint, self.focus = None, "done"
                self._write(text if self.text else text[:1].upper() + text[1:])
            case Erase():
                self._erase()
            case Press(source, None, Play.UNDO) if source.kind is not Kind.KEYBOARD:
                self._erase()
            case Press(_, None, Play.PAUSE):
                self._accept(self.text)
            case _:
                super().handle(intent)

    def _write(self, typed: str) -> None:
        text = unicodedata.normalize("NFC", self.text + "".join(filter(str.isprintable, typed))).lstrip()
        if fonts.undrawable(text):
            self.refuse(msg("The game cannot draw this character."))
        elif len(text) > self._longest:
            self.refuse(msg("A name has room for {number} letters.", number=self._longest))
        else:
            self.text, self._shifted = text, False

    def _erase(self) -> None:
        self.text, self.complaint = self.text[:-1], None

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _accept(self, text: str) -> None:
        name = " ".join(text.split()) if any(unicodedata.category(c)[0] in "LNPS" for c in text) else ""
        if name.casefold() in self._taken:
            self.refuse(msg("“{name}” is taken. Add a letter to tell them apart.", name=name))
        else:
            self.stack.pop()
            self._then(name)

    def draw_foreground(self, canvas: Canvas) -> None:
        canvas.slab(_FIELD, theme.CREAM, depth=0)
        written = canvas.text(self.text, theme.label(72), _FIELD.inflate(-80, -16))
        if canvas.reduced_motion or self.age % 1.1 < 0.7:
            canvas.slab(Rect(written.right + 4, _FIELD.y + 20, 12, 68), theme.INK, radius=3, depth=0)
