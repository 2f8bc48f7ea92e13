"""Who gets the card, and which taps count. These phones ignore the page, and tap whatever they like."""

import contextlib
import json
from types import SimpleNamespace

import pytest

from game.phones import link
from game.phones.intents import Request
from game.phones.protocol import Button
from game.rules.secrecy import CardView
from game.rules.turn import Pile
from game.table.intents import KEYBOARD
from tests.support.phone_loop import MARK, until
from tests.support.wire import Wire


def saw_a_card(room, wire):
    room.view(wire)
    return MARK in json.dumps(wire.views, ensure_ascii=False)


@pytest.fixture
def seated(room):
    room.start_match()
    return SimpleNamespace(
        describer=room.wire("join-0"), guesser=room.wire("join-0"), judge=room.wire("join-1")
    )


@pytest.fixture
def turn(room, seated):
    room.tap(seated.describer, "describe")
    room.count_down()
    return seated


def test_only_the_describing_side_starts_a_turn(room, seated):
    room.tap(seated.judge, "describe")
    room.tap(room.wire(), "describe")
    assert not room.table.in_turn


def test_the_describer_and_the_opponents_see_the_card(room, turn):
    assert room.view(turn.describer)["card"]["word"] == room.hand.word
    assert room.view(turn.judge)["card"]["forbidden"] == list(room.hand.forbidden)
    room.tap(turn.guesser, "pause")
    assert "card" not in room.view(turn.describer)


@pytest.mark.parametrize("paused", [False, True])
def test_no_tap_gets_a_guesser_or_a_newcomer_the_card(room, turn, paused, monkeypatch):
    monkeypatch.setattr(link, "MESSAGE_BURST", 1000)
    monkeypatch.setattr(link, "MESSAGES_PER_SECOND", 10**6)
    if paused:
        room.table.pause()
    cheats = [turn.guesser, room.wire(), room.wire(secret=turn.guesser.secret)]
    for cheat in cheats:
        for button in [*reversed(Button), *Button]:
            if button is not Button.PAUSE:
                room.tap(cheat, button)
    if paused:
        room.table.resume()
        room.count_down()
    assert saw_a_card(room, turn.describer)
    assert not any(saw_a_card(room, cheat) for cheat in cheats)
    assert room.piles == []


def test_each_side_has_its_own_piles(room, turn):
    room.tap(turn.judge, "found")
    room.tap(turn.describer, "buzz")
    assert room.piles == []


def test_a_repeated_press_never_files_the_next_card(room, turn):
    card = room.table.card_number
    room.tap(turn.describer, "found")
    room.let_pass(2)
    for number in (card, None, card + 2):
        room.tap(turn.describer, "pass", card=number)
    assert room.piles == [Pile.FOUND]


@pytest.mark.parametrize(("delay", "contested"), [(0, True), (1.1, True), (1.2, False), (1.25, False)])
def test_a_buzz_about_the_card_just_filed_can_only_contest_it(room, turn, delay, contested):
    card = room.table.card_number
    room.tap(turn.describer, "found")
    with room.frozen:
        room.frame(delay / 2)
        turn.judge.tap("buzz", card=card)
        room.frame(delay / 2)
    assert [(f.pile, f.contested) for f in room.table.match.turn.filings] == [(Pile.FOUND, contested)]


def test_a_buzz_about_a_card_that_an_undo_replaced_does_nothing(room, turn):
    room.tap(turn.describer, "found")
    card = room.table.card_number
    room.tap(turn.describer, "undo")
    room.tap(turn.judge, "buzz", card=card)
    assert room.piles == []


def test_within_one_frame_a_buzz_comes_first(room, turn):
    with room.frozen:
        turn.describer.tap("found", card=room.table.card_number)
        room.tap(turn.judge, "buzz")
    assert room.piles == [Pile.BUZZED]


@pytest.mark.parametrize("second", ["undo", "pass"])
def test_a_tap_in_the_frame_of_an_undo_is_about_another_card(room, turn, second):
    for _ in range(2):
        room.tap(turn.describer, "found")
        room.let_pass(1)
    with room.frozen:
        turn.describer.tap("undo", card=room.table.card_number)
        room.tap(turn.describer, second)
    assert room.piles == [Pile.FOUND]


