"""Seeded matches, and one evening's worth of stored data."""

import os
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from random import Random

from game.rules import actions as act
from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.match import Match, Phase, Setup
from game.rules.reducer import IllegalAction, Recording, apply
from game.rules.secrecy import CardView
from game.rules.teams import Team
from game.rules.track import Cell
from game.rules.turn import Pile
from game.storage.store import SavedMatch, Store
from game.table.choices import Choices, Settings
from tests.support.positions import players_of

FULL = os.environ.get("FULL") == "1"

FIXTURES = Path(__file__).parents[1] / "storage" / "fixtures"
#: What the game writes today. `python -m tests.support.storage` rewrites it, until it is released.
CURRENT = FIXTURES / "v2"
DAY = date(2026, 3, 14)
TEAMS = (Team("Les Étoiles", players_of("Zoé Łukasz Ελένη"), "cat"), Team("", (), "owl"))
TEAM_NAMES = ("Les Étoiles", "Hiboux")
TRACK = (Cell.START, Cell.PLAIN, Cell.DOUBLE, Cell.SOLO, Cell.DOUBLE_SOLO, Cell.FINAL, Cell.FINISH)
SETTINGS = Settings("en", 3, 10, attract_sound=True, reduced_motion=True, screen=1, overscan_percent=4)
CHOICES = Choices(
    TEAMS,
    first_team=None,
    decks=("fr", "Noël.xlsx"),
    colour="bleu",
    skipped_levels=frozenset({"hard"}),
    skipped_themes=frozenset({"sport"}),
    board="express",
    glass_seconds=120,
    house_rules=frozenset({HouseRule.NO_BRANDS}),
    card_views=frozenset({CardView.WINDOW, CardView.PHONE}),
)
PLAYERS = players_of("Zoé Łukasz Ελένη Mamie")
MAPPINGS = {"0300abcd": {"found": 2, "pass": [3, 4]}}
PHONES = {"port": 8765, "code": "KQZT", "seats": {"a1": 0}}


def entries(count, stem="pâté"):
    return tuple(Entry(f"{stem} {n}", ("œuf", f"“{n}”"), "bleu", "easy", None) for n in range(count))


SCRIPT = (
    *(act.StartTurn(), act.FileCard(Pile.FOUND), act.Contest(), act.FileCard(Pile.PASSED), act.Undo()),
    *(act.FileCard(Pile.FOUND), act.EndTurn(), act.Refile(2, Pile.FOUND), act.Ban(1), act.Score((3, 0))),
    *(act.Reopen(), act.Score(), act.ChangeTeams((TEAMS[0], Team("", players_of("Ali Bo"), "owl")))),
    *(act.StartTurn(), act.FileCard(Pile.FOUND), act.EndTurn(), act.Score((3, 1))),
    *(act.StartTurn("Zoé"), act.FileCard(Pile.FOUND)),
)
SAVED = SavedMatch(Recording(Setup(TEAMS, TRACK, entries(12), 0, 45), SCRIPT), 12.4, CHOICES, PHONES)
ENDING = (
    act.FileCard(Pile.FOUND),
    act.FileCard(Pile.FOUND),
    act.FileCard(Pile.FOUND),
    act.EndTurn(),
    act.Score(),
)
FINISHED = Recording(SAVED.recording.setup, SCRIPT + ENDING).replay()


def store_an_evening(store):
    store.settings.save(SETTINGS)
    store.choices.save(CHOICES)
    store.players.save(PLAYERS)
    store.mappings.save(MAPPINGS)
    for entry in entries(40):
        store.cards.mark_seen(entry)
    store.cards.ban(Entry("Pâté 1", ()))
    store.cards.ban(Entry("L’été", ()))
    store.records.add(FINISHED, TEAM_NAMES, DAY)
    store.match.save(SAVED)


def contents(store):
    """All that a store holds, by the start of its file's name."""
    return {
        "settings": store.settings.value,
        "choices": store.choices.value,
        "players": store.players.value,
        "mappings": store.mappings.value,
        "seen": sorted(store.cards.seen, key=store.cards.seen.get),
        "banned": dict(store.cards.banned),
        "records": (store.records.matches_played, store.records.wins(), store.records.best_turns()),
        "match": store.match.saved,
    }


def random_match(seed, cards=30):
    """The record after each action of a whole match, in which every kind of action may come."""
    rng = Random(seed)
    rules = frozenset(rule for rule in HouseRule if rng.random() < 0.3)
    setup = Setup(TEAMS, TRACK, entries(cards, f"mot{seed}"), seed % 2, 60, rules)
    recording, match = Recording(setup), Match.start(setup)
    yield recording
    while match.phase is not Phase.OVER:
        pile, index = rng.choice(list(Pile)), rng.randrange(4)
        ban = act.Ban(index, len(match.pack.banned) < 3)  # With one card left, nobody leaves a blue cell.
        others = (act.Contest(), act.Undo(), act.EndTurn(), act.Refile(index, pile), ban)
        between = (act.StartTurn(), act.Score(), act.Reopen(), act.ChangeTeams(TEAMS[::-1]))
        action = rng.choice((act.FileCard(pile), act.FileCard(Pile.FOUND), *others, *between))
        with suppress(IllegalAction):
            match = apply(match, action)
            recording = Recording(setup, (*recording.actions, action))
            yield recording


def opened(folder):
    return closing(Store(folder))


def warnings_of(store):
    store.flush()
    return [str(warning) for warning in store.take_warnings()]


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "lock"}


@contextmanager
def another_process(script, folder, *arguments):
    """Run `script` with `store` open on `folder`, and kill it on the way out."""
    prelude = "from tests.support.storage import *\nstore = Store(Path(sys.argv[1]))\n"
    command = [sys.executable, "-u", "-c", prelude + script, str(folder), *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


if __name__ == "__main__":
    shutil.rmtree(CURRENT, ignore_errors=True)
    with opened(CURRENT) as fresh:
        store_an_evening(fresh)
    (CURRENT / "lock").unlink(missing_ok=True)
