"""Turn JSON values into typed ones with msgspec. Whatever does not fit raises ValueError."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import is_dataclass
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta

from game.storage.loose_json import MAX_DEPTH

Count = Annotated[int, Meta(ge=0, le=10**9)]
Positive = Annotated[int, Meta(ge=1, le=10**9)]
#: SDL cannot draw a NUL.
Text = Annotated[str, Meta(pattern=r"^[^\x00]*$")]

#: For a dataclass, the fields that are read as a narrower type than the declared one.
Limits = Mapping[type, Mapping[str, object]]


def convert(value: object, kind: object) -> Any:
    """`value` as a `kind`. A number may be in quotes, as people write them; true and false may not."""
    return msgspec.convert(value, Text if kind is str else kind, strict=kind is bool)


def to_json(value: object) -> Any:
    """Dataclasses become objects, and sets become sorted lists."""
    return msgspec.to_builtins(value, order="deterministic")


def between(low: int, high: int) -> Any:
    return Annotated[int, Meta(ge=low, le=high)]


def one_of(*allowed: str) -> Any:
    return Literal[allowed]


def require(condition: object) -> None:
    if not condition:
        raise ValueError


def shallow_object(value: object) -> dict[str, Any]:
    """Any JSON object that is not nested too deeply to be copied."""
    checked: dict[str, Any] = convert(value, dict)
    level: list[Any] = [checked]
    for _ in range(MAX_DEPTH):
        containers = (item for item in level if isinstance(item, dict | list))
        level = [
            inner for item in containers for inner in (item.values() if isinstance(item, dict) else item)
        ]
    require(not level)
    return checked


class FieldReader:
    """Converts field by field and item by item, so that a bad one is dropped alone and noted."""

    def __init__(self) -> None:
        self.bad_fields: list[str] = []

    def read(self, value: object, kind: Any, limits: Limits | None = None, field: str = "") -> Any:
        """Besides msgspec's types, `kind` may be `Annotated[type, function]`, to check or clean the value."""
        limits, origin, arguments = limits or {}, get_origin(kind), get_args(kind)
        if origin is Annotated and callable(arguments[1]):
            return arguments[1](self.read(value, arguments[0], limits, field))
        if isinstance(kind, type) and is_dataclass(kind):
            return kind(**self.read_fields(value, {**get_type_hints(kind), **limits.get(kind, {})}, limits))
        if origin is dict:
            return self.read_fields(value, dict.fromkeys(convert(value, dict), arguments[1]), limits)
        if origin is frozenset or (origin is tuple and arguments[-1] is ...):
            items = ((field, item) for item in convert(value, list))
            return origin(item for _, item in self._good(items, {field: arguments[0]}, limits))
        return convert(value, kind)

    def read_fields(
        self, value: object, kinds: Mapping[str, object], limits: Limits | None = None
    ) -> dict[str, Any]:
        return dict(self._good(convert(value, dict).items(), kinds, limits))

    def _good(
        self, items: Iterable[tuple[str, object]], kinds: Mapping[str, object], limits: Limits | None
    ) -> Iterable[tuple[str, Any]]:
        for field, item in items:
            try:
                require(field in kinds)
                yield field, self.read(item, kinds[field], limits, field)
            except (ValueError, TypeError):  # The second: an object without a field that has no default.
                self.bad_fields.append(field)
