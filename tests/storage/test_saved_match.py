import json
import os
import threading
import time
from dataclasses import replace
from random import Random

import pytest

from game.rules import actions as act
from game.rules.dealing import Extras, Mix
from game.rules.entry import Entry
from game.rules.match import Phase, Setup
from game.rules.modes.mode import ModeName
from game.rules.reducer import Recording
from game.rules.teams import Team
from game.rules.turn import Pile
from game.rules.twists import Twist
from game.storage import match_rows
from game.storage.disk import Disk
from game.storage.store import SavedMatch
from game.storage.writer import Writer
from game.table.choices import Choices
from tests.support import storage as an
from tests.support.positions import players_of
from tests.support.storage import SAVED, another_process, files_of, opened, random_match, warnings_of

SETUP = SAVED.recording.setup


@pytest.mark.parametrize("seed", range(2, 14) if an.FULL else [9, 11])
def test_a_whole_match_comes_back_after_each_action(tmp_path, seed):
    saved, phases = None, set()
    for recording in random_match(seed):
        with opened(tmp_path) as store:
            assert (store.match.saved, store.take_warnings()) == (saved, [])
            saved = SavedMatch(recording, len(recording.actions) / 7, an.CHOICES)
            store.match.save(saved)
        phases.add(recording.replay().phase)
    with opened(tmp_path) as store:
        assert store.match.saved == saved
        store.match.clear()
    assert phases == set(Phase) and files_of(tmp_path) == {}


LATER_ACTIONS = (act.ChooseDescriber("Bo"), act.ChangeOptions(30, frozenset({"hard"}), 2), act.LimitRounds(4))


def test_the_tests_save_every_kind_of_action():
    assert {type(action) for action in an.SCRIPT + LATER_ACTIONS} == set(act.Action.__args__)


def test_a_match_comes_back_with_its_mode_help_options_and_extra_cards(tmp_path):
    guest = Entry("Mamie", (), authors=("Bo", "Zoé"))
    setup = Setup(
        (Team(players=players_of("Zoé:child:large-print Bo Papi:guesses-only"), pawn="owl"),),
        an.TRACK,
        (*an.entries(3), Entry("Apéro", ("verre",), adults_only=True)),
        mode=ModeName.TOGETHER,
        ghost_pace=4,
        rounds=9,
        forbidden=0,
        skipped_levels=frozenset({"medium"}),
        extras=Extras((guest,), Mix.MIXED, an.entries(1, "nous"), Mix.MIXED, an.entries(2, "doudou")),
        twists=tuple(reversed(Twist)),
    )
    choices = Choices(setup.teams, mode=setup.mode, ghost_pace=4, rounds=9, guest_cards=Mix.MIXED)
    saved = SavedMatch(Recording(setup, (*LATER_ACTIONS, act.StartTurn())), 1.5, choices)
    with opened(tmp_path) as store:
        store.match.save(saved)
    with opened(tmp_path) as store:
        assert (store.match.saved, warnings_of(store)) == (saved, [])


def test_the_set_up_is_encoded_and_written_once(tmp_path, monkeypatch):
    encoded, encode = [], match_rows.encode_setup
    monkeypatch.setattr(match_rows, "encode_setup", lambda setup: encoded.append(setup) or encode(setup))
    with opened(tmp_path) as store:
        for recording in random_match(9):
            store.match.save(SavedMatch(recording, 0.0, an.CHOICES))
            store.flush()
    with opened(tmp_path) as store:
        store.match.save(replace(store.match.saved, sand_spent=1.0))
    assert len(encoded) == 1


def test_the_saved_phones_are_a_snapshot(tmp_path):
    phones = {"seats": {}}
    with opened(tmp_path) as store:
        store.match.save(replace(SAVED, phones=phones))
        phones["seats"]["late"] = 1
        assert store.match.saved.phones == {"seats": {}}


def test_there_is_a_whole_match_between_any_two_steps_of_replacing_one(evening, monkeypatch):
    new, found = SavedMatch(next(random_match(1)), 0.0, an.CHOICES), []

    def then_look(step):
        def watched(disk, *arguments):
            step(disk, *arguments)
            with opened(evening) as second_copy:
                found.append(second_copy.match.saved)

        return watched

    monkeypatch.setattr(Disk, "write", then_look(Disk.write))
    monkeypatch.setattr(Disk, "remove", then_look(Disk.remove))
    with opened(evening) as store:
        store.match.save(new)
    assert found == [SAVED, new, new]


def reloaded(folder, recording):
    with opened(folder) as store:
        store.match.save(replace(SAVED, recording=recording))
    with opened(folder) as store:
        assert len(warnings_of(store)) == 1
        return store.match.saved


def test_the_longest_legal_prefix_is_kept(tmp_path):
    saved = reloaded(tmp_path, Recording(SETUP, (*an.SCRIPT[:4], act.Score(), *an.SCRIPT[4:])))
    assert saved.recording == Recording(SETUP, an.SCRIPT[:4])


@pytest.mark.parametrize(
    "action", [act.Score((-1, 0)), act.Score((1, 0, 0)), act.Ban(-1), act.Refile(-1, Pile.FOUND)]
)
def test_an_action_out_of_range_ends_the_match_that_is_kept(tmp_path, action):
    saved = reloaded(tmp_path, Recording(SETUP, (*an.SCRIPT[:7], action)))
    assert saved.recording == Recording(SETUP, an.SCRIPT[:7])


