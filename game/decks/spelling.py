"""Spelling, through the hunspell program where it is installed."""

from __future__ import annotations

import re
import shutil
import subprocess
from collections.abc import Collection, Iterable

#: Those that our own decks are written to.
DICTIONARIES = {"fr": "fr_FR", "en": "en_GB"}
_FOR_ANY_DECK = (*DICTIONARIES.values(), "en_US")

_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_ELISION = re.compile(r"^(?:[cdjlmnst]|qu)'|'s$")
#: With more unknown words than this, a deck is in another language.
_FOREIGN_SHARE = 0.4


def tokens(text: str) -> list[str]:
    return [token.replace("’", "'") for token in _TOKEN.findall(text) if not any(map(str.isdigit, token))]


def unknown_words(words: Collection[str], dictionary: str) -> set[str] | None:
    """Those of `words` that the dictionary lacks; None without hunspell or that dictionary."""
    program = shutil.which("hunspell")
    if program is None:
        return None
    command = [program, "-d", dictionary, "-i", "utf-8", "-L"]
    # Cards give every word a capital, which the dictionary refuses on a few, such as "bar".
    lines = "".join(f"{form}\n" for word in words for form in {word, word.lower()}).encode()
    try:
        run = subprocess.run(command, input=lines, capture_output=True, check=True, timeout=120)
    except (OSError, subprocess.SubprocessError):
        return None
    refused = set(run.stdout.decode(errors="replace").split())
    return {word for word in words if word in refused and word.lower() in refused}


def unknown_in_likeliest_language(words: Collection[str]) -> set[str] | None:
    """None if no installed dictionary fits these words."""
    answers = [unknown_words(words, dictionary) for dictionary in _FOR_ANY_DECK]
    fitting = [
        unknown for unknown in answers if unknown is not None and len(unknown) <= _FOREIGN_SHARE * len(words)
    ]
    return min(fitting, key=len, default=None)


def without_accepted(unknown: Iterable[str], accepted: Iterable[str]) -> set[str]:
    """An accepted "Astérix" also lets "astérix" and "d’Astérix" through."""
    known = {token.casefold() for line in accepted for token in tokens(line)}
    return {
        word for word in unknown if known.isdisjoint((word.casefold(), _ELISION.sub("", word.casefold())))
    }
