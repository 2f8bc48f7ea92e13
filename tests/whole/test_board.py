"""The board and the finish, with any number of pawns."""

from itertools import combinations

import pygame
import pytest

from game.rules.turn import Pile
from game.scenes.match.pawn_hops import Hops
from game.scenes.match.plates import PLATES
from game.scenes.match.track_view import TrackView, pointer_place
from game.text.messages import msg
from game.text.twists import twist_rule
from tests.support.controls import BLUE, YELLOW, pad
from tests.support.game import ENTER, FOUND
from tests.support.hands import SHOULDERS
from tests.support.virtual_pad import VirtualPad

SHORT = ("--quick", "--level", "express", "--turn-seconds", "4")
SIX = ("--mode", "free-for-all", "--teams", "6")


def players(*teams):
    flags = (f"{side}:{name}" for side, names in enumerate(teams) for name in names.split())
    return [part for flag in flags for part in ("--player", flag)]


def play_to_the_end(game, *found):
    for count in found:
        game.play_turn(*[FOUND] * count)
    game.until(lambda: game.scene == "victory")
    game.wait(2)


@pytest.mark.parametrize(
    ("flags", "calls"),
    [
        ((), ["The Martians, backs to the screen", "The Alley Cats, watch the card"]),
        (("--teams", "3"), ["The Martians, backs to the screen", "The other teams, watch the card"]),
        (("--mode", "together", *players("Ann Bob")), ["Ann, face the screen", "Bob, turn your back"]),
        (
            ("--mode", "free-for-all", *players("Ann", "Bob", "Cy")),
            ["Ann describes to Bob", "Bob, turn your back", "Cy, watch the card"],
        ),
    ],
)
def test_the_call_names_who_turns_round_and_who_watches(launch, flags, calls):
    game = launch(*SHORT, *flags)
    assert [call for call in calls if not game.reads(call)] == []
    assert game.reads("watch the card") is ("together" not in flags)


def test_up_and_down_choose_another_describer_but_not_the_last_one(launch):
    game = launch(*SHORT, *players("Ann Bob Cy", "Yan Zoe"))
    game.key(pygame.K_DOWN, pygame.K_DOWN, pygame.K_UP)
    assert [event["describer"] for event in game.events("ready")] == ["Ann", "Bob", "Cy", "Bob"]
    game.play_turn()
    game.play_turn()
    offered = set()
    for _ in range(4):
        game.wait(0.25)
        game.click(game.top.banner.describer.center)
        offered.add(game.table.describer)
    assert offered == {"Ann", "Cy"}


def test_a_handset_chooses_with_yellow_for_its_own_team_and_still_pauses_with_blue(launch, plug):
    game = launch(*SHORT, *players("Ann Bob Cy", "Yan Zoe"))
    buzz = plug(game, VirtualPad.buzz())
    game.tap(buzz, YELLOW + 10)  # The third handset is the opponents'.
    assert game.table.describer == "Ann"
    game.tap(buzz, YELLOW)
    assert game.table.describer == "Bob"
    game.tap(buzz, BLUE)
    assert game.scene == "pause"


@pytest.mark.parametrize(("teams", "sides"), [("2", [0]), ("4", [0, 1, 2])])
def test_a_pad_with_no_side_steps_through_more_than_two_teams_until_the_turn(launch, plug, teams, sides):
    game = launch(*SHORT, "--teams", teams)
    device = plug(game, pad("One"))
    for shoulder in (0, 1, 1):
        game.tap(device, SHOULDERS[shoulder])
    assert game.notices.count("joins") == 1
    game.play_turn()
    game.wait(0.5)
    game.tap(device, SHOULDERS[1])
    assert [event["team"] for event in game.events("seat")] == sides


