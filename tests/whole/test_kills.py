"""The real process, ended from outside. FULL=1 kills it 200 times."""

import os
import random
import signal
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest

from game import cli
from game.rules.actions import EndTurn, FileCard, Score, Undo
from game.rules.match import Phase
from game.storage.store import Store
from tests.support.autoplay import read_events
from tests.support.phone_loop import until
from tests.support.wire import Wire

KILLS_A_CASE = 40 if os.environ.get("FULL") else 2
TABLES = {
    "two teams": [],
    "four teams": ["--teams", "4", "--rule", "surprises"],
    "together": ["--mode", "together", "--player=0:Ana", "--player=0:Bob:child"],
    "three pawns": ["--mode", "free-for-all"],
}
MAY_BE_LOST = 0.25
EVENT_OF = {FileCard: "filed", Undo: "undone", EndTurn: "time_up", Score: "scored"}


@contextmanager
def playing(folder, seed, *arguments):
    events = folder / "events.jsonl"
    events.unlink(missing_ok=True)
    flags = [
        "--data-dir",
        folder / "data",
        "--events",
        events,
        "--windowed",
        "320x180",
        "--mute",
        "--lang",
        "en",
    ]
    command = [sys.executable, "-m", "tests.support.autoplay", seed, *flags, *arguments]
    with subprocess.Popen([*map(str, command)], stderr=subprocess.PIPE) as process:
        try:
            until(lambda: read_events(events))
            yield process, events
        finally:
            process.kill()


def events_called(name, file):
    return [event for event in read_events(file) if event["event"] == name]


def nth_event(name, index, file):
    until(lambda: len(events_called(name, file)) > index)
    return events_called(name, file)[index]


def guest_at(url, secret=None):
    wire = Wire(url, secret)
    wire.listen()
    until(lambda: wire.views)
    return wire


def stored(folder):
    with closing(Store(folder / "data")) as store:
        assert store.take_warnings() == []
        return store.match.saved, set(store.cards.seen)


def story(saved):
    return (
        [EVENT_OF[type(action)] for action in saved.recording.actions if type(action) in EVENT_OF]
        if saved
        else []
    )


@pytest.mark.parametrize("table", TABLES)
def test_a_killed_game_always_resumes_and_loses_a_quarter_second_at_most(tmp_path, table):
    rng, saved, phases = random.Random(table), None, []
    new_match = ["--quick", "--turn-seconds", "3", "--level", "express", *TABLES[table]]
    for _ in range(KILLS_A_CASE):
        saved = saved if saved and saved.recording.replay().winner is None else None
        with playing(tmp_path, rng.random(), *["--resume"] if saved else new_match) as (process, file):
            time.sleep(rng.uniform(0.3, 7.5))
            killed_at = time.perf_counter()
            process.kill()
            assert process.stderr.read() == b""

        events, before = read_events(file), saved
        saved, seen = stored(tmp_path)
        assert events[0]["name"] != "title"
        safe = [event for event in events if event["t"] < killed_at - MAY_BE_LOST]
        owed = story(before) + [event["event"] for event in safe if event["event"] in EVENT_OF.values()]
        assert story(saved)[: len(owed)] == owed
        assert {
            event["word"].casefold().replace("’", "'") for event in safe if event["event"] == "card"
        } <= seen

        phases.append(saved.recording.replay().phase)
        kinds = [event.get("name", event["event"]) for event in events[1:]]
        if phases[-1] is Phase.TURN and "card" in kinds and not {"time_up", "pause"} & set(kinds):
            earlier = before.sand_spent if before and before.recording.replay().phase is Phase.TURN else 0
            fallen = killed_at - events[1 + kinds.index("card")]["t"]
            assert saved.sand_spent == pytest.approx(earlier + fallen, abs=1)
    print({phase.value: phases.count(phase) for phase in Phase})


def test_a_game_killed_while_guests_write_keeps_their_cards_and_their_seats(tmp_path):
    rng, accepted, first_guest = random.Random(0), {}, None
    for kill in range(KILLS_A_CASE):
        with playing(tmp_path, 0, "--quick", "--guest-cards", "first", "--listen", "127.0.0.1:0") as running:
            process, file = running
            url = nth_event("phones", 0, file)["url"]
            if first_guest:
                with closing(guest_at(*first_guest)) as back:
                    assert "Word 0 0" in [card["word"] for card in back.views[-1]["writing"]["cards"]]
            with closing(guest_at(url)) as guest:
                first_guest = first_guest or (url, guest.secret)
                guest.tap(f"join-{kill % 2}", name=f"Guest {kill}")
                for number in range(rng.randint(3, 8)):
                    time.sleep(rng.uniform(0, 0.2) + MAY_BE_LOST * (number == 1))
                    guest.tap("send-card", word=f"Word {kill} {number}", forbidden=["one", "two"])
                    accepted[f"Word {kill} {number}"] = nth_event("written", number, file)["t"]
                time.sleep(rng.uniform(0, 0.3))
                killed_at = time.perf_counter()
                process.kill()
                assert process.stderr.read() == b""

        with closing(Store(tmp_path / "data")) as store:
            assert store.take_warnings() == []
            kept = {card.word for card in store.guest_cards.value.cards}
        assert (
            {word for word, at in accepted.items() if at < killed_at - MAY_BE_LOST} <= kept <= set(accepted)
        )
        accepted = {word: at for word, at in accepted.items() if word in kept}
    print(f"{len(accepted)} cards")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these to one process")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_everything_and_exits_cleanly(tmp_path, number):
    with playing(tmp_path, 1, "--quick") as (process, file):
        until(lambda: any(event["event"] == "filed" for event in read_events(file)))
        process.send_signal(number)
        assert (process.wait(20), process.stderr.read()) == (0, b"")
    told = [event["event"] for event in read_events(file) if event["event"] in EVENT_OF.values()]
    assert story(stored(tmp_path)[0]) == told


def test_a_second_copy_leaves_the_game_to_the_first_with_a_word(tmp_path, capsys):
    with playing(tmp_path, 1, "--quick", "--turn-seconds", "77"):
        until(lambda: (tmp_path / "data" / "match.jsonl").exists())
        assert cli.main(["--quick", "--lang", "en", "--data-dir", str(tmp_path / "data")]) == 2
        assert "already running" in capsys.readouterr().err
    assert stored(tmp_path)[0].recording.setup.glass_seconds == 77
