"""The guest list, blind turns and the phones' other buttons, in the whole game."""

import itertools
from dataclasses import replace

import pygame
import pytest

from game.phones import addresses, link
from game.rules.secrecy import CardView
from game.rules.teams import Help, Player
from game.rules.turn import Pile
from game.table.table import Stage
from game.text.messages import Problem, msg
from game.ui.routes import Route
from tests.support.game import ENTER, ESCAPE
from tests.support.guests import guests

PHONES = ("--quick", "--card-view", "phone", "--turn-seconds", "5")


@pytest.fixture
def guest(monkeypatch):
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", 600)  # A busy machine must not look like a lost phone.
    with guests() as guest:
        yield guest


@pytest.fixture
def game(launch):
    return launch(*PHONES)


@pytest.fixture
def lobby(launch):
    def lobby(*flags):
        game = launch(*flags)
        game.app.navigation.go(Route.SETUP)
        game.app.navigation.go(Route.LOBBY)
        return game

    return lobby


def names(game):
    return [team.names for team in game.app.current.teams]


def describe(game, phone, action="describe"):
    phone.tap(action)
    game.wait_for_card()
    assert phone.view["card"]["word"] == game.hand.word


def end_turn(game, phone):
    game.wait_for_review()
    game.wait(0.25)
    phone.tap("confirm")
    assert game.table.match.turn is None


# Never a blind turn


def test_confirm_starts_no_turn_without_the_describers_phone(game, guest):
    guest(game, "join-0"), guest(game, "join-1")
    game.key(ENTER, ENTER)
    game.wait(5)
    assert (game.scene, game.events("card")) == ("board", [])


@pytest.mark.parametrize("already_paused", [False, True])
@pytest.mark.parametrize("way_out", ["wake", "team-mate", "lend", "backs"])
def test_the_sand_waits_for_a_way_out_when_the_describers_phone_sleeps(game, guest, way_out, already_paused):
    ana, bob, dan = guest(game, "join-0", "Ana"), guest(game, "join-0", "Bob"), guest(game, "join-1", "Dan")
    describe(game, ana)
    if already_paused:
        game.key(ESCAPE)
    ana.sleep()
    sand, word = game.table.sand_left, game.hand.word
    game.key(ESCAPE)
    bob.tap("confirm")
    game.wait(4)
    assert (game.scene, game.table.sand_left) == ("pause", sand)
    assert game.reads("Ana is not connected") and "confirm" not in bob.buttons

    if way_out == "wake":
        ana.wake()
        assert game.reads("can see the card again")
        describe(game, ana, "confirm")
    elif way_out == "backs":
        dan.tap("turn-backs").tap("yes").tap("confirm")
        game.wait_for_card()
        assert game.reads(word)
    else:
        describe(game, *{"team-mate": (bob, "describe"), "lend": (dan, "lend")}[way_out])
        ana.wake()
        assert "card" not in ana.view and game.reads("Ana has the card")
    assert game.hand.word == word


def test_a_phone_is_lent_for_one_turn_when_everybody_joined_the_other_team(game, guest):
    dan = guest(game, "join-1", "Dan")
    describe(game, dan, "lend")
    dan.tap("found")
    assert game.piles == [Pile.FOUND]
    end_turn(game, dan)
    assert dan.view["seat"]["side"] == 1 and "lend" not in dan.buttons


@pytest.mark.parametrize(
    ("seat", "start"), [("join-0", "describe"), ("join-table", "describe"), ("join-1", "lend")]
)
def test_who_holds_the_card_outlives_a_power_cut(game, guest, seat, start):
    holder = guest(game, seat)
    describe(game, holder, start)
    guesser = guest(game, "join-0")
    game.start("--resume")
    game.key(ESCAPE)
    assert game.table.stage is Stage.PAUSE
    holder.wake(), guesser.wake()
    assert "describe" not in guesser.buttons
    describe(game, holder, "confirm")
    assert "card" not in guesser.view


def test_a_full_room_keeps_the_seat_of_a_describer_who_is_away(game, guest):
    party = [guest(game, "smallest-team") for _ in range(40)]
    describe(game, party[0])
    party[0].sleep()
    late = guest(game, "join-0")
    assert (late.view["title"], late.buttons) == ("All 40 places are taken", {})
    party[0].wake()
    describe(game, party[0], "confirm")


# One guest list


def test_names_join_the_smallest_team_and_the_match_starts_from_a_phone(lobby, guest):
    game = lobby("--teams", "3")
    party = [guest(game, "smallest-team", name) for name in ("Ana", "Bob", "Cléo", "Dan")]
    assert names(game) == [("Ana", "Dan"), ("Bob",), ("Cléo",)] and game.reads("Welcome, Ana!")
    party[2].tap("start")
    assert game.events("ready")[-1]["describer"] == "Ana"
    assert party[0].view["nudge"] and party[3].view["standsIn"]