@pytest.mark.parametrize("level", ["classic", "express", "marathon"])
def test_six_faces_show_on_any_cell_and_nothing_reaches_the_plates(launch, level):
    game = launch("--quick", "--level", level, *SIX)
    view, start = TrackView(game.app.current.board()), game.table.match
    for cell in range(start.finish):
        for crowd in range(1, 7):
            match = type(start)(
                start.setup, start.teams, start.pack, (cell,) * crowd + (start.finish,) * (6 - crowd)
            )
            figures = [view.figures(match, Hops(match, ()), 0)[pawn] for pawn in range(crowd)]
            assert pointer_place(dict(enumerate(figures)), 0)[0].top >= PLATES.bottom
            for one, other in combinations(sorted(figures, key=lambda figure: figure.feet.y), 2):
                face = pygame.Rect(0, 0, one.height // 4, one.height // 4)
                assert not other.rect.colliderect(face.move_to(center=one.feet - (0, one.height * 0.6)))


def test_notices_and_the_host_keep_clear_of_the_plates_and_the_pawns(launch):
    game = launch(*SHORT, *SIX)
    game.wait(1)
    before = game.app.windows.tv.picture.subsurface(PLATES.inflate(-60, -20)).copy()
    game.app.toasts.add(msg("The board has changed or is missing, so the match will use a plain track."))
    game.wait(1)
    after = game.app.windows.tv.picture.subsurface(PLATES.inflate(-60, -20))
    assert game.notices and pygame.transform.average_color(after) == pygame.transform.average_color(before)
    match, view = game.table.match, TrackView(game.app.current.board())
    pawns = [figure.rect for figure in view.figures(match, Hops(match, ()), 0).values()]
    assert game.top.host_box.collidelist([PLATES, game.top.banner.rect, *pawns]) == -1


def test_the_board_counts_the_rounds_to_their_limit_and_beyond(launch):
    game = launch(*SHORT, "--rounds", "2")
    for name in ("Round 1 of 2", "Last round!", "Tie-break!"):
        assert game.reads(name)
        game.play_turn()
        game.play_turn()
        game.wait(0.5)


def test_a_surprise_is_drawn_on_the_wheel_and_then_stays_on_the_board(launch):
    game = launch(*SHORT, "--rule", "surprises")
    game.play_turn()
    game.wait(1)
    assert not game.reads("Surprise!")
    game.play_turn()
    game.wait(1)
    rule = game.app.tr(twist_rule(game.table.match))
    assert game.reads("Surprise!") and not game.reads(rule)
    game.wait(5)
    assert game.reads(rule) and not game.reads("Surprise!")


def test_the_evenings_score_runs_across_rematches_and_a_corrected_match_counts_once(launch):
    game = launch(*SHORT, "--rounds", "1")
    play_to_the_end(game, 2, 1)
    game.choose("Correct previous turn")
    game.wait_for_review()
    game.table.refile(0, Pile.PASSED)
    game.key(ENTER)
    play_to_the_end(game)
    assert game.reads("after 1 match")
    game.key(ENTER)
    play_to_the_end(game, 0, 3)
    assert game.reads("after 2 matches")
    game.choose("Title screen")
    assert [game.app.current.evening.wins(team) for team in game.app.current.teams] == [2, 0]


def test_a_win_together_offers_a_faster_ghost(launch):
    game = launch(*SHORT, "--mode", "together", "--rounds", "1")
    play_to_the_end(game, 3)
    game.choose("pace")
    assert (game.scene, game.table.match.setup.ghost_pace) == ("board", 2)
    play_to_the_end(game, 0)
    assert (
        game.reads("The Phantom") and game.reads("Rematch, slower Phantom (1)") and not game.reads("Victory!")
    )


def test_a_rematch_with_new_teams_deals_everybody_again_and_shows_who_is_where(launch):
    game = launch(*SHORT, "--rounds", "1", *players("Ann Bob Cy", "Xia Yan Zoe"))
    play_to_the_end(game, 2, 1)
    game.choose("Rematch with new teams")
    game.wait(1)
    teams = [set(team.names) for team in game.table.match.teams]
    assert {"Ann", "Bob", "Cy"} not in teams and [len(team) for team in teams] == [3, 3]
    assert all(game.reads(name) for name in ("Ann", "Bob", "Cy", "Xia", "Yan", "Zoe"))
    assert not {team.describer.name for team in game.table.match.teams} & {
        "Ann",
        "Xia",
    }  # They have just played.
    game.key(ENTER)
    assert game.scene == "board" and game.table.match.positions == (0, 0)
