import json

import pytest

from tests.support.deck_shapes import JSON_SHAPES, LINES, RECORDS
from tests.support.decks import CARDS, cards, said


@pytest.mark.parametrize("name", ["deck.json", "deck.txt"])
@pytest.mark.parametrize("shape", JSON_SHAPES)
def test_every_shape_reads_as_the_same_cards(read, shape, name):
    deck = read(JSON_SHAPES[shape], name)
    assert (cards(deck), said(deck.warnings)) == (CARDS, [])
    assert {entry.theme for entry in deck.entries} == {None}


def test_words_that_look_like_keys_are_still_words(read):
    words = {"Mot": ["Lettre", "Dire"], "Interdit": ["Permis", "Loi"], "Date": ["Jour"], "Couleur": ["Rouge"]}
    assert cards(read(json.dumps(words))) == [(word, tuple(many)) for word, many in words.items()]


def test_groups_label_their_cards(read):
    tree = {"Loisirs": {"facile": RECORDS[:1], "hard": dict(CARDS[1:2])}, "Nature": {"rouge": RECORDS[2:]}}
    assert [(entry.theme, entry.level, entry.colour) for entry in read(json.dumps(tree)).entries[:3]] == [
        ("Loisirs", "easy", None),
        ("Loisirs", "hard", None),
        ("Nature", None, "rouge"),
    ]
    packs = [{"name": "Loisirs", "cards": RECORDS[:3]}, {"category": "Nature", "cards": RECORDS[3:]}]
    assert [entry.theme for entry in read(json.dumps(packs)).entries] == ["Loisirs"] * 3 + ["Nature"]


def test_bad_entries_are_named_by_number(read):
    deck = read(
        json.dumps(
            [RECORDS[0], {"word": "Seul"}, None, {"word": None, "forbidden": ["a"]}, {"forbidden": ["b"]}]
        )
    )
    assert said(deck.warnings) == [
        "entry 2 is skipped: “Seul” has no forbidden word",
        "entry 3 is skipped: this is not a card",
        "entry 4 is skipped: it has no word to guess",
        "entry 5 is skipped: it has no word to guess",
    ]


def test_a_repeated_key_is_reported_not_lost(read):
    deck = read('{"Chat": ["Miaou"], "Chat": ["Poil"]}')
    assert said(deck.warnings) == ["entry 2 is skipped: “Chat” repeats entry 1"]


def test_a_broken_line_costs_only_itself(read):
    deck = read(LINES.replace("\n", "\n{oups}\n", 1))
    assert (cards(deck), said(deck.warnings)) == (CARDS, ["entry 2 is skipped: this is not valid JSON"])


def test_json_that_is_something_else_is_refused(refusal):
    assert "no cards" in refusal('{"name": "app", "dependencies": {"left": "^1", "right": "^2"}}')
    assert "not one piece of text" in refusal(
        '[{"word": {"fr": "chat", "en": "cat"}, "taboo": {"fr": ["poil"]}}]'
    )


def test_broken_json_is_located(refusal):
    assert "line 2, column 1" in refusal('[{"word": "a"}\n{"word": "b"}]', "deck.json")


def test_json_cut_anywhere_is_refused_as_cut_off(refusal):
    whole = json.dumps([{**record, "level": None} for record in RECORDS[:2]], indent=1)
    for end in range(1, len(whole)):
        assert "cut off" in refusal(whole[:end], "deck.json")
