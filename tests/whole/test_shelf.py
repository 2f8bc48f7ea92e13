"""Choosing packs, and people's own decks and boards, through the real loop."""

import os
import sys

import pytest

from game.decks.packs import PACKS, read_pack
from game.rules.house_rules import HouseRule
from game.setup import card_advice
from tests.support.game import ENTER, ESCAPE, PASS, deck_file
from tests.support.tours.shelf import drop, miss_words, open_shelf, wait_for_work

FAMILY = [f"{word}, Noël, Cousins, Photo" for word in ("Mamie Jo", "Tonton Luc", "Le chalet", "La 4L")]
WORDS = {card.partition(",")[0] for card in FAMILY}


def words_of(*packs):
    return {entry.word for name in packs for entry in read_pack(PACKS[name]).entries}


def start(game):
    while game.scene != "setup":
        game.key(ESCAPE)
    game.choose("start")


def dealt(game, count):
    game.start_turn()
    game.file(*[PASS] * (count - 1))
    return game.events("card")[-count:]


def in_match(game):
    return {entry.word for entry in game.table.match.setup.entries}


@pytest.fixture
def shelf(launch):
    game = launch()
    open_shelf(game)
    return game


def add(game, *cards, answer="Play this deck"):
    drop(game, deck_file(game.folder, *cards))
    game.choose(answer)
    game.choose("My decks")
    game.wait(0.5)


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """What the desktop was asked to open."""
    paths = []
    monkeypatch.setattr("game.scenes.cards.author_tools.open_on_desktop", lambda p: not paths.append(p))
    return paths


# Packs


def test_a_new_player_gets_the_base_and_the_general_packs(shelf):
    start(shelf)
    assert in_match(shelf) == words_of("en", "en-today", "en-screens", "en-stars")
    assert {entry.colour for entry in shelf.table.match.setup.entries[:300]} == {"blue"}


@pytest.mark.parametrize("flags", [(), ("--deck", "en")])
def test_quick_and_the_bases_name_mean_the_base_alone(launch, flags):
    assert in_match(launch("--quick", *flags)) == words_of("en")


def test_the_shelf_counts_each_packs_unseen_cards(launch):
    dealt(launch("--quick", "--deck", "en-kids"), 3)
    game = launch()
    game.choose("New match", "Cards")
    game.wait(0.25)
    assert game.reads(f"{len(words_of('en-kids')) - 3} unseen")


def test_a_ticked_pack_is_remembered_and_the_last_one_stays(shelf, launch):
    shelf.choose("Grown-ups", "The classics", "Today", "Screens", "Stars", "Grown-ups")
    assert shelf.reads("Tick another deck first")
    game = launch()
    game.choose("Play", "start")
    assert in_match(game) == words_of("en-adults")


def test_a_child_at_the_adults_table_gets_the_childrens_pack(launch):
    players = ("--player", "0:Zoé:child", "--player", "0:Max")
    game = launch("--quick", "--deck", "fr-adults", *players)
    assert {card["word"] for card in dealt(game, 8)} <= words_of("fr-kids")
    assert all(entry.adults_only for entry in game.table.match.setup.entries)


def test_a_table_with_only_its_own_decks_takes_no_childrens_pack(launch, tmp_path):
    game = launch("--quick", "--deck", deck_file(tmp_path, *FAMILY))
    assert game.table.match.setup.extras.children == ()


@pytest.mark.parametrize("month", [6, 12])
def test_christmas_offers_itself_in_december(launch, monkeypatch, month):
    class Day(card_advice.date):
        @classmethod
        def today(cls):
            return cls(2030, month, 10)

    monkeypatch.setattr(card_advice, "date", Day)
    game = launch()
    open_shelf(game)
    assert game.reads("In season!") == game.reads("It’s December") == (month == 12)
    game.choose("Christmas")
    assert game.reads("1,568 cards") and not game.reads("It’s December")


def test_an_older_deck_with_a_packs_name_stays_chosen(shelf, launch):
    shelf.choose("Kids", "The classics", "Today", "Screens", "Stars")
    (shelf.data / "decks").mkdir()
    deck_file(shelf.data / "decks", *FAMILY, name="en-kids.csv")
    game = launch()
    open_shelf(game)
    game.choose("packs-en", "Kids")
    start(game)
    assert in_match(game) == WORDS | words_of("en-kids")


def test_none_then_one_theme(shelf):
    shelf.choose("Themes and levels", "Untick all", "Animals")
    start(shelf)
    assert {entry.theme for entry in shelf.table.match.setup.entries} == {"animals"}


