"""Naming people, putting them in teams and helping them, through the real loop."""

from dataclasses import replace

import pytest

from game.rules.house_rules import HouseRule
from game.rules.modes.mode import ModeName
from game.rules.teams import Help, Player
from game.ui.routes import Route
from tests.support.controls import RED, SOUTH, pad
from tests.support.game import ENTER, ESCAPE, FOUND
from tests.support.guests import guests
from tests.support.hands import SHOULDERS, START, hold_handset, hold_pad
from tests.support.tours.people import NAMES, open_people, player_flags, type_names
from tests.support.virtual_pad import VirtualPad

EACH = ("--mode", "free-for-all")
CHILD, GUESSER = frozenset({Help.CHILD}), frozenset({Help.GUESSES_ONLY})


def names(game):
    return [" ".join(team.names) for team in game.app.current.teams]


def named(*teams):
    return [f"--player={side}:{name}" for side, team in enumerate(teams) for name in team.split()]


def start(game):
    game.choose("done", "start")


def paused(launch, *arguments):
    game = launch("--quick", *arguments)
    game.key(ESCAPE)
    game.choose("Change players")
    return game


def remember(launch, players):
    launch().app.store.players.save(players)


@pytest.fixture(params=["keys", "pad", "handset"])
def hold(request, plug):
    """Puts the menus in the hands of each kind of device in turn."""

    def hold(game):
        if request.param == "pad":
            hold_pad(game, plug(game, pad()))
        elif request.param == "handset":
            hold_handset(game, plug(game, VirtualPad.buzz()))
        return game

    return hold


# Names


def test_names_are_typed_in_a_row_with_one_enter_each(launch):
    game = open_people(launch)
    game.key(ENTER)
    for name in ("ana", "Bob", "bob"):
        game.type(name)
        game.key(ENTER)
    assert game.reads("“Bob” is taken")
    game.type("by")
    game.key(ENTER, ENTER)
    assert (game.scene, names(game)) == ("teams", ["Ana Bob Bobby", ""])


def test_the_forty_first_name_gets_a_message_and_room_comes_back(launch):
    game = open_people(launch, *player_flags(NAMES[:39], "0"))
    type_names(game, 1, "Forty", "Too many")
    assert game.reads("room for 40 names") and names(game)[1] == "Forty"
    game.key(ESCAPE)
    game.choose((1, "add"))
    assert game.scene == "teams" and game.reads("room for 40 names")
    game.choose((0, "page"), NAMES[38], "Remove")
    type_names(game, 1, "Late")
    assert [len(team.players) for team in game.app.current.teams] == [38, 2]


@pytest.mark.parametrize("here", [range(9), (0, 1, 2, 4, 5, 7, 8, 10, 11)], ids=["first nine", "of twelve"])
def test_nine_known_names_are_dealt_fairly_in_under_twenty_presses_of_a_pad(launch, plug, here):
    known = [Player(f"P{n}", CHILD if n in (0, 2, 4, 8) else frozenset()) for n in range(14)]
    remember(launch, known)
    game = open_people(launch)
    hold_pad(game, device := plug(game, pad()))
    presses, tap = [], game.tap
    game.tap = lambda *press: (presses.append(press), tap(*press))
    game.choose("Who is here?", *(f"P{n}" for n in here))
    game.tap(device, START)
    assert game.scene == "teams"
    game.tap(device, SOUTH)
    teams = game.app.current.teams
    assert game.scene == "setup" and len(presses) < 20
    assert {player for team in teams for player in team.players} == {known[n] for n in here}
    assert sorted(len(team.players) for team in teams) == [4, 5]
    assert [sum(player.help == CHILD for player in team.players) for team in teams] == [2, 2]


def test_a_name_is_unticked_and_then_forgotten_for_good(launch, hold):
    game = hold(open_people(launch, *named("Ana Bob", "Cléo")))
    game.choose("Who is here?", "Bob", "Forget names", "Ana")
    assert game.reads("Ana is playing") and names(game) == ["Ana", "Cléo"]
    game.choose("Bob", "Cancel")
    assert game.reads("Bob")
    game.choose("Bob", "Forget")
    game = open_people(launch)
    game.choose("Who is here?")
    game.wait(0.25)
    assert game.reads("Ana") and not game.reads("Bob")


def test_a_person_is_renamed_moved_and_removed(launch, hold):
    game = hold(open_people(launch, *named("An:child Bob Cléo", "Dan")))
    game.choose("An", "Rename", "a", "done", "done", "Ana", ("move", 1), "Bob", "Remove")
    assert names(game) == ["Cléo", "Dan Ana"]
    assert set(game.app.store.players.value) == {Player("Ana", CHILD), Player("Bob")}


# Teams


