import pytest

from tests.support.decks import CARDS, cards, each, said

OBJECTS = each('  {{ word: "{word}", taboo: [{list}] }},\n', ", ", '"{}"')
ROWS = each('  ["{word}", {list}],\n', ", ", '"{}"')
SCRIPTS = {
    "objects": f"var deck = [\n{OBJECTS}];\n",
    "objects on several lines": f"const deck = [\n{OBJECTS}];\n".replace(", taboo", ",\n    taboo"),
    "rows": f"const DECK = [\n{ROWS}];\n",
    "single quotes": f"export default [\n{OBJECTS}]".replace("'", "\\'").replace('"', "'"),
    "no name": f"[\n{OBJECTS}]",
    "TypeScript": "import { a } from 'b';\ninterface Card {\n  word: string;\n}\n"
    f"export const cards: Card[] = [ // l'été\n{OBJECTS}  // {{ word: 'Non', taboo: ['a'] }},\n];\n",
    "inside a function, beside other lists": 'const teams = ["red", "blue"];\n'
    f"function start(n) {{\n  let score = {{ red: 0, blue: 0 }};\n"
    f"  const cards = [\n{OBJECTS}];\n  return cards[n];\n}}\n",
    "constructors": "const deck = [\n" + each('  new Card("{word}", [{list}]),\n', ", ", '"{}"') + "];",
    "Python dictionaries": "DECK = [  # it's ours\n"
    + each('    {{\n "word": "{word}",\n "forbidden": [{list}],\n "seen": False}},\n', ", ", '"{}"')
    + "]\n",
    "a type written out": f"const deck: {{ word: string; taboo: string[] }}[] = [\n{OBJECTS}];",
    "frozen": f"export const deck = Object.freeze([\n{OBJECTS}] as const);",
    "named arguments": "let deck = [\n"
    + each('  Card(word: "{word}", taboo: [{list}]),\n', ", ", '"{}"')
    + "]",
    "Python keywords": "DECK = [\n" + each('  Card(word="{word}", taboo=({list})),\n', ", ", '"{}"') + "]",
    "Python tuples": "DECK = [\n" + each('    ("{word}", ({list})),\n', ", ", '"{}"') + "]\n",
    "Python map": "DECK = {\n" + each('    "{word}": [{list}],\n', ", ", '"{}"') + "}\n",
}


@pytest.mark.parametrize("shape", SCRIPTS)
def test_every_script_reads_as_the_same_cards(read, shape):
    deck = read(SCRIPTS[shape], "deck.txt")
    assert (cards(deck), said(deck.warnings)) == (CARDS, [])
    assert {entry.theme for entry in deck.entries} == {None}


def test_a_script_with_more_brackets_than_any_deck_is_refused(refusal):
    assert "more than 100,000" in refusal("const deck = [" + "(" * 1_300_000, "deck.js")


def test_a_script_is_never_run(read, tmp_path):
    trace = tmp_path / "ran"
    assert cards(read(f"open({str(trace)!r}, 'w')\n{SCRIPTS['Python map']}", "deck.py")) == CARDS
    assert not trace.exists()


def test_a_list_that_cannot_be_read_is_named(read):
    deck = read(SCRIPTS["objects"] + 'var more = [{ word: "Chat" taboo: ["Poil"] }];\n')
    assert cards(deck) == CARDS
    assert said(deck.skipped) == [
        "row 7 is skipped: the list that starts here is cut off, or holds more than plain values"
    ]
