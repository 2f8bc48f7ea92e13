"""The page in a real Chromium."""

import itertools

import pytest
from playwright.sync_api import expect

from game.drawing import theme
from game.phones import server
from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.secrecy import CardView
from game.rules.track import Cell
from game.rules.turn import Pile
from game.table.intents import KEYBOARD, Play, Press
from tests.support.phone_loop import ENTRIES, MARK, until


def join(room, open_phone, action):
    phone = open_phone(room.phones.url)
    phone.tap(action)
    expect(phone.page.locator("header")).to_be_visible()
    return phone


def start(room, phone):
    phone.tap("describe")
    room.count_down()


def file(room, phone, action):
    filed = len(room.piles)
    phone.wait_for_card(room.hand.word)
    phone.tap(action)
    until(lambda: len(room.piles) > filed)
    room.let_pass(2)


def test_a_whole_match_on_three_phones(room, open_phone):
    owl, guesser, cat = (join(room, open_phone, action) for action in ("join-0", "join-0", "join-1"))
    room.start_match()
    start(room, owl)
    for phone, action in [(owl, "found"), (owl, "pass"), (cat, "buzz"), (owl, "found")]:
        file(room, phone, action)
    assert room.piles == [Pile.FOUND, Pile.PASSED, Pile.BUZZED, Pile.FOUND]
    expect(guesser.page.locator("#seconds")).to_have_text("52")
    room.let_pass(60)
    guesser.tap("confirm")
    guesser.wait_for_stage("ready")
    assert room.table.match.positions == (2, 1)
    places = "() => [...race.children].map((pawn) => pawn.style.getPropertyValue('--place'))"
    assert guesser.page.evaluate(places) == ["1", "0"]
    assert '"sand"' in guesser.received()
    assert MARK not in guesser.received() + guesser.page.content()
    assert MARK in owl.received()

    start(room, cat)
    guesser.wait_for_card(room.hand.word)
    for _ in range(3):
        file(room, cat, "found")
    room.let_pass(62)
    owl.tap("confirm")
    guesser.wait_for_stage("over")
    expect(guesser.page.locator("h1")).to_have_text("Cats")


def test_the_table_phone_does_everything(room, open_phone):
    room.start_match()
    phone = join(room, open_phone, "join-table")
    start(room, phone)
    for action in ("found", "pass", "buzz"):
        file(room, phone, action)
    phone.wait_for_card(room.hand.word)
    phone.button("undo").press("Enter")
    until(lambda: room.piles == [Pile.FOUND, Pile.PASSED])
    phone.tap("pause")
    phone.wait_for_stage("pause")
    assert MARK not in phone.page.content()
    assert phone.page.evaluate("() => !awake.paused && awake.muted && !awake.srcObject.getAudioTracks()[0]")


def test_a_reload_in_mid_turn_keeps_the_seat_and_the_card(room, open_phone):
    room.start_match()
    describer, judge = join(room, open_phone, "join-0"), join(room, open_phone, "join-1")
    start(room, describer)
    judge.page.reload()
    file(room, judge, "buzz")
    describer.page.reload()
    expect(describer.page.locator("body")).to_have_attribute("data-seat", "0")
    if room.table.paused:  # Unless the page was back within the frame that saw it go.
        describer.tap("confirm")
        room.count_down()
    file(room, describer, "found")
    assert (room.piles, len(room.seating.phones)) == ([Pile.BUZZED, Pile.FOUND], 2)


def test_a_describer_comes_back_from_another_page_a_sleep_and_a_restart(room, open_phone):
    room.start_match()
    phone = join(room, open_phone, "join-0")
    start(room, phone)
    word = room.hand.word

    def hide(hidden):
        phone.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def advance(action):
        phone.tap(action)
        room.count_down()
        phone.wait_for_card(word)

    phone.page.goto("about:blank")
    until(lambda: room.table.paused)
    phone.page.goto(room.phones.url)
    advance("confirm")
    hide(True)
    until(lambda: room.table.paused)
    assert MARK not in phone.page.content()
    hide(False)
    advance("confirm")
    room.restart()
    advance("confirm")
    assert len(room.seating.phones) == 1


