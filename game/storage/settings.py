"""The formats of settings.json and of mappings.json, which holds the pads' buttons."""

from __future__ import annotations

from typing import Annotated, Any

from game.storage.document import Format, single_field_format
from game.storage.folder import SETTINGS_FILE
from game.storage.validation import Limits, between, require, shallow_object, to_json
from game.table.choices import MAX_OVERSCAN_PERCENT, MAX_VOLUME, Settings
from game.text.translator import LANGUAGES

MAX_SCREEN = 63


def _known_language(code: str | None) -> str | None:
    code = code and code.strip().lower()
    require(code is None or code in LANGUAGES)
    return code


_LIMITS: Limits = {
    Settings: {
        "language": Annotated[str | None, _known_language],
        "effects_volume": between(0, MAX_VOLUME),
        "music_volume": between(0, MAX_VOLUME),
        "voice_volume": between(0, MAX_VOLUME),
        "screen": between(0, MAX_SCREEN),
        "overscan_percent": between(0, MAX_OVERSCAN_PERCENT),
    }
}

SETTINGS = Format[Settings](SETTINGS_FILE, to_json, lambda data, reader: reader.read(data, Settings, _LIMITS))
MAPPINGS: Format[dict[str, Any]] = single_field_format(
    "mappings.json", "mappings", Annotated[Any, shallow_object], dict
)