def test_leaving_with_no_theme_brings_them_all_back(shelf):
    shelf.choose("Themes and levels", "Untick all", "Done")
    assert len(shelf.app.next_match.pool.entries) == 1508 and "all themes" in shelf.notices


# A dropped file


def test_a_dropped_file_is_shown_and_added_only_on_a_yes(shelf):
    drop(shelf, deck_file(shelf.folder, *FAMILY, FAMILY[0]))
    for words in ("Mamie Jo", "Cousins", "4 cards · 1 skipped", "row 5"):
        assert shelf.reads(words), [text.text for text in shelf.drawn_texts()]
    shelf.key(ESCAPE)
    assert not (shelf.data / "decks").exists() and shelf.app.next_match.choices.decks == ()
    drop(shelf, shelf.folder / "family.csv")
    shelf.key(ENTER)
    start(shelf)
    assert in_match(shelf) == WORDS


def test_a_file_dropped_in_a_turn_hides_the_card_and_the_turn_goes_on(launch, tmp_path):
    game = launch("--quick")
    game.start_turn()
    drop(game, deck_file(tmp_path, *FAMILY))
    assert game.scene == "preview" and not game.reads(game.hand.word)
    game.key(ENTER, ENTER)
    game.wait_for_card()


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the system says where the downloads are.")
def test_a_downloaded_file_can_be_picked(shelf, tmp_path, monkeypatch):
    (tmp_path / "Downloads").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    os.utime(deck_file(tmp_path / "Downloads", "Old, a, b", name="old.csv"), (0, 0))
    deck_file(tmp_path / "Downloads", *FAMILY)
    shelf.choose("My decks", "Add a file")
    shelf.key(ENTER, ENTER)
    assert shelf.app.next_match.choices.decks == ("family",)


# Small decks


@pytest.mark.parametrize(
    ("mix", "own"), [("Mine first", [0, 1, 2, 3]), ("One card in three", [2, 5, 8, 11]), ("Shuffled in", [])]
)
def test_when_ones_own_cards_come(shelf, mix, own):
    add(shelf, *FAMILY, answer="Mix with built-ins")
    shelf.choose(mix)
    assert shelf.reads("rarely come up") == (not own)
    start(shelf)
    assert [n for n, card in enumerate(dealt(shelf, 15)) if card["word"] in WORDS] == own


def test_ones_own_version_of_a_word_wins(shelf):
    add(shelf, "pizza, Luigi, Friday", "Mamie Jo, Tarte, Tricot", answer="Mix with built-ins")
    assert shelf.reads("1 of your words is also in a built-in deck") and shelf.reads("1,509 cards")
    start(shelf)
    pizzas = [entry for entry in shelf.table.match.setup.entries if entry.key == "pizza"]
    assert [entry.forbidden for entry in pizzas] == [("Luigi", "Friday")]


def test_a_deck_that_will_repeat_says_so_until_ours_are_added(shelf):
    add(shelf, *FAMILY)
    assert shelf.reads("some will repeat")
    shelf.choose("Add built-in cards")
    assert shelf.reads("1,512 cards") and not shelf.reads("will repeat")


def test_with_two_cards_the_gentle_finish_is_offered(shelf):
    add(shelf, *FAMILY[:2])
    assert shelf.reads("no pawn can leave a blue space")
    shelf.choose("Gentle finish")
    assert HouseRule.GENTLE_FINISH in shelf.app.next_match.choices.house_rules
    assert not shelf.reads("no pawn can leave")


@pytest.mark.parametrize(("view", "extra"), [("shared", set()), ("window", set()), ("phone", {"寿司"})])
def test_a_card_that_the_tv_cannot_draw_is_dealt_to_phones_alone(launch, tmp_path, view, extra):
    deck = deck_file(tmp_path, *FAMILY, "寿司, 魚, 米, 日本", "Sushi 寿, Riz, Poisson, Japon")
    game = launch("--quick", "--deck", deck, "--card-view", view)
    assert in_match(game) == WORDS | {"Sushi 寿"} | extra


def test_a_deck_that_the_tv_cannot_draw_at_all_says_what_to_do(launch, tmp_path):
    game = launch("--quick", "--deck", deck_file(tmp_path, "寿司, 魚, 米", "電車, 駅, 線路"))
    assert game.scene == "setup" and "Use phones instead" in game.notices


# A deck's author