def test_teams_come_and_go_and_nobody_is_lost(launch, hold):
    game = hold(open_people(launch, *named("A B C D", "E F G H")))
    game.choose("Add a team", "Add a team", "Shuffle")
    assert [len(team.players) for team in game.app.current.teams] == [2, 2, 2, 2]
    assert not game.reads("Add a team")
    game.choose((1, "team"), "Remove this team", (0, "team"), "frog", "done")
    start(game)
    match = game.table.match
    assert [team.pawn for team in match.teams] == ["frog", "robot", "owl"]
    assert sorted(" ".join(names(game)).split()) == list("ABCDEFGH") and match.plays(HouseRule.EQUAL_TURNS)


def test_two_teams_cannot_have_the_same_name_by_typing_or_by_a_pawn(launch):
    game = open_people(launch)
    game.choose((0, "team"), "Rename")
    game.type("the alley cats")
    game.key(ENTER)
    assert game.reads("is taken")
    game.key(ESCAPE)
    game.choose("Rename")
    game.type("The Robots")
    game.key(ENTER, ESCAPE)
    game.choose((1, "team"), "robot")
    assert game.reads("cannot both be called") and game.app.current.teams[1].pawn == "cat"
    game.key(ESCAPE)
    game.choose("Add a team")
    assert game.app.current.teams[2].pawn == "owl"


def test_with_a_pawn_each_the_pawns_follow_the_names_up_to_six(launch):
    game = open_people(launch, *EACH)
    type_names(game, 0, *"ABCDEFG")
    assert game.reads("All 6 pawns are taken")
    game.key(ESCAPE)
    game.choose("B", "Remove", "C")
    game.wait(0.25)
    assert game.reads("Child") and not game.reads("Guesses only")
    game.key(ESCAPE)
    start(game)
    assert [team.name for team in game.table.match.teams] == names(game) == list("ACDEF")


# Help


def test_help_reaches_the_match_and_comes_back_with_the_name_another_evening(launch, hold):
    game = hold(open_people(launch, *named("Zoé Bob", "Dan Eva")))
    game.choose("Zoé", "Child", "Large print", "done")
    start(game)
    assert game.events("ready")[-1]["seconds"] == 90
    game = open_people(launch, "--mode", "together")
    type_names(game, 0, "zoé")
    assert game.app.current.teams[0].players == (Player("Zoé", CHILD | {Help.LARGE_PRINT}),)


def test_a_team_keeps_one_player_who_describes(launch):
    game = open_people(launch, *named("Ana:guesses-only Bob Cléo:guesses-only", "Dan Eva"))
    for change in ("Guesses only", "Remove", ("move", 1)):
        game.choose("Bob", change)
        assert game.reads("nobody to describe") and game.app.current.teams[0].describer == Player("Bob")
        game.key(ESCAPE)


def test_an_evening_with_a_pawn_each_does_not_lose_guesses_only(launch):
    remember(launch, [Player("Mamie", GUESSER)])
    game = launch("--quick", *EACH, *named("Mamie", "Bob", "Cléo"))
    assert Player("Mamie", GUESSER) in game.app.store.players.value


# From the pause


def test_people_come_go_and_get_help_in_the_pause_without_upsetting_the_rotation(launch, hold):
    remember(launch, [Player("Fred")])
    game = launch("--quick", "--turn-seconds", "2", *named("Ana Bob", "Dan Eva Gus"))
    game.play_turn()
    game.key(ESCAPE)
    hold(game).choose("Change players", "Dan", "Remove", "Eva", "Child", "done", "Who is here?", "Fred")
    assert not game.reads("Make the teams")
    game.choose("done", "done", "Resume")
    assert names(game) == ["Ana Bob", "Eva Gus Fred"]
    assert [team.describer.name for team in game.table.match.teams] == ["Bob", "Eva"]
    assert launch("--resume").table.match.seconds == 3


def test_with_a_pawn_each_a_leaver_is_skipped_and_a_newcomer_waits_for_the_rematch(launch):
    game = paused(launch, *EACH, "--turn-seconds", "2", "--rounds", "1", *named("A", "B", "C"))
    game.choose("B", "Remove", "C", "Remove")
    assert game.reads("two players must stay")
    game.key(ESCAPE)
    game.choose("Add a player")
    game.type("D")
    game.key(ENTER, ENTER)
    game.choose("D", "Child", "done")
    assert game.reads("In the rematch") and game.reads("Has left")
    game.key(ESCAPE, ESCAPE)
    game.play_turn(FOUND, FOUND)
    game.start_turn()
    assert game.table.match.team == 2
    game.app.navigation.go(Route.REMATCH)
    assert names(game) == ["A", "C", "D"] and game.app.current.teams[2].players[0].help == CHILD


def test_a_leaver_comes_back_to_their_pawn(launch):
    game = paused(launch, *EACH, *named("A", "B", "C"))
    game.choose("B", "Remove")
    assert list(game.table.match.racing) == [0, 2]
    game.choose("B")
    assert list(game.table.match.racing) == [0, 1, 2]


