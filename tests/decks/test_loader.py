import json
import random
import subprocess
import sys
import unicodedata

import pytest

from game.decks.library import OUR_FOLDER
from game.decks.loader import read_deck
from game.text.messages import Problem
from tests.support import foreign_decks
from tests.support.decks import CARDS, HEADER, ROWS, cards, each, said, table

TEXT = table([HEADER, *ROWS])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
def test_french_in_every_encoding(read, encoding, line_end):
    assert cards(read(TEXT.replace("\n", line_end).encode(encoding))) == CARDS


@pytest.mark.parametrize(
    ("encoding", "language"),
    [
        *((encoding, "GERMAN") for encoding in ("cp1252", "mac_roman", "cp850")),
        *((encoding, language) for encoding in ("cp1250", "iso8859_2") for language in ("POLISH", "CZECH")),
        *((encoding, "RUSSIAN") for encoding in ("cp1251", "koi8_r", "cp866", "utf-16-le")),
        ("cp1254", "TURKISH"),
        ("cp1253", "GREEK"),
        ("shift_jis", "JAPANESE"),
        ("euc_jp", "JAPANESE"),
    ],
)
def test_six_cards_are_enough_to_tell_the_code_page(read, encoding, language):
    text = getattr(foreign_decks, language)
    assert table([word, *forbidden] for word, forbidden in cards(read(text.encode(encoding)))) == text


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("seed", range(5))
def test_thirty_french_cards_in_an_old_code_page(read, encoding, seed):
    entries = random.Random(seed).sample(read_deck(OUR_FOLDER / "fr.csv").entries, 30)
    data = table([entry.word, *entry.forbidden] for entry in entries).encode(encoding, errors="ignore")
    assert table([word, *forbidden] for word, forbidden in cards(read(data))) == data.decode(encoding)


@pytest.mark.parametrize(
    "line", ["Père;Mère", "Crêpe;poêle;pâte;œuf", "Aujourd’hui;Hier", "Piñata;Fête;Œuf", "Straße;Brücke;Käse"]
)
def test_a_single_card_in_windows_1252(read, line):
    word, *forbidden = line.split(";")
    assert cards(read(f"{line}\n".encode("cp1252"))) == [(word, tuple(forbidden))]


def test_text_that_went_through_two_editors(read):
    assert cards(read(unicodedata.normalize("NFD", TEXT))) == CARDS
    assert cards(read(TEXT.encode().decode("cp1252"))) == CARDS
    assert cards(read(table(ROWS[:3]).encode() + table(ROWS[3:]).encode("cp1252"))) == CARDS


def test_a_line_from_an_old_editor_does_not_spoil_a_long_utf_8_deck(read):
    ours = cards(read_deck(OUR_FOLDER / "fr.csv"))[:200]
    data = table([word, *forbidden] for word, forbidden in ours).encode() + "Pépé;Mémé\n".encode("cp1252")
    deck = read(data)
    assert cards(deck)[:200] == ours
    assert said(deck.warnings) == [
        "row 201: it is not in UTF-8 like the rest of the file: check the accents from here on"
    ]


def test_bullets_in_mac_roman_are_not_russian(read):
    assert cards(read(each("{word}\n{list}\n\n", "\n", "• {}").encode("mac_roman"))) == CARDS


def test_nothing_invisible_reaches_an_entry(read):
    word = " \x1b[31mPè\u200bre\x1b[0m\xa0\n No\xade\u200d\u0308l\x00\u202e\ud83d\ufe0f"
    deck = read(json.dumps([{"word": word, "forbidden": ["\u200b", "Hot\x07te"], "theme": "\u2060"}]))
    assert cards(deck) == [("Père Noël", ("Hotte",))]
    assert deck.entries[0].theme is None


