from game.rules.dealing import Extras, Mix
from game.rules.entry import Entry
from tests.support.positions import FIND, PASS, card, in_turn, match_on, play_turn

PLAYERS = ("Ana Bob", "Yan Zoé")


def guests(*authors):
    return tuple(Entry(f"g{n}", (), authors=tuple(names.split())) for n, names in enumerate(authors))


def dealt(match, cards):
    return " ".join(entry.word for entry in in_turn(match, *[FIND] * (cards - 1)).turn.drawn)


def test_with_first_they_come_before_any_other_card_ones_own_included():
    extras = Extras(guests("Yan", "Zoé"), own=(card("ours"),))
    assert dealt(match_on(players=PLAYERS, extras=extras), 4) == "g0 g1 ours a"


def test_with_mixed_they_are_every_third_card_of_the_match():
    match = match_on(extras=Extras(guests("", "", ""), Mix.MIXED))
    assert dealt(match, 4) == "a b g0 c"
    assert dealt(play_turn(match, found=3), 3) == "d g1 e"


def test_a_card_is_never_dealt_while_one_of_its_authors_guesses():
    match = match_on(players=PLAYERS, extras=Extras(guests("Bob", "Yan Bob", "Ana")))
    assert dealt(match, 2) == "g2 a"
    assert dealt(play_turn(match), 3) == "g0 g1 a"


def test_one_that_is_passed_is_spent():
    match = match_on(cards="a", extras=Extras(guests("")))
    assert in_turn(match, PASS).turn.hand.word == "a"
    assert dealt(play_turn(match, passed=1), 1) == "a"
