import json
import shutil
import subprocess
import sys
import threading
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.match import Setup
from game.rules.modes.mode import ModeName
from game.rules.reducer import Recording
from game.rules.teams import Player, Team
from game.storage import records
from game.storage.disk import Disk
from game.storage.document import Document
from game.storage.records import BestTurn
from game.storage.settings import SETTINGS
from game.storage.validation import FieldReader
from game.storage.writer import Writer
from game.table.choices import Choices, Settings
from tests.support import storage as an
from tests.support.positions import players_of
from tests.support.storage import contents, files_of, opened, warnings_of

EVENING = {
    "settings": an.SETTINGS,
    "choices": an.CHOICES,
    "players": an.PLAYERS,
    "mappings": an.MAPPINGS,
    "seen": [f"pâté {n}" for n in range(40)],
    "banned": {"pâté 1": "Pâté 1", "l'été": "L’été"},
    "records": (
        1,
        [("Zoé", 1), ("Łukasz", 1), ("Ελένη", 1)],
        [BestTurn("Łukasz", 4, 45, an.DAY), BestTurn("Zoé", 3, 45, an.DAY), BestTurn("Ali", 1, 45, an.DAY)],
    ),
    "match": an.SAVED,
}


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_the_files_of_each_version_open_whole_and_are_not_changed_by_it(tmp_path, version):
    folder = shutil.copytree(an.FIXTURES / version, tmp_path / "data")
    with opened(folder) as store:
        assert contents(store) == EVENING
        assert warnings_of(store) == []
    assert files_of(folder) == files_of(an.FIXTURES / version)


def test_a_match_of_version_1_that_was_cut_in_mid_turn_goes_on_and_is_saved_again(tmp_path):
    folder = shutil.copytree(an.FIXTURES / "v1", tmp_path / "data")
    with opened(folder) as store:
        saved = store.match.saved
        assert saved.recording.replay().turn.hand.word == "pâté 6"
        recording = replace(saved.recording, actions=saved.recording.actions + an.ENDING)
        store.match.save(replace(saved, recording=recording))
    with opened(folder) as store:
        assert (store.match.saved.recording.replay(), warnings_of(store)) == (an.FINISHED, [])


def test_an_evening_comes_back_and_has_a_fixture_for_each_of_its_files(tmp_path):
    folder = tmp_path / "not" / "there yet é"
    with opened(folder) as store:
        assert (store.settings.value, store.choices.value, store.match.saved) == (Settings(), Choices(), None)
        an.store_an_evening(store)
        assert contents(store) == EVENING
    with opened(folder) as store:
        assert contents(store) == EVENING
    assert files_of(folder) == files_of(an.CURRENT), "a changed format needs a new version"


def test_an_older_file_goes_through_the_upgrades(evening):
    form = replace(SETTINGS, upgrades=[lambda old: old | {"screen": old["screen"] + 1}])
    disk, writer = Disk(evening), Writer(pytest.fail, pytest.fail)
    settings = Document(form, disk, writer)
    settings.save(settings.value)
    writer.close()
    assert settings.value == Document(form, disk, writer).value == replace(an.SETTINGS, screen=2)
    disk.close()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_from_any_editor_reads_like_a_clean_one(tmp_path, encoding):
    (tmp_path / "players.json").write_bytes('{\r\n"players": ["Zoé", "Chloë"]\r\n}'.encode(encoding))
    with opened(tmp_path) as store:
        assert (store.players.value, warnings_of(store)) == (players_of("Zoé Chloë"), [])


@pytest.mark.parametrize(
    ("field", "bad"),
    [
        ("language", "tlh"),
        ("music_volume", 11),
        ("music_volume", True),
        ("effects_volume", float("nan")),
        ("screen", -1),
        ("attract_sound", "no"),
        ("overscan_percent", [4]),
    ],
)
def test_one_bad_setting_is_named_and_loses_no_other(evening, field, bad):
    path = evening / "settings.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {field: bad}))
    with opened(evening) as store:
        assert store.settings.value == replace(an.SETTINGS, **{field: getattr(Settings(), field)})
        (warning,) = warnings_of(store)
    assert "settings.json" in warning and field in warning


