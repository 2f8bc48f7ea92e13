import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.phones.room import Room
from game.phones.saved import CODE_LENGTH, Saved
from game.phones.seats import MOST_SEATS, clean_name, has_room, join
from game.table.choices import MAX_PLAYER_NAME
from game.table.intents import Kind
from game.table.seating import Seated, Seating
from tests.support.phone_loop import TEAMS, until


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  Le\u0301o \n B. ", "Léo B."),
        ("\u202eZo\0é\u200b 🎉", "Zoé"),
        ("\ud800", ""),
        ("<b>Al</b>", "<b>Al</b>"),
        ("x" * 99, "x" * MAX_PLAYER_NAME),
    ],
)
def test_names_are_cleaned(typed, clean):
    assert clean_name(typed) == clean


def test_joining_changing_and_leaving_are_told(room):
    wire = room.wire("join-0")
    (seat,) = room.seating.phones
    assert (str(seat.label), seat.source.kind, seat.source.side) == ("Phone 1", Kind.PHONE, 0)
    room.tap(wire, "join-0")
    room.tap(wire, "join-table")
    (seat,) = room.seating.phones
    assert (str(seat.label), seat.source.side) == ("Table phone", None)
    room.tap(wire, "join-1", name="Zoé")
    assert room.seating.phones[0].label == "Zoé"
    room.tap(wire, "leave")
    told = [(notice.side, notice.left) for notice in room.notices(Seated)]
    assert told == [(0, False), (None, False), (1, False), (None, True)]
    assert room.seating.phones == [] and room.teams[1].names == ()


def test_there_is_one_table_phone_and_taking_a_live_ones_place_asks_first(room):
    first, second = room.wire("join-table"), room.wire("join-table")
    assert set(room.view(second)["buttons"]) == {"yes", "no"}
    room.tap(second, "no")
    room.tap(second, "yes")
    assert "seat" in room.view(first)
    room.tap(second, "join-table")
    room.tap(second, "yes")
    assert "seat" not in room.view(first)
    assert room.view(second)["seat"]["side"] is None


def test_a_seat_stays_connected_until_its_last_tab_closes(room):
    tab = room.wire("join-1")
    other_tab = room.wire(secret=tab.secret)
    tab.close()
    assert room.view(other_tab)["seat"]["side"] == 1
    assert room.seating.phones[0].connected
    other_tab.close()
    until(lambda: not room.seating.phones[0].connected)


def test_a_full_room_gives_up_only_an_absent_seat():
    seating = Seating()
    room = Room(seating, None, TEAMS, str)
    for number in range(MOST_SEATS):
        seating.now = number
        join(room, str(number), 0, "")
    assert not has_room(room)
    seating.put(replace(seating["7"], connected=False))
    seating.take_events()
    assert has_room(room)
    join(room, "new", 1, "")
    assert [(n.seat.id, n.left) for n in seating.take_events()] == [("7", True), ("new", False)]


def test_a_continued_match_keeps_its_port_code_and_seats(room):
    room.start_match()
    wire, url = room.wire("join-1", name="Zoé"), room.phones.url
    assert wire.secret not in json.dumps(room.phones.to_json())
    room.restart()
    assert room.phones.url == url
    assert not room.seating.phones[0].connected
    assert room.view(room.wire(secret=wire.secret))["seat"] == {"side": 1, "label": "Zoé"}


scalars = st.none() | st.booleans() | st.integers(-1, 3) | st.floats() | st.text(max_size=3)
rows = st.fixed_dictionaries({"phone": st.text("ab"), "number": scalars, "side": scalars, "name": st.text()})


@given(
    scalars | st.dictionaries(st.sampled_from(["code", "port", "seats"]), scalars | st.lists(rows | scalars))
)
def test_a_damaged_save_starts_afresh(data):
    saved = Saved.from_json(data)
    assert len(saved.code) == CODE_LENGTH
    assert all(seat.side in (0, 1, 2, 3, None) for seat in saved.seats)
    assert Saved.from_json(json.loads(json.dumps(saved.to_json()))) == saved
