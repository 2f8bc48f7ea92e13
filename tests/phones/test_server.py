import asyncio
import contextlib
import http.client
import os
import socket
import struct
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.phones import connections, link, protocol, server
from tests.support.phone_loop import until
from tests.support.wire import BINARY, PING, TEXT, Wire


def get(room, path, method="GET", **headers):
    address = urlsplit(room.phones.url)
    with contextlib.closing(http.client.HTTPConnection(address.netloc, timeout=20)) as connection:
        connection.request(method, path.format(code=address.path, CODE=address.path.upper()), headers=headers)
        response = connection.getresponse()
        response.read()
        return response


def connect(room):
    return socket.create_connection(("127.0.0.1", urlsplit(room.phones.url).port), timeout=20)


def is_cut(connection):
    with contextlib.suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


@pytest.mark.parametrize("path", ["{code}", "{code}/", "{CODE}", "{code}/page.js", "{code}/display.ttf"])
def test_our_files_are_served_under_a_strict_policy(room, path):
    response = get(room, path)
    assert response.status == 200
    assert response.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")


def test_nothing_else_is_served(room, monkeypatch):
    monkeypatch.setattr(server, "WRONG_CODE_SECONDS", 0)
    without_code = ["/", "/page.js", "/aaaaaaaaa", "{code}a", "/%ff%00%c3%a9"]
    outside = ["{code}/../page.js", "{code}/%2e%2e/art/stage.png", "{code}//page.js", "{code}/server.py"]
    assert {get(room, path).status for path in without_code + outside} == {404}
    assert get(room, "{code}", "POST").status == 405
    assert get(room, "{code}", Host="a; script-src *").status == 403


def test_wrong_codes_wait_one_after_the_other(room, monkeypatch):
    waits, sleep = [], asyncio.sleep

    async def note_the_wait(seconds):
        waits.append(seconds)
        await sleep(0.02)
        waits.append("over")

    monkeypatch.setattr(server.asyncio, "sleep", note_the_wait)
    with ThreadPoolExecutor(4) as guessers:
        assert set(guessers.map(lambda n: get(room, f"/guess{n}").status, range(4))) == {404}
    assert waits == [server.WRONG_CODE_SECONDS, "over"] * 4


@pytest.mark.parametrize(
    ("suffix", "options", "status"),
    [
        ("", {}, 101),
        ("x", {}, 404),
        ("", {"origin": "http://elsewhere.invalid"}, 403),
        ("", {"origin": "http://{host}0"}, 403),
        ("", {"origin": "null"}, 403),
        ("", {"origin": None}, 403),
        ("", {"secret": "short"}, 400),
    ],
)
def test_a_link_needs_the_code_our_origin_and_a_secret(room, suffix, options, status):
    with contextlib.closing(Wire(room.phones.url + suffix, **options)) as wire:
        assert wire.status == status


def test_nonsense_is_skipped(room):
    wire = room.wire()
    for body in [
        b"",
        b"{",
        b"[]",
        b"null",
        b"7",
        b'"join-0"',
        b"[" * 1000,
        b'{"action": []}',
        b'{"action": "x"}',
    ]:
        wire.send(body)
    wire.send(b'{"action": "join-0"}', BINARY)
    room.tap(wire, "join-0", name=7)
    room.tap(wire, "join-0", card=True)
    assert room.seating.phones == []
    room.tap(wire, "join-0", name="\ud800")
    room.tap(wire, "join-0", name="{name}")
    assert room.view(wire)["seat"]["label"] == "{name}"


@given(st.text() | st.text('{}[]":,0 ').map(lambda text: '{"action": "found", "card": ' + text + "}"))
def test_any_text_is_a_well_typed_tap_or_nothing(text):
    tap = protocol.parse(text)
    assert tap is None or tap.card is None or type(tap.card) is int


@pytest.mark.parametrize(
    ("body", "kind", "times"),
    [
        (b" " * (link.LARGEST_MESSAGE + 1), TEXT, 1),
        (b"\xff\xfe", TEXT, 1),
        (b"{}", TEXT, link.MESSAGE_BURST * 5),
        (b"", PING, link.MESSAGE_BURST * 5),
    ],
    ids=["too large", "not UTF-8", "flood", "flood of pings"],
)
def test_an_abusive_phone_is_cut_and_the_others_play_on(room, body, kind, times):
    bad, good = room.wire(), room.wire()
    for _ in range(times):
        bad.send(body, kind)
    assert bad.closed.wait(20)
    room.tap(good, "join-1")
    assert len(room.seating.phones) == 1


def test_newcomers_links_are_capped_and_never_take_a_seats(room):
    away = room.wire("join-0")
    away.close()
    wires = [room.wire() for _ in range(server.MOST_UNSEATED_LINKS)]

    def status(secret=None):
        with contextlib.closing(Wire(room.phones.url, secret)) as wire:
            return wire.status

    assert (status(), status(away.secret)) == (503, 101)
    wires[0].close()
    until(lambda: status() == 101)


def test_connections_are_capped(room):
    with contextlib.ExitStack() as stack:
        idle = [stack.enter_context(connect(room)) for _ in range(connections.MOST_CONNECTIONS_PER_HOST + 1)]
        idle[-1].settimeout(connections.REQUEST_SECONDS / 2)
        assert is_cut(idle[-1])


def test_a_connection_that_never_asks_is_cut_but_not_a_phone(room, monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 2)
    wire = room.wire("join-0")
    with connect(room) as idle:
        idle.sendall(b"GET /")
        assert is_cut(idle)
    assert room.view(wire)["seat"]


def test_a_request_that_is_not_http_leaves_no_traceback(room, caplog):
    with connect(room) as connection:
        connection.sendall(b"\x16\x03\x01 not HTTP\r\n\r\n")
        assert b" 400 " in connection.recv(100)
    assert caplog.records == []


def test_a_phone_that_never_reads_holds_nobody_up(room):
    room.start_match()
    reader = room.wire()
    with contextlib.closing(Wire(room.phones.url)) as deaf:
        deaf.send(b'{"action": "join-1"}')
        until(lambda: len(room.seating.phones) == 1)
        for number in range(500):  # 20 MB: more than any socket holds.
            room.names = (f"{number:40000}", "Cats")
            room.frame()
        room.names = ("Last owls", "Cats")
        until(lambda: "Last owls" in reader.views[-1]["buttons"].get("join-0", ""))
        room.tap(reader, "join-0")
        room.tap(reader, "describe")
        assert room.table.in_turn


def test_connections_reset_as_they_come_leave_the_server_listening(room):
    """Windows' default event loop would close the listener for good."""
    for _ in range(100):
        with connect(room) as connection:
            abort_on_close = struct.pack("HH" if os.name == "nt" else "ii", 1, 0)
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abort_on_close)
    assert room.wire("join-0").views


def test_closing_frees_the_port(room):
    wire = room.wire()
    room.phones.close()
    assert wire.closed.wait(20)
    with pytest.raises(ConnectionRefusedError):
        connect(room)