def test_names_and_cards_stay_text_and_a_buzz_vibrates(room, open_phone):
    markup = "<img src=x>"
    room.names = (markup, markup)
    room.start_match((Entry(markup, (markup,), "Violet"), ENTRIES[0]), house_rules={HouseRule.NO_BRANDS})
    phone = open_phone(room.phones.url)
    phone.page.fill("#name", "<img src=x >")
    phone.tap("join-0")
    expect(phone.page.locator("#team")).to_have_text(markup)
    start(room, phone)
    phone.wait_for_card(markup)
    expect(phone.page.locator("#reminder")).to_have_text("No brand names")
    assert phone.page.locator("img[src=x]").count() == 0
    tint = phone.page.evaluate("() => getComputedStyle(card).getPropertyValue('--head')")
    assert tint == theme.card_colour("Violet")

    phone.page.evaluate("() => { navigator.vibrate = (pattern) => (window.felt = pattern); }")
    with room.frozen:
        room.table.press(Press(KEYBOARD, play=Play.BUZZ))
    phone.wait_for_card(ENTRIES[0].word)
    assert phone.page.evaluate("() => felt.length") == 3


def test_a_guesser_sees_two_glasses_drain_one_after_the_other(room, open_phone):
    room.start_match(cell=Cell.DOUBLE_SOLO)
    room.views.in_use |= {CardView.WINDOW}
    describer, guesser = room.wire("join-0"), join(room, open_phone, "join-0")
    for found in (1, 0):  # One turn for each team, which leaves ours on the special cell.
        with room.frozen:
            room.table.start_turn(KEYBOARD)
            room.count_down()
            if found:
                room.table.press(Press(KEYBOARD, play=Play.FOUND))
            room.let_pass(60)
            room.table.score()
    room.tap(describer, "describe")
    room.count_down()
    room.let_pass(15)
    expect(guesser.page.locator("h1")).to_have_text("Only one of you guesses")
    glasses = guesser.page.locator("#glasses svg:visible")
    expect(glasses).to_have_class(["flows", ""])
    room.let_pass(60)
    expect(glasses).to_have_class(["", "flows"])


def test_a_socket_that_never_opens_gives_way_to_plain_requests(room, open_phone):
    room.start_match()
    phone = open_phone("about:blank")
    phone.page.add_init_script("window.WebSocket = class { close() {} }")
    phone.page.goto(room.phones.url)
    phone.tap("join-0")
    start(room, phone)
    file(room, phone, "found")
    phone.page.goto("about:blank")
    until(lambda: room.table.paused)


@pytest.mark.parametrize(
    ("trouble", "title"), [("full", "The room is full"), ("blocked", "The game is not answering")]
)
def test_a_page_with_no_line_says_why_and_keeps_trying(room, open_phone, monkeypatch, trouble, title):
    with monkeypatch.context() as patch:
        if trouble == "full":
            patch.setattr(server, "MOST_UNSEATED_LINKS", 0)
        else:
            patch.setattr(server, "_phone_of", lambda request: "")
        phone = open_phone(room.phones.url)
        expect(phone.page.locator("h1")).to_have_text(title)
    phone.tap("join-0")
    until(lambda: room.seating.phones)


def test_a_page_that_lost_a_script_on_the_way_says_so(room, open_phone):
    phone = open_phone("about:blank")
    phone.page.route("**/link.js", lambda request: request.abort(), times=1)
    phone.page.goto(room.phones.url)
    expect(phone.page.get_by_text("did not load fully")).to_be_visible()
    phone.errors.clear()
    phone.page.reload()
    phone.button("join-0").wait_for()
    assert phone.button("join-0").is_enabled() and phone.page.locator("#stalled").is_hidden()


def test_the_forty_first_guest_is_told_and_comes_in_when_a_seat_is_free(room, open_phone):
    party = [room.wire("join-0") for _ in range(40)]
    late = open_phone(room.phones.url)
    expect(late.page.locator("h1")).to_have_text("All 40 places are taken")
    room.tap(party[0], "leave")
    late.tap("join-1")
    until(lambda: any(seat.side == 1 for seat in room.seating.phones))


def test_hammering_the_reviews_button_starts_no_turn_and_changes_no_seat(room, open_phone):
    room.start_match()
    phone = join(room, open_phone, "join-1")
    room.tap(room.wire("join-0"), "describe")
    room.count_down()
    room.let_pass(62)
    expect(phone.button("confirm")).to_be_enabled()
    box = phone.button("confirm").bounding_box()
    phone.tap("confirm")
    expect(phone.button("describe")).to_be_enabled()
    for across, down in itertools.product((0.1, 0.5, 0.9), (0.15, 0.85)):
        phone.page.touchscreen.tap(box["x"] + box["width"] * across, box["y"] + box["height"] * down)
    room.view(room.wire())
    assert not room.table.in_turn and room.seating.phones[0].side == 1