def test_the_phone_that_takes_the_turn_is_the_describer_on_the_tv(game, guest):
    _, bob = guest(game, "join-0", "Ana"), guest(game, "join-0", "Bob")
    describe(game, bob)
    assert game.events("ready")[-1]["describer"] == game.table.describer == "Bob"


def test_a_guest_claims_a_listed_name_corrects_it_and_keeps_their_place_and_help(launch, guest):
    game = launch(*PHONES, "--player", "1:Zoe:large-print", "--player", "1:Max")
    zoe = guest(game, "claim-name", "Zoe").tap("rename", name="Zoé")
    assert zoe.view["seat"] == {"side": 1, "label": "Zoé"}
    assert names(game) == [(), ("Zoé", "Max")]
    assert game.table.match.teams[1].players[0].help == {Help.LARGE_PRINT}


def test_a_name_is_never_taken_silently_from_another_phone(game, guest):
    ana, other = guest(game, "join-0", "Ana"), guest(game, "join-1", "ana")
    assert "already here" in other.view["notice"]
    ana.sleep()
    assert "Is that you?" in other.tap("join-0", name="ana").view["question"]
    assert other.tap("yes").view["seat"]["label"] == "Ana" and len(game.app.seating.phones) == 1


def test_a_name_that_cannot_be_drawn_gets_a_message(game, guest):
    phone = guest(game, "join-0", "漢字")
    assert "cannot show" in phone.view["notice"] and game.app.seating.phones == []


def test_a_guest_who_comes_in_mid_turn_is_listed_when_it_ends(game, guest):
    describe(game, guest(game, "join-0", "Ana"))
    guest(game, "join-0", "Bob")
    game.wait_for_review()
    assert names(game)[0] == ("Ana", "Bob")


def test_phones_follow_what_the_tv_does_to_their_players(lobby, guest):
    game = lobby()
    ana, bob = guest(game, "join-0", "Ana"), guest(game, "join-1", "Bob")
    game.app.current.change_teams(game.app.current.teams[::-1])
    assert ana.view["seat"]["side"] == 1
    game.choose("Bob", "Remove")
    assert "seat" not in bob.view and names(game) == [(), ("Ana",)]


def test_the_tv_gives_the_likely_causes_when_no_phone_comes(lobby, guest):
    game = lobby()
    game.wait(19)
    assert not game.reads("firewall")
    game.wait(2)
    assert game.reads("firewall")
    guest(game)
    assert not game.reads("firewall")


def test_a_slow_computer_keeps_the_last_picture_while_it_makes_every_name_smaller(lobby):
    game = lobby()
    game.wait(2)
    before, readings = pygame.image.tobytes(game.app.windows.tv.picture, "RGB"), itertools.count()
    game.app._clock = lambda: game.now + next(readings) * 0.001
    first, second = game.app.current.teams
    crowd = tuple(Player(f"Guest {number}") for number in range(30))
    game.app.current.change_teams((replace(first, players=crowd), second))
    game.frame()
    assert pygame.image.tobytes(game.app.windows.tv.picture, "RGB") == before
    for _ in range(30):
        game.frame()
    assert game.reads("Guest 29")


def test_the_board_gives_them_too_until_a_phone_comes(game, guest):
    game.wait(21)
    assert "firewall" in game.notices.lower()
    guest(game)
    assert "firewall" not in game.notices.lower()


def test_the_lobby_shows_its_code_once_the_network_comes(lobby, guest, monkeypatch):
    def offline(host):
        raise Problem(msg("No network"))

    with monkeypatch.context() as patch:
        patch.setattr(addresses, "reachable_at", offline)
        game = lobby("--card-view", "phone")
        game.wait(4)
        assert game.reads("Phones cannot join")
    game.wait(4)
    guest(game, "join-0", "Ana")
    assert game.reads("Scan, or open") and game.app.displays.views.in_use == {CardView.PHONE}


# Every mode


def test_each_for_themselves_from_the_lobby(lobby, guest):
    game = lobby("--mode", "free-for-all", "--card-view", "phone", "--turn-seconds", "5")
    party = [guest(game, "smallest-team", name) for name in "ABCDE"]
    assert "That pawn is A’s" in guest(game, "join-0", "F").view["notice"]
    party[0].tap("start")
    guest(game, "next-match", "G")
    describe(game, party[0])
    assert ["card" in phone.view for phone in party] == [True, False, True, True, True]
    assert [player.name for player in game.app.current.newcomers] == ["G"]


