"""The languages that the game speaks, from the gettext catalogues in assets/translations."""

from __future__ import annotations

import gettext
import io

import polib

from game.messages import Message
from game.paths import ASSETS

LANGUAGES = {"fr": "Français", "en": "English"}
SOURCE_LANGUAGE = "en"


def _catalogue(language: str) -> gettext.NullTranslations:
    catalogue = gettext.NullTranslations()
    for path in sorted((ASSETS / "translations" / language).glob("*.po")):
        catalogue.add_fallback(gettext.GNUTranslations(io.BytesIO(polib.pofile(str(path)).to_binary())))
    return catalogue


class Translator:
    """Call it with a Message to get words. A plain string is somebody's own text, and stays as it is."""

    def __init__(self, language: str) -> None:
        self.switch(language)

    def switch(self, language: str) -> None:
        self.language = language
        self._catalogue = _catalogue(language)

    def __call__(self, message: Message | str) -> str:
        if isinstance(message, str):
            return message
        values = {
            name: self(value) if isinstance(value, Message) else value for name, value in message.values
        }
        count = values.get("n")
        if message.plural and isinstance(count, int):
            return self._catalogue.ngettext(message.text, message.plural, count).format_map(values)
        return self._catalogue.gettext(message.text).format_map(values)
