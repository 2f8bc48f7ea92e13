"""Which entry comes next?"""

from random import Random

import pytest

from game.rules.actions import Ban, Score
from game.rules.dealing import RESERVE, Pack, Request, arrange, colours_of
from game.rules.entry import Entry
from game.rules.match import Phase
from game.rules.reducer import IllegalAction
from tests.support.positions import (
    FIND,
    PASS,
    card,
    hand,
    in_review,
    in_turn,
    match_on,
    piles,
    play,
    play_turn,
)

#: Red a b c, green d e f, blue g h i, mixed as they would be in a file.
DECK = [card(*each) for each in zip("adgbehcfi", ["red", "green", "blue"] * 3, strict=True)]


def order(colour="red", seen="", seed=0, deck=DECK):
    """The words in dealing order. `seen` goes from the longest ago to the latest."""
    when = {word: moment for moment, word in enumerate(seen)}
    return "".join(entry.word for entry in arrange(deck, when, colour, Random(seed)))


def groups(words, *sizes):
    """`words` cut into runs, each sorted, since the order inside a run is random."""
    rest = iter(words)
    return " ".join("".join(sorted(next(rest) for _ in range(size))) for size in sizes)


def test_the_table_picks_a_colour_and_plays_only_that_colour():
    assert groups(order("green"), 3) == "def"


def test_once_every_entry_of_it_is_used_play_goes_on_in_the_next_colour():
    assert groups(order("green"), 3, 3, 3) == "def ghi abc"


def test_a_colour_that_the_deck_lacks_means_its_first():
    assert groups(order("mauve"), 3, 3, 3) == "abc def ghi"


def test_entries_without_a_colour_form_one_colour():
    deck = [card("a", "red"), card("x"), card("d", "green"), card("y")]
    assert colours_of(deck) == ["red", None, "green"]
    assert groups(order("green", deck=deck), 1, 1, 2) == "d a xy"


def test_the_next_entry_is_a_random_one_of_the_colour():
    assert {order(seed=seed)[0] for seed in range(30)} == set("abc")


def test_the_same_seed_deals_the_same_cards():
    assert len({order(seed=7) for _ in range(5)}) == 1


def test_nothing_comes_twice_until_all_have_been_seen_across_matches():
    assert groups(order("red", seen="ae"), 2, 2, 3, 2) == "bc df ghi ae"


def test_then_the_longest_unseen_come_first_whatever_their_colour():
    assert order("red", seen="hbdiagcfe") == "hbdiagcfe"


def test_inside_a_match_too_the_longest_unseen_come_first():
    match = play_turn(match_on(cards="abcd"), found=2)
    assert [word for word, _ in piles(in_review(match, passed=2))] == ["d", "a", "b"]


def test_none_comes_twice_in_one_turn_and_with_none_left_the_turn_ends():
    match = in_turn(match_on(cards="abc"), PASS, PASS, FIND)
    assert match.phase is Phase.REVIEW
    assert piles(match) == [("a", "passed"), ("b", "passed"), ("c", "found")]


def test_a_match_takes_only_a_reserve_of_a_huge_deck_and_the_unseen_first():
    deck = [card(str(number)) for number in range(RESERVE + 1)]
    taken = arrange(deck, {"5": 0}, None, Random(0))
    assert set(deck) - set(taken) == {card("5")}


def test_case_and_apostrophes_do_not_make_another_card_but_accents_do():
    assert card("L’Été").key == card("l'été").key
    assert card("pâte").key != card("pâté").key


def test_a_banned_card_never_comes_again():
    match = play(in_review(match_on(cards="abc"), found=1), Ban(0), Score())
    assert piles(in_turn(match, PASS, PASS)) == [("c", "passed"), ("b", "passed")]


def test_a_banned_card_keeps_its_point():
    assert play(in_review(match_on(), found=1), Ban(0), Score()).positions == (1, 0)


def test_a_ban_can_be_taken_back():
    match = play(in_review(match_on(cards="ab"), found=1), Ban(0), Ban(0, banned=False), Score())
    assert hand(in_turn(match)) == "a"


def test_the_last_card_cannot_be_banned():
    review = play(in_review(match_on(cards="ab"), found=1), Ban(0))
    with pytest.raises(IllegalAction):
        play(review, Ban(1))


def test_a_card_that_does_not_suit_a_turn_keeps_its_place():
    pack, dealt = Pack(tuple(Entry(word, (), level=word) for word in "abc")), ""
    for skipped in ("ab", "", "", "", "ac"):
        entry, pack = pack.draw(Request(skipped_levels=set(skipped)))
        dealt += entry.word
    assert dealt == "cabcb"
    assert pack.draw(Request(drawn=pack.entries)) is None
