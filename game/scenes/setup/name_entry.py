"""A name, from the keyboard, from keys on screen, or from the names of earlier evenings."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.resources import fonts
from game.rules.teams import Player
from game.scenes.setup.name_tag import draw_name_tag
from game.table.intents import Erase, Intent, Kind, Nav, Play, Press, Typed
from game.text.messages import Message, Problem, msg
from game.text.names import tidy_name
from game.ui.host_view import host_face
from game.ui.items import Item
from game.ui.layout import BODY, FILL, band, columns, grid, inset, rows
from game.ui.menu import Menu

_KEYS = "abcdefghijklm" "nopqrstuvwxyz" "éèêëàâçîïôùûü" "œ-’0123456789"  # fmt: skip
_KEYS_IN_A_ROW = 13
_SUGGESTIONS = 5
_FIELD = band(160, 108).inflate(-728, 0)
_PICTURE, _, _ADDED = columns(band(62, 216), (FILL, _FIELD.width, FILL), gap=24)
_KNOWN, _KEYBOARD, _TOOLS = rows(inset(BODY, top=98), (80, 372, 76), gap=24)


class NameEntry(Menu):
    """An empty name is an answer too: it gives a team its pawn's name, and adds no player.

    With `several` it stays open for the next name until it gets an empty one, and `then` may raise Problem.
    `pawn` is a pawn and its team's number, to show in place of the host.
    """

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
        pawn: tuple[str, int] | None = None,
        *,
        several: bool = False,
    ) -> None:
        self._pawn, self._several = pawn, several
        self._added: list[str] = []
        self.heading = heading
        self.text = text
        self._longest = longest
        self._then = then
        self._taken = {name.casefold() for name in taken if name}
        self._known = known
        self._shifted = False
        self.focus = "done" if text else None

    @property
    def _capitals(self) -> bool:
        return self._shifted != (not self.text or self.text[-1] in " -")

    def items(self) -> list[Item]:
        begun = self.text.casefold()
        free = (name for name in self._known if name.casefold() not in self._taken)
        names = [name for name in free if name.casefold().startswith(begun) and name != self.text]
        slot = grid(_KNOWN, _SUGGESTIONS, 72)
        key = grid(_KEYBOARD, _KEYS_IN_A_ROW, 76, gap=23)
        tool = grid(_TOOLS, 3, 76)
        letters = _KEYS.upper() if self._capitals else _KEYS
        label = msg("Add") if self._several and self.text else msg("Done")
        hint = msg("Add the names one at a time. Leave it blank to finish.") if self._several else None
        done = self.forward_item("done", label, lambda: self._accept(self.text))
        is_typed_instead = self.focus != "done" and self.stack.controls.in_use.kind is Kind.KEYBOARD  # Space.
        return [
            *(
                Item(("known", name), name, slot(index), partial(self._accept, name), colour=theme.LILAC)
                for index, name in enumerate(names[:_SUGGESTIONS])
            ),
            *(
                Item(index, letter, key(index), partial(self._write, letter), hint=hint)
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
            replace(done, hint=hint, prompt=None if is_typed_instead else done.prompt),
            self.back_item(),
        ]

    @property
    def _has_shortcuts(self) -> bool:
        """Whether the device has buttons to spare for Erase and Done. A handset has none."""
        return self.stack.prompt(Nav.BACK) is not None

    def handle(self, intent: Intent) -> None:
        match intent:
            case Typed(text):
                self.complaint, self.focus = None, "done"
                self._write(text if self.text else text[:1].upper() + text[1:])
            case Erase():
                self._erase()
            case Press(source, None, Play.UNDO) if source.kind is not Kind.KEYBOARD:
                self._erase()
            case _:
                super().handle(intent)

    def _write(self, typed: str) -> None:
        text = unicodedata.normalize("NFC", self.text + "".join(filter(str.isprintable, typed))).lstrip()
        if fonts.undrawable(text):
            self.refuse(msg("The game cannot show this letter or symbol."))
        elif len(text) > self._longest:
            self.refuse(msg("A name has room for {number} letters.", number=self._longest))
        else:
            self.text, self._shifted = text, False

    def _erase(self) -> None:
        self.text, self.complaint = self.text[:-1], None

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _accept(self, text: str) -> None:
        name = tidy_name(text)
        if name.casefold() in self._taken:
            self.refuse(msg("“{name}” is taken. Add a letter to tell them apart.", name=name))
        elif not self._several:
            self.stack.pop()
            self._then(name)
        elif name:
            self._add(name)
        else:
            self.stack.pop()

    def _add(self, name: str) -> None:
        try:
            self._then(name)
        except Problem as problem:
            self.refuse(problem.message)
            return
        self._taken.add(name.casefold())
        self._added.append(name)
        self.text, self.complaint, self.focus = "", None, "done"

    def draw_foreground(self, canvas: Canvas) -> None:
        if self._pawn:
            mood = Mood.CHEER if self._added and not self.text else Mood.IDLE
            draw_pawn(canvas, *self._pawn, _PICTURE.midbottom, _PICTURE.height, age=self.age, mood=mood)
        else:
            canvas.put(canvas.shape(host_face, "shut", (190, 209)), center=_PICTURE.center)
        canvas.slab(_FIELD, theme.CREAM, depth=0)
        canvas.icon("pencil", 48, theme.STONE, midleft=(_FIELD.x + 26, _FIELD.centery))
        written = canvas.text(self.text, theme.label(72), _FIELD.inflate(-170, -16))
        if canvas.reduced_motion or self.age % 1.1 < 0.7:
            canvas.slab(Rect(written.right + 4, _FIELD.y + 20, 12, 68), theme.INK, radius=3, depth=0)
        for name, place in zip(reversed(self._added), rows(_ADDED, 4, gap=6), strict=False):
            canvas.badge("found", 42, theme.GREEN, midleft=place.midleft)
            draw_name_tag(canvas, Player(name), [], inset(place, left=52), theme.CREAM)
