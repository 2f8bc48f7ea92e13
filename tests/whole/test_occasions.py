"""“Who is playing tonight?”: the presets, the options, the lengths and the offers, through the real loop."""

import json
import shutil
import threading
from dataclasses import replace

import pygame
import pytest

from game.boards.starter_board import starter
from game.decks.packs import PACKS, read_pack
from game.drawing import theme
from game.rules.dealing import Mix
from game.rules.house_rules import HouseRule
from game.rules.modes.mode import ModeName
from game.rules.secrecy import CardView
from game.setup import card_advice
from game.table.choices import Occasion
from game.table.intents import Nav
from tests.support.controls import SOUTH, pad
from tests.support.game import ENTER, ESCAPE, deck_file
from tests.support.hands import START, hold_handset, hold_pad
from tests.support.phone_loop import until
from tests.support.storage import FIXTURES
from tests.support.tours.setup import FORTY, player_flags
from tests.support.virtual_pad import VirtualPad

NINE = ["Ana", "Bob", "Cléo", "Dan", "Eva", "Fred", "Gus", "Hana", "Ivo"]


def set_up(launch, *arguments):
    game = launch(*arguments)
    game.choose("play")
    return game


def pick(game, occasion):
    """A tile leads to the people, and they lead back."""
    game.choose(occasion)
    assert game.scene == "teams"
    game.choose("Done")


def option(game, key, value):
    game.choose("Options", key, value, "Done")


def choices(game):
    return game.app.next_match.choices


def names(game):
    return sorted(name for team in choices(game).teams for name in team.names)


def words_of(pack):
    return {entry.word for entry in read_pack(PACKS[pack]).entries}


def test_confirm_three_times_starts_the_rulebooks_match_on_a_first_launch(launch):
    game = launch()
    game.key(ENTER, ENTER, ENTER)
    game.wait_for_card()
    assert [event["name"] for event in game.events("scene")] == ["title", "setup", "board", "turn"]
    setup = game.table.match.setup
    assert (len(setup.teams), len(setup.track), setup.rounds, setup.house_rules) == (2, 40, None, set())


@pytest.mark.parametrize("hand", ["keys", "pad", "handset"])
@pytest.mark.parametrize(
    ("occasion", "mode", "teams"),
    [
        (Occasion.FAMILY, ModeName.TEAMS, 2),
        (Occasion.COUPLE, ModeName.TOGETHER, 1),
        (Occasion.EACH, ModeName.FREE_FOR_ALL, 3),
        (Occasion.CLASS, ModeName.TEAMS, 4),
    ],
)
def test_from_the_title_into_each_mode_with_one_device(launch, plug, hand, occasion, mode, teams):
    game = launch()
    if hand == "pad":
        hold_pad(game, plug(game, pad()))
    elif hand == "handset":
        hold_handset(game, plug(game, VirtualPad.buzz()))
    game.choose("Play")
    pick(game, occasion)
    game.navigate(Nav.CONFIRM)
    game.wait(1)
    game.navigate(Nav.CONFIRM)
    game.wait_for_card()
    setup = game.table.match.setup
    assert (setup.mode, len(setup.teams)) == (mode, teams)
    assert (HouseRule.EQUAL_TURNS in setup.house_rules) == (teams > 2)


def test_the_next_evening_opens_on_the_last_choice_with_the_focus_on_start(launch):
    game = set_up(launch)
    pick(game, Occasion.CLASS)
    option(game, "timer", "90 s")
    before = choices(game)
    game = set_up(launch)
    assert (game.top.focus, choices(game)) == ("start", before)
    game.key(pygame.K_RIGHT)
    assert game.top.focus is Occasion.CLASS
    pick(game, Occasion.CLASS)
    assert choices(game) == before


def test_choices_of_version_1_open_as_friends_and_play_as_they_did(launch, tmp_path):
    (tmp_path / "data").mkdir()
    stored = json.loads((FIXTURES / "v1" / "choices.json").read_bytes())
    shutil.copy(FIXTURES / "v1" / "choices.json", tmp_path / "data")
    game = set_up(launch)
    now = choices(game)
    assert (now.occasion, now.minutes, now.rounds, now.board) == (
        Occasion.FRIENDS,
        None,
        None,
        stored["board"],
    )
    assert names(game) == sorted(name for team in stored["teams"] for name in team["players"]) != []


