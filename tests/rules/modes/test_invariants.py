"""What holds in every mode, whatever is played."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import actions as act
from game.rules.house_rules import HouseRule
from game.rules.match import Phase
from game.rules.modes import MODES
from game.rules.modes.mode import ModeName
from game.rules.reducer import Recording, apply
from game.rules.secrecy import seat_viewer, view_for
from game.rules.turn import Pile
from tests.support.positions import setup_on

TABLES = [(name, count) for name, mode in MODES.items() for count in mode.team_counts]


def one_turn(match, rng):
    """Yields the actions of a turn, with slips, a dispute and sometimes a change of mind."""
    if match.possible_describers and rng.random() < 0.3:
        yield act.ChooseDescriber(rng.choice(match.possible_describers).name)
    yield act.StartTurn()
    for _ in range(rng.randrange(9)):
        yield act.FileCard(rng.choice([Pile.FOUND, Pile.FOUND, Pile.FOUND, Pile.BUZZED, Pile.PASSED]))
        if rng.random() < 0.1:
            yield act.Undo()
    yield from (act.EndTurn(), act.Refile(0, rng.choice(list(Pile))), act.Score())


def check_secrecy(match):
    for side in range(len(match.teams)):
        seen = view_for(seat_viewer(match, side, has_claimed_turn=False), match, sand_runs=True).card
        assert (seen is not None) == (side not in (match.team, match.guessing_team))


@pytest.mark.parametrize(("mode", "count"), TABLES)
@settings(max_examples=12)
@given(
    seed=st.integers(), rules=st.frozensets(st.sampled_from(HouseRule)), rounds=st.none() | st.integers(1, 4)
)
def test_a_match_ends_with_one_pawn_in_front_and_no_pawn_ever_goes_back(mode, count, seed, rules, rounds):
    rng, names = (
        Random(seed),
        "P{0}" if mode is ModeName.FREE_FOR_ALL else "A{0} B{0}:child C{0}:guesses-only",
    )
    setup = setup_on(
        "S.2.1..*..fffF", players=[names.format(n) for n in range(count)], mode=mode, rounds=rounds
    )
    setup = replace(setup, house_rules=rules, first_team=rng.randrange(count), ghost_pace=rng.randint(1, 5))
    match, actions = Recording(setup).replay(), []
    while match.phase is not Phase.OVER:
        before = match
        assert len(match.scored) < 200
        for action in one_turn(match, rng):
            match = apply(match, action)
            actions.append(action)
            if match.phase is Phase.TURN:
                check_secrecy(match)
        assert match.scored[-1].turn.describer.describes
        assert all(now >= then for now, then in zip(match.positions, before.positions, strict=True))
        reopened = apply(match, act.Reopen())
        assert (reopened.positions, apply(reopened, act.Score())) == (before.positions, match)
    others = [position for pawn, position in enumerate(match.positions) if pawn != match.winner]
    assert match.positions[match.winner] > max(others)
    assert match.on_track[match.winner] == match.finish or len(match.scored) >= rounds * count
    assert not match.plays(HouseRule.EQUAL_TURNS) or len(match.scored) % count == 0
    assert Recording(setup, tuple(actions)).replay() == match
