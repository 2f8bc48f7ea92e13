"""The languages that the game speaks, from the gettext catalogues in assets/translations."""

from __future__ import annotations

import gettext
import os
import sys

from game.resources.paths import ASSETS
from game.text.messages import Message

LANGUAGES = {"fr": "Français", "en": "English"}
DEFAULT_LANGUAGE = "fr"
_THOUSANDS = {"fr": "\u00a0", "en": ","}


def _desktop_languages() -> str:
    """Windows, and macOS outside a terminal, put nothing in the environment."""
    if sys.platform == "linux":
        return ""
    import pygame.system

    return ":".join(each["language"] for each in pygame.system.get_pref_locales())


def system_language() -> str:
    """The system's language if we have it, else French."""
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    preferred = next(filter(None, settings), None) or _desktop_languages()
    codes = (name[:2].lower() for name in preferred.split(":"))
    return next((code for code in codes if code in LANGUAGES), DEFAULT_LANGUAGE)


def _catalogue(language: str) -> gettext.NullTranslations:
    """English needs none. Reading the .po itself would add a tenth to the launch."""
    path = ASSETS / "translations" / f"{language}.mo"
    if not path.exists():
        return gettext.NullTranslations()
    with path.open("rb") as file:
        return gettext.GNUTranslations(file)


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
            values["n"] = f"{count:,}".replace(",", _THOUSANDS[self.language])
            return self._catalogue.ngettext(message.text, message.plural, count).format_map(values)
        return self._catalogue.gettext(message.text).format_map(values)
