"""JavaScript, TypeScript and Python: finds the lists that a script assigns, without running it."""

from __future__ import annotations

import re
from functools import partial
from itertools import islice

import chompjs

from game.decks.deck import Draft, Location, Reading
from game.decks.formats.json import tree_drafts
from game.decks.formats.json_syntax import DECODER, JsonValue, check_brackets, check_size, too_deep
from game.decks.judging import worth
from game.text.messages import Problem, msg

_STRING = r"""\"(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|`[^`]*+`"""
_CALL = r"(?:new |const )?[\w.]*+\("
_TOKEN = re.compile(
    rf"(?P<string>{_STRING})|(?P<comment>(?://|#).*|/\*(?s:.*?)(?:\*/|\Z)|\bas const\b)"
    r"|(?<=[(,])(?P<keyword>\s*+\w++) ?=(?![=>])"
    r"""|\b(?P<name>\w++)(?::[^="'\n]{1,80}+)?\s*+(?:=|(?<=default )|(?<=return ))\s*+"""
    rf"(?=[\[{{]|{_CALL})"
    rf"|(?P<open>(?:(?<![\w.]){_CALL}|\()(?P<record>(?=\s*+\w++ ?[=:]))?)|\)"
)
_STARTS_WITH_A_CARD = re.compile(r"""[\[{]\s*+[\[{]\s*+(?:["']|\w++:)""")
_MOST_ASSIGNMENTS = 5000


def script_reading(text: str) -> Reading:
    check_brackets(text)
    parts = ("\0\0" + _TOKEN.sub(partial(_plain, []), text)).split("\0")[1:]
    values: list[tuple[str, JsonValue]] = []
    broken: list[Draft] = []
    line = 1
    for name, source in islice(zip(parts[::2], parts[1::2], strict=True), _MOST_ASSIGNMENTS):
        try:
            if source.lstrip().startswith(("[", "{")):
                values.append((name, chompjs.parse_js_object(source, loader=DECODER.decode)))
        except RecursionError:
            raise too_deep() from None
        except ValueError:
            if _STARTS_WITH_A_CARD.match(source.lstrip()):
                fault = msg("the list that starts here is cut off, or holds more than plain values")
                broken.append(Draft(Location(line), "", (), fault=fault))
        line += source.count("\n")
    check_size(tuple(values))
    drafts = tree_drafts(tuple(values))
    if not (worth(drafts) or broken):
        raise Problem(
            msg("it is a program, with no list of cards in it. Save the cards as CSV, text or JSON.")
        )
    return Reading(msg("a list in a script"), drafts + broken)


def _plain(closers: list[str], token: re.Match[str]) -> str:
    """Drop comments, and put NUL around each name that is assigned.

    A tuple or a call becomes a list, or an object if its arguments have names. `closers` end the open ones.
    """
    if token["string"]:
        return token[0]
    if token["keyword"]:
        return token["keyword"] + ":" if closers else f"\0{token['keyword']}\0"
    lines = "\n" * token[0].count("\n")
    if token["comment"]:
        return lines
    if token["name"]:
        return f"{lines}\0{token['name']}\0"
    if token["open"]:
        opener, closer = ("[", "]") if token["record"] is None else ("{", "}")
        closers.append(closer)
        return opener
    return closers.pop() if closers else "]"
