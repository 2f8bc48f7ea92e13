"""Runs every trial, and sets the figures beside their marks."""

from __future__ import annotations

import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

import game
from game.benchmark import bulk
from game.benchmark.measures import percentile
from game.benchmark.rig import FULL_HD, ULTRA_HD, Figures
from game.resources.paths import ASSETS
from game.text.messages import Problem, msg

LAUNCHES = 21
_FRAME_MS = 1000 / 60


def _environment(*, dummy: bool) -> dict[str, str]:
    """No GPU and no sound card. No window either with `dummy`, or where there is no display."""
    has_display = sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    path = [str(Path(game.__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {
        **({} if has_display else {"SDL_VIDEODRIVER": "dummy"}),
        **os.environ,
        **({"SDL_VIDEODRIVER": "dummy"} if dummy else {}),
        "PYTHONPATH": os.pathsep.join(path),
        "PYTHONDONTWRITEBYTECODE": "",  # As on a player's PC, Python keeps what it has compiled.
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
        "SDL_RENDER_DRIVER": "software",
        "SDL_RENDER_SCALE_QUALITY": "linear",
        "SDL_AUDIODRIVER": "dummy",
    }


def _child(module: str, *arguments: object, dummy: bool = False) -> Figures:
    command = [sys.executable, "-m", f"game.benchmark.{module}", *map(str, arguments)]
    done = subprocess.run(command, env=_environment(dummy=dummy), capture_output=True, check=False)
    if done.returncode:
        cause = (done.stderr.decode(errors="replace").strip().splitlines() or [str(done.returncode)])[-1]
        raise Problem(msg("The benchmark could not finish ({cause}).", cause=cause))
    return dict(json.loads(done.stdout))


def _bare(window: tuple[int, int], frames: int, period: float = 0, *, dummy: bool = False) -> Figures:
    start = time.perf_counter()
    bare = _child("bare", ASSETS / "art" / "stage.png", *window, frames, period, dummy=dummy)
    ends, cpu = bare.pop("ends"), bare.pop("cpu")
    frames_ms = [(after - before) * 1000 for before, after in pairwise(ends)]
    return bare | {
        "start_ms": (ends[1] - start) * 1000,
        "frame_ms": median(frames_ms),
        "p99_ms": percentile(frames_ms, 0.99),
        "cpu_ms": median(cpu) * 1000,
    }


def _launch_ms(folder: Path, *, dummy: bool) -> float:
    """From starting the real command to its first `scene` event."""
    events = folder / "events.jsonl"
    events.write_bytes(b"")
    flags = ["--windowed", "1920x1080", "--lang", "fr", "--data-dir", str(folder), "--events", str(events)]
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "game", *flags], env=_environment(dummy=dummy)) as process:
        while not events.read_bytes().endswith(b"\n"):
            if process.poll() is not None:
                raise Problem(msg("The benchmark could not finish ({cause}).", cause=process.returncode))
            time.sleep(0.05)
        process.terminate()
    return float(json.loads(events.read_bytes().splitlines()[0])["t"] - start) * 1000


def _launches(folder: Path, *, dummy: bool) -> tuple[float, float]:
    """The bare loop's median and the game's, taken in turn."""
    pairs = [
        (_bare(FULL_HD, 1, dummy=dummy)["start_ms"], _launch_ms(folder, dummy=dummy)) for _ in range(LAUNCHES)
    ]
    return median(bare for bare, _ in pairs), median(ours for _, ours in pairs)


def measure(scratch: Path) -> dict[str, Figures]:
    def trial(name: str, folder: str = "", *, dummy: bool = False) -> Figures:
        print(f"{name} {folder}".strip() + "…", file=sys.stderr)
        return _child("trials", name, scratch / (folder or name), dummy=dummy)

    # The bare loop runs on each side of the game, in case the machine's speed drifts.
    before, demo, after = _bare(FULL_HD, 900), trial("demo"), _bare(FULL_HD, 900)
    paced = partial(_bare, FULL_HD, 300, _FRAME_MS / 1000, dummy=True)
    paced_before, real_time, paced_after = paced(), trial("real-time", dummy=True), paced()
    before_4k, demo_4k, after_4k = _bare(ULTRA_HD, 200), trial("demo-4k"), _bare(ULTRA_HD, 200)
    bare_start, start = _launches(scratch, dummy=False)
    bare_dummy_start, dummy_start = _launches(scratch, dummy=True)
    for times in (1, 10):
        bulk.fill(scratch / f"x{times}", times)
    return {
        "machine": {
            "system": platform.platform(),
            "cores": os.cpu_count(),
            "python": platform.python_version(),
            "video_driver": before["driver"],
        },
        "bare": {
            "frame_ms": (before["frame_ms"] + after["frame_ms"]) / 2,
            "p99_ms": (before["p99_ms"] + after["p99_ms"]) / 2,  # It shows how noisy the machine was.
            "start_ms": bare_start,
            "memory_mb": before["memory_mb"],
            "frame_4k_ms": (before_4k["frame_ms"] + after_4k["frame_ms"]) / 2,
        },
        "demo": demo | {"start_ms": start},
        "bare_real_time": {
            "frame_ms": (paced_before["cpu_ms"] + paced_after["cpu_ms"]) / 2,
            "start_ms": bare_dummy_start,
            "memory_mb": paced_before["memory_mb"],
        },
        "demo_real_time": real_time | {"start_ms": dummy_start},
        **{f"screen_{name}": costs for name, costs in trial("screens").items()},
        "loaded_demo": trial("loaded-demo", dummy=True),
        "evening": trial("evening", dummy=True),
        "demo_4k": demo_4k,
        "press": trial("press"),
        "cpu": trial("rest"),
        "usual_data": trial("scale", "x1"),
        "tenfold_data": trial("scale", "x10"),
        "phones": trial("phones"),
    }


def _memory(ours: Figures, bare: Figures) -> float | None:
    return ours["memory_mb"] / bare["memory_mb"] if bare["memory_mb"] else None


def _against_bare(how: str, ours: Figures, bare: Figures) -> list[tuple[str, float | None, float | None]]:
    return [
        (f"Median frame{how} (× bare)", ours["median_ms"] / bare["frame_ms"], 1.25),
        (f"99th percentile{how} (× bare)", ours["p99_ms"] / bare["frame_ms"], 2.5),
        (f"Launch to title{how} (× bare)", ours["start_ms"] / bare["start_ms"], 2),
        (f"Peak memory{how} (× bare)", _memory(ours, bare), 2.5),
    ]


def marks(figures: dict[str, Figures]) -> list[dict[str, Any]]:
    bare, demo, press, cpu = (figures[part] for part in ("bare", "demo", "press", "cpu"))
    usual, tenfold, paced = figures["usual_data"], figures["tenfold_data"], figures["bare_real_time"]
    screens = [costs for part, costs in figures.items() if part.startswith("screen_")]
    rows = [
        *_against_bare("", demo, bare),
        *_against_bare(", real time", figures["demo_real_time"], paced),
        ("Peak memory, all packs and the voice (× bare)", _memory(figures["loaded_demo"], paced), 2.5),
        ("Peak memory, from the title to a victory (× bare)", _memory(figures["evening"], paced), None),
        ("Worst frame while the sand runs (ms of CPU)", demo["worst_sand_cpu_ms"], 16.7),
        ("Worst frame of any screen (ms of CPU)", max(screen["worst_ms"] for screen in screens), 33),
        (
            "Press to picture and sound (frames late)",
            max(press["picture_frames_late"], press["sound_frames_late"]),
            0,
        ),
        ("Audio buffer (ms)", press["audio_buffer_ms"], 12),
        ("CPU while paused (× in play)", cpu["paused"] / cpu["playing"], 0.25),
        ("CPU while minimised (× in play)", cpu["minimised"] / cpu["playing"], 0.25),
        ("Median frame in a 4K window (× bare)", figures["demo_4k"]["median_ms"] / bare["frame_4k_ms"], 1.25),
        ("Board frame with tenfold data (× usual)", tenfold["board_ms"] / usual["board_ms"], None),
        ("Turn frame with tenfold data (× usual)", tenfold["turn_ms"] / usual["turn_ms"], None),
        ("Loading tenfold data (× usual)", tenfold["load_ms"] / usual["load_ms"], 10),
        ("Tap to TV with 40 phones, p99 (frames)", figures["phones"]["p99_ms"] / _FRAME_MS, 2),
    ]
    return [
        {"name": name, "value": round(value, 2), "at_most": mark}
        for name, value, mark in rows
        if value is not None
    ]


def benchmark(*, as_json: bool) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        figures = measure(Path(scratch))
    if as_json:
        print(json.dumps({**figures, "marks": marks(figures)}, ensure_ascii=False))
        return 0
    for part, values in figures.items():
        print(
            f"{part}:",
            ", ".join(
                f"{name} {round(value, 2) if isinstance(value, float) else value}"
                for name, value in values.items()
            ),
        )
    print()
    for row in marks(figures):
        limit = row["at_most"]
        verdict = "" if limit is None else f"at most {limit}" + (": MISSED" if row["value"] > limit else "")
        print(f"{row['name']:<51}{row['value']:>7}   {verdict}")
    return 0