@pytest.mark.parametrize("in_play", [False, True])
def test_guests_come_and_go_on_their_phones_while_the_screen_is_open(launch, in_play):
    flags = ("--card-view", "phone", *named("Ana Bob", "Dan Eva"))
    game = (paused if in_play else open_people)(launch, *flags)
    with guests() as guest:
        game.choose("Ana")
        fred = guest(game, "join-0", "Fred")
        game.choose("Child", "done", "Fred", ("move", 1))
        assert names(game) == ["Ana Bob", "Dan Eva Fred"] and game.app.seating.phones[0].side == 1
        game.choose("Fred")
        fred.tap("leave")
        game.frame()
        assert game.scene == "teams" and names(game) == ["Ana Bob", "Dan Eva"]


# The question before a match


@pytest.mark.parametrize(
    ("flags", "answer", "mode", "sizes"),
    [
        (named("A B"), "Play together", ModeName.TOGETHER, [2]),
        (named("A", "B"), "Play together", ModeName.TOGETHER, [2]),
        (named("A B", "C"), "Play together", ModeName.TOGETHER, [3]),
        (named("A B", "C"), "Each for themselves", ModeName.FREE_FOR_ALL, [1, 1, 1]),
        (named("A B", "C"), "Play anyway", ModeName.TEAMS, [2, 1]),
        (named("A B C D"), "Rearrange the teams", ModeName.TEAMS, [2, 2]),
        (["--teams=4", *named("A B C", "D")], "Rearrange the teams", ModeName.TEAMS, [2, 2]),
        (["--teams=3", *named("A B", "", "C D E")], "Play without them", ModeName.TEAMS, [2, 3]),
        (
            [*EACH, "--teams=5", *named("A", "", "B", "C")],
            "Play without them",
            ModeName.FREE_FOR_ALL,
            [1] * 3,
        ),
        ([*EACH, *named("A", "B")], "Play together", ModeName.TOGETHER, [2]),
    ],
)
def test_a_team_short_of_players_gets_a_question(launch, flags, answer, mode, sizes):
    game = open_people(launch, *flags)
    start(game)
    assert game.table is None
    game.choose(answer)
    if answer == "Rearrange the teams":
        game.wait(1)
        assert game.reads("The new teams") and game.table is None
        game.key(ENTER)
    assert game.table.match.setup.mode is mode
    assert [len(team.players) for team in game.table.match.teams] == sizes


def test_the_question_can_be_left_or_lead_to_the_empty_team(launch):
    game = open_people(launch, *named("A B"))
    start(game)
    assert game.reads("The Alley Cats: no players")
    game.key(ESCAPE)
    game.choose("start", "Add players")
    assert (game.scene, game.top.focus, game.table) == ("teams", (1, "add"), None)


def test_a_guest_who_arrives_during_the_question_is_not_lost(launch):
    game = open_people(launch, "--card-view", "phone", *named("A B"))
    game.key(ESCAPE)
    game.app.navigation.go(Route.NEW_MATCH)
    with guests() as guest:
        guest(game, "join-0", "C")
        game.choose("Play together")
        assert game.reads("3 names")
        game.choose("Play together")
        assert names(game) == ["A B C"]


def test_a_team_that_shares_a_phone_is_not_asked_about(launch):
    game = open_people(launch, "--card-view", "phone", *named("A B"))
    with guests() as guest:
        guest(game, "join-1")
        game.app.navigation.go(Route.NEW_MATCH)
        assert names(game) == ["A B", ""] and game.table


# Sides


def test_shoulders_step_through_four_teams_and_each_handset_picks_its_own(launch, plug):
    game = launch("--quick", "--teams", "4")
    game.key(ESCAPE)
    device, buzz = plug(game, pad()), plug(game, VirtualPad.buzz())
    game.choose("Gamepads and sides")
    for shoulder in (0, 1, 1, 0, 0, 0):
        game.tap(device, SHOULDERS[shoulder])
    assert [event["team"] for event in game.events("seat")][-6:] == [0, 1, 2, 1, 0, 3]
    for _ in range(2):  # The first press only finds the handset.
        game.tap(buzz, 5 + RED)
    assert [seat.side for seat in game.app.seating.pads] == [3, 0, 2, 2, 3]


def test_pads_on_a_team_that_is_removed_still_have_a_screen(launch, plug):
    game = open_people(launch, "--teams", "4")
    plug(game, VirtualPad.buzz())
    game.choose((3, "team"), "Remove this team", "done")
    game.app.navigation.go(Route.SIDES)
    assert game.reads("The Robots") and [seat.side for seat in game.app.seating.pads] == [0, 1, 2, 0]


def test_unticking_one_of_two_names_that_differ_by_case_alone(launch):
    game = open_people(launch, *named("Ana Bob"))
    current = game.app.current
    first, second = current.teams
    current.change_teams((first, replace(second, players=(Player("ana"),))))
    game.app.store.players.put(Player("Cy"))
    game.choose("Who is here?", "Ana")
    assert names(game) == ["Bob", "ana"]