def test_bad_rows_are_named_and_the_rest_plays(read):
    rows = [
        ["mot", "interdits"],
        ["Chat", '"Miaou\nPoil"'],
        ["Seul", ""],
        ["", "Orphelin, Perdu"],
        [],
        ["CHAT", "Souris"],
        ["Treize", ",".join("abcdefghijklm")],
        ["Douze", ",".join("abcdefghijkl")],
        ["m" * 61, "a"],
        ["Long", "i" * 41],
        ["m" * 60, "i" * 40],
    ]
    deck = read(table(rows))
    assert [entry.word for entry in deck.entries] == ["Chat", "Douze", "m" * 60]
    assert said(deck.skipped) == [
        "row 3 is skipped: “Seul” has no forbidden word",
        "row 4 is skipped: it has no word to guess",
        "row 6 is skipped: “CHAT” repeats row 2",
        "row 7 is skipped: “Treize” has more than 12 forbidden words",
        f"row 9 is skipped: “{'m' * 29}…” is longer than 60 characters",
        f"row 10 is skipped: “{'i' * 29}…” is longer than 40 characters",
    ]


@pytest.mark.parametrize(
    "written",
    [
        ("Facile", "MOYEN.", "très difficile"),
        ("1", "2", "3"),
        ("1", "3", "5"),
        ("0", "1", "2"),
        ("★", "★★", "★★★"),
    ],
)
def test_levels_get_the_games_names(read, written):
    rows = [[word, "x", level, "Bleu Roi", "À table"] for word, level in zip("abc", written, strict=True)]
    deck = read(table([["Mot", "Interdit", "Difficulté", "Couleur", "Catégorie"], *rows]))
    assert [entry.level for entry in deck.entries] == ["easy", "medium", "hard"]
    assert (deck.entries[0].colour, deck.entries[0].theme) == ("Bleu Roi", "À table")


def test_an_unknown_level_is_reported_once_and_plays(read):
    deck = read("Mot;Interdit;Niveau\nChat;Miaou;CE2\nChien;Os;CE2\n")
    assert [entry.level for entry in deck.entries] == [None, None]
    assert said(deck.warnings) == ["row 2: the level “CE2” is not easy, medium or hard"]


def test_a_last_row_that_stops_short_is_pointed_out(read):
    assert said(read(TEXT[:-15]).warnings) == [
        "row 5: the file ends in the middle of this row, and may be cut off"
    ]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (table([HEADER]), "no cards"),
        ("[]", "no cards"),
        ("Mot;Interdit\n;Seul\n", "row 2"),
        (bytes(range(256)) * 8, "not a kind of file"),
        (bytes(500), "not a kind of file"),
        (b"%PDF-1.4\na,b,c\n", "not a kind of file"),
        ("<!DOCTYPE html>\n<p>a, b, c</p>", "not a kind of file"),
        (TEXT + 'Chat;"Miaou, Po', "cut off"),
        (TEXT.encode()[:-4], "cut off"),
        (TEXT.encode("utf-16")[:-1], "cut off"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.islower() and len(value) < 20 else "",
)
def test_unusable_files_are_refused_by_name(refusal, content, reason):
    assert reason in refusal(content)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(Problem, match="no such file"):
        read_deck(tmp_path / "gone.csv")
    with pytest.raises(Problem, match="folder"):
        read_deck(tmp_path)


def test_limits(read, refusal):
    assert "20 MB" in refusal(b"a;b\n" + b" " * 20 * 1024 * 1024)
    assert "100,000" in refusal("".join(f"w{number};a\n" for number in range(100_001)))
    assert "100,000" in refusal(json.dumps({f"w{number}": ["a"] for number in range(100_100)}))
    assert "16,384" in refusal("a;" * 20_000)
    assert "1,200,000" in refusal("a;b" + "\n" * 1_200_001)
    assert cards(read('{"a":' * 30 + '{"Chat":["Miaou"]}' + "}" * 30)) == [("Chat", ("Miaou",))]
    assert "32 levels" in refusal('{"a":' * 31 + '{"Chat":["Miaou"]}' + "}" * 31)
    assert "32 levels" in refusal("[" * 100_000)


def test_the_largest_deck_is_read(read):
    assert (
        len(read("Titre\nMot;Interdit\n" + "".join(f"w{n};a\n" for n in range(100_000))).entries) == 100_000
    )


def test_a_plain_deck_loads_no_heavy_library(save):
    script = (
        "import sys, pathlib, game.decks.loader as loader; loader.read_deck(pathlib.Path(sys.argv[1]));"
        "sys.exit(bool({'pygame', 'python_calamine', 'xlsxwriter'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script, save(TEXT)], check=False).returncode == 0
