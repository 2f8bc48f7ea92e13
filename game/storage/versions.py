"""The version that every file carries, and the upgrades from older ones."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")

#: `upgrades[0]` turns the content of version 1 into that of version 2, and so on.
Upgrades = Sequence[Callable[[T], T]]


class NewerVersion(Exception):
    pass


def only_adds(content: T) -> T:
    """The upgrade to a version whose reader takes the older form as it is."""
    return content


def current_version(upgrades: Upgrades[T]) -> int:
    return len(upgrades) + 1


def upgraded(content: T, version: int, upgrades: Upgrades[T]) -> T:
    if version > current_version(upgrades):
        raise NewerVersion
    for upgrade in upgrades[version - 1 :]:
        content = upgrade(content)
    return content
