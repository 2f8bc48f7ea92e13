"""JSON values in, typed values out. Each check raises `Invalid`."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

MAX_DEPTH = 32

T = TypeVar("T")
Check = Callable[[Any], T]

Invalid = ValueError


def require(condition: object) -> None:
    if not condition:
        raise Invalid


def of_type(kind: type[T], value: object) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise Invalid
    return value


def flag(value: object) -> bool:
    return of_type(bool, value)


def text(value: object) -> str:
    require("\0" not in (checked := of_type(str, value)))
    return checked


def whole(low: int, high: int = 10**9) -> Check[int]:
    def check(value: object) -> int:
        if isinstance(value, str):  # People put numbers in quotes.
            value = int(value)
        number = of_type(int, int(value) if isinstance(value, float) and value.is_integer() else value)
        require(low <= number <= high)
        return number

    return check


def one_of(allowed: Collection[str]) -> Check[str]:
    def check(value: object) -> str:
        require(text(value) in allowed)
        return text(value)

    return check


def optional(check: Check[T]) -> Check[T | None]:
    return lambda value: None if value is None else check(value)


def each(check: Check[T], value: object) -> tuple[T, ...]:
    return tuple(map(check, of_type(list, value)))


def is_name(value: object, longest: int) -> bool:
    """Whether it can be drawn: something to see, and no control character."""
    if not isinstance(value, str) or len(value) > longest:
        return False
    categories = {unicodedata.category(character) for character in value}
    return not categories & {"Cc", "Cs", "Zl", "Zp"} and any(kind[0] in "LNPS" for kind in categories)


def name(longest: int) -> Check[str]:
    def check(value: object) -> str:
        require(is_name(value, longest))
        return text(value)

    return check


def opaque(value: object) -> dict[str, Any]:
    """An object that another part of the game understands, shallow enough to copy."""
    level: list[Any] = [of_type(dict, value)]
    for _ in range(MAX_DEPTH):
        containers = (item for item in level if isinstance(item, dict | list))
        level = [
            inner for item in containers for inner in (item.values() if isinstance(item, dict) else item)
        ]
    require(not level)
    return of_type(dict, value)


class Faults:
    """Keeps the good parts of a value, and remembers the fields that had bad ones."""

    def __init__(self) -> None:
        self.fields: list[str] = []

    def good_fields(self, value: object, checks: Mapping[str, Check[Any]]) -> dict[str, Any]:
        good = {}
        for field, content in of_type(dict, value).items():
            try:
                require(field in checks)
                good[field] = checks[field](content)
            except Invalid:
                self.fields.append(field)
        return good

    def good_items(self, field: str, check: Check[T], value: object) -> list[T]:
        good = []
        for item in of_type(list, value):
            try:
                good.append(check(item))
            except Invalid:
                self.fields.append(field)
        return good