def test_numbers_may_be_quoted_or_have_a_point(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": "1", "screen": "2", "music_volume": 3.0}')
    with opened(tmp_path) as store:
        assert (store.settings.value, warnings_of(store)) == (Settings(screen=2, music_volume=3), [])


def test_a_slip_of_the_hand_loses_its_own_line_only(evening):
    path = evening / "settings.json"
    path.write_bytes(path.read_bytes().replace(b'"en"', b"en").replace(b"3,", b"3"))
    with opened(evening) as store:
        assert store.settings.value == replace(an.SETTINGS, language=None)
        assert "line 3" in warnings_of(store)[0]


def test_bad_names_and_pawns_are_dropped_one_by_one(tmp_path):
    players = ["Zoé", "a\x00b", "x" * 17, "\u200b", "\ud800", 7, "", "Zoé", "Bo"]
    teams = [{"name": "a\nb", "players": players, "pawn": "dragon", "next_up": 5}, {"pawn": "martian"}]
    fields = {"teams": teams, "house_rules": ["no-brands", "nap", []], "card_views": [], "board": "express"}
    (tmp_path / "choices.json").write_text(json.dumps(fields))
    with opened(tmp_path) as store:
        teams = Team("", players_of("Zoé Bo"), "cat"), Team(pawn="martian")
        assert store.choices.value == Choices(teams, board="express", house_rules=an.CHOICES.house_rules)
        assert len(warnings_of(store)) == 1


def test_a_deck_path_that_is_not_unicode_comes_back(tmp_path):
    choices = Choices(decks=("No\udcebl.csv",))
    with opened(tmp_path) as store:
        store.choices.save(choices)
        store.match.save(replace(an.SAVED, choices=choices))
    with opened(tmp_path) as store:
        assert store.choices.value == store.match.saved.choices == choices


def test_the_eighty_most_recent_players_are_kept(tmp_path):
    with opened(tmp_path) as store:
        store.players.save(Player(f"P{n}") for n in (3, *range(100)))
        assert store.players.value == tuple(Player(f"P{n}") for n in (3, 0, 1, 2, *range(4, 80)))


def test_seen_cards_keep_their_order_across_runs_and_the_file_does_not_grow(tmp_path):
    pack = an.entries(50)
    for first in (0, 7, 20):
        with opened(tmp_path) as store:
            for entry in pack[first:] + pack[:first]:
                store.cards.mark_seen(entry)
                store.flush()
    with opened(tmp_path) as store:
        assert contents(store)["seen"] == [entry.key for entry in pack[20:] + pack[:20]]
        store.cards.mark_seen(pack[0])
    assert (tmp_path / "seen.jsonl").read_bytes().count("pâté".encode()) == 51


def test_marking_a_card_encodes_one_row_however_many_were_seen_and_not_in_the_frame(tmp_path, monkeypatch):
    with opened(tmp_path) as store:
        for entry in an.entries(5000):
            store.cards.mark_seen(entry)
        store.flush()
        encoders, dumps = [], json.dumps

        def spy(value, **options):
            encoders.append(threading.current_thread())
            return dumps(value, **options)

        monkeypatch.setattr(json, "dumps", spy)
        store.cards.mark_seen(Entry("Neige", ()))
    assert len(encoders) == 2, "the header and the last row"
    assert threading.current_thread() not in encoders


def test_bans_can_be_undone_and_the_seen_forgotten(evening):
    with opened(evening) as store:
        store.cards.unban("pâté 1")
        store.cards.forget_seen()
        store.cards.mark_seen(Entry("Neige", ()))
    with opened(evening) as store:
        assert (store.cards.banned, store.cards.seen) == ({"l'été": "L’été"}, {"neige": 0})


def test_a_match_added_again_after_a_crash_counts_once(evening):
    with opened(evening) as store:
        store.records.add(
            Recording(store.match.saved.recording.setup, an.SCRIPT + an.ENDING).replay(), "ab", an.DAY
        )
        assert contents(store)["records"] == EVENING["records"]


def won_by(team, number):
    setup = Setup((team, an.TEAMS[1]), an.TRACK, an.entries(12, f"mot{number}"))
    return replace(an.FINISHED, setup=setup, teams=setup.teams)


def test_wins_go_to_the_players_or_else_to_the_team(tmp_path):
    with opened(tmp_path) as store:
        for number, players in enumerate([(), ("LÉA", "Bo"), ("Léa", "Ali")]):
            store.records.add(
                won_by(Team(players=tuple(map(Player, players))), number), an.TEAM_NAMES, an.DAY
            )
        assert store.records.wins() == [("Léa", 2), ("Ali", 1), ("Bo", 1), ("Les Étoiles", 1)]


def test_races_with_the_ghost_keep_their_score_and_the_fastest_beaten(tmp_path):
    with opened(tmp_path) as store:
        for number, (pace, seconds, cells) in enumerate([(4, 30, (6, 4)), (7, 60, (6, 0)), (9, 30, (1, 6))]):
            setup = replace(won_by(an.TEAMS[0], number).setup, teams=an.TEAMS[:1], mode=ModeName.TOGETHER)
            setup = replace(setup, ghost_pace=pace, glass_seconds=seconds)
            match = replace(an.FINISHED, setup=setup, teams=setup.teams, scored=(), positions=cells)
            store.records.add(match, an.TEAM_NAMES, an.DAY)
        store.records.add(an.FINISHED, an.TEAM_NAMES, an.DAY)
    with opened(tmp_path) as store:
        assert store.records.ghost_races == records.GhostRaces(won=2, lost=1, pace=4, seconds=30)


def test_records_stay_small_and_keep_the_champion_and_the_newcomer(tmp_path):
    with opened(tmp_path) as store:
        for number in range(500):
            players = ("Mamie" if number < 3 else f"A{number}", f"B{number}")
            store.records.add(
                won_by(Team(players=tuple(map(Player, players))), number), an.TEAM_NAMES, an.DAY
            )
    with opened(tmp_path) as store:
        played, wins, turns = contents(store)["records"]
    assert (played, len(wins), len(turns)) == (500, records.MAX_WINNERS, records.MAX_BEST_TURNS)
    assert wins[0] == ("Mamie", 3) and ("B499", 1) in wins


def test_a_bug_in_a_write_is_logged_once_as_a_bug_and_the_other_files_are_saved(tmp_path):
    with opened(tmp_path) as store:
        for _ in range(2):
            store.mappings.save({"not json": {1}})
            store.settings.save(an.SETTINGS)
            assert not store.flush()
        (warning,) = warnings_of(store)
    (log,) = tmp_path.glob("mots-interdits-crash-*.log")
    assert log.name in warning and "disk" not in warning
    assert "Traceback" in log.read_text("utf-8") and "TypeError" in log.read_text("utf-8")
    assert set(files_of(tmp_path)) == {"settings.json", log.name}


def test_a_new_field_needs_no_code_to_be_read_and_checked():
    @dataclass(frozen=True)
    class Grown(Settings):
        voice: bool = True
        rules: frozenset[HouseRule] = frozenset()

    reader = FieldReader()
    grown = reader.read({"screen": 1, "voice": 0, "rules": ["nap", "no-brands"]}, Grown)
    assert grown == Grown(screen=1, rules=frozenset({HouseRule.NO_BRANDS}))
    assert reader.bad_fields == ["voice", "rules"]


def test_storage_needs_no_pygame():
    script = "import sys, game.storage.store; sys.exit('pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
