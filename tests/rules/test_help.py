"""Help for one player, another describer, and what the table may change between turns."""

from dataclasses import replace

import pytest

from game.rules.actions import ChangeOptions, ChooseDescriber
from game.rules.dealing import Extras
from game.rules.entry import Entry
from game.rules.match import Match
from game.rules.reducer import IllegalAction
from tests.support.positions import (
    FIND,
    card,
    describers,
    hand,
    in_turn,
    match_on,
    play,
    play_turn,
    setup_on,
    skip_turns,
)

CHILD = ("Zoé:child Bob", "Y Z")
TWELVE = tuple("abcdefghijkl")


def with_entries(*entries, **options):
    return Match.start(replace(setup_on(**options), entries=entries))


def test_a_child_gets_half_as_much_sand_again_rounded_up():
    assert match_on(players=CHILD, glass_seconds=45).seconds == 68
    assert match_on("S2.F", positions=(1, 0), players=CHILD).seconds == 180
    assert skip_turns(match_on(players=CHILD), 2).seconds == 60


def test_a_child_gets_childrens_cards_with_three_forbidden_words_at_most():
    match = match_on(players=CHILD, extras=Extras(children=(card("doudou"), card("vélo"))))
    assert in_turn(match).turn.hand == Entry("doudou", ("one", "two", "three"))
    assert in_turn(play_turn(match)).turn.hand == card("a")


def test_without_a_childrens_pack_a_child_gets_the_easy_cards_else_any():
    hard, easy = Entry("hard", (), level="hard"), Entry("easy", (), level="easy")
    assert hand(in_turn(with_entries(hard, easy, players=CHILD))) == "easy"
    assert hand(in_turn(with_entries(hard, players=CHILD))) == "hard"


def test_a_child_is_never_dealt_an_adults_card_nor_a_guests():
    adults = Entry("apéro", (), level="easy", adults_only=True)
    match = with_entries(adults, card("a"), players=CHILD, extras=Extras(guests=(card("guest"),)))
    assert [entry.word for entry in in_turn(match, FIND).turn.drawn] == ["a"]


def test_a_word_of_two_packs_does_not_come_twice():
    match = match_on(players=CHILD, extras=Extras(children=(card("a"),)))
    assert hand(in_turn(play_turn(match))) == "b"


def test_the_rotation_skips_who_only_guesses_but_they_may_guess_alone():
    match = match_on("S1.F", positions=(1, 0), players=("A B:guesses-only C", "Y Z"))
    assert describers(match, 6) == "A Y C Z A Y"
    assert in_turn(match).turn.guesser == "B"


def test_the_team_may_choose_another_describer_and_the_rotation_goes_on_from_there():
    assert describers(play(match_on(players=("A B C", "Y Z")), ChooseDescriber("C")), 5) == "C Y A Z B"


def test_but_not_the_one_of_its_last_turn_unless_nobody_else_describes():
    with pytest.raises(IllegalAction):
        play(skip_turns(match_on(players=("A B C", "Y Z")), 2), ChooseDescriber("A"))
    alone = skip_turns(match_on(players=("A B:guesses-only", "Y Z")), 2)
    assert play(alone, ChooseDescriber("A")).describer.name == "A"


@pytest.mark.parametrize(("options", "shown"), [({}, 8), ({"forbidden": 0}, 0), ({"forbidden": 12}, 12)])
def test_a_card_shows_its_first_forbidden_words_and_eight_at_most_unless_asked(options, shown):
    assert in_turn(with_entries(Entry("word", TWELVE), **options)).turn.hand.forbidden == TWELVE[:shown]


def test_the_glass_the_levels_and_the_forbidden_words_change_between_turns():
    entries = [Entry(f"{level}{n}", TWELVE, level=level) for n in range(3) for level in ("hard", "easy")]
    match = play_turn(with_entries(*entries, skipped_levels=frozenset({"hard"})))
    match = in_turn(play(match, ChangeOptions(90, frozenset({"easy"}), 1)))
    assert [(turn.drawn[0].word, turn.seconds) for turn in (match.scored[0].turn, match.turn)] == [
        ("easy0", 60),
        ("hard0", 90),
    ]
    assert match.turn.hand.forbidden == ("a",)
    with pytest.raises(IllegalAction):
        play(match, ChangeOptions(30, frozenset(), 1))