def test_the_start_button_stays_green_and_its_key_works_from_anywhere(launch, plug):
    game = set_up(launch)
    game.focus(Occasion.PARTY)
    game.wait(1)  # For the wipe.
    button = next(item for item in game.top.items() if item.key == "start")
    assert game.app.windows.tv.picture.get_at(button.rect.move(30, 0).midleft) == pygame.Color(theme.GREEN)
    assert str(button.prompt.label) == "Space"
    game.key(pygame.K_SPACE)
    assert game.scene == "board"


def test_a_pads_start_button_leaves_the_house_rules_and_the_options_then_starts(launch, plug):
    game = set_up(launch)
    hold_pad(game, only := plug(game, pad()))
    game.choose("Options", "House rules")
    game.tap(only, SOUTH)
    for _ in range(3):
        game.tap(only, START)
    assert game.table.match.setup.house_rules == {HouseRule.PASS_PENALTY}


def test_presets_keep_the_names_and_deal_them_again_only_for_another_number_of_teams(launch):
    game = set_up(launch, *player_flags(NINE))
    teams = choices(game).teams
    pick(game, Occasion.FAMILY)
    game.choose("Done")
    assert choices(game).teams == teams
    for occasion, sizes in (
        (Occasion.CLASS, [2, 2, 2, 3]),
        (Occasion.COUPLE, [9]),
        (Occasion.FRIENDS, [4, 5]),
    ):
        pick(game, occasion)
        assert (names(game), sorted(len(team.players) for team in choices(game).teams)) == (NINE, sizes)


def test_names_beyond_the_six_pawns_are_remembered_and_said(launch):
    game = set_up(launch, *player_flags(NINE))
    pick(game, Occasion.EACH)
    assert [team.name for team in choices(game).teams] == [team.names[0] for team in choices(game).teams]
    assert len(names(game)) == 6 and "no pawn for 3 players" in game.notices
    assert {player.name for player in game.app.store.players.value} == set(NINE)
    pick(game, Occasion.FRIENDS)
    assert [team.name for team in choices(game).teams] == ["", ""]


@pytest.mark.parametrize("occasion", sorted(set(Occasion) - {Occasion.FRIENDS}))
def test_a_preset_leaves_nothing_behind(launch, occasion):
    game = set_up(launch)
    before = choices(game)
    pick(game, occasion)
    assert choices(game) != before
    pick(game, Occasion.FRIENDS)
    assert choices(game) == before and game.app.current.displays.phones is None


def test_a_family_deals_the_childrens_pack_to_a_child_and_drops_the_adults(launch):
    game = set_up(launch, "--deck", "en-adults", *player_flags(["Zoé:child", "Tom", "Max", "Léa"]))
    pick(game, Occasion.FAMILY)
    game.choose("start")
    game.start_turn()
    assert game.hand.word in words_of("en-kids")
    assert not any(entry.adults_only for entry in game.table.match.setup.entries)


def test_a_family_with_names_is_asked_for_its_children_until_it_has_one(launch):
    game = set_up(launch, *player_flags(["Zoé", "Tom", "Max", "Léa"]))
    pick(game, Occasion.FAMILY)
    assert game.reads("Any children?")
    game.choose("Zoé", "Done")
    pick(game, Occasion.FAMILY)
    game.choose("start")
    game.start_turn()
    assert game.table.describer == "Zoé" and game.hand.word in words_of("en-kids")


def test_a_class_plays_the_learners_pack(launch):
    game = set_up(launch)
    pick(game, Occasion.CLASS)
    game.choose("start")
    assert {entry.word for entry in game.table.match.setup.entries} == words_of("en-learners")


def test_a_big_party_has_phones_and_four_teams_and_may_write_its_cards(launch):
    game = set_up(launch)
    pick(game, Occasion.PARTY)
    assert (len(choices(game).teams), choices(game).card_views) == (4, {CardView.PHONE})
    assert game.events("phones") and choices(game).guest_cards is None
    game.choose("Write our own cards", "One card in three", "start")
    assert (game.scene, choices(game).guest_cards) == ("writing", Mix.MIXED)


