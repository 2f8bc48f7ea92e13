"""A data folder of the usual size, or several times that: a deck, a board, and past matches."""

from __future__ import annotations

import csv
import shutil
from contextlib import closing
from datetime import date
from pathlib import Path
from xml.etree import ElementTree

from game.boards.fallback_board import winding
from game.boards.tiled.track_writer import add_track
from game.decks.library import DeckLibrary
from game.resources.paths import BOARDS
from game.rules.actions import EndTurn, FileCard, Score, StartTurn
from game.rules.entry import Entry
from game.rules.match import Setup
from game.rules.reducer import Recording
from game.rules.teams import Player, Team
from game.rules.track import Cell
from game.rules.turn import Pile
from game.storage.store import Store

USUAL_CELLS, USUAL_MATCHES, CARDS_IN_A_MATCH = 40, 15, 110


def fill(folder: Path, times: int) -> None:
    ours = DeckLibrary(folder).load("fr").entries
    entries = [
        Entry(f"{entry.word} {copy}", entry.forbidden, entry.colour)
        for copy in range(times)
        for entry in ours
    ]
    shutil.copytree(BOARDS, folder)
    with (folder / "deck.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [(entry.word, entry.colour, *entry.forbidden) for entry in entries]
        csv.writer(file).writerows([("word", "colour", *(f"forbidden {n}" for n in range(1, 6))), *rows])
    _write_board(folder / "board.tmx", times)
    with closing(Store(folder)) as store:
        for number in range(USUAL_MATCHES * times):
            dealt = tuple(entries[number * CARDS_IN_A_MATCH :][:CARDS_IN_A_MATCH])
            teams = Team("", (Player(f"A{number}"), Player(f"B{number}")), "cat"), Team(pawn="owl")
            actions = StartTurn(), FileCard(Pile.FOUND), EndTurn(), Score((2, 0))
            match = Recording(Setup(teams, (Cell.START, Cell.PLAIN, Cell.FINISH), dealt), actions).replay()
            store.records.add(match, ("", ""), date.today())
            for entry in dealt:
                store.cards.mark_seen(entry)


def _write_board(path: Path, times: int) -> None:
    """The classic board's animated props, `times` over, under a track `times` as long."""
    track = (Cell.START, *[Cell.PLAIN, Cell.DOUBLE] * (USUAL_CELLS * times // 2 - 1), Cell.FINISH)
    columns = round(4.6 * times**0.5 * 3)
    squares = winding(len(track), columns)
    classic = ElementTree.parse(BOARDS / "classic.tmx").getroot()
    root = ElementTree.Element(
        "map", classic.attrib | {"width": str(columns), "height": str(squares[-1].row + 1)}
    )
    root.extend(classic.findall("tileset"))
    props = ElementTree.SubElement(root, "objectgroup", name="Props")
    width, height = (int(root.attrib[side]) * int(root.attrib[f"tile{side}"]) for side in ("width", "height"))
    for copy in range(times):
        for prop in classic.findall(".//object[@gid]"):
            x, y = (
                (float(prop.attrib["x"]) + 1920 * copy) % width,
                (float(prop.attrib["y"]) + 700 * copy) % height,
            )
            ElementTree.SubElement(props, "object", prop.attrib | {"x": f"{x:g}", "y": f"{y:g}"})
    add_track(root, track, squares)
    ElementTree.ElementTree(root).write(path, encoding="utf-8")
