"""The real game under measure. Arguments: the name of one trial, and a data folder. It prints JSON."""

from __future__ import annotations

import gc
import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame

from game.app.app import App
from game.app.loop import FRAME_SECONDS, run
from game.app.options import Opening, Options
from game.audio.speaker import Speaker
from game.benchmark.measures import peak_memory_mb, percentile
from game.benchmark.rig import FULL_HD, ULTRA_HD, Figures, Rig, press_key, quick_match
from game.benchmark.screens import evening, screens
from game.decks.packs import PACKS, read_pack
from game.drawing import backdrop
from game.rules.secrecy import CardView
from game.table import events
from game.table.table import Stage
from game.text.translator import Translator

REAL_TIME_SECONDS = 35


def demo(folder: Path, window: tuple[int, int] = FULL_HD, seconds: float = 600) -> Figures:
    """The demo match, from its first board to the end of its confetti."""
    frames: list[float] = []
    while_sand_runs = [0.0]
    with closing(Rig(Options(folder, "fr", Opening.DEMO, window))) as rig:
        rig.frame()
        attract = rig.app.navigation.attract
        assert attract
        while rig.app.stack.top.name != "how_to_play" and len(frames) < seconds / FRAME_SECONDS:
            cpu = time.thread_time()
            frames.append(rig.frame())
            if attract.table.stage is Stage.SAND:
                while_sand_runs.append((time.thread_time() - cpu) * 1000)
    return {
        "frames": len(frames),
        "median_ms": percentile(frames, 0.5),
        "p99_ms": percentile(frames, 0.99),
        "worst_sand_cpu_ms": max(while_sand_runs),
        "memory_mb": peak_memory_mb(),
    }


def loaded_demo(folder: Path) -> Figures:
    """The demo match with its voice, music and effects, and every pack in memory."""
    with closing(Rig(Options(folder, "fr", Opening.DEMO, FULL_HD))) as rig:
        rig.app.preferences.change(replace(rig.app.preferences.settings, attract_sound=True))
        cards = sum(len(read_pack(pack).entries) for pack in PACKS.values())
        rig.frame()
        while rig.app.stack.top.name != "how_to_play":
            rig.frame()
    return {"cards": cards, "memory_mb": peak_memory_mb()}


def real_time(folder: Path) -> Figures:
    """The demo's beginning in the real loop, asleep between frames, by the main thread's CPU time."""
    frames: list[float] = []

    class Timed(App):
        def frame(self) -> None:
            start = time.thread_time()
            super().frame()
            frames.append((time.thread_time() - start) * 1000)

    with closing(Timed(Options(folder, "fr", Opening.DEMO, FULL_HD), Translator("fr"))) as app:
        App.frame(app)
        _cpu_share(app, REAL_TIME_SECONDS)
    return {
        "median_ms": percentile(frames, 0.5),
        "p99_ms": percentile(frames, 0.99),
        "memory_mb": peak_memory_mb(),
    }


def press(folder: Path) -> Figures:
    """How many frames after the one that reads a buzz it shows, and sounds."""
    with closing(Rig(quick_match(folder))) as rig:
        rig.frame()
        press_key(pygame.K_RETURN)
        for _ in range(400):
            rig.frame()
        while pygame.mixer.get_busy():
            time.sleep(0.05)
        # A buzz turns the stage red. Nothing else moves at this edge.
        edge = rig.app.windows.tv.picture.subsurface(0, 380, 20, 40)
        before = pygame.image.tobytes(edge, "RGB")
        press_key(pygame.K_SPACE)
        seen, heard = [], []
        for _ in range(30):
            rig.frame()
            seen.append(pygame.image.tobytes(edge, "RGB") != before)
            heard.append(pygame.mixer.get_busy())
    return {
        "picture_frames_late": seen.index(True),
        "sound_frames_late": heard.index(True),
        "audio_buffer_ms": Speaker.buffer_seconds * 1000,
    }


def _cpu_share(app: App, seconds: float) -> float:
    """Of one core, in the real loop and in real time."""
    stop: list[int] = []
    threading.Timer(seconds, stop.append, [0]).start()
    cpu, start = time.process_time(), time.perf_counter()
    run(app, stop)
    return (time.process_time() - cpu) / (time.perf_counter() - start)


def idle(folder: Path, seconds: float = 4) -> Figures:
    with closing(App(quick_match(folder), Translator("fr"))) as app:
        app.frame()
        press_key(pygame.K_RETURN)
        _cpu_share(app, 3.5)
        playing = _cpu_share(app, seconds)
        press_key(pygame.K_ESCAPE)
        _cpu_share(app, 0.5)
        paused = _cpu_share(app, seconds)
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        return {"playing": playing, "paused": paused, "minimised": _cpu_share(app, seconds)}


def scale(folder: Path) -> Figures:
    """A match on the deck, the board and the stored data that the folder holds."""
    start = time.perf_counter()
    options = quick_match(folder, decks=(str(folder / "deck.csv"),), board=str(folder / "board.tmx"))
    with closing(Rig(options)) as rig:
        rig.frame()
        loading = time.perf_counter() - start
        board = [rig.frame() for _ in range(300)]
        press_key(pygame.K_RETURN)
        turn = []
        for number in range(900):
            if number % 60 == 0:
                press_key(pygame.K_RIGHT)
            turn.append(rig.frame())
    return {"load_ms": loading * 1000, "board_ms": percentile(board, 0.5), "turn_ms": percentile(turn, 0.5)}


def phones(folder: Path, count: int = 40, taps: int = 300) -> Figures:
    """From a phone's tap to the end of the frame that shows it, in the real loop."""
    shown: list[float] = []
    answered = 0

    def on_event(event: events.Event) -> None:
        nonlocal answered
        answered += isinstance(event, events.Filed | events.Undone)

    class Timed(App):
        def frame(self) -> None:
            super().frame()
            shown.extend([time.perf_counter()] * (answered - len(shown)))
            self.navigation.has_quit = len(shown) >= taps or crowd.poll() is not None

    with closing(Timed(quick_match(folder, card_views=frozenset({CardView.PHONE})), Translator("fr"))) as app:
        App.frame(app)
        assert app.current.table and app.displays.phones
        app.current.table.listen(on_event)
        command = [
            sys.executable,
            "-m",
            "game.benchmark.crowd",
            app.displays.phones.url,
            str(count),
            str(taps),
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as crowd:
            run(app, [])
            sent = json.loads(crowd.communicate(timeout=60)[0])
    delays = [(end - start) * 1000 for start, end in zip(sent, shown, strict=True)]
    return {
        "phones": count,
        "taps": taps,
        "median_ms": percentile(delays, 0.5),
        "p99_ms": percentile(delays, 0.99),
    }


TRIALS: dict[str, Callable[[Path], Figures]] = {
    "demo": demo,
    "demo-4k": lambda folder: demo(folder, ULTRA_HD, seconds=14),
    "loaded-demo": loaded_demo,
    "real-time": real_time,
    "screens": screens,
    "evening": evening,
    "press": press,
    "rest": idle,
    "scale": scale,
    "phones": phones,
}

if __name__ == "__main__":
    backdrop.start_loading()  # As the command does.
    gc.freeze()
    print(json.dumps(TRIALS[sys.argv[1]](Path(sys.argv[2]))))
