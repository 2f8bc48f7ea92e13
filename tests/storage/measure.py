"""What saving costs: python -m tests.storage.measure"""

import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from game.rules.dealing import RESERVE
from game.rules.reducer import Recording
from tests.support.storage import SAVED, entries, opened

ROUNDS = 100


def milliseconds(work, *arguments, clock=time.perf_counter):
    start = clock()
    work(*arguments)
    return (clock() - start) * 1000


def play_a_card(store, entry, saved):
    store.cards.mark_seen(entry)
    store.match.save(saved)


def measure(folder, seen):
    with opened(folder) as store:
        for entry in entries(seen, "vu"):
            store.cards.mark_seen(entry)
    start = time.perf_counter()
    with opened(folder) as store:
        opening = (time.perf_counter() - start) * 1000
        saved = replace(SAVED, recording=Recording(replace(SAVED.recording.setup, entries=entries(RESERVE))))
        store.match.save(saved)
        new_match = milliseconds(store.flush)
        frame, disk = [], []
        for entry in entries(ROUNDS):
            frame.append(milliseconds(play_a_card, store, entry, saved, clock=time.thread_time))
            disk.append(milliseconds(store.flush))
    print(
        f"{seen} seen: opened in {opening:.0f} ms; a new match on disk in {new_match:.0f} ms; a card costs "
        f"the frame {statistics.median(frame):.2f} ms, and is on disk in {statistics.median(disk):.0f} ms "
        f"(worst {max(disk):.0f} ms)"
    )


if __name__ == "__main__":
    for count in (1000, 100_000):
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch), count)
