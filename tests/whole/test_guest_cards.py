"""Guests write cards on their phones, and the match deals them."""

import json

import pytest

from game.decks.library import DeckLibrary
from game.phones import link
from game.table.guest_cards import MAX_CARDS_EACH
from game.ui.routes import Route
from tests.support.game import ENTER, FOUND
from tests.support.guests import guests
from tests.support.phone_states import Hand

WRITING = ("--quick", "--guest-cards", "first", "--turn-seconds", "5")


@pytest.fixture
def guest(monkeypatch):
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", 600)  # A busy machine must not look like a lost phone.
    with guests() as guest:
        yield guest


@pytest.fixture
def game(launch):
    return launch(*WRITING)


def own_words(phone):
    return [card["word"] for card in phone.view["writing"]["cards"]]


def dealt(game):
    return [event["word"] for event in game.events("card")]


def test_confirm_ends_the_writing_even_with_no_card(game):
    assert game.scene == "writing"
    game.key(ENTER)
    assert game.scene == "board"


@pytest.mark.parametrize("name", ["Bob", ""])
def test_a_card_is_secret_and_waits_for_a_turn_in_which_its_author_does_not_guess(game, guest, name):
    ana, bob = guest(game, "join-0", "Ana"), guest(game, "join-0", name)
    ana.write("Zanzibar", "île", "", "épices")
    bob.write("Kouglof")
    assert [event["count"] for event in game.events("written")] == [1, 2]
    assert not game.reads("Zanzibar") and game.reads("2 cards") and own_words(bob) == ["Kouglof"]
    game.key(ENTER)
    game.play_turn(FOUND)
    assert game.events("card")[0]["forbidden"] == ["île", "épices"]
    assert dealt(game)[0] == "Zanzibar" and "Kouglof" not in dealt(game)
    game.play_turn()
    assert dealt(game)[2] == "Kouglof"


def test_a_word_written_twice_is_one_card_with_two_authors_and_neither_is_told(game, guest):
    ana, dan = (
        guest(game, "join-0", "Ana").write("Mamie", "a"),
        guest(game, "join-1", "Dan").write("MAMIE", "b"),
    )
    assert ana.view["notice"] == dan.view["notice"]
    dan.tap("rename", name="Daniel")
    game.key(ENTER)
    (entry,) = game.table.match.setup.extras.guests
    assert (entry.word, entry.forbidden, entry.authors) == ("Mamie", ("a",), ("Ana", "Daniel"))


def test_authors_edit_and_withdraw_their_own_cards_only(game, guest):
    ana, dan = guest(game, "join-0", "Ana").write("Un").write("Deux"), guest(game, "join-1", "Dan")
    dan.tap("drop-card", item=1).write("Trois", item=2)
    ana.write("Une", item=1)
    assert own_words(ana) == ["Deux", "Une"]
    ana.tap("drop-card", item=2)
    assert (own_words(ana), own_words(dan)) == (["Une"], ["Trois"])


@pytest.mark.parametrize(
    ("words", "refusal"),
    [
        ([" "], "word to guess first"),
        (["x" * 33], "32 letters at most"),
        (["Chat", "y" * 33], "32 letters at most"),
        (["Chat", *"abcdef"], "5 forbidden words at most"),
        (["Chat 漢"], "cannot show “漢”"),
    ],
)
def test_a_bad_card_is_refused_with_its_reason(game, guest, words, refusal):
    assert refusal in guest(game, "join-0", "Ana").write(*words).view["notice"]
    assert game.events("written") == []


def test_each_guest_has_a_limit(game, guest):
    ana = guest(game, "join-0", "Ana")
    for number in range(MAX_CARDS_EACH + 1):
        ana.write(f"Mot {number}")
    assert "may write 20 cards" in ana.view["notice"] and len(game.events("written")) == MAX_CARDS_EACH


def test_cards_outlive_a_power_cut_while_writing_and_in_the_match(game, guest):
    ana, url = guest(game, "join-1", "Ana").write("Zanzibar"), game.events("phones")[-1]["url"]
    game.start(*WRITING)
    assert json.loads((game.data / "guest-cards.json").read_text(encoding="utf-8"))["version"] == 1
    ana.wake()
    assert (own_words(ana), game.events("phones")[-1]["url"]) == (["Zanzibar"], url)
    ana.tap("start").tap("yes")
    game.start("--resume")
    game.play_turn()
    assert (dealt(game), game.events("phones")[-1]["url"]) == (["Zanzibar"], url)


def test_the_organiser_is_warned_then_drops_cards_on_one_phone_or_on_the_tv(game, guest):
    ana, dan = (
        guest(game, "join-0", "Ana"),
        guest(game, "join-1", "Dan").write("Un").write("Deux").write("Trois"),
    )
    game.choose("look")
    assert game.reads("Spoiler") and own_words(ana) == []
    game.choose("show")
    assert own_words(ana) == ["Trois", "Deux", "Un"] and not game.reads("Trois")
    ana.tap("drop-card", item=3).tap("stop-looking")
    assert own_words(ana) == []
    game.choose("look", "where", "where", "show", "Un")
    assert own_words(dan) == ["Deux"]


def test_the_cards_are_kept_as_a_deck_whose_text_stays_text(game, guest):
    cards = {"=1+1": ("@SUM(A1)", '"a";b'), "<b>{x}</b>": ("gras", "balise"), "Kouglof": ()}
    ana = guest(game, "join-1", "Ana")
    for word, forbidden in cards.items():
        ana.write(word, *forbidden)
    game.key(ENTER)
    game.play_turn(FOUND)
    game.app.navigation.go(Route.KEEP_GUEST_CARDS)
    files = list((game.data / "decks").iterdir())
    kept = [entry for file in files for entry in DeckLibrary(game.data).load(file.stem).entries]
    assert {entry.word: entry.forbidden for entry in kept} == cards
    assert {file.suffix for file in files} == {".json"} and "no forbidden word are in" in game.notices


def test_a_rematch_deals_only_the_cards_that_are_still_secret(game, guest):
    guest(game, "join-1", "Dan").write("Un").write("Deux")
    game.key(ENTER)
    game.play_turn()
    (spent,) = dealt(game)
    game.app.navigation.go(Route.REMATCH)
    assert {spent, *(entry.word for entry in game.table.match.setup.extras.guests)} == {"Un", "Deux"}
    assert len(game.table.match.setup.extras.guests) == 1


def test_in_a_browser_a_draft_outlives_a_reload_and_a_card_is_edited(game, open_phone):
    hand = Hand(game, open_phone(game.events("phones")[-1]["url"]))
    word = hand.page.locator('[data-field="word"]')
    hand.tap("join-0", "#draft")
    word.fill("<img src=x>")
    hand.page.locator('[data-field="forbidden"]').nth(2).fill("photo")
    hand.page.reload()
    hand.tap("send-card", "#written li")
    assert word.input_value() == "" and hand.page.locator("img[src=x]").count() == 0
    hand.tap("edit-card", "#draft")
    word.fill("Album")
    hand.tap("send-card", "#written li:has-text('Album')")
    assert [(card.word, card.forbidden) for card in game.app.current.guest_cards.cards] == [
        ("Album", ("photo",))
    ]
