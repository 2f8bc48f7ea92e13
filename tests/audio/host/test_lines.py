"""The recorded lines, against the script that they were made from and what Whisper heard of them."""

import json
import re
from random import Random

import pytest
from pygame import mixer

from assets.source.sounds.script import LINES, TOLERANCE, Script
from game.audio.host.repertoire import VOICE, Repertoire
from game.audio.host.topics import TOP_SCORE
from game.rules.teams import Team
from game.rules.twists import Twist
from game.table.choices import PAWNS
from game.table.sand_timer import COUNT_SECONDS
from game.text.names import team_name
from game.text.translator import LANGUAGES, Translator
from tests.support.show import recorded_lines

EVERY_TURN = """up guesses join_judges one_looks take_phone take_screen turn_round get_set ten_seconds time_up
    turn_back score huge_score blank ghost_moves leads ghost_leads level"""

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def every_line(language):
    return [line for lines in recorded_lines(language).values() for line in lines]


def test_the_recordings_are_those_of_the_script(language):
    texts = [line.text for line in every_line(language)]
    assert texts == Script.read(language).texts
    assert len(set(texts)) == len(texts) >= 150
    assert {line.clip for line in every_line(language)} == set((VOICE / language).iterdir())


def test_every_clip_came_back_from_whisper(language):
    heard = json.loads((LINES / f"heard-{language}.json").read_text(encoding="utf-8"))
    assert {clip: each["line"] for clip, each in heard.items()} == {
        line.clip.name: line.text for line in every_line(language)
    }
    assert [each for each in heard.values() if each["wrong"] > TOLERANCE] == []


def test_the_mixer_reads_the_clips_and_finds_them_as_long_as_listed(language):
    mixer.quit()
    mixer.init(24_000, channels=1, allowedchanges=0)
    lengths = {line: mixer.Sound(line.clip).get_length() for line in every_line(language)}
    mixer.quit()
    assert [line for line, seconds in lengths.items() if abs(seconds - line.seconds) > 0.02] == []


def test_every_language_covers_every_pawn_score_and_twist(language):
    cues = set(Script.read(language).cues)
    assert cues == set(Script.read("fr").cues)
    assert {f"twist_{twist.name.lower()}" for twist in Twist} <= cues
    assert {f"up/{pawn}" for pawn in PAWNS} | {f"score/{n + 1}" for n in range(TOP_SCORE)} <= cues


def test_teams_are_called_as_on_the_screen(language):
    for cue, texts in Script.read(language).cues.items():
        if (pawn := cue.partition("/")[2]) in PAWNS:
            _article, name = Translator(language)(team_name(Team(pawn=pawn))).split(" ", 1)
            assert all(name in text for text in texts)


def test_whatever_is_said_every_turn_has_six_wordings(language):
    counts = {(cue.split("/")[0], len(lines)) for cue, lines in recorded_lines(language).items()}
    assert {topic for topic, count in counts if count >= 6} >= set(EVERY_TURN.split())


def test_the_call_to_turn_round_ends_before_the_card_shows(language):
    calls = [
        lines for cue, lines in recorded_lines(language).items() if re.match("turn_round|get_set|up/", cue)
    ]
    assert max(line.seconds for lines in calls for line in lines) < COUNT_SECONDS


def test_the_last_ten_seconds_take_three_words_at_most(language):
    assert max(len(re.findall(r"\w+", text)) for text in Script.read(language).cues["ten_seconds"]) <= 3


def test_no_wording_comes_twice_while_another_would_do(language):
    repertoire = Repertoire(language, Random(3))
    lines = [repertoire.next_line("time_up") for _ in range(20)]
    assert {len(set(lines[first : first + 6])) for first in range(14)} == {6}


def test_without_its_files_the_host_has_nothing_to_say(language, tmp_path):
    assert Repertoire(language, Random(0), tmp_path).next_line("welcome") is None
