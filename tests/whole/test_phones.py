"""The whole game and real browsers, on loopback."""

import json
import socket

import pytest

from game.phones import link
from game.rules.turn import Pile
from tests.support.game import BUZZ, ENTER, ESCAPE, deck_file
from tests.support.phone_loop import until
from tests.support.wire import Wire

#: Every word of every card has this in it, and nothing else that a phone is sent does.
MARK = "zéq"


@pytest.fixture
def game(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", 600)  # A busy machine must not look like a lost phone.
    deck = deck_file(tmp_path, *(f"{MARK}{n}w, {MARK}{n}a, {MARK}{n}b" for n in range(80)))
    return launch(
        "--quick", "--card-view", "phone", "--deck", deck, "--level", "express", "--turn-seconds", "12"
    )


def settle(game, condition):
    """Browsers run in real time. The game's clock stands still while it waits for them."""
    until(lambda: game.frame(0) or condition())


def tap(game, phone, action, done):
    button = phone.button(action)
    settle(game, lambda: button.is_visible() and button.is_enabled())
    button.tap()
    settle(game, done)


def join(game, open_phone, action):
    phone, seats = open_phone(game.events("phones")[-1]["url"]), len(game.events("seat"))
    tap(game, phone, action, lambda: len(game.events("seat")) > seats)
    return phone


def describe(game, phone):
    game.until(lambda: not game.top.hopping)
    tap(game, phone, "describe", lambda: game.scene == "turn")
    game.wait_for_card()


def file(game, phone, action):
    game.wait(1.25 if action == "buzz" else 0.5)
    phone.wait_for_card(game.hand.word)
    assert not game.reads(MARK)
    count = len(game.piles)
    tap(game, phone, action, lambda: len(game.piles) > count)


def advance(game, phone):
    game.wait_for_review()
    tap(game, phone, "confirm", lambda: game.scene == "board")


def test_a_whole_match_on_three_phones_with_a_reload_in_mid_turn(game, open_phone):
    ana, bob, dan = (join(game, open_phone, action) for action in ("join-0", "join-0", "join-1"))
    describe(game, ana)
    for _ in range(11):
        file(game, ana, "found")
    file(game, dan, "buzz")
    advance(game, ana)
    assert MARK in dan.received() and MARK not in bob.received()

    describe(game, dan)
    file(game, dan, "pass")
    file(game, bob, "buzz")
    advance(game, dan)

    ana.wait_for_stage("ready")
    ana.frames.clear()
    describe(game, bob)
    file(game, bob, "found")
    word = game.hand.word
    bob.page.goto("about:blank")
    settle(game, lambda: game.scene == "pause")
    bob.page.go_back()
    tap(game, bob, "confirm", lambda: game.scene == "turn")
    game.wait_for_card()
    assert game.hand.word == word
    for _ in range(8):
        file(game, bob, "found")
    advance(game, bob)
    assert MARK not in ana.received()
    assert [event["positions"] for event in game.events("scored")] == [[11, 1], [12, 1], [21, 1]]
    assert game.events("won")[0]["team"] == 0


def wire(game, action, secret=None, **fields):
    phone = Wire(game.events("phones")[-1]["url"], secret)
    phone.listen()
    phone.tap(action, **fields)
    game.frame()
    return phone


def test_the_tv_names_a_claim_which_can_be_cancelled(game):
    phone = wire(game, "join-0", name="<b>{Léa}</b>")
    phone.tap("describe")
    game.wait(0.5)
    assert game.reads("Started by <b>{Léa}</b>")
    game.key(ESCAPE)
    game.choose("Take card off the phone", "Resume")
    assert game.scene == "board" and game.events("card") == []
    phone.close()


def test_keys_go_on_working_beside_phones(game):
    phone = wire(game, "join-table")
    game.start_turn()
    game.file(BUZZ)
    assert game.piles == [Pile.BUZZED] and game.events("seat")[0]["team"] is None
    phone.close()


def test_a_continued_match_keeps_its_port_code_and_seats(game, launch):
    phone, url = wire(game, "join-1", name="Léa"), game.events("phones")[0]["url"]
    phone.close()
    game = launch()
    assert game.events("phones") == []
    game.key(ENTER)
    assert game.events("phones")[0]["url"] == url
    back = wire(game, "nothing", phone.secret)
    until(lambda: back.views)
    assert json.dumps(back.views[-1]["seat"], ensure_ascii=False) == '{"side": 1, "label": "Léa"}'
    back.close()


def test_a_busy_port_gets_a_message_and_turned_backs(launch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        game = launch("--quick", "--card-view", "phone", "--listen", f"127.0.0.1:{busy.getsockname()[1]}")
    assert "is busy" in game.notices and game.reads("backs to the screen")


def test_the_server_is_off_unless_phones_are_chosen(launch):
    game = launch()
    game.choose("Play", "Who sees the card")
    assert game.events("phones") == []
    game.choose("Phones")
    port = int(game.events("phones")[0]["url"].split(":")[2].split("/")[0])
    socket.create_connection(("127.0.0.1", port)).close()
    game.choose("Backs turned")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


def test_a_busy_port_does_not_cost_a_match_its_code(game, launch):
    url = game.events("phones")[0]["url"]
    with socket.create_server(("127.0.0.1", 0)) as busy:
        launch("--resume", "--listen", f"127.0.0.1:{busy.getsockname()[1]}").close()
    assert launch("--resume").events("phones")[0]["url"] == url


def test_leaving_for_the_title_does_not_open_the_seats_of_a_turn(game):
    guesser = wire(game, "join-0")
    describer = wire(game, "join-0")
    describer.tap("describe")
    game.wait_for_card()
    game.key(ESCAPE)
    game.choose("Quit the match", "Quit")
    guesser.tap("join-table")
    game.frame()
    game.choose("Continue the match")
    assert [seat.side for seat in game.app.seating.phones] == [0, 0]
    describer.close()
    guesser.close()


def test_a_claim_during_the_hops_still_follows_a_ready_event(game):
    phone = wire(game, "join-1", name="Léa 漢")
    table_phone = wire(game, "join-table")
    game.play_turn(BUZZ)
    table_phone.close()
    phone.tap("describe")
    game.frame()
    assert [event["team"] for event in game.events("ready")] == [0, 1]
    assert game.app.seating.phones[0].player == "Léa"
    phone.close()


def test_the_board_says_what_the_phones_must_do(game):
    assert game.reads("scan the code")
    phone = wire(game, "join-0")
    assert game.reads("tap “I’m describing!”")
    phone.close()
