"""The cost of reading a deck, as docs/performance.md gives it: `python -m tests.decks.measure`."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl

from game.decks.library import DeckLibrary

READ = """
import sys, time, pathlib, python_calamine
from game.benchmark.measures import peak_memory_mb
from game.decks.loader import read_deck
before, start = peak_memory_mb(), time.perf_counter()
read_deck(pathlib.Path(sys.argv[1]))
print(f"{(time.perf_counter() - start) * 1000:.0f} ms, {peak_memory_mb() - before:.0f} MB")
"""


def write(path, rows):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    elif path.suffix == ".json":
        path.write_text(
            json.dumps([{"word": row[0], "forbidden": row[1:]} for row in rows]), encoding="utf-8"
        )
    else:
        lines = (
            ";".join(row) if path.suffix == ".csv" else f"{row[0]} : {', '.join(row[1:])}" for row in rows
        )
        path.write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        ours = DeckLibrary(Path(folder)).load("fr").entries[:2000]
        for suffix in ("csv", "txt", "json", "xlsx"):
            for times in (1, 10):
                path = Path(folder, f"deck.{suffix}")
                write(
                    path,
                    [[f"{entry.word} {copy}", *entry.forbidden] for copy in range(times) for entry in ours],
                )
                print(
                    suffix,
                    2000 * times,
                    subprocess.check_output([sys.executable, "-c", READ, path], text=True),
                    end="",
                )
