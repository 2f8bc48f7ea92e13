"""The tools of the recipe for cards, in assets/source/cards."""

import sys
from collections import Counter

import pytest
from wordfreq import zipf_frequency

from assets.source.cards.__main__ import COMMON_ZIPF, main
from assets.source.cards.attack import Matcher
from assets.source.cards.shelf import COLOURS, Deck
from game.decks.packs import OUR_FOLDER
from tests.support.programs import need

DRAFT = """\
# animals
Zebra|stripe,horse,Africa,black,crossing|e
Owl|night,bird,wise,hoot,feather|e
Mole|dig,blind,hill,spy,skin|m
Swan|white,lake,neck,duckling,bird|h
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def run(step, deck, text=None):
        files = []
        if text is not None:
            (tmp_path / "input.txt").write_text(text, "utf-8")
            files = [str(tmp_path / "input.txt")]
        monkeypatch.setattr(sys, "argv", ["cards", "--decks", str(tmp_path), step, deck, *files])
        main()
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("language", "forbidden", "clue", "blocked"),
    [
        ("en", "Mouse", "cats chase mice", True),
        ("en", "Cat", "a catalogue", False),
        ("en", "Star Wars", "a shooting star", False),
        ("fr", "Blanc", "une robe blanche", True),
        ("fr", "Pomme de terre", "des pommes de terre", True),
    ],
)
def test_a_clue_is_matched_by_lemma(language, forbidden, clue, blocked):
    if language == "fr":
        need("hunspell")
    assert Matcher(language, [forbidden, clue]).blocks(forbidden, clue) is blocked


def test_a_draft_becomes_a_pack_with_equal_colours_and_no_word_of_another(run, tmp_path):
    run("apply", "en-zoo", DRAFT)
    assert Counter(card.colour for card in Deck(tmp_path, "en-zoo").cards.values()) == Counter(COLOURS)
    assert "REFUSED The owl: already in en-zoo" in run("apply", "en-woods", "# animals\nThe owl|a,b,c,d,e|e")


def test_a_blind_reader_gets_the_words_alone(run):
    run("apply", "en-zoo", DRAFT)
    assert sorted(run("words", "en-zoo").strip().split("|")) == ["Mole", "Owl", "Swan", "Zebra"]


def test_a_card_passes_by_blocking_three_clues_and_its_planted_copy_may_not(run):
    run("apply", "en-zoo", DRAFT)
    clues = """\
Zebra|it has stripes;like a horse;in Africa;Marty;savanna;a barcode
Owl|flies at night;a bird;Hedwig;big eyes;turns its head;barn
"""
    assert "2 attacks on 2 of 4 cards; 1 pass (50%); planted, 0 pass (0%)" in run("measure", "en-zoo", clues)


OWLS = """\
Owl|a night bird;Hedwig;big eyes;turns its head;it hoots;barn
Owl|the bird of the night;Harry Potter's Hedwig;round eyes;wise;hunts mice;it hoots
"""


def test_words_that_block_the_same_clues_of_several_readers_are_one_way(run):
    run("apply", "en-kids", "# animals\nOwl|night,bird,hoot|e")
    failing = run("ways", "en-kids", OWLS).splitlines()[0]
    assert failing == "Owl|Night,Bird,Hoot passes 0/2 <- bird:2 night:2; eyes:2; hedwig:2; hoots:2"
    run("apply", "en-kids", "Owl|eyes,hoot,night")
    assert run("ways", "en-kids", OWLS).startswith("en-kids: 2 attacks on 1 of 1 cards; 2 pass")


def test_the_order_follows_every_readers_likeliest_clues(run):
    run("apply", "en-kids", "# animals\nOwl|hoot,eyes,night|e")
    run("reorder", "en-kids", OWLS)
    assert "Owl|Night,Eyes,Hoot|e" in run("show", "en-kids")


def test_a_mistyped_pack_is_named(run):
    with pytest.raises(SystemExit, match=r"en-zo\.csv has no cards"):
        run("show", "en-zo")


@pytest.mark.parametrize("name", ["fr-kids", "en-kids"])
def test_children_know_the_forbidden_words(name):
    deck = Deck(OUR_FOLDER, name)
    rarest = [min(zipf_frequency(w, deck.language) for w in card.forbidden) for card in deck.cards.values()]
    assert sum(zipf >= COMMON_ZIPF for zipf in rarest) >= 0.95 * len(rarest)
