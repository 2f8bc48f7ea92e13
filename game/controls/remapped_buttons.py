"""The buttons that people have chosen, by model of device."""

from __future__ import annotations

from collections.abc import Mapping

from game.table.intents import Nav, Play

Meaning = Play | Nav
#: The name of a key, button or direction, the same on every machine: "key:space", "south", "button:3".
Control = str

_MEANINGS: dict[str, Meaning] = {**{play.value: play for play in Play}, **{nav.value: nav for nav in Nav}}


class Mappings:
    """Only what differs from the defaults is kept."""

    def __init__(self) -> None:
        self._by_model: dict[str, dict[Meaning, Control]] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mappings) and self._by_model == other._by_model

    def changes(self, model: str) -> Mapping[Meaning, Control]:
        return self._by_model.get(model, {})

    def replace(self, model: str, changes: Mapping[Meaning, Control]) -> None:
        if changes:
            self._by_model[model] = dict(changes)
        else:
            self._by_model.pop(model, None)

    def to_json(self) -> dict[str, dict[str, str]]:
        return {
            model: {meaning.value: control for meaning, control in sorted(changes.items())}
            for model, changes in sorted(self._by_model.items())
        }

    @classmethod
    def from_json(cls, data: object) -> Mappings:
        """Keep whatever is readable. Raise ValueError if there was something and none of it is."""
        if not isinstance(data, dict):
            raise ValueError("the mappings are not a JSON object")
        mappings = cls()
        for model, changes in data.items():
            if isinstance(model, str) and isinstance(changes, dict):
                mappings.replace(model, _readable(changes))
        if not mappings._by_model and any(changes != {} for changes in data.values()):
            raise ValueError("no mapping is readable")
        return mappings


def _readable(changes: dict[str, object]) -> dict[Meaning, Control]:
    return {
        _MEANINGS[name]: control
        for name, control in changes.items()
        if name in _MEANINGS and isinstance(control, str) and control
    }
