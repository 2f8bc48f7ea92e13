"""One-line positions, and shorthand for playing on from them."""

from dataclasses import replace
from functools import reduce

from game.rules.actions import EndTurn, FileCard, Score, StartTurn
from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.match import Match, Setup
from game.rules.reducer import apply
from game.rules.teams import Help, Player, Team
from game.rules.track import Cell
from game.rules.turn import Pile

CELLS = {
    "S": Cell.START,
    ".": Cell.PLAIN,
    "2": Cell.DOUBLE,
    "1": Cell.SOLO,
    "*": Cell.DOUBLE_SOLO,
    "f": Cell.FINAL,
    "F": Cell.FINISH,
}
LONG_TRACK = "S" + "." * 38 + "F"

FIND, BUZZ, PASS = FileCard(Pile.FOUND), FileCard(Pile.BUZZED), FileCard(Pile.PASSED)


def card(word, colour=None):
    return Entry(word, ("one", "two", "three", "four", "five"), colour)


def players_of(names):
    """ "Zoé:child Bob" is two players."""
    split = (name.split(":") for name in names.split())
    return tuple(Player(name, frozenset(map(Help, helps))) for name, *helps in split)


def teams_of(*teams):
    return tuple(Team(players=players_of(names)) for names in teams or ("", ""))


def setup_on(track=LONG_TRACK, *, rules="", players=(), cards="abcdefghijklmnopqrstuvwxyz", **options):
    """`track` is spelled with CELLS. Each letter of `cards` is a word to guess, in dealing order."""
    return Setup(
        teams_of(*players),
        tuple(CELLS[letter] for letter in track),
        tuple(map(card, cards)),
        house_rules=frozenset(map(HouseRule, rules.split())),
        **options,
    )


def match_on(track=LONG_TRACK, *, positions=None, **options):
    match = Match.start(setup_on(track, **options))
    return replace(match, positions=positions) if positions else match


def play(match, *actions):
    return reduce(apply, actions, match)


def in_turn(match, *actions):
    return play(match, StartTurn(), *actions)


def in_review(match, found=0, buzzed=0, passed=0):
    return in_turn(match, *[FIND] * found, *[BUZZ] * buzzed, *[PASS] * passed, EndTurn())


def play_turn(match, found=0, buzzed=0, passed=0):
    return play(in_review(match, found, buzzed, passed), Score())


def skip_turns(match, count):
    """Play `count` turns in which nobody scores."""
    for _ in range(count):
        match = play_turn(match)
    return match


def describers(match, turns):
    """Who describes in each of the next turns, as one line."""
    played = skip_turns(match, turns).scored[-turns:]
    return " ".join(each.turn.describer.name for each in played)


def hand(match):
    return match.turn.hand.word


def piles(match):
    return [(filing.entry.word, filing.pile) for filing in match.turn.filings]
