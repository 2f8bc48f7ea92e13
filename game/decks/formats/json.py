"""JSON: finds the cards in a tree, whatever its keys and however they are grouped."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.decks.cell_grid import filled_rows, split_runs
from game.decks.cleaning import split_list
from game.decks.columns import columns_of, forbidden_columns, is_header
from game.decks.deck import Draft, Location, Reading
from game.decks.formats.json_syntax import Broken, JsonValue, Pairs, parse
from game.decks.formats.plain_text import grid_drafts
from game.decks.headings import LABEL_NAMES, Field, group_labels, heading
from game.decks.judging import look_like_cards, without_side_lists
from game.decks.limits import MAX_ENTRIES, at_most
from game.rules.entry import MAX_FORBIDDEN
from game.text.messages import msg

Labels = Mapping[str, str]

_MOST_KEYS_ON_A_CARD = 40
_UNNUMBERED = Location()


class _Keys(NamedTuple):
    """The positions of an object's keys, by what they stand for."""

    word: list[int]
    forbidden: list[int]
    unknown: list[int]
    labels: dict[str, int]
    #: Whether all the keys are, as in a list that is written as an object.
    numbered: bool


def json_reading(text: str) -> Reading:
    return Reading(msg("JSON data"), tree_drafts(parse(text)))


def tree_drafts(root: JsonValue) -> list[Draft]:
    drafts = split_runs(at_most(MAX_ENTRIES, _walk(root, {}, "")))
    return [Draft(Location(number, unit="entry"), *draft[1:]) for number, draft in enumerate(drafts, 1)]


@functools.lru_cache(maxsize=256)
def _classify_keys(keys: tuple[str, ...]) -> _Keys:
    headings = [heading(key) for key in keys]
    having = functools.partial(columns_of, headings=headings)
    forbidden = forbidden_columns(headings)
    return _Keys(
        word=[index for index in having(Field.WORD) + having(Field.NAME) if index not in forbidden],
        numbered=all(label.number is not None for label in headings),
        forbidden=forbidden,
        unknown=[index for index in having(Field.UNKNOWN) if index not in forbidden],
        labels={name: having(field)[0] for field, name in LABEL_NAMES.items() if having(field)},
    )


def _text(node: JsonValue) -> str:
    """The text of a value, which may be wrapped: ["Animals"], {"text": "cat"}."""
    if isinstance(node, list) and node:
        return _text(node[0])
    if isinstance(node, tuple) and node:
        named = _classify_keys(tuple(key for key, _ in node[:_MOST_KEYS_ON_A_CARD])).word
        return _text(node[named[0] if named else 0][1])
    return node if isinstance(node, str) else ""


def _texts(node: JsonValue) -> list[str]:
    if isinstance(node, list):
        return [item if isinstance(item, str) else _text(item) for item in node]
    if isinstance(node, tuple):
        return [_text(value) for _, value in node]
    return split_list(node) if isinstance(node, str) else []


def _is_flat_list(node: JsonValue) -> bool:
    return isinstance(node, list) and not any(isinstance(item, (list, tuple)) for item in node)


def _holds_cards(node: JsonValue) -> bool:
    """Whether there is more to a value than words: objects in a list, lists in an object, or a card."""
    if isinstance(node, tuple):
        keys = _classify_keys(tuple(key for key, _ in node[:_MOST_KEYS_ON_A_CARD]))
        return bool(keys.word and keys.forbidden) or any(
            isinstance(value, (list, tuple)) for _, value in node
        )
    return isinstance(node, list) and not _is_flat_list(node)


def _walk(node: JsonValue, labels: Labels, key: str) -> Iterator[Draft]:
    """Yield the cards under `node`. `key` is the name that the parent object gives it."""
    if isinstance(node, list):
        yield from _list(node, labels)
    elif isinstance(node, tuple):
        if card := _card(node, key, listed=False):
            yield card.labelled(labels)
        else:
            yield from _map(node, labels)


def _list(items: list[JsonValue], labels: Labels) -> Iterator[Draft]:
    if not any(isinstance(item, tuple) for item in items) and not _is_nested_deeper(items):
        grid = enumerate(map(_cells, items), 1)
        yield from (draft.labelled(labels) for draft in grid_drafts(filled_rows(grid)))
        return
    # Beside a whole deck, a few objects without a list only describe it, as in a database's export.
    decks = [item for item in items[:5] if isinstance(item, tuple) and any(_is_deck(v) for _, v in item)]
    for item in items:
        if isinstance(item, tuple):
            if card := _card(item, "", listed=True):
                if not decks or card.named or card.fault or look_like_cards([card]):
                    yield card.labelled(labels)
            else:
                yield from _map(item, labels, named=len(items) > 1)
        elif isinstance(item, list):
            yield from _list(item, labels)
        else:
            fault = msg("this is not valid JSON") if isinstance(item, Broken) else msg("this is not a card")
            yield Draft(_UNNUMBERED, "", (), fault=fault)


