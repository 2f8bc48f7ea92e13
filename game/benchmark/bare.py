"""The yardstick: a loop that blits one 1080p picture, and presents it as the game does.

Arguments: the picture, the window's width and height, the number of frames, and the seconds from one
to the next (0 for no sleep). It prints JSON.
"""

import json
import sys
import time

import pygame
from pygame._sdl2.video import Renderer, Texture


def main(picture_file: str, width: str, height: str, frames: str, period: str) -> None:
    pygame.init()
    anchor = pygame.Window(size=(1, 1), hidden=True)
    anchor.get_surface()
    window = pygame.Window("bare loop", (int(width), int(height)))
    picture = pygame.image.load(picture_file).convert()
    canvas = pygame.Surface(picture.size)
    renderer = Renderer(window)
    renderer.logical_size = canvas.size
    texture = Texture.from_surface(renderer, canvas)
    ends, cpu = [time.perf_counter()], []
    for number in range(int(frames)):
        if (early := ends[0] + number * float(period) - time.perf_counter()) > 0:
            time.sleep(early)
        start = time.thread_time()
        pygame.event.get()
        canvas.blit(picture)
        texture.update(canvas)
        renderer.clear()
        texture.draw()
        renderer.present()
        cpu.append(time.thread_time() - start)
        ends.append(time.perf_counter())

    from game.benchmark.measures import peak_memory_mb  # Only now, so that it is not timed.

    driver = pygame.display.get_driver()
    print(json.dumps({"ends": ends, "cpu": cpu, "memory_mb": peak_memory_mb(), "driver": driver}))


if __name__ == "__main__":
    main(*sys.argv[1:])
