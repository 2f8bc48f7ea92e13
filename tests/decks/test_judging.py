"""A reading must account for its file: what is no deck is refused, and a doubt is said."""

import json
from pathlib import Path

import pytest

import game.decks
from tests.support.decks import CARDS, HEADER, ROWS, cards, each, said, table, xlsx

WORDS = [word for word, _ in CARDS] + ["Hamac", "Boussole"]
JUNK = {
    "JavaScript": 'function add(a, b) {\n  return a + b;\n}\nconst tints = ["red", "tan"];\nadd(1, 2);\n',
    "Python": 'import os\nimport sys\n\ndef main():\n    print("hi")\n    return 0\n',
    "shell": "#!/bin/sh\nset -e\ncd build\nmake all\necho done\n",
    "SQL": "SELECT name, age\nFROM people\nWHERE age > 3\nORDER BY name;\n",
    "CSS": "body {\n  color: red;\n  margin: 0;\n}\n\nh1 {\n  font-family: Arial, Helvetica, serif;\n}\n",
    "HTML": "<div>\n<h1>Hello</h1>\n<ul>\n<li>One</li>\n<li>Two</li>\n</ul>\n</div>\n",
    "INI": "[server]\nhost = localhost\nport = 8080\ndebug = true\nname = party\n",
    "YAML": "name: party\nversion: 1.0\nservices:\n  web:\n    image: nginx\n    ports:\n      - 80\n",
    "settings in JSON": '{"options": {"target": "es5", "lib": ["dom", "es6"], "fast": true}, "in": ["src"]}',
    "a letter": "Dear Sam,\n\nThanks for the evening, it was lovely.\nBring the dog, and the cake.\n\nAlex\n",
    "accounts": "date,amount,balance\n2024-01-01,3.5,10\n2024-01-02,4,14\n2024-01-03,1,15\n",
    "a script that is cut off": "const deck = [\n"
    + each("  {{word: `{word}`, taboo: [{list}]}},\n", ",", '"{}"'),
    "contacts": "Name,Town,Mail,Team\n"
    + "".join(f"{n},Nice,{n}@example.org,Red\n" for n in ("Al", "Bo", "Cy")),
    "subtitles": "".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\nHello\n\n" for n in range(1, 5)),
    "properties": each("card.{n}={word},{list}\n", ","),
    "a quiz": json.dumps([{"answer": word, "options": WORDS} for word in WORDS]),
    "a wiki's table": '{| class="wide"\n! Word !! Taboo\n' + each("|-\n| {word} || {list}\n") + "|}\n",
    "keys among the words": "".join(
        f"- sana: {n}a\n  ei:\n" + "".join(f"    - {n}{c}\n" for c in "bcdef") for n in "uvwxyz"
    ),
    "the same keys again and again": "".join(f"sana: mot{n}\nkielletty: autre\n" for n in range(20)),
}


@pytest.mark.parametrize("kind", JUNK)
def test_what_is_no_deck_is_refused(refusal, kind):
    refusal(JUNK[kind], "deck.txt")


def test_the_readers_own_source_is_no_deck(refusal):
    for source in Path(game.decks.__file__).parent.rglob("*.py"):
        if source.name != "template.py":  # It has three cards.
            refusal(source.read_bytes(), source.name)


def test_a_refusal_gives_the_cause_the_place_and_what_to_do(refusal):
    assert refusal(JUNK["INI"], "a.ini") == (
        "Cannot use “a.ini”: it holds numbers rather than cards (row 3: “port 8080”). Write one card per "
        "line, as “word: forbidden, forbidden”, or label the columns “Word” and “Forbidden”."
    )


def test_a_file_that_is_mostly_skipped_is_refused(refusal):
    rows = [[f"Carte {letter}", *"abcdefghijklm"] for letter in "ABCDEFGHIJ"]
    assert "10 of its 14 cards cannot be played (row 6" in refusal(table([HEADER, *ROWS, *rows]))