def _is_nested_deeper(items: list[JsonValue]) -> bool:
    """Whether the items are groups of cards, rather than rows that start with a word."""
    return any(isinstance(item, list) and item and isinstance(item[0], (list, tuple)) for item in items[:5])


def _cells(row: JsonValue) -> list[str]:
    if not isinstance(row, list):
        return [_text(row)]
    return [text for cell in row for text in (_texts(cell) if isinstance(cell, list) else [_text(cell)])]


def _card(pairs: Pairs, key: str, *, listed: bool, keyed: bool = False) -> Draft | None:
    """The card that an object is, if it is one rather than a group or a map from words to lists.

    It is `listed` if it is one of several alike, and `keyed` if its key may be its word.
    """
    if len(pairs) > _MOST_KEYS_ON_A_CARD:
        return None
    keys = _classify_keys(tuple([name for name, _ in pairs]))
    values = [value for _, value in pairs]
    word = next((value for index in keys.word if isinstance(value := values[index], str)), None)
    lists = [values[index] for index in keys.forbidden]
    if listed and word is None and any(isinstance(values[index], tuple) for index in keys.word) and lists:
        return Draft(_UNNUMBERED, "", (), fault=msg("its word is not one piece of text"))
    if any(map(_is_deck, lists)) or (word is None and _are_records(pairs)):
        return None
    named = bool(lists) and (
        word is not None or any(heading(name).field is Field.FORBIDDEN for name, _ in pairs)
    )
    if keys.numbered and len(pairs) > 1 and keyed and _is_flat_list(values):
        word, lists = key, values  # "cat": {"word1": "purr", "word2": "mouse"}
    elif word is None or not lists or (word.count(",") > 1 and not listed):
        guessed = _guess(keys, values, word, key if keyed or not listed or lists else "", listed=listed)
        if guessed is None:
            return None
        word, lists = guessed
    forbidden = _texts(lists[0]) if len(lists) == 1 else [_text(value) for value in lists]
    own = {name: _text(values[index]) for name, index in keys.labels.items()}
    named = named or (len(pairs) == 1 and heading(pairs[0][0]).field is Field.WORD)
    return Draft(_UNNUMBERED, word, forbidden, named=named).labelled(own)


def _guess(
    keys: _Keys, values: list[JsonValue], word: str | None, key: str, *, listed: bool
) -> tuple[str, list[JsonValue]] | None:
    """The word and the forbidden words of an object whose keys do not name both."""
    if any(_holds_cards(value) for index, value in enumerate(values) if index not in keys.forbidden):
        return None
    free = [values[index] for index in sorted(keys.unknown + keys.word)]
    texts = [value for value in free if isinstance(value, str) and value is not word]
    named = [values[index] for index in keys.forbidden]
    unnamed: list[JsonValue] = [value for value in free if isinstance(value, list)]
    if named and key and not (word or unnamed or keys.word):
        return key, named  # "cat": {"taboo": […]}
    has_text = bool(word or texts)
    if listed and key and not (word or (texts and unnamed)):
        return key, unnamed[:1] or list(texts)  # "cat": {"clues": […]}, like its neighbours
    if listed and keys.word and unnamed and len(values) > 1 and not (has_text or named or keys.labels):
        first, *others = _texts(unnamed[0]) or [""]
        return (first, list(others)) if len(others) <= MAX_FORBIDDEN else None  # {"id": 1, "words": […]}
    if listed:
        is_card = (has_text or not unnamed) and (len(values) > 1 or not keys.unknown)
    else:
        is_card = bool(key) and has_text and len(named[:1] + unnamed) == 1
    if not is_card:
        return None
    if word is None and texts and all(isinstance(values[index], list) for index in keys.word):
        # A number is an identifier, unless there is nothing else.
        word = texts.pop(next((index for index, text in enumerate(texts) if not text.isdigit()), -1))
    return word or "", named or unnamed[:1] or list(texts)


def _is_deck(node: JsonValue) -> bool:
    """Whether a value holds cards rather than words, as in {"name": "Party", "taboo": [cards]}."""
    if isinstance(node, list) and node:
        return isinstance(node[0], list) or _holds_cards(node[0])
    return _holds_cards(node)


