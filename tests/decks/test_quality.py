import dataclasses

import pygame.freetype
import pytest

from game.decks import quality, spelling
from game.decks.library import OUR_DECKS, DeckLibrary
from game.decks.quality import missing_characters, report
from game.decks.word_families import Relation, relation
from game.resources import fonts
from tests.support.decks import HEADER, ROWS, said, table


@pytest.mark.parametrize("name", OUR_DECKS)
def test_our_decks_are_faultless(tmp_path, name):
    assert said(report(DeckLibrary(tmp_path).load(name), ours=True).faults) == []


@pytest.mark.parametrize(
    ("word", "forbidden", "expected"),
    [
        ("Vélo", "VÉLO", Relation.SAME),
        ("Pomme de terre", "Terre", Relation.PART),
        ("Arc-en-ciel", "Ciel bleu", Relation.PART),
        ("Snowman", "Snow", Relation.PART),
        ("Parapluie", "Pluie", Relation.PART),
        ("Jardinier", "Jardin", Relation.DERIVED),
        ("Danseuse", "Danser", Relation.DERIVED),
        ("Jeu", "Jeux", Relation.DERIVED),
        ("Swimmer", "Swim", Relation.DERIVED),
        ("Baking", "Bake", Relation.DERIVED),
        ("Pomme de terre", "Robe de chambre", None),
        ("The Moon", "The Sun", None),
        ("Château", "Chat", None),
        ("Bateau", "Eau", None),
        ("Abandonner", "Donner", None),
        ("Train", "Rain", None),
        ("Carpet", "Car", None),
        ("Poisson", "Poison", None),
        ("Tache", "Tâche", None),
        ("Chemise", "Chemin", None),
    ],
)
def test_kinship(word, forbidden, expected):
    assert relation(word, forbidden) is expected


def test_faults_are_given_by_row(read):
    deck = read(
        "Mot;Interdits\nChat;Poil, poil, Chat\nChat;Os\nPorte-clés;Porte, Poche\nLaitier;Lait, Vache 🐄\n"
    )
    assert said(report(deck).faults) == [
        "row 3 is skipped: “Chat” repeats row 2",
        "row 2: “poil” is forbidden twice for “Chat”",
        "row 2: “Chat” is among its own forbidden words",
        "row 4: “Porte” and “Porte-clés” have a part in common",
        "row 5: “Lait” and “Laitier” share the same root",
        "row 5: the game’s fonts cannot show 🐄 (U+1F404)",
    ]


@pytest.mark.parametrize(("size", "uses", "remarks"), [(300, 6, 0), (300, 7, 1), (20, 20, 0)])
def test_a_forbidden_word_on_more_than_two_percent_is_only_a_remark(read, size, uses, remarks):
    rows = [[f"w{number}", "Eau" if number < uses else f"f{number}"] for number in range(size)]
    expected = "row 2: “eau” is forbidden on 7 cards out of 300, more than 2 %"
    found = report(read(table([HEADER, *rows])))
    assert not found.faults
    assert [remark for remark in said(found.remarks) if "%" in remark] == [expected] * remarks


def test_unequal_colours_are_only_a_remark(read):
    found = report(read("Mot;Interdit;Couleur\nChat;Poil;bleu\nChien;Os;bleu\nVache;Lait;rose\n"))
    assert not found.faults
    assert "The colours have different numbers of cards: bleu 2, rose 1." in said(found.remarks)


@pytest.mark.parametrize("name", ["fr", "fr-kids"])
def test_spelling_is_a_remark_for_people_and_a_fault_for_us(read, save, monkeypatch, name):
    if spelling.unknown_words(["mot"], "fr_FR") is None:
        pytest.skip("needs hunspell and its fr_FR dictionary")
    deck = read(table([*ROWS[:1], ["Éléfant", "Trompe d’Oriflax", "Aujourd’hui", "Oriflax", "Bar"]]))
    found = report(deck)
    assert not found.faults
    assert "row 2: “Éléfant” is not in the dictionary" in said(found.remarks)
    monkeypatch.setattr(quality, "OUR_FOLDER", save("Oriflax\n", "fr.words").parent)
    found = report(dataclasses.replace(deck, name=name), ours=True)
    assert said(found.faults) == ["row 2: “Éléfant” is not in the dictionary"]


def test_spelling_is_left_alone_in_other_languages_or_without_hunspell(read, monkeypatch):
    assert "not checked" in str(report(read("Żółw;Skorupa;Wolny;Jajko\n")).remarks[0])
    monkeypatch.setenv("PATH", "")
    assert "not checked" in str(report(read(table(ROWS))).remarks[0])


def test_greek_cyrillic_turkish_and_polish_have_a_font(read):
    assert missing_characters(read("Γάτα;Кошка;Ağaç İı;Żółw\n")) == []
    assert not fonts.covers(fonts.DISPLAY, "Кошка")
    assert fonts.undrawable("a猫é猫\0") == "猫\0"


def test_the_fallback_font_has_all_that_the_others_have():
    lacking = fonts.undrawable("".join(map(chr, [*range(0x20, 0x500), *range(0x1E00, 0x2300)])))
    for font in (fonts.DISPLAY, fonts.TEXT):
        assert not fonts.covers(font, lacking)
        assert not any(fonts.covers(font, character) for character in lacking)


@pytest.mark.parametrize("font", [fonts.DISPLAY, fonts.TEXT, fonts.FALLBACK])
def test_the_letters_that_are_taken_on_trust_are_in_every_font(font):
    pygame.freetype.init()
    assert None not in pygame.freetype.Font(font, 12).get_metrics(fonts.IN_EVERY_FONT)
