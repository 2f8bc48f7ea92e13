"""The real command, with a thread that presses keys. Arguments: a seed, then the command's own."""

import json
import random
import sys
import threading
import time
from pathlib import Path

import pygame

from game.cli import main


def read_events(path):
    lines = path.read_bytes().splitlines(keepends=True) if path.exists() else []
    return [json.loads(line) for line in lines if line.endswith(b"\n")]


def press_keys(events, rng):
    while True:
        time.sleep(rng.uniform(0.05, 0.3))
        scenes = [event["name"] for event in read_events(events) if event["event"] == "scene"]
        if scenes and scenes[-1] not in ("victory", "writing"):
            filing = rng.choice(
                [pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_SPACE, pygame.K_BACKSPACE]
            )
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=filing if scenes[-1] == "turn" else pygame.K_RETURN))


if __name__ == "__main__":
    seed, *arguments = sys.argv[1:]
    events = Path(arguments[arguments.index("--events") + 1])
    threading.Thread(target=press_keys, args=(events, random.Random(seed)), daemon=True).start()
    sys.exit(main(arguments))
