import json

import pytest

from tests.support.decks import CARDS, HEADER, ROWS, cards, said

RECORDS = [{"word": word, "forbidden": forbidden} for word, forbidden in CARDS]
LINES = "".join(json.dumps(recording) + "\n" for recording in RECORDS)

SHAPES = {
    "records": RECORDS,
    "wrapped": {"name": "Samedi", "tags": ["a", "b"], "meta": {"by": "Léa"}, "data": {"cards": RECORDS}},
    "wrapped under a forbidding key": {"name": "Samedi", "taboo": RECORDS},
    "wrapped under words": {"title": "Samedi", "words": RECORDS},
    "map": dict(CARDS),
    "map with details": {"version": 2, "title": "Samedi", **dict(CARDS)},
    "wrapped map": {"version": 2, "words": dict(CARDS)},
    "map to text": {word: ", ".join(forbidden) for word, forbidden in CARDS},
    "map to objects": {word: {"taboo": forbidden, "points": 1} for word, forbidden in CARDS},
    "one-pair maps": [{word: forbidden} for word, forbidden in CARDS],
    "records by id": {f"c{number}": recording for number, recording in enumerate(RECORDS)},
    "unknown keys": [
        {"k": number, "sana": word, "kielletyt": many} for number, (word, many) in enumerate(CARDS)
    ],
    "the list is called words": [{"title": word, "words": forbidden} for word, forbidden in CARDS],
    "unknown key for a text list": [{"word": word, "clues": ", ".join(many)} for word, many in CARDS],
    "numbered keys": [dict(zip(HEADER[::-1], row[::-1], strict=True)) for row in ROWS],
    "numbered word keys": [
        dict(zip(["word", *(f"word{n}" for n in "12345")], row, strict=True)) for row in ROWS
    ],
    "forbidden objects": [
        {"word": word, "taboo": [{"id": 1, "text": one} for one in many]} for word, many in CARDS
    ],
    "rows": ROWS,
    "rows with a header": [HEADER, *ROWS],
    "pairs": CARDS,
    "columns": dict(zip(HEADER, zip(*ROWS, strict=True), strict=True)),
    "two parallel lists": {"words": [word for word, _ in CARDS], "forbidden": [many for _, many in CARDS]},
    "lines": {"cards": [f"{word}: {', '.join(forbidden)}" for word, forbidden in CARDS]},
    "packs": [RECORDS[:2], RECORDS[2:]],
    "a number as the word": [*RECORDS[:1], {**RECORDS[1], "word": 1515}, *RECORDS[2:]],
}
TEXTS = {
    **{name: json.dumps(shape) for name, shape in SHAPES.items()},
    "JSON lines": LINES,
    "JSON lines with comments": "// mes cartes\n" + LINES.replace("]}", "],} // ok"),
    "copied from a web page": json.dumps(RECORDS, indent=2).replace(" ", "\xa0"),
    "comments and trailing commas": "// mes cartes\n[\n" + LINES.replace("]}\n", ",]}, /* ok */\n") + "]",
}


@pytest.mark.parametrize("name", ["deck.json", "deck.txt"])
@pytest.mark.parametrize("shape", TEXTS)
def test_every_shape_reads_as_the_same_cards(read, shape, name):
    deck = read(TEXTS[shape], name)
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
    assert "not a single text" in refusal(
        '[{"word": {"fr": "chat", "en": "cat"}, "taboo": {"fr": ["poil"]}}]'
    )


def test_broken_json_is_located(refusal):
    assert "line 2, column 1" in refusal('[{"word": "a"}\n{"word": "b"}]', "deck.json")


def test_json_cut_anywhere_is_refused_as_cut_off(refusal):
    whole = json.dumps([{**recording, "level": None} for recording in RECORDS[:2]], indent=1)
    for end in range(1, len(whole)):
        assert "cut off" in refusal(whole[:end], "deck.json")