def test_the_ghosts_pace_keeps_in_proportion_to_the_glass_and_equal_turns_is_hidden(launch):
    game = set_up(launch)
    option(game, "way", "Together")
    option(game, "pace", "Lively")
    assert choices(game).ghost_pace == 5
    option(game, "timer", "120 s")
    game.choose("Options", "House rules")
    assert game.reads("Surprises") and not game.reads("Equal turns")
    game.choose("Done", "Done", "start")
    assert game.table.match.setup.ghost_pace == 10


def test_equal_turns_can_be_unticked_and_the_starter_stays_a_team_that_plays(launch):
    game = set_up(launch)
    option(game, "count", "4 teams")
    option(game, "starter", "The Night Owls")
    game.choose("Options", "House rules", "Equal turns", "Done", "count", "3 teams", "Done")
    option(game, "forbidden", "2 at most")
    game.choose("start")
    game.start_turn()
    setup = game.table.match.setup
    assert (len(setup.teams), setup.first_team, setup.house_rules) == (3, 0, set())
    assert len(game.hand.forbidden) == 2


def test_a_length_chooses_the_limit_and_the_board_and_follows_the_teams_and_the_glass(launch):
    game = set_up(launch)
    assert game.reads("About 25 min") and game.reads("39 spaces")
    game.choose("length", "About 15 min")
    assert (choices(game).board, choices(game).rounds) == ("express", 4)
    option(game, "count", "4 teams")
    assert choices(game).rounds == 2 and game.reads("About 15 min")
    option(game, "timer", "30 s")
    game.choose("board", "Marathon")
    assert (choices(game).board, choices(game).rounds) == ("marathon", 3)
    game.choose("length", "To the finish", "start")
    assert game.table.match.setup.rounds is None


def test_a_flags_limit_is_not_replaced_by_the_last_evenings_length(launch):
    set_up(launch).choose("length", "About 15 min")
    game = set_up(launch, "--rounds", "9")
    assert game.reads("9 rounds")
    game.choose("start")
    assert game.table.match.setup.rounds == 9
    assert choices(set_up(launch)).rounds == 4


def test_set_up_says_when_some_would_not_get_to_describe(launch):
    game = set_up(launch, *player_flags(FORTY[:10]))
    assert not any("describe" in str(advice.message) for advice in game.top.advice)
    game.choose("length", "About 15 min")
    game.until(lambda: game.reads("2 players would not get to describe"), patience=12)


def test_lengths_that_hardly_differ_are_offered_once(launch):
    game = set_up(launch)  # For two teams, the longest board is over in 35 minutes.
    game.choose("length")
    labels = [str(item.label) for item in game.top.items()]
    assert [label for label in labels if "About" in label] == ["About 15 min", "About 30 min"]


def test_with_a_child_set_up_offers_to_leave_out_the_hard_cards(launch):
    assert not set_up(launch, "--player=0:Zoé").reads("No hard cards")
    game = set_up(launch, "--player=0:Zoé:child", "--player=0:Al", "--player=1:Bo", "--player=1:Di")
    game.choose("No hard cards")
    assert not game.reads("No hard cards")
    game.choose("start")
    assert game.table.match.setup.skipped_levels == {"hard"}


def test_a_short_glass_suggests_the_gentle_finish_only_where_there_are_blue_spaces(launch, tmp_path):
    game = set_up(launch)
    assert not game.reads("Gentle finish")
    option(game, "timer", "45 s")
    game.choose("Gentle finish")
    assert choices(game).house_rules == {HouseRule.GENTLE_FINISH} and not game.reads("Gentle finish")
    for name, content in starter().files("garden").items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content.replace(b'value="final"', b'value="plain"'))
    game = set_up(launch, "--level", tmp_path / "garden.tmx", "--rule", "no-brands")
    assert choices(game).glass_seconds == 45 and not game.reads("Gentle finish")


