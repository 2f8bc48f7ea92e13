import pytest

from tests.support.decks import CARDS, HEADER, ROWS, cards, each, said, table

COLUMNS = [list(column) for column in zip(*ROWS, strict=True)]


def headed(header, separator=";"):
    return header + "\n" + table(ROWS, separator)


SHAPES = {
    "no header": table(ROWS),
    "commas": table([HEADER, *ROWS], ","),
    "tabs": table([HEADER, *ROWS], "\t"),
    "bars": table(ROWS, " | "),
    "spaces after commas": table([HEADER, *ROWS], ", "),
    "aligned with spaces": "".join("".join(f"{cell:20}" for cell in row) + "\n" for row in [HEADER, *ROWS]),
    "all quoted": table([[f'"{cell}"' for cell in row] for row in [HEADER, *ROWS]], ", "),
    "sep line": "sep=;\n" + table([HEADER, *ROWS]),
    "sep line with a rare separator": "sep=~\n" + table(ROWS, "~"),
    "title and empty rows": "Vacances, été;;\n;;;\n"
    + table([HEADER, ROWS[0], [], [" "], *ROWS[1:], [""] * 6]),
    "title without header": "Mes mots interdits\n" + table(ROWS),
    "details above": "Auteur;Léa\nExporté le;2024-05-01\n\n" + table(ROWS),
    "comments": "# pour samedi, au calme\n" + table(ROWS),
    "code fence": "```csv\n" + table([HEADER, *ROWS], ",") + "```\n",
    "English header": headed("WORD;taboo_1;taboo_2;taboo_3;taboo_4;taboo_5"),
    "camel case header": headed(";".join(["guessWord", *(f"forbiddenWord{n}" for n in range(1, 6))])),
    "ordinal header": headed(";".join(["Mot à faire deviner", *(f"{n}e mot interdit" for n in range(1, 6))])),
    "same heading five times": headed("Mot" + ";Interdit" * 5),
    "merged heading": headed("Mot;Mots interdits;;;;"),
    "short header": headed("word,taboo", ","),
    "two rows of headings": headed("Mot;Mots interdits;;;;\n;1;2;3;4;5"),
    "bare numbers as headings": headed("Mot;1;2;3;4;5"),
    "letters as headings": headed("Mot;A;B;C;D;E"),
    "too few headings": headed("Mot;Interdit 1;Interdit 2"),
    "Finnish header": headed(";".join(["Sana", *(f"Kielletty {n}" for n in range(1, 6))])),
    "headings that say nothing": headed(";".join(f"Column{n}" for n in range(1, 7))),
    "all called word": headed(";".join(["Mot", *(f"Mot {n}" for n in range(1, 6))])),
    "header repeated": table([HEADER, *ROWS[:2], HEADER, *ROWS[2:]]),
    "columns reversed": table([row[::-1] for row in [HEADER, *ROWS]]),
    "extra columns": "N°;Carte;Vu par;"
    + table([[*HEADER, "Notes"]])
    + each("{n};{n};Léa;{word};{list};ok\n", ";"),
    "unnamed index": table([["", *HEADER]], ",") + each("{n},{word},{list}\n", ","),
    "numbered": each("{n};{word};{list}\n", ";"),
    "numbered in the word's cell": each("{n}. {word};{list}\n", ";"),
    "identifiers and points": each("card-{n}7;{word};{list};{n}\n", ";"),
    "offset": each(";;{word};{list};\n", ";"),
    "one cell": "Mot;Interdits\n" + each("{word};{list}\n"),
    "one cell, no header": each("{word};{list}\n"),
    "one cell with bars": each("{word},{list}\n", "|"),
    "one cell with slashes": each("{word}\t{list}\n", " / "),
    "one cell with line breaks": "word,forbidden\n" + each('{word},"{list}"\n', "\n", "- {}"),
    "one cell with line breaks, no header": each('{word},"{list}"\n', "\n"),
    "one cell from Python": "word,taboo_words\n" + each('{word},"[{list}]"\n', ", ", "'{}'"),
    "one cell, unknown headings": "Sana;Kielletyt\n" + each("{word};{list}\n"),
    "taboo word is the word": "Taboo word;Forbidden words\n" + each("{word};{list}\n"),
    "a forbidden word a row": "Mot;Interdit\n" + table([word, one] for word, many in CARDS for one in many),
    "word on its first row only": each("{word};{list}\n", "\n;"),
    "whole rows quoted": each('"{word},{list}"\n', ","),
    "commas saved again with semicolons": each("{word},{list};;\n", ","),
    "a card a column": table([label, *column] for label, column in zip(HEADER, COLUMNS, strict=True)),
    "sheet to print": table(row[:2] for row in COLUMNS) + ";\n" + table(row[2:] for row in COLUMNS),
    "Markdown table": "# Cartes\n\n| Mot | Interdits |\n|:--|--:|\n" + each("| **{word}** | {list} |\n"),
    "colon": each("{word} : {list}\n"),
    "colon with details above": "Titre : Samedi\nAuteur : Léa\n\n" + each("{word}: {list}.\n"),
    "colon with empty lines": "Samedi\n\n" + each("{word}: {list}\n\n", "; "),
    "colon, through a spreadsheet": each('"{word} : {list}"\n', '";"'),
    "dash": each("{word} - {list}\n"),
    "dashes all along": each("{word} - {list}\n", " - "),
    "slashes all along": each("{word} / {list}\n", " / "),
    "colons all along": each("{word}:{list}\n", ":"),
    "arrow": each("{word} -> {list}\n"),
    "equals": each("{word}={list}\n", ","),
    "brackets": each("{word} ({list})\n"),
    "numbered lines": each("{n}) {word} : {list}\n"),
    "numbered with dashes": each("{n} - {word} - {list}\n"),
    "bulleted lines": "## Cartes\n" + each("- **{word}**: {list}\n"),
    "labelled in the line": each("{word} (interdits : {list})\n"),
    "both labelled in the line": each("Mot : {word} | Interdits : {list}\n"),
    "blocks": "Pour samedi\n\n" + each("{word}\n{list}\n\n", "\n"),
    "blocks with rules": each("{word}\n{list}\n---\n", "\n"),
    "underlined blocks": each("{word}\n=====\n{list}\n\n", "\n"),
    "numbered blocks": each("Carte {n}\n{word}\n{list}\n\n", "\n"),
    "two-line blocks": each("{word}\n{list}\n\n"),
    "two-line blocks, no gaps": each("{word}\n{list}\n"),
    "bullets": each("{word}:\n{list}\n", "\n", "• {}"),
    "indented": each("{word}\n{list}\n", "\n", "\t{}"),
    "nested bullets": each("- {word}\n{list}\n", "\n", "  - {}"),
    "numbers then bullets": each("{n}. {word}\n{list}\n", "\n", "- {}"),
    "Markdown headings": "# Cartes\n\n" + each("## {word}\n\n{list}\n\n", "\n", "* {}"),
    "Markdown headings over lists": each("### {word}\n{list}\n\n"),
    "copied from a web page": each("##\xa0{word}\n{list}\n\u200b\n", "\n", "-\xa0{}"),
    "form": each("Mot : {word}\nInterdits : {list}\n"),
    "form with card numbers": each("Carte {n}\nMot : {word}\nMots interdits : {list}\n\n"),
    "form with bullets": each("Word: {word}\nTaboo words:\n{list}\n\n", "\n", "- {}"),
    "word then label": each("{word}\nInterdits : {list}\n\n"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_reads_as_the_same_cards(read, shape):
    deck = read(SHAPES[shape], "deck.txt")
    assert (cards(deck), said(deck.warnings)) == (CARDS, [])


@pytest.mark.parametrize(
    "first",
    [
        "Mot;Lettre;Phrase;Dire;Terme;Parler",
        "Tabou;Interdit;Mot;Jeu;Secret;Sujet",
        "Feu rouge;Couleur;Interdit;Voiture;Stop;Vert",
        "Dictionnaire;Mot;Définition;Livre;Langue;Nom",
        "Bonnet;Taille;Formule 1;Laine;Tête;Hiver",
    ],
)
def test_a_first_card_about_words_is_not_a_header(read, first):
    assert [entry.word for entry in read(headed(first)).entries[:2]] == [first.split(";")[0], CARDS[0][0]]


@pytest.mark.parametrize("header", [[], [HEADER[:3]]])
def test_placeholder_cards_are_not_headings(read, header):
    rows = [[f"mot {number}", "interdit 1", "interdit 2"] for number in range(1, 5)]
    assert [entry.word for entry in read(table(header + rows)).entries] == [row[0] for row in rows]


def test_a_deck_about_colours_has_no_colour_column(read):
    deck = read("Rouge;sang;tomate\nBleu;ciel;mer\nVert;herbe;feuille\n")
    assert [entry.word for entry in deck.entries] == ["Rouge", "Bleu", "Vert"]


@pytest.mark.parametrize(
    "text",
    [
        "CHAT\nmiaou\npoil\nlait\nCHIEN\nos\nniche\npuce\nRAT\négout\npeste\nqueue\n",
        "CHAT : miaou poil lait\nCHIEN : os niche puce\n",
    ],
)
def test_capitals_or_spaces_may_be_the_only_structure(read, text):
    assert cards(read(text))[:2] == [("CHAT", ("miaou", "poil", "lait")), ("CHIEN", ("os", "niche", "puce"))]


def test_a_deck_of_years_is_not_numbered(read):
    deck = read("1515;Marignan;Roi\n1789;Bastille;Peuple\n1969;Lune;Fusée\n")
    assert [entry.word for entry in deck.entries] == ["1515", "1789", "1969"]


def test_punctuation_inside_words_is_kept(read):
    deck = read('Mot;Interdits\n"Veni, vidi; vici";César, AC/DC, 3.14\n33";"Le ""tour"""\n')
    assert cards(deck) == [("Veni, vidi; vici", ("César", "AC/DC", "3.14")), ('33"', ('Le "tour"',))]
    deck = read(
        "Rocky : le retour : boxe, film\nOui, chef : cuisine, ordre\n12:30 : midi, heure\nChat : poil\n"
    )
    assert [entry.word for entry in deck.entries] == ["Rocky : le retour", "Oui, chef", "12:30", "Chat"]


def test_a_stray_quote_does_not_swallow_the_next_rows(read):
    assert cards(read(table([HEADER, ['"' + ROWS[0][0], *ROWS[0][1:]], *ROWS[1:]]))) == CARDS


def test_many_cards_in_columns_need_no_headings(read):
    deck = read(table([[f"{row}{column}" for column in "abcdefghijkl"] for row in ("W", *"vwxyz")]))
    assert cards(deck)[-1] == ("Wl", ("vl", "wl", "xl", "yl", "zl"))
    assert str(deck.places[-1].describe()) == "row 1, column 12"


def test_tables_side_by_side(read):
    deck = read(table([[*HEADER, "", *HEADER], [*ROWS[0], "", *ROWS[2]], [*ROWS[1], "", *ROWS[3]]]))
    assert cards(deck) == CARDS


def test_labels_are_found_without_headings(read):
    deck = read(each("Loisirs;{word};{list};Facile;bleu\n", ";"))
    assert cards(deck) == CARDS
    assert {(entry.colour, entry.level, entry.theme) for entry in deck.entries} == {
        ("bleu", "easy", "Loisirs")
    }


@pytest.mark.parametrize(
    "text", ["Chat;Miaou", "Titre\n\nChat,Miaou", "Chat : Miaou", "Chat\nMiaou", "Mot,Interdit\nChat,Miaou"]
)
def test_one_card_with_one_forbidden_word(read, text):
    assert cards(read(text)) == [("Chat", ("Miaou",))]


def test_an_ambiguous_file_is_refused_with_the_reason(refusal):
    assert "nothing shows where a card ends" in refusal(each("{word}\n{list}\n", "\n"))
    assert "nothing shows where a card ends" in refusal("chat miaou poil lait\nchien os niche puce\n")
    assert "no heading says which" in refusal(
        table([f"{a}{b}" for b in "abcdefghijkl"] for a in "abcdefghijkl")
    )
    assert "no column holds the word" in refusal(table(row[1:] for row in [HEADER, *ROWS]))
