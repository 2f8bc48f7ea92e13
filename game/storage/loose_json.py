"""Read a JSON object that was edited by hand or cut short, keeping every member that is whole."""

from __future__ import annotations

import itertools
import json
import re
from typing import Any

MAX_DEPTH = 32
MAX_TOKENS = 100_000
UNDECODABLE = "\N{REPLACEMENT CHARACTER}"

_TOKEN = re.compile(
    r"""(?P<string> "(?:[^"\\\n]|\\.)*+"? ) (?P<colon> \s*+: )?
      | (?P<bracket> [\[\]{}] )
      | (?P<word> [^\s,:"\[\]{}]+ )""",
    re.VERBOSE,
)


def decode(data: bytes) -> str:
    """UTF-8, 16 or 32, with or without a mark; else what an old Notepad calls ANSI."""
    encoding = json.detect_encoding(data)
    text = data.decode(encoding, errors="replace")
    if encoding == "utf-8" and text.replace(UNDECODABLE, "").isascii() and UNDECODABLE.encode() not in data:
        return data.decode("cp1252", errors="replace")
    return text


def salvage(text: str) -> dict[str, Any]:
    """The members of an object that does not parse. A value that may have been cut short is dropped."""
    root: dict[str, Any] = {}
    nest: list[Any] = [root]
    key: str | None = None
    for token in itertools.islice(_TOKEN.finditer(text, text.find("{") + 1), MAX_TOKENS):
        if token["bracket"] in ("[", "{"):
            if len(nest) > MAX_DEPTH:
                break
            nest.append([] if token["bracket"] == "[" else {})
            _attach(nest[-2], key, nest[-1])
        elif token["bracket"]:
            nest = nest[:-1] or nest
        elif UNDECODABLE not in token[0] and not (token["word"] and token.end() == len(text)):
            try:
                value = json.loads(token["string"] or token["word"])
            except ValueError:
                key = None
                continue
            if token["colon"]:
                key = value
                continue
            _attach(nest[-1], key, value)
        key = None
    return root


def _attach(container: dict[str, Any] | list[Any], key: str | None, value: object) -> None:
    if isinstance(container, list):
        container.append(value)
    elif key is not None:
        container[key] = value