def test_continue_counts_once_and_only_for_the_screen_that_it_was_on(room, turn):
    room.let_pass(60)
    room.tap(turn.judge, "confirm", stage="review")
    room.let_pass(1.5)
    room.tap(turn.judge, "confirm", stage="pause")
    assert room.notices(Request) == []
    with room.frozen:
        turn.judge.tap("confirm", stage="review")
        room.tap(turn.guesser, "confirm", stage="review")
    room.tap(turn.judge, "confirm", stage="ready")
    assert room.notices(Request) == [Request.ACCEPT_REVIEW]


def test_a_turn_started_by_the_keyboard_is_claimed_once(room, seated):
    room.views.in_use |= {CardView.WINDOW}
    room.table.start_turn(KEYBOARD)
    room.count_down()
    assert not room.table.describer_has_phone
    room.tap(seated.describer, "describe")
    room.tap(seated.guesser, "describe")
    assert room.table.starter == room.seating.phones[0].source
    assert saw_a_card(room, seated.describer)
    assert not saw_a_card(room, seated.guesser)


def test_nobody_claims_a_card_that_the_table_phone_shows(room, seated):
    room.wire("join-table")
    room.table.start_turn(KEYBOARD)
    room.count_down()
    room.tap(seated.guesser, "describe")
    assert not saw_a_card(room, seated.guesser)


@pytest.mark.parametrize("taps", [["join-0", "describe"], ["join-table", "confirm"]])
def test_the_role_of_a_lost_phone_is_handed_on(room, taps):
    room.start_match()
    lost = room.wire(taps[0])
    room.tap(lost, "describe")
    room.count_down()
    lost.close()
    until(lambda: room.table.paused)
    assert "is not connected" in str(room.table.why_blind)
    spare = room.wire()
    for action in taps:
        room.tap(spare, action, stage="pause")
    room.count_down()
    assert room.table.starter == room.seating.phones[-1].source
    assert saw_a_card(room, spare)
    assert not saw_a_card(room, room.wire(secret=lost.secret))


def test_no_table_phone_appears_in_mid_turn(room, turn):
    turn.describer.close()
    until(lambda: room.table.paused)
    for wire in (turn.guesser, turn.judge, room.wire()):
        room.tap(wire, "join-table")
    assert [seat.side for seat in room.seating.phones] == [0, 0, 1]


def test_a_cancelled_claim_goes_to_another_phone(room, turn):
    room.table.pause()
    room.table.cancel_start()
    room.tap(turn.guesser, "describe")
    room.count_down()
    assert "card" in room.view(turn.guesser)
    assert "card" not in room.view(turn.describer)


def test_no_view_is_lost_while_another_phone_shows_the_card(room, seated):
    room.wire("join-table")
    room.tap(seated.describer, "describe")
    seated.describer.close()
    seated.judge.close()
    until(lambda: sum(seat.connected for seat in room.seating.phones) == 2)
    room.frame()
    assert not room.table.paused


def test_a_describer_that_falls_silent_loses_its_view(room, turn, monkeypatch):
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", 0.2)
    with room.frozen, contextlib.closing(Wire(room.phones.url, turn.describer.secret)) as silent:
        turn.describer.close()
        silent.wait_until_cut()
    until(lambda: room.table.paused)
    assert not room.table.describer_has_phone


def test_a_view_is_sent_only_when_it_changes(room, turn):
    room.view(turn.guesser)
    sent = len(turn.guesser.views)
    room.let_pass(0.5)
    room.view(turn.guesser)
    assert len(turn.guesser.views) == sent
    room.speak("fr")
    assert room.view(turn.guesser)["title"] == "Devinez\u00a0!"


def test_seats_stay_for_the_next_match(room, turn):
    room.start_match()
    view = room.view(turn.judge)
    assert (view["stage"], view["seat"]["side"]) == ("ready", 1)
