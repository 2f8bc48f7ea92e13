"""The yardstick: a loop that blits one 1080p picture, and presents it as the game does.

Arguments: the picture, the window's width and height, and the number of frames. It prints JSON.
"""

import json
import sys
import time

import pygame
from pygame._sdl2.video import Renderer, Texture


def main(picture_file: str, width: str, height: str, frames: str) -> None:
    pygame.init()
    anchor = pygame.Window(size=(1, 1), hidden=True)
    anchor.get_surface()
    window = pygame.Window("bare loop", (int(width), int(height)))
    picture = pygame.image.load(picture_file).convert()
    canvas = pygame.Surface(picture.size)
    renderer = Renderer(window)
    renderer.logical_size = canvas.size
    texture = Texture.from_surface(renderer, canvas)
    ends = [time.perf_counter()]
    for _ in range(int(frames)):
        pygame.event.get()
        canvas.blit(picture)
        texture.update(canvas)
        renderer.clear()
        texture.draw()
        renderer.present()
        ends.append(time.perf_counter())

    from game.benchmark.measures import peak_memory_mb  # Only now, so that it is not timed.

    print(json.dumps({"ends": ends, "memory_mb": peak_memory_mb(), "driver": pygame.display.get_driver()}))


if __name__ == "__main__":
    main(*sys.argv[1:])