def test_a_new_deck_is_edited_checked_printed_renamed_and_removed(shelf, opened):
    shelf.choose("My decks", "New deck", "Edit", "Back")
    assert opened == [shelf.data / "decks" / "My deck.xlsx"] and shelf.reads("Pancake")
    opened[0].write_text("Chalet;Bois;Bois\nLuge;Neige;Pente\n")
    shelf.wait(1.5)
    assert shelf.reads("Chalet")
    shelf.choose("Check")
    wait_for_work(shelf)
    assert shelf.reads("1 problem") and shelf.reads("forbidden twice")
    for _ in range(2):
        shelf.choose("Back", "Print")
        wait_for_work(shelf)
    assert [path.name for path in opened[1:]] == ["My deck.pdf", "My deck 2.pdf"]
    assert opened[1].read_bytes().startswith(b"%PDF")
    shelf.choose("Back", "Back", "My deck", ("My deck", "look"), "Rename")
    shelf.type("s")
    shelf.key(ENTER)
    assert shelf.app.store.choices.value.decks[-1] == "My decks"
    shelf.choose("Remove", "Remove")
    assert shelf.scene == "cards" and shelf.reads("1,508 cards")
    assert "Chalet" in (shelf.data / "removed" / "My decks.xlsx").read_text()


def test_a_file_put_in_the_folder_is_listed_with_no_question(shelf, opened):
    shelf.choose("My decks", "Open the folder", "Back")
    deck_file(opened[0], *FAMILY)
    (opened[0] / "junk.txt").write_bytes(bytes(range(256)))
    shelf.wait(1.5)
    assert shelf.scene == "cards" and shelf.reads("4 unseen") and shelf.reads("Unreadable")


def test_our_packs_can_be_browsed_but_not_changed(shelf):
    shelf.choose(("en-stars", "look"), "Page")
    assert shelf.reads(read_pack(PACKS["en-stars"]).entries[3].word)
    assert not {"Edit", "Rename", "Remove"} & {str(item.label) for item in shelf.top.items()}


def test_a_new_board_is_checked_chosen_and_removed(shelf, opened):
    shelf.choose("My decks", "My boards", "New board", "Edit", "Back")
    good = opened[0].read_text("utf-8")
    opened[0].write_text(good.replace("polyline", "polygon"), "utf-8")
    shelf.choose("Check")
    assert shelf.reads("still cannot be played") and shelf.reads("My board.tmx")
    opened[0].write_text(good, "utf-8")
    shelf.choose("Check", "Back", "Play on it")
    assert shelf.app.next_match.choices.board == "My board"
    shelf.choose("My board", "Remove", "Remove")
    assert shelf.app.next_match.choices.board == "classic"
    assert (shelf.data / "removed" / "My board" / "My board.tmx").exists()


# A teacher


def test_a_bare_word_borrows_our_forbidden_words(launch, tmp_path):
    deck = deck_file(tmp_path, "pizza", "Zorglub", "the giraffe", name="words.txt")
    ours = {entry.key: list(entry.forbidden) for entry in read_pack(PACKS["en"]).entries}
    game = launch("--quick", "--lang", "fr", "--deck", deck)
    assert {card["word"]: card["forbidden"] for card in dealt(game, 3)} == {
        "pizza": ours["pizza"],
        "Zorglub": [],
        "the giraffe": ours["giraffe"],
    }


def missing_words(launch, *flags):
    game = launch("--quick", "--rounds", "1", "--turn-seconds", "6", *flags)
    miss_words(game)
    filings = [filing for scored in game.table.match.scored for filing in scored.turn.filings]
    game.choose("Missed words")
    return game, [filing.entry for filing in filings if filing.pile != "found"]


def test_missed_words_are_played_again_at_once(launch):
    game, missed = missing_words(launch)
    game.key(ENTER)
    assert [card["word"] for card in dealt(game, 6)] == [entry.word for entry in missed] and len(missed) == 6


@pytest.mark.parametrize("lines", ["{word}", "={word}, Un, Deux, Trois"])
def test_missed_words_are_saved_as_a_list(launch, tmp_path, lines):
    heading = "Word, Forbidden 1, Forbidden 2, Forbidden 3" if "," in lines else "Word"
    cards = [lines.format(word=f"Zorg{letter}") for letter in "abcdefghijklmnop"]
    game, missed = missing_words(launch, "--deck", deck_file(tmp_path, heading, *cards))
    game.choose("Save as a list", "Save as a list")
    library = game.app.next_match.catalogue.decks
    (name,) = library.own_files()
    assert list(library.load(name).entries) == missed and game.reads(name)


def test_the_adults_cards_are_not_saved_where_a_child_could_meet_them(launch):
    game, _ = missing_words(launch, "--deck", "en-adults")
    game.choose("Save as a list")
    assert not game.app.next_match.catalogue.decks.own_files() and "adults" in game.notices