def _map(pairs: Pairs, labels: Labels, *, named: bool = False) -> Iterator[Draft]:
    """An object whose keys are words, groups or details. If `named`, its name is its cards' theme."""
    if _is_columns(
        table := tuple((name, _unnumbered(value)) for name, value in pairs[: _MOST_KEYS_ON_A_CARD + 1])
    ):
        columns = [[(name, cell) for cell in column] for name, column in table if isinstance(column, list)]
        yield from _list(list(zip(*columns, strict=True)), labels)
        return
    groups = sum(isinstance(value, tuple) or _holds_cards(value) for _, value in pairs)
    words = sum(_is_flat_list(value) or (isinstance(value, str) and "," in value) for _, value in pairs)
    wrapper = groups >= words or any(
        isinstance(value, list) and _holds_cards(value) for _, value in pairs[:40]
    )
    if wrapper and groups:
        labels = {**labels, **_details(pairs, named=named)}
    records, keyed = _are_records(pairs), _are_words([name for name, _ in pairs[:20]])
    lists = [value for _, value in pairs if isinstance(value, list)]
    are_word_lists = not groups and (
        sum(len(value) > MAX_FORBIDDEN for value in lists) * 2 > len(lists)
        or (len(lists) == 1 and not any(group_labels(name) for name, value in pairs if value is lists[0]))
    )
    cards: list[Draft] = []
    found: dict[int, list[Draft]] = {}
    for name, value in pairs:
        if isinstance(value, tuple) and (card := _card(value, name, listed=records, keyed=keyed)):
            cards.append(card.labelled(labels))
        elif isinstance(value, tuple) or _holds_cards(value) or _is_lines(value) or are_word_lists:
            if heading(name).field is not Field.EXTRA:
                own = group_labels(name)
                several = (groups or len(lists)) > 1
                inner = {**labels, **own} if several or "theme" not in own else labels
                found[len(found)] = at_most(MAX_ENTRIES, _walk(value, inner, name))
        elif words and not (wrapper and groups):
            forbidden = _texts(value)
            if isinstance(value, list) or len(forbidden) > 2 or heading(name).field is Field.UNKNOWN:
                cards.append(Draft(_UNNUMBERED, name, forbidden).labelled(labels))
    for drafts in without_side_lists({-1: cards, **found}).values():
        yield from drafts


def _unnumbered(node: JsonValue) -> JsonValue:
    """The list that {"0": …, "1": …} stands for."""
    is_list = isinstance(node, tuple) and all(key.isdigit() for key, _ in node)
    return [value for _, value in node] if isinstance(node, tuple) and is_list else node


def _are_words(keys: list[str]) -> bool:
    """Whether a map's keys are words, rather than identifiers or the names of fields."""
    words = sum(heading(key).field is Field.UNKNOWN and heading(key).number is None for key in keys)
    return words * 2 > len(keys) or (len(keys) == 1 and keys[0].isdigit())


def _are_records(pairs: Pairs) -> bool:
    """Whether the objects in a map have the same keys, which are then fields and never words."""
    keys = [{key for key, _ in value} for _, value in pairs[:20] if isinstance(value, tuple)]
    return len(keys) > 1 and len(set.intersection(*keys)) * 2 > max(map(len, keys))


def _details(pairs: Pairs, *, named: bool) -> dict[str, str]:
    details: dict[str, str] = {}
    for name, value in pairs:
        if isinstance(value, str):
            field = heading(name).field
            if field in LABEL_NAMES:
                details[LABEL_NAMES[field]] = value
            elif field is Field.NAME and named:
                details = {**group_labels(value), **details}
    return details


def _is_lines(node: JsonValue) -> bool:
    """Whether each item is a card in one string: ["cat: purr, whiskers, mouse", …]."""
    return isinstance(node, list) and bool(node) and all(_text(item).count(",") > 1 for item in node)


def _is_columns(pairs: Pairs) -> bool:
    """Whether each key is a column: {"word": [all the words], "taboo1": […], …}."""
    lengths = {len(value) if isinstance(value, list) else 0 for _, value in pairs}
    if len(lengths) > 1 or 0 in lengths or len(pairs) > _MOST_KEYS_ON_A_CARD:
        return False
    names = [name for name, _ in pairs]
    return is_header(names, at_top=False) or (
        is_header(names) and any(_holds_cards(value) for _, value in pairs)
    )