def test_a_seventh_is_told_that_the_six_pawns_are_taken_and_may_share_one(lobby, guest):
    game = lobby("--mode", "free-for-all")
    for name in "ABCDEF":
        guest(game, "smallest-team", name)
    late = guest(game)
    assert late.view["title"] == "Every pawn is taken"
    assert late.tap("join-2").view["seat"]["side"] == 2 and names(game)[2] == ("C",)


def test_a_leaver_who_scans_the_code_again_races_again(launch, guest):
    game = launch(*PHONES, "--mode", "free-for-all", "--teams", "4", "--player=0:Ana")
    game.app.current.change_roster(game.app.current.roster.without("Ana"))
    guest(game, "smallest-team", "Ana")
    assert list(game.table.match.racing) == [0, 1, 2, 3]


def test_a_pawn_whose_leaver_took_another_one_can_race_again(launch, guest):
    game = launch(*PHONES, "--mode", "free-for-all", "--teams", "4", "--player=0:Ana")
    game.app.current.change_roster(game.app.current.roster.without("Ana"))
    guest(game, "join-1", "Ana")
    assert names(game)[:2] == [(), ("Ana",)] and list(game.table.match.racing) == [1, 2, 3]
    game.key(ESCAPE)
    game.choose("Change players", (0, "add"))
    assert list(game.table.match.racing) == [0, 1, 2, 3]


def test_together_only_the_describer_sees_the_card_and_may_buzz(launch, guest):
    game = launch(*PHONES, "--mode", "together", "--rule", "no-brands", "--forbidden", "0")
    ana, bob = guest(game, "join-0", "Ana"), guest(game, "join-0", "Bob")
    describe(game, ana)
    assert ana.view["card"]["forbidden"] == [] and "card" not in bob.view and len(bob.view["race"]) == 2
    ana.tap("buzz")
    assert "undo" in ana.buttons


def test_the_card_carries_the_twist_and_the_describers_large_print(launch, guest):
    game = launch(*PHONES, "--rule", "surprises", "--player", "0:Ana", "--player", "0:Bob:large-print")
    table_phone, judge = guest(game, "join-table"), guest(game, "join-1")
    for _ in range(2):
        describe(game, table_phone)
        assert not table_phone.view["reminder"] and not table_phone.view["card"]["large"]
        end_turn(game, table_phone)
    describe(game, table_phone)
    assert judge.view["reminder"] and table_phone.view["card"]["large"] and not judge.view["card"]["large"]


# Everything from the phone


def test_a_phone_settles_the_review_with_the_contested_card_first(game, guest):
    ana, bob, dan = guest(game, "join-0"), guest(game, "join-0"), guest(game, "join-1")
    describe(game, ana)
    for _ in range(2):
        game.wait(0.5)
        ana.tap("found")
    dan.tap("buzz")
    game.wait_for_review()
    game.wait(0.25)
    assert [row["item"] for row in dan.view["review"]["rows"]] == [1, 0, 2]
    assert "review" not in bob.view and "review" in bob.tap("correct").view
    bob.tap("move-card", item=1, pile="buzzed").tap("move-card", item=-1, pile="buzzed").tap("confirm")
    assert game.events("scored")[0]["positions"] == [1, 1]


def test_a_phone_cancels_its_own_claim(game, guest):
    ana, bob = guest(game, "join-0").tap("describe"), guest(game, "join-0")
    assert "cancel-claim" not in bob.buttons
    ana.tap("cancel-claim")
    assert game.scene == "board" and "describe" in bob.buttons


def test_continue_works_while_the_tv_is_in_a_sub_screen_of_the_pause(game, guest):
    ana = guest(game, "join-0")
    describe(game, ana)
    ana.tap("pause")
    game.app.navigation.go(Route.SETTINGS)
    describe(game, ana, "confirm")
    assert game.scene == "turn"


def test_a_phone_chooses_the_lone_guesser_and_starts_the_rematch(launch, guest):
    game = launch(*PHONES, "--level", "express", "--turn-seconds", "12", "--rounds", "2")
    party = [guest(game, "join-0", name) for name in ("Ana", "Bob", "Cléo")]
    table_phone = guest(game, "join-table")
    solo = next(n for n, cell in enumerate(game.table.match.setup.track) if cell.is_solo)
    describe(game, party[0])
    for _ in range(solo):
        game.wait(0.5)
        party[0].tap("found")
    end_turn(game, table_phone)
    describe(game, table_phone)
    end_turn(game, table_phone)
    party[1].tap("choose-guesser", name="Ana")
    for _ in range(2):
        describe(game, table_phone)
        assert game.table.guesser == ("Ana" if game.table.match.team == 0 else None)
        end_turn(game, table_phone)
    game.until(lambda: "confirm" in table_phone.buttons)
    table_phone.tap("confirm")
    assert game.table.match.scored == () and names(game)[0] == ("Ana", "Bob", "Cléo")
