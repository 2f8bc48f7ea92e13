"""The reveal, and the table behind it."""

import pygame
import pytest

from game.rules.actions import EndTurn, FileCard, StartTurn
from game.rules.entry import Entry
from game.rules.match import Setup
from game.rules.reducer import Recording
from game.rules.track import Cell
from game.rules.turn import Pile
from game.scenes.match.review import ReviewScene
from game.table.choices import Choices
from game.table.table import Table
from game.text.messages import msg
from tests.support.game import BUZZ, ENTER, ESCAPE, FOUND, PASS


def reviewing(launch, *keys, seconds=6):
    game = launch("--quick", "--turn-seconds", seconds)
    game.start_turn()
    game.file(*keys)
    game.until(lambda: game.scene == "review")
    return game


def test_each_card_is_shown_in_turn_while_the_score_climbs(launch):
    game, words, scores = reviewing(launch, FOUND, PASS, FOUND, BUZZ), [], []
    while game.top.revealing:
        texts = game.drawn_texts()
        words += [each.text for each in texts if each.ink.right < 830 and 188 < each.ink.centery < 370]
        scores.append(tuple(each.text for each in texts if each.text.startswith("+")))
        game.frame(0.2)
    assert list(dict.fromkeys(words)) == [each.entry.word.upper() for each in game.table.match.turn.filings]
    assert list(dict.fromkeys(scores)) == [("+0", "+0"), ("+1", "+0"), ("+2", "+0"), ("+2", "+1")]


def test_confirm_scores_the_whole_turn_without_waiting_for_the_reveal(launch):
    game = reviewing(launch, FOUND, FOUND, FOUND)
    game.wait(1.5)
    assert game.top.revealing
    game.key(ENTER)
    assert game.events("scored")[0]["positions"] == [3, 0]


@pytest.mark.parametrize(
    ("keys", "piles"),
    [
        ((pygame.K_DOWN, pygame.K_RIGHT), [Pile.BUZZED, Pile.PASSED, Pile.TIMEOUT]),
        ((pygame.K_UP, pygame.K_RIGHT), [Pile.FOUND, Pile.PASSED, Pile.FOUND]),
    ],
)
def test_up_or_down_opens_the_table_on_a_card_that_left_and_right_refile(launch, keys, piles):
    game = reviewing(launch, FOUND, PASS)
    game.wait(1.5)
    assert not game.reads("Change its pile")
    game.key(*keys)
    assert game.reads("Change its pile") and game.piles == piles


def test_a_reopened_turn_opens_on_the_table(launch):
    game = reviewing(launch, FOUND)
    game.wait(1.5)
    game.key(ENTER)
    game.until(lambda: not game.top.hopping)
    game.key(ESCAPE)
    game.choose("Correct previous turn")
    assert game.reads("Change its pile")


def test_a_long_turn_counts_the_words_that_find_no_room(launch):
    game = reviewing(launch, *[FOUND] * 30, seconds=16)
    words = {each.entry.word for each in game.table.match.turn.filings}
    game.until(lambda: not game.top.revealing, patience=17)
    texts = [each.text for each in game.drawn_texts() if each.ink.x > 860 and each.ink.y > 380]
    shown = sum(text in words for text in texts)
    assert shown >= 10 and f"+{30 - shown}" in texts


def test_a_guests_card_names_its_authors_in_the_reveal_and_in_the_table(launch):
    entries = (Entry("Mamie", ("gâteau",), authors=("Léa", "Marc")), Entry("Vélo", ("roue",)))
    setup = Setup(Choices().teams, (Cell.START, Cell.PLAIN, Cell.FINISH), entries)
    table = Table(Recording(setup, (StartTurn(None), FileCard(Pile.FOUND), EndTurn())))
    game = launch()
    game.app.stack.reset(ReviewScene(table, msg("Time’s up!")))
    game.wait(1.25)
    assert game.reads("Written by Léa, Marc")
    game.until(lambda: not game.top.revealing)
    assert game.reads("Mamie (Léa, Marc)") and not game.reads("Written by")
    game.key(pygame.K_DOWN)
    assert game.reads("Written by Léa, Marc")


@pytest.mark.parametrize(
    ("flags", "sums"),
    [
        ((), ["3 words found", "Opponents:\n1 foul"]),
        (("--rule", "pass-penalty"), ["3 words found", "Opponents:\n2 penalties"]),
        (("--mode", "together", "--ghost", "4"), ["3 words found", "Pace: 4\n+ 1 foul"]),
        (("--mode", "free-for-all"), ["3 words\n− 1 foul", "3 words found"]),
    ],
)
def test_each_pawns_move_is_added_up(launch, flags, sums):
    game = launch("--quick", "--turn-seconds", "8", *flags)
    game.start_turn()
    game.file(FOUND, FOUND, PASS, FOUND, BUZZ)
    game.wait_for_review()
    game.until(lambda: not game.top.revealing)
    assert [each.text for each in game.drawn_texts() if each.text in sums] == sums
