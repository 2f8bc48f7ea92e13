"""Parses JSON as people write it, with comments and trailing commas, or one value a line.

Comments are blanked here because the lenient parsers either accept broken files, lose the line of an error,
or take seconds over a deck.
"""

from __future__ import annotations

import json
import re
from typing import TypeAlias, cast

from game.decks.limits import MAX_ENTRIES, MAX_JSON_DEPTH, at_most, cut_off, too_many_entries
from game.text.messages import Problem, msg

#: An object is its pairs, so that a repeated key is not lost. A number is its text.
Pairs: TypeAlias = "tuple[tuple[str, JsonValue], ...]"
JsonValue: TypeAlias = "str | bool | list[JsonValue] | Pairs | Broken | None"

_MORE_THAN_A_CARD = 40
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENTS = re.compile(rf"({_STRING})|//.*|/\*(?s:.*?)(?:\*/|\Z)")
_TRAILING_COMMAS = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
)


class Broken:
    """A line that is not JSON, among lines that are."""


def check_brackets(text: str) -> None:
    """Refuse, before any parsing, a text with more brackets than the largest deck has."""
    if sum(map(text.count, "[{(")) > 12 * MAX_ENTRIES:
        raise too_deep() if not text[:1000].strip('[{ \n"') else too_many_entries()


def parse(text: str) -> JsonValue:
    check_brackets(text)
    try:
        root = _parse(text)
        check_size(root)
    except RecursionError:
        raise too_deep() from None
    return root


def too_deep() -> Problem:
    return Problem(msg("its JSON is nested more than {depth} levels deep.", depth=MAX_JSON_DEPTH))


def _parse(text: str, *, mended: bool = False) -> JsonValue:
    try:
        return cast("JsonValue", DECODER.decode(text))
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and "\n" not in text[: error.pos].strip():
            return _lines(text)
        if _at_end(error):
            raise cut_off() from None
        if not mended:
            return _parse(_strip_comments(text), mended=True)
        where = msg(
            "its JSON is broken at line {line}, column {column}. Look for a missing comma, quote or bracket.",
            line=error.lineno,
            column=error.colno,
        )
        raise Problem(where) from None


def _strip_comments(text: str) -> str:
    """Remove comments and trailing commas, keeping every line where it was."""
    text = _COMMENTS.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
    return _TRAILING_COMMAS.sub(lambda match: match[1] or " ", text)


def _at_end(error: json.JSONDecodeError) -> bool:
    return error.msg.startswith("Unterminated") or not any(mark in error.doc[error.pos :] for mark in "]}")


def _lines(text: str) -> list[JsonValue]:
    lines = at_most(MAX_ENTRIES, (match[0] for match in re.finditer(r"\S.*", text)))
    values: list[JsonValue] = []
    for number, line in enumerate(lines, 1):
        try:
            if mended := _strip_comments(line).rstrip(", "):
                values.append(DECODER.decode(mended))
        except json.JSONDecodeError as error:
            if number == len(lines) and _at_end(error):
                raise cut_off() from None
            values.append(Broken())
    return values


def check_size(root: JsonValue) -> None:
    level = [root] if isinstance(root, list | tuple) else []
    for _ in range(MAX_JSON_DEPTH):
        if sum(_cards_in(node) for node in level if len(node) > _MORE_THAN_A_CARD) > MAX_ENTRIES:
            raise too_many_entries()
        children = [child for node in level if isinstance(node, list) for child in node]
        children += [child for node in level if isinstance(node, tuple) for _, child in node]
        level = [child for child in children if isinstance(child, (list, tuple))]
    if level:
        raise too_deep()


def _cards_in(node: list[JsonValue] | Pairs) -> int:
    """About how many cards a long list or map holds, and never too many: it may start with details."""
    if isinstance(node, tuple):
        return len(node) - sum(not isinstance(value, list) for _, value in node[:_MORE_THAN_A_CARD])
    return len(node) if isinstance(node[0], tuple) else len(node) - 1
