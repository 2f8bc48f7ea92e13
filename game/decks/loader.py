"""Loads a deck file. The format is told from the content, since people rename files."""

from __future__ import annotations

import dataclasses
import re
import stat
from collections.abc import Callable, Iterator
from pathlib import Path

from game.decks.cleaning import clean, clean_file
from game.decks.deck import Deck, Location, Reading
from game.decks.formats.plain_text import text_reading
from game.decks.judging import refuse_junk, refuse_partial, without_strays
from game.decks.limits import MAX_BYTES, MAX_ENTRIES, cut_off, not_a_deck, too_big, too_many_entries
from game.decks.validation import build_deck
from game.text.decoding import decode, stray_line
from game.text.messages import Message, Problem, msg

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_FILE_TYPES = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"{\\rtf", b"\x1f\x8b")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_JSON = re.compile(r'\s*+(?://.*+\s*+)?(?:\{\s*["}]|\[\s*[\[{"\]])')
_MARKUP = re.compile(r"\s*<(?:\?xml|\?php|!doctype|html)", re.IGNORECASE)
# A declaration, the start of a list that is no mere list of words, or JSON as scripts write it.
_SCRIPT = re.compile(
    r"^[ \t]*+(?:const|let|var|val|export) [^\n=]{1,200}(?:=|default)\s*+[\w.]*+[\[{(]"
    r"""|(?:=|default|return)\s*+(?:[\[{(][ \t]*+[\n\[{(#/]|\{\s*+["'])"""
    r"|\A\s*+[\[{][\s\[{(]*+(?:'|\w++:)",
    re.MULTILINE,
)


def read_deck(path: Path) -> Deck:
    """Raises a Problem that names the file if it has no playable card."""
    return parse_deck(read_bytes(path), path)


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise _refusal(path, msg("it is a folder or a device, not a file."))
        if status.st_size > MAX_BYTES:
            raise _refusal(path, too_big().message)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise _refusal(path, msg("there is no such file.")) from None
    except OSError as error:
        raise _refusal(path, msg("it cannot be opened ({cause}).", cause=error.strerror)) from None


def parse_deck(data: bytes, path: Path) -> Deck:
    try:
        return _deck(data, clean(path.stem), path.suffix.lower())
    except Problem as problem:
        raise _refusal(path, problem.message) from None


def _refusal(path: Path, reason: Message) -> Problem:
    return Problem(msg("Cannot use “{file}”: {reason}", file=clean(path.name or str(path)), reason=reason))


def _deck(data: bytes, name: str, suffix: str) -> Deck:
    if data.startswith(_ZIP):
        from game.decks.formats.spreadsheet import spreadsheet_drafts

        return _judged(name, Reading(msg("a table"), spreadsheet_drafts(data)), "")
    text = _text(data)
    problems: list[Problem] = []
    for reader in _readers(text, suffix):
        try:
            return _noting_stray_line(_judged(name, reader(text), text), data)
        except Problem as problem:
            problems.append(problem)
    raise problems[0]


def _judged(name: str, reading: Reading, text: str) -> Deck:
    if len(reading.drafts) > MAX_ENTRIES:
        raise too_many_entries()
    refuse_junk(reading.drafts)
    deck = build_deck(name, reading._replace(drafts=without_strays(reading.drafts)))
    refuse_partial(deck, reading.drafts, text)
    return deck


def _noting_stray_line(deck: Deck, data: bytes) -> Deck:
    if b"\0" in data or (number := stray_line(data)) is None:  # UTF-16 is full of zeros.
        return deck
    doubt = msg("it is not in UTF-8 like the rest of the file: check the accents from here on")
    return dataclasses.replace(deck, warnings=(*deck.warnings, Location(number).note(doubt)))


def _text(data: bytes) -> str:
    if data.startswith(_OLD_OFFICE):
        raise Problem(
            msg("it is an old Office file, or has a password. Save it as xlsx, without a password.")
        )
    text = decode(data)
    if data.startswith(_OTHER_FILE_TYPES) or _is_binary(text[:8192]):
        raise not_a_deck()
    if text.endswith("\N{REPLACEMENT CHARACTER}"):
        raise cut_off()
    text = _CODE_FENCE.sub("", clean_file(text))
    if not text.strip():
        raise Problem(msg("it is empty."))
    if _MARKUP.match(text):
        raise not_a_deck()
    return text


def _readers(text: str, suffix: str) -> Iterator[Callable[[str], Reading]]:
    """The readers to try, in turn. Each library is loaded only for a file that needs it."""
    is_json = _JSON.match(text) or (suffix in (".json", ".jsonl") and text.lstrip()[0] in "[{/")
    if is_json:
        from game.decks.formats.json import json_reading

        yield json_reading
    if _SCRIPT.search(text, 0, 100_000):
        from game.decks.formats.script import script_reading

        yield script_reading
    if not is_json:
        yield text_reading


def _is_binary(sample: str) -> bool:
    return len(_CONTROLS.findall(sample)) > max(2, len(sample) // 25)