@pytest.mark.parametrize(
    "change",
    [
        {"track": an.TRACK[:-1]},
        {"track": an.TRACK[1:]},
        {"entries": ()},
        {"teams": (Team(players=players_of("Deux Deux")), Team())},
        {"teams": (Team(players=players_of("A B"), next_up=2), Team())},
        {"teams": (Team(pawn="dragon"), Team())},
        {"glass_seconds": 0},
        {"first_team": 2},
        {"teams": (Team(),) * 5},
        {"teams": (Team("a\0b"), Team())},
    ],
)
def test_a_set_up_that_cannot_be_played_is_set_aside(tmp_path, change):
    assert reloaded(tmp_path, Recording(replace(SETUP, **change))) is None
    assert [name.endswith(".damaged-1") for name in files_of(tmp_path)] == [True, True]


def test_a_set_up_without_its_last_entries_loses_no_progress(evening):
    (path,) = evening.glob("match-setup-*")
    path.write_bytes(path.read_bytes()[:-100])
    with opened(evening) as store:
        assert store.match.saved == replace(
            SAVED, recording=Recording(replace(SETUP, entries=SETUP.entries[:10]), an.SCRIPT)
        )


def test_a_missing_set_up_is_reported(evening):
    next(evening.glob("match-setup-*")).unlink()
    with opened(evening) as store:
        assert store.match.saved is None
        assert "set-up file is missing" in warnings_of(store)[0]


def assert_set_aside(store):
    assert store.match.saved is None
    assert "match.jsonl.crashed-1" in " ".join(warnings_of(store))
    names = [path.name for path in store.data_dir.glob("match*")]
    assert [name.endswith(".crashed-1") for name in names] == [True, True]


def test_two_exceptions_set_the_save_aside_even_across_runs(evening):
    with opened(evening) as store:
        store.match.note_resuming()
        store.match.note_crash()
    with opened(evening) as store:
        assert store.match.saved == SAVED
        store.match.note_resuming()
        store.match.note_resumed()
        store.match.save(replace(store.match.saved, sand_spent=13.0))
        store.match.note_crash()
        assert_set_aside(store)


@pytest.mark.parametrize("later", [Recording(SETUP, an.SCRIPT[:10]), next(random_match(0))])
def test_a_scored_turn_or_a_new_match_forgives_a_crash(tmp_path, later):
    with opened(tmp_path) as store:
        store.match.save(replace(SAVED, recording=Recording(SETUP, an.SCRIPT[:9])))
        store.match.note_crash()
        store.match.save(replace(SAVED, recording=later))
        store.match.note_crash()
        assert store.match.saved.recording == later


def test_a_stalled_disk_holds_up_neither_a_resume_nor_a_crash_nor_the_next_match(evening, monkeypatch):
    is_stalled, recovers = threading.Event(), threading.Event()
    new = SavedMatch(next(random_match(1)), 0.0, an.CHOICES)
    with opened(evening) as store:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", lambda descriptor: is_stalled.set() or recovers.wait(30))
            patch.setattr(Writer, "flush", lambda writer: pytest.fail("the game's thread waited"))
            store.settings.save(an.SETTINGS)
            assert is_stalled.wait(30)
            for _ in range(2):
                store.match.note_resuming()
                store.match.note_crash()
            assert store.match.saved is None
            store.match.save(new)
            assert (evening / "writing.tmp").exists(), "the first write is still under way"
            recovers.set()
        assert "match.jsonl.crashed-1" in " ".join(warnings_of(store))
    assert b"Ali" in (evening / "match.jsonl.crashed-1").read_bytes()
    assert not list(evening.glob("resuming-*"))
    with opened(evening) as store:
        assert store.match.saved == new


def die_after(script, folder):
    with another_process(script + "; os._exit(9)", folder) as process:
        assert process.wait() == 9


def test_two_deaths_while_resuming_set_the_save_aside(evening):
    for _ in range(2):
        die_after("assert store.match.saved; store.match.note_resuming()", evening)
    with opened(evening) as store:
        assert_set_aside(store)


def test_deaths_in_play_never_do(evening):
    for _ in range(3):
        die_after("store.match.note_resuming(); store.match.note_resumed(); store.flush()", evening)
    with opened(evening) as store:
        assert (store.match.saved, warnings_of(store)) == (SAVED, [])


MATCH_AFTER_MATCH = """
import itertools
for seed in itertools.count(int(sys.argv[2])):
    for record in itertools.islice(random_match(seed, 300), 4):
        store.cards.mark_seen(Entry(f"{seed} {len(record.actions)}", ()))
        store.match.save(SavedMatch(record, seed, CHOICES))
        store.flush()
        print([seed, len(record.actions)])
"""


def test_a_kill_at_any_instant_leaves_the_last_flushed_match_or_a_later_one(tmp_path):
    rng = Random(7)
    for kill in range(200 if an.FULL else 5):
        with another_process(MATCH_AFTER_MATCH, tmp_path, kill * 1000) as process:
            first = process.stdout.readline()
            time.sleep(rng.uniform(0, 0.06))
            process.kill()
            flushed = json.loads([first, *(line for line in process.stdout if line.endswith("\n"))][-1])
        with opened(tmp_path) as store:
            saved = store.match.saved
            assert warnings_of(store) == []
            assert [saved.sand_spent, len(saved.recording.actions)] >= flushed
            assert saved.recording in random_match(int(saved.sand_spent), 300)
            assert "{} {}".format(*flushed) in store.cards.seen
            store.match.save(saved)
        assert len(files_of(tmp_path)) == 3, "seen cards, set-up and progress, and no litter"
