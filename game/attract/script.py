"""The demo's own cards, each with what the bots say about it. None of them is in a playable deck."""

from __future__ import annotations

import csv
from dataclasses import dataclass
from random import Random

from game.resources.paths import ASSETS
from game.rules.entry import Entry
from game.rules.turn import Pile

#: One demo turn. Its last card is still in the hand when the sand runs out.
_TURN = (Pile.FOUND, Pile.BUZZED, Pile.FOUND, Pile.PASSED, Pile.FOUND, Pile.FOUND, Pile.FOUND)
TURNS = 3


@dataclass(frozen=True, slots=True)
class Sketch:
    entry: Entry
    pile: Pile
    clue: str
    #: The right guess, a wrong one, or the opponents' objection.
    reply: str


def read_sketches(language: str) -> list[Sketch]:
    with (ASSETS / "demo" / f"{language}.csv").open(encoding="utf-8", newline="") as file:
        return [
            Sketch(
                Entry(row["word"], tuple(row["forbidden"].split(", ")), row["colour"]),
                Pile(row["pile"]),
                row["clue"],
                row["reply"],
            )
            for row in csv.DictReader(file, delimiter=";")
        ]


def running_order(sketches: list[Sketch], rng: Random) -> list[Sketch]:
    """Shuffled, and yet with a foul and a pass in every turn."""
    shuffled = rng.sample(sketches, len(sketches))
    by_pile = {pile: [sketch for sketch in shuffled if sketch.pile is pile] for pile in _TURN}
    return [by_pile[pile].pop() for pile in _TURN * TURNS]
