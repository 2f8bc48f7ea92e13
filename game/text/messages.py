"""Sentences that are written in English where they arise, and translated where they are shown."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from msgspec import Struct


class Message(Struct, frozen=True):
    """A catalogue entry and the values for its {placeholders}. A value may itself be a Message."""

    text: str
    plural: str | None = None
    values: tuple[tuple[str, object], ...] = ()

    def __str__(self) -> str:
        values = dict(self.values)
        template = self.plural if self.plural and values["n"] != 1 else self.text
        return template.format_map(values)


def msg(text: str, /, **values: object) -> Message:
    return Message(text, None, tuple(values.items()))


def nmsg(singular: str, plural: str, n: int, /, **values: object) -> Message:
    """A message whose form depends on the count, which it may show as {n}."""
    return Message(singular, plural, (("n", n), *values.items()))


def listed(items: Sequence[Message | str]) -> Message | str:
    """One item or more, as in “A, B and C”."""
    *others, last = items
    if not others:
        return last
    commas = reduce(lambda before, item: msg("{first}, {next}", first=before, next=item), others)
    return msg("{first} and {last}", first=commas, last=last)


class Problem(Exception):
    """Something that the user can mend. It is shown as one clear line, never as a traceback."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