@pytest.mark.parametrize("offer", ["Add built-in cards", "Gentle finish"])
def test_two_cards_get_two_ways_out(launch, tmp_path, offer):
    game = set_up(launch, "--deck", deck_file(tmp_path, "Mamie, gâteau, thé", "Rex, chien, niche"))
    assert game.reads("no pawn can leave a blue space")
    game.choose(offer, "start")
    setup = game.table.match.setup
    assert (len(setup.entries) > 2) != (HouseRule.GENTLE_FINISH in setup.house_rules)


def test_a_deck_whose_cards_are_all_banned_says_so_and_offers_ours(launch, tmp_path):
    game = launch("--quick", "--deck", deck_file(tmp_path, "Mamie, gâteau, thé", "Rex, chien, niche"))
    game.start_turn()
    deck = deck_file(tmp_path, f"{game.hand.word}, one, two", name="one.csv")
    game.wait_for_review()
    game.key(pygame.K_LEFT, ENTER, ENTER)
    game = set_up(launch, "--deck", deck)
    game.choose("start")
    assert game.scene == "setup" and game.reads("These cards are all banned")
    game.choose("Add built-in cards", "start", "Replace it")
    assert game.scene == "board"


def test_levels_that_leave_no_card_in_the_chosen_deck_are_ticked_again_with_one_press(launch, tmp_path):
    game = set_up(launch)
    game.app.next_match.choose(replace(choices(game), skipped_levels=frozenset({"easy"})))
    deck = deck_file(tmp_path, "word, forbidden 1, forbidden 2, level", "Sun, hot, sky, easy")
    game = set_up(launch, "--deck", deck)
    game.choose("start")
    assert game.scene == "setup" and game.reads("Tick more decks, levels or themes")
    game.choose("All levels and themes", "start")
    assert game.scene == "board"


def test_cards_that_the_tv_cannot_draw_are_played_once_phones_are_chosen(launch, tmp_path):
    game = set_up(launch, "--deck", deck_file(tmp_path, "太陽, 空, 暑い", "月, 夜, 空", "猫, 犬, 魚"))
    game.choose("start")
    assert game.scene == "setup" and game.reads("Use phones instead")
    game.choose("Who sees the card", CardView.PHONE)
    game.key(ESCAPE)
    game.choose("start")
    assert len(game.table.match.setup.entries) == 3


@pytest.mark.parametrize("month", [6, 12])
def test_christmas_is_offered_in_december(launch, monkeypatch, month):
    class Day(card_advice.date):
        @classmethod
        def today(cls):
            return cls(2030, month, 10)

    monkeypatch.setattr(card_advice, "date", Day)
    game = set_up(launch)
    assert game.reads("Add Christmas") == (month == 12)
    if month == 12:
        game.choose("Add Christmas")
        assert "en-christmas" in choices(game).decks and not game.reads("Add Christmas")


def test_the_practice_is_offered_on_a_first_evening_and_the_lobby_always(launch, tmp_path):
    game = set_up(launch)
    game.choose("Practice")
    assert game.scene == "practice"
    game.key(ESCAPE)
    game.choose("Join by phone")
    assert game.scene == "lobby"
    game.close()
    shutil.copy(next((FIXTURES / "v1").glob("records.*")), game.data)
    game = set_up(launch)
    assert game.reads("Join by phone") and not game.reads("Practice")


def test_our_packs_are_read_while_the_title_shows(launch):
    read_pack.cache_clear()
    game = launch()
    until(lambda: "warm-up" not in [thread.name for thread in threading.enumerate()])
    read = read_pack.cache_info().misses
    game.key(ENTER)
    cards = sum(len(words_of(f"en{kind}")) for kind in ("", "-today", "-screens", "-stars"))
    assert game.reads(f"{cards:,} cards") and read_pack.cache_info().misses == read


def test_a_deck_that_went_missing_is_named_when_the_card_view_changes(launch, tmp_path):
    deck = deck_file(tmp_path, "Mamie, gâteau, thé", "Rex, chien, niche")
    game = set_up(launch, "--deck", deck)
    deck.unlink()
    game.choose("Who sees the card", CardView.PHONE)
    assert game.scene == "card_views" and deck.name in game.notices
