import pytest

from tests.support.deck_shapes import TEXT_SHAPES, headed
from tests.support.decks import CARDS, HEADER, ROWS, cards, each, said, table


@pytest.mark.parametrize("shape", TEXT_SHAPES)
def test_every_shape_reads_as_the_same_cards(read, shape):
    deck = read(TEXT_SHAPES[shape], "deck.txt")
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
    assert str(deck.locations[-1].describe()) == "row 1, column 12"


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
    "text", ["Chat;Miaou", "Titre\n\nChat,Miaou", "Chat : Miaou", "Mot,Interdit\nChat,Miaou"]
)
def test_one_card_with_one_forbidden_word(read, text):
    assert cards(read(text)) == [("Chat", ("Miaou",))]


def test_an_ambiguous_file_is_refused_with_the_reason(refusal):
    assert "sentences" in refusal("chat miaou poil lait souris griffe\nchien os niche puce laisse patte\n")
    assert "no heading says which" in refusal(
        table([f"{a}{b}" for b in "abcdefghijklmno"] for a in "abcdefghijklmno")
    )
    assert "no column holds the word" in refusal(table(row[1:] for row in [HEADER, *ROWS]))


@pytest.mark.parametrize("link", [": ", ";", "-"])
def test_lists_joined_by_hyphens(read, link):
    deck = read(f"Chat{link}poil-lait-souris\nChien{link}os-niche-puce\n")
    assert cards(deck) == [("Chat", ("poil", "lait", "souris")), ("Chien", ("os", "niche", "puce"))]


def test_one_word_with_hyphens_is_no_list(read):
    assert cards(read("Pluie: arc-en-ciel\nChat: poil\n"))[0] == ("Pluie", ("arc-en-ciel",))


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_teachers_list_may_change_its_style_from_line_to_line(read, gap):
    parts = (
        "airport : plane, fly\nticket\njourney\n",
        "key (door, lock)\npillow\ntowel\n",
        "beach - mots interdits : sand, sea\ntent - mots interdits : camping, sleep\nmap\n",
    )
    found = dict(cards(read(gap.join(parts), "list.txt")))
    assert list(found) == ["airport", "ticket", "journey", "key", "pillow", "towel", "beach", "tent", "map"]
    assert [found[word] for word in ("key", "beach", "map")] == [("door", "lock"), ("sand", "sea"), ()]


@pytest.mark.parametrize("forbidden", ["", ": one, two"])
def test_the_titles_of_a_lists_sections_are_not_cards(read, forbidden):
    hotel, holiday = ([f"{kind} {letter}" for letter in "abcdefghijklmn"] for kind in ("room", "trip"))
    lines = ["At the hotel:", *hotel, "", "On holiday :", holiday[0] + forbidden, *holiday[1:]]
    assert [word for word, _ in cards(read("\n".join(lines), "list.txt"))] == hotel + holiday
