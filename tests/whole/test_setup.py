"""Set-up, the settings, and people's own files."""

import json

import pygame

from game.boards.starter_board import starter
from game.rules.house_rules import HouseRule
from game.rules.reducer import card_request
from game.table.intents import Nav
from tests.support.game import ENTER, ESCAPE, FOUND, deck_file
from tests.support.tours.people import type_names

FAMILY = ("Mamie, gâteau, lunettes", "Rex, chien, niche", "Cabane, jardin, bois")


def set_up(launch, *arguments):
    game = launch(*arguments)
    game.choose("New match" if game.reads("Continue") else "Play")
    return game


def enter_players(game, *teams):
    game.choose(0)
    for side, players in enumerate(teams):
        type_names(game, side, *players)
    game.key(ESCAPE)


def step(game, label, nav=Nav.RIGHT):
    game.focus(label)
    game.navigate(nav)


def test_each_choice_reaches_the_match_and_is_there_the_next_evening(launch):
    game = set_up(launch)
    game.choose("Options", "board", "Express", "Sand timer", "75 s", "Who starts", "The Alley Cats")
    game.choose("First card pile", "Green", "House rules", "Equal turns", "Done", "Done")
    assert game.reads("21 spaces") and game.reads("About 15 min")
    game = set_up(launch)
    game.choose("start")
    setup = game.table.match.setup
    assert (len(setup.track), setup.glass_seconds, setup.first_team) == (22, 75, 1)
    assert (setup.entries[0].colour, setup.house_rules) == ("green", {HouseRule.EQUAL_TURNS})


def test_flags_do_not_change_what_is_saved(launch):
    game = set_up(launch, "--turn-seconds", "7", "--rule", "no-brands", "--level", "marathon", "--lang", "fr")
    game.choose("Options", "Who starts", "The Alley Cats", "Done")
    game.key(ESCAPE)
    game.choose("Settings", "Reduced motion")
    game.close()
    choices, settings = (
        json.loads((game.data / f"{name}.json").read_bytes()) for name in ("choices", "settings")
    )
    assert (choices["glass_seconds"], choices["house_rules"], choices["board"]) == (60, [], "classic")
    assert (choices["first_team"], settings["language"], settings["reduced_motion"]) == (1, None, True)


def test_a_team_with_a_single_name_plays_without_a_rotation(launch):
    game = set_up(launch)
    enter_players(game, ["Zoé"], ["Léa", "Marc", "Noé"])
    game.choose("start")
    assert game.events("ready")[0]["describer"] is None


def test_a_name_is_refused_when_taken_too_long_or_undrawable(launch):
    game = set_up(launch)
    enter_players(game, ["Léa"])
    game.choose(0, (0, "add"))
    for typed, complaint in (("x" * 17, "room for 16"), ("😀", "cannot show")):
        game.type(typed)
        assert game.reads(complaint)
    game.type("LE\u0301A")
    game.key(ENTER)
    assert game.scene == "name" and game.reads("“LÉA” is taken")


def test_the_lone_guesser_is_chosen_on_the_board(launch):
    game = set_up(launch, "--level", "express", "--turn-seconds", "5")
    enter_players(game, ["Ana", "Bob", "Cléo"], ["Dan", "Eva"])
    game.choose("start")
    game.play_turn(*[FOUND] * 6)
    game.play_turn()
    game.wait(1)
    assert game.events("ready")[-1]["solo"] and game.reads("Bob describes") and game.reads("Cléo")
    game.key(pygame.K_RIGHT)
    game.start_turn()
    assert game.reads("Ana guesses alone")


def test_filters_count_the_cards_and_never_leave_none(launch):
    game = set_up(launch)
    game.choose("Cards", "Themes and levels", "Medium", "Hard")
    assert game.reads("567 cards")
    game.choose("Easy")
    assert game.reads("No cards would be left") and game.reads("567 cards")
    game.choose("Animals", "Back")
    game.focus("start")
    assert game.reads("Gentle finish")
    game.key(ENTER)
    entries = list(game.table.match.pack.upcoming(card_request(game.table.match)))
    assert {entry.level for entry in entries} == {"easy"}
    assert "animals" not in {entry.theme for entry in entries}


def test_a_dropped_deck_is_chosen_and_mixes_with_ours(launch, tmp_path):
    game = set_up(launch)
    game.post(pygame.DROPFILE, file=str(deck_file(tmp_path, *FAMILY)))
    game.frame()
    game.key(ENTER)
    assert game.reads("3 cards")
    game.choose("Cards", "English cards", "The classics", "Back", "start")
    entries = game.table.match.setup.entries
    assert len(entries) == 1011 and len({entry.colour for entry in entries[:40]}) >= 4