@pytest.mark.parametrize(
    "content",
    [
        each("{n}. **{word}**\n   - Interdits : {list}\n\n") + "Dites-moi si vous en voulez plus !\n",
        each("{word}: {list}\n") + "window.debug: true\n",
    ],
)
def test_a_stray_line_beside_the_cards_is_skipped_and_named(read, content):
    deck = read(content)
    assert (cards(deck), len(deck.skipped)) == (CARDS, 1)


def test_rows_that_are_numbered_and_still_empty_are_no_cards(read):
    deck = read(each("{n};{word};{list}\n", ";") + "".join(f"{n};;;;;;\n" for n in range(5, 20)))
    assert (cards(deck), deck.skipped) == (CARDS, ())


def test_a_card_that_forbids_its_own_word_is_still_a_deck(read):
    assert cards(read("Chat;Poil;Chat;Lait")) == [("Chat", ("Poil", "Chat", "Lait"))]


def test_a_deck_about_programming_is_a_deck(read):
    deck = read("C++;langage;objet;std\nNode.js;serveur;npm;script\n<div>;balise;bloc;page\nE=mc2;a;b;c\n")
    assert [entry.word for entry in deck.entries] == ["C++", "Node.js", "<div>", "E=mc2"]


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(WORDS),
        "\n\n".join(WORDS),
        "Semaine 3\n\n" + "\n".join(WORDS),
        "Mots\n" + "\n".join(WORDS),
        "".join(f"{number}. {word}\n" for number, word in enumerate(WORDS, 1)),
        "".join(f"- {word}\n" for word in WORDS),
        table([HEADER, *([word, "", ""] for word in WORDS)]),
        table([["Mot", "Thème"], *([word, "Été"] for word in WORDS)]),
        json.dumps(WORDS),
        json.dumps({"words": WORDS}),
        json.dumps([{"word": word} for word in WORDS]),
        f"export const words = {json.dumps(WORDS, ensure_ascii=False)};",
        xlsx(Lundi=[[word] for word in WORDS[:3]], Mardi=[[word] for word in WORDS[3:]]),
    ],
    ids=lambda _: "",
)
def test_a_bare_list_of_words_is_a_deck(read, content):
    deck = read(content)
    assert (cards(deck), deck.skipped) == ([(word, ()) for word in WORDS], ())
    assert str(deck.reading) == "Read as a list of words."


def test_a_long_list_on_one_line(read):
    words = [f"mot {letter}" for letter in "abcdefghijklmnopqrst"]
    assert cards(read(", ".join(words))) == [(word, ()) for word in words]


@pytest.mark.parametrize(
    ("content", "first", "doubt"),
    [
        ("Chat\nPoil\nLait\n", ("Chat", ()), "each word is a card"),
        ("Chat, Poil, Lait, Os\n", ("Chat", ("Poil", "Lait", "Os")), "could be a list of words"),
        (each("{word},{list},Loisir\n", ","), CARDS[0], "read as the theme"),
        (
            table([f"{a}{b}" for b in "abcdefghijk"] for a in "uvwxyz"),
            ("ua", ("va", "wa", "xa", "ya", "za")),
            "each column",
        ),
    ],
)
def test_of_two_sensible_readings_the_one_taken_is_said(read, content, first, doubt):
    deck = read(content)
    assert cards(deck)[0] == first
    assert [doubt in warning for warning in said(deck.warnings)] == [True]


def test_cards_with_nothing_between_them_are_a_list_and_the_doubt_is_said(read):
    deck = read(each("{word}\n{list}\n", "\n").replace("Plage", "Mer"))
    assert "put an empty line between the cards" in said(deck.warnings)[0]


def test_a_joined_emoji_stays_whole(read):
    family = "👨\u200d👩\u200d👧"
    assert cards(read(f"Famille {family};Pa\u200drent;{family}\n")) == [
        (f"Famille {family}", ("Parent", family))
    ]
