import pytest

from game.table.intents import Kind
from game.table.seating import Seat, Seating
from game.text.messages import msg

LEFT, RIGHT = 0, 1


def seating_of(kind, *sides):
    seating = Seating()
    for number, side in enumerate(sides, 1):
        seating.put(Seat(str(number), kind, msg("Pad"), number, side))
    return seating


@pytest.mark.parametrize(("teams", "expected"), [(1, [0] * 5), (2, [1, 1, 0, 0, 0]), (4, [3, 0, 3, 2, 1])])
def test_the_shoulders_are_the_two_sides_or_step_through_more(teams, expected):
    seating, sides = seating_of(Kind.PAD, None), []
    seating.set_sides(teams)
    for shoulder in (RIGHT, RIGHT, LEFT, LEFT, LEFT):
        seating.press_shoulder("1", shoulder)
        sides.append(seating["1"].side)
    assert sides == expected


def test_handsets_are_shared_out_among_the_teams():
    seating = seating_of(Kind.HANDSET, 0, 0, 1, 1)
    for teams, expected in ((4, [0, 1, 2, 3]), (3, [0, 1, 2, 0]), (1, [0] * 4), (2, [0, 0, 1, 1])):
        seating.set_sides(teams)
        assert [seat.side for seat in seating.pads] == expected


def test_a_chosen_side_is_kept_while_it_exists_and_the_table_phone_stays_the_tables():
    pads, phones = seating_of(Kind.PAD, 1, None), seating_of(Kind.PHONE, 1, None)
    for teams, expected in ((3, [1, None, 1, None]), (1, [0, 0, 0, None])):
        for seating in (pads, phones):
            seating.set_sides(teams)
        assert [seat.side for seat in pads.seats + phones.seats] == expected