def test_a_dropped_board_is_chosen_and_a_bad_file_is_named(launch, tmp_path):
    for name, content in starter().files("jardin").items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    (tmp_path / "photo.jpg").write_bytes(bytes(range(256)))
    game = set_up(launch)
    for name in ("jardin.tmx", "photo.jpg"):
        game.post(pygame.DROPFILE, file=str(tmp_path / name))
    game.frame()
    assert game.app.next_match.choices.board == "jardin" and "photo.jpg" in game.notices


def test_a_chosen_deck_that_has_broken_gives_way_to_ours(launch, tmp_path):
    game = launch()
    game.post(pygame.DROPFILE, file=str(deck_file(tmp_path, *FAMILY)))
    game.frame()
    game.key(ENTER)
    (game.data / "decks" / "family.csv").write_bytes(b"")
    game = set_up(launch)
    assert "family.csv" in game.notices and game.reads("1,508 cards")


def first_cards(launch, *arguments):
    game = launch("--quick", "--turn-seconds", "3", *arguments)
    game.start_turn()
    game.file(FOUND)
    return [event["word"] for event in game.events("card")]


def test_no_card_comes_twice_until_all_have_been_seen(launch, tmp_path):
    deck = deck_file(tmp_path, *(f"Word{letter}, one, two" for letter in "abcdef"))
    first, second, third, fourth = (first_cards(launch, "--deck", deck) for _ in range(4))
    assert len({*first, *second, *third}) == 6 and fourth == first


def test_the_same_seed_and_data_deal_the_same_cards(launch, tmp_path):
    dealt = [
        first_cards(launch, "--data-dir", tmp_path / name, "--seed", seed)
        for name, seed in zip("abc", "556", strict=True)
    ]
    assert dealt[0] == dealt[1] != dealt[2]


def test_a_card_is_banned_in_the_review_and_the_settings_forgive_and_forget(launch, tmp_path):
    deck = deck_file(tmp_path, *FAMILY)
    game = launch("--quick", "--turn-seconds", "1", "--deck", deck)
    game.start_turn()
    word = game.hand.word
    game.wait_for_review()
    game.key(pygame.K_LEFT, ENTER, ENTER)
    game = launch("--quick", "--deck", deck)
    assert len(game.table.match.setup.entries) == 2
    game.key(ESCAPE)
    game.choose("Settings", "Banned cards", word, "Back", "Reset seen cards", "Reset them")
    game = launch()
    assert (game.app.store.cards.banned, game.app.store.cards.seen) == ({}, {})


def test_the_language_changes_at_once(launch):
    game = launch()
    game.choose("Settings")
    step(game, "Language")
    assert game.reads("Réglages") and game.app.store.settings.value.language == "fr"


def test_a_screen_that_has_gone_falls_back_and_is_still_remembered(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text('{"version": 1, "screen": 3}')
    game = launch()
    game.choose("Settings")
    step(game, "Music")
    assert (game.app.windows.tv.screen, game.app.store.settings.value.screen) == (0, 3)


def test_the_mouse_still_aims_true_with_an_overscan_margin(launch):
    game = launch()
    game.choose("Settings")
    for _ in range(10):
        step(game, "Margin for the TV")
    back = game.top.back_item().rect
    game.click((back.centerx + 240, back.centery + 135))
    assert game.scene == "title"


def test_ticking_beside_a_flag_saves_the_tick_alone(launch, tmp_path):
    flags = ["--rule", "pass-penalty", "--deck", deck_file(tmp_path, *FAMILY), "--card-view", "phone"]
    game = set_up(launch, *flags)
    game.choose("Options", "House rules", "No brand names", "Done")
    game.choose("Cards", "English cards", "The classics", "Back")
    game.choose("Who sees the card", "A second screen")
    saved = game.app.store.choices.value
    assert (saved.house_rules, saved.decks) == ({HouseRule.NO_BRANDS}, ("en",))
    assert "window" in saved.card_views and "phone" not in saved.card_views


def test_a_dropped_file_does_not_lose_the_name_being_typed(launch, tmp_path):
    game = set_up(launch)
    game.choose(0, "Add a player")
    game.type("Léa")
    game.post(pygame.DROPFILE, file=str(deck_file(tmp_path, *FAMILY)))
    game.key(ENTER, ENTER)
    assert game.app.next_match.choices.teams[0].names == ("Léa",)
