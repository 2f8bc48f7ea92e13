import codecs
import json
import subprocess

import openpyxl
import pytest

from game import cli
from game.commands import deck as command
from game.decks.library import DeckLibrary
from game.text.messages import Problem
from game.text.translator import Translator
from tests.support import programs
from tests.support.decks import ROWS, table

ENGLISH, FRENCH = Translator("en"), Translator("fr")


@pytest.fixture
def library(tmp_path):
    return DeckLibrary(tmp_path / "data")


def test_every_verb_works_from_the_command_line(tmp_path, monkeypatch, capsys):
    def run(*words):
        assert cli.main(["deck", *words, "--data-dir", "data", "--lang", "en"]) == 0
        return capsys.readouterr().out

    monkeypatch.chdir(tmp_path)
    run("new", "party.csv")
    run("add", "party.csv")
    listed = {"name": "party", "title": "party", "language": None, "cards": 3, "built_in": False}
    assert json.loads(run("list", "--json"))["decks"][-1] == listed
    assert "fr-kids" in run("list")
    assert len(json.loads(run("show", "party", "--json"))["entries"]) == 3
    assert "no problems" in run("check", "party")
    run("print", "party")
    run("print", "party", "other.pdf")
    assert sorted(path.name for path in tmp_path.glob("*.pdf")) == ["other.pdf", "party.pdf"]


def test_show_prints_json_alone_and_warns_beside_it(library, save, capsys):
    file = save("Mot;Interdits;Niveau\nChat;Miaou, 猫;facile\nSeul;;\n")
    assert command.show(library, str(file), True, ENGLISH) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out) == {
        "entries": [
            {"word": "Chat", "forbidden": ["Miaou", "猫"], "colour": None, "level": "easy", "theme": None}
        ]
    }
    assert printed.err.splitlines() == [
        "deck, row 3 is skipped: “Seul” has no forbidden word",
        "deck, row 2: the game’s fonts cannot show 猫 (U+732B)",
    ]


def test_show_for_people(library, save, capsys):
    command.show(library, str(save("Mot;Interdits;Thème\nChat;Miaou, Poil;Animaux\n")), False, FRENCH)
    assert capsys.readouterr().out == "Chat: Miaou, Poil  [Animaux]\n1 carte\n"


def test_check_exits_1_on_a_fault(library, save, capsys):
    assert command.check(library, str(save(table(ROWS))), ENGLISH) == 0
    assert capsys.readouterr().out.endswith("deck: 4 cards, no problems.\n")
    assert command.check(library, str(save(table([*ROWS, ["Seul"]]))), FRENCH) == 1
    assert "ligne 5 ignorée" in capsys.readouterr().out


def test_add_shows_what_it_read_and_the_name_in_the_list(library, save, capsys):
    rows = [*ROWS, ["Seul"], ["Chat", "Poil"], ["Chien", "Os"]]
    assert command.add(library, save(table(rows), "fr.csv"), ENGLISH) == 0
    printed = capsys.readouterr()
    assert printed.out.splitlines() == [
        "Read as a table.",
        *(f"  {word}: {', '.join(forbidden)}" for word, *forbidden in ROWS),
        "  Chat: Poil",
        "  … and 1 more card",
        "1 row was skipped.",
        "“fr 2” is in the list of decks, with 6 cards.",
    ]
    assert printed.err == "fr 2, row 5 is skipped: “Seul” has no forbidden word\n"


def test_list_has_ours_then_peoples_even_if_unreadable(library, save, capsys):
    library.add(save(table(ROWS), "samedi.csv"))
    (library.folder / "vide.txt").touch()
    assert command.list_decks(library, True, ENGLISH) == 0
    printed = capsys.readouterr()
    first, *_, own, empty = json.loads(printed.out)["decks"]
    assert (first["name"], first["language"], first["built_in"]) == ("fr", "fr", True)
    assert first["cards"] == len(library.load("fr").entries)
    assert own == {"name": "samedi", "title": "samedi", "language": None, "cards": 4, "built_in": False}
    assert (empty["cards"], printed.err) == (0, "Cannot use “vide.txt”: it is empty.\n")


def test_print_writes_twelve_cards_a_page_and_never_overwrites(library, save, tmp_path):
    rows = [*ROWS, ["Кошка", "Żółw"], *([f"Carte {letter}", "<b"] for letter in "ABCDEFGH")]
    deck, file = str(save(table([["Mot", *["Interdit"] * 5], *rows]))), tmp_path / "a.pdf"
    assert command.print_cards(library, deck, file, ENGLISH) == 0
    with pytest.raises(Problem, match="exists already"):
        command.print_cards(library, deck, file, ENGLISH)
    with pytest.raises(Problem, match="must end in"):
        command.print_cards(library, deck, tmp_path / "a.csv", ENGLISH)
    text = subprocess.check_output([programs.need("pdftotext"), "-raw", file, "-"], encoding="utf-8")
    first, second, _ = (" ".join(page.split()) for page in text.split("\f"))
    assert all(" ".join(row) in first for row in rows[:5])
    assert second == "Carte H <b deck, page 2 of 2"


@pytest.mark.parametrize("tr", [ENGLISH, FRENCH])
@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".txt", ".json", ".xlsx"])
def test_a_template_reads_back_without_a_fault(library, tmp_path, tr, suffix):
    file = tmp_path / "new" / f"mine{suffix}"
    assert command.new(file, tr) == 0
    entries = library.load(str(file)).entries
    assert [len(entry.forbidden) for entry in entries] == [5, 5, 5]
    assert suffix == ".txt" or [entry.level for entry in entries] == ["easy", "medium", "hard"]
    assert command.check(library, str(file), tr) == 0


def test_templates_suit_a_french_excel(tmp_path):
    command.new(tmp_path / "a.csv", FRENCH)
    data = (tmp_path / "a.csv").read_bytes()
    assert data.startswith(codecs.BOM_UTF8 + b"Mot;Interdit 1;")
    assert "Thème\r\nCrêpe;".encode() in data
    command.new(tmp_path / "a.xlsx", FRENCH)
    assert openpyxl.load_workbook(tmp_path / "a.xlsx").active["A2"].value == "Crêpe"


def test_new_never_overwrites_nor_mislabels(save, tmp_path):
    file = save("precious")
    with pytest.raises(Problem, match="exists already"):
        command.new(file, ENGLISH)
    assert file.read_text() == "precious"
    with pytest.raises(Problem, match="a template is"):
        command.new(tmp_path / "a.pdf", ENGLISH)
    with pytest.raises(Problem, match="Cannot write"):
        command.new(file / "a.csv", ENGLISH)
