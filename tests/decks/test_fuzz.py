"""Whatever the bytes: a sound deck or a Problem."""

import json
import random
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.decks.loader import parse_deck
from game.text.messages import Problem
from tests.support.deck_shapes import JSON_SHAPES, TEXT_SHAPES
from tests.support.decks import HEADER, ROWS, ods, unzipped, xlsx, zipped

SPLINTERS = [
    text.encode() for text in (*'\n\r\t\0";,|:[]{}#- 19é\u200b\u0301', "\n\n", "Mot", "null", "\\ud800")
]


def assert_deck_or_problem(data):
    try:
        deck = parse_deck(data, Path("fuzz.txt"))
    except Problem as problem:
        assert "fuzz.txt" in str(problem.message)
        return
    assert len({entry.key for entry in deck.entries}) == len(deck.entries) == len(deck.locations) > 0
    for entry in deck.entries:
        assert len(entry.forbidden) <= 12
        for text in (entry.word, *entry.forbidden, entry.colour or "x", entry.theme or "x"):
            assert text and text == unicodedata.normalize("NFC", text).strip()
            assert not {unicodedata.category(character) for character in text} & {"Cc", "Cf", "Cs"}


def mutate(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 6)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 1, 5, 40, 400])
        data[start:end] = rng.choice([b"", rng.randbytes(1), data[start:end] * 2, *rng.sample(SPLINTERS, 3)])
    return bytes(data)


@pytest.mark.parametrize("seed", range(3))
def test_damaged_text(seed):
    rng = random.Random(seed)
    for text in [*TEXT_SHAPES.values(), *JSON_SHAPES.values()] * 4:
        encoding = rng.choice(["utf-8"] * 4 + ["cp1252", "utf-16"])
        assert_deck_or_problem(mutate(text.encode(encoding, errors="replace"), rng))


@pytest.mark.parametrize("seed", range(2))
def test_damaged_workbooks(seed):
    rng = random.Random(seed)
    for workbook in [xlsx(A=[HEADER, *ROWS]), ods(ROWS)] * 40:
        assert_deck_or_problem(mutate(workbook, rng))
        parts = unzipped(workbook)
        name = rng.choice([name for name in parts if "sheet1" in name or "content" in name or "book" in name])
        assert_deck_or_problem(zipped({**parts, name: mutate(parts[name], rng)}))


KEYS = st.sampled_from(
    ["word", "forbidden", "taboo1", "taboo2", "cards", "name", "level", "Chat", "a, b, c", ""]
)
TREES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=5) | KEYS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(TREES)
def test_any_json(tree):
    assert_deck_or_problem(json.dumps([tree]).encode())
