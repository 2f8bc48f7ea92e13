"""A window that shows a canvas, letterboxed. The only user of pygame's experimental renderer interface."""

from __future__ import annotations

import ctypes
import os

import pygame
from pygame import Surface
from pygame._sdl2.video import Renderer, Texture

from game.drawing import shapes
from game.drawing.canvas import Canvas
from game.drawing.compositor import Compositor
from game.drawing.theme import SCREEN, SIZE
from game.resources.sdl_library import sdl
from game.table.choices import DEFAULT_WINDOW
from game.text.messages import Problem, msg

SDL_HINTS = {
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_RENDER_SCALE_QUALITY": "linear",
    # With two windows, the click that gives one the focus is a click on its buttons too.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    # On a Steam Deck, Steam's keyboard would open over ours.
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",
}
_INVISIBLE_DRIVERS = ("dummy", "offscreen", "evdev")


def _cannot_open(error: Exception) -> Problem:
    return Problem(msg("The display cannot be opened ({cause}).", cause=str(error)))


def start_video() -> pygame.Window:
    """Returns a hidden window, to be kept: `convert_alpha` needs some window to have a surface."""
    try:
        pygame.display.init()
        # With no display SDL quietly falls back on a driver that shows nothing.
        if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
            raise Problem(msg("There is no display to play on. Start the game from a desktop session."))
        anchor = pygame.Window(size=(1, 1), hidden=True)
        anchor.get_surface()
    except pygame.error as error:
        raise _cannot_open(error) from error
    return anchor


def screen_count() -> int:
    return pygame.display.get_num_displays()


def _present_or_first(screen: int) -> int:
    return screen if screen < screen_count() else 0


def _centred_on(screen: int) -> tuple[int, int]:
    return (pygame.WINDOWPOS_CENTERED | screen,) * 2


def _waits_for_vsync() -> bool:
    """Without a GPU, SDL only pretends to, by sleeping."""
    software = os.environ.get("SDL_RENDER_DRIVER") == "software"
    return not software and pygame.display.get_driver() not in _INVISIBLE_DRIVERS


class Display:
    """Desktop fullscreen, or a resizable window of `size`. The video mode never changes."""

    def __init__(self, title: str, screen: int, size: tuple[int, int] | None, *, vsync: bool = True) -> None:
        screen = _present_or_first(screen)
        self.fullscreen = size is None
        self._windowed_size = size or DEFAULT_WINDOW
        self.picture = Surface(SIZE)
        self._compositor = Compositor(self.picture)
        try:
            self.window = pygame.Window(
                title,
                # With no window manager, nothing else would give it the size of the screen.
                size or pygame.display.get_desktop_sizes()[screen],
                _centred_on(screen),
                fullscreen_desktop=self.fullscreen,
                resizable=True,
                allow_high_dpi=True,
            )
            self.window.set_icon(shapes.rasterise(shapes.art("icon"), (128, 128)))
            self._renderer = Renderer(self.window, vsync=vsync and _waits_for_vsync())
            self._texture = Texture.from_surface(self._renderer, self.picture)
        except RuntimeError as error:  # pygame.error and the renderer's own error both are.
            raise _cannot_open(error) from error
        self._margin = (0, 0)
        self.set_overscan(0)

    @property
    def screen(self) -> int:
        """Where the window is now: people drag it, and screens are renumbered as they come and go."""
        find = sdl().SDL_GetWindowFromID
        find.restype = ctypes.c_void_p
        return max(0, int(sdl().SDL_GetWindowDisplayIndex(ctypes.c_void_p(find(self.window.id)))))

    def show(self, canvas: Canvas) -> float:
        """Paint and present. Returns the share of the picture that changed, which the cost follows."""
        changed = self._compositor.paint(canvas.blits, canvas.touched, canvas.reach)
        for region in changed:
            # A tuple: given a Rect, pygame-ce 2.5.8 keeps its size and drops its position.
            self._texture.update(self.picture.subsurface(region), (*region.topleft, *region.size))
        if changed or self._stale:
            self.present()
        return sum(region.width * region.height for region in changed) / (SIZE[0] * SIZE[1])

    def present(self) -> None:
        self._stale = False
        width, height = self.window.size
        if any(self._margin) or width * SIZE[1] != height * SIZE[0]:  # Else the picture covers it all.
            self._renderer.draw_color = "black"
            self._renderer.clear()
        self._texture.draw(dstrect=SCREEN.move(self._margin))
        self._renderer.present()

    def refresh(self) -> None:
        """The system has lost or resized the window's content."""
        self._texture.update(self.picture)
        self._stale = True

    def set_overscan(self, percent: int) -> None:
        """Keep this share of the screen black at each edge."""
        grow = percent / (100 - 2 * percent)
        self._margin = round(SIZE[0] * grow), round(SIZE[1] * grow)
        self._renderer.logical_size = SCREEN.inflate(2 * self._margin[0], 2 * self._margin[1]).size
        self._stale = True

    def to_canvas(self, position: tuple[int, int]) -> tuple[int, int]:
        """The renderer has already scaled a mouse position; the overscan margin remains."""
        return position[0] - self._margin[0], position[1] - self._margin[1]

    def place(self, screen: int, *, fullscreen: bool) -> None:
        if not self.fullscreen:
            self._windowed_size = self.window.size
        screen, self.fullscreen = _present_or_first(screen), fullscreen
        self.window.set_windowed()
        self.window.size = pygame.display.get_desktop_sizes()[screen] if fullscreen else self._windowed_size
        self.window.position = _centred_on(screen)
        if fullscreen:
            self.window.set_fullscreen(desktop=True)

    def close(self) -> None:
        # In this order: SDL frees a window's renderer and textures with it.
        del self._texture, self._renderer
        self.window.destroy()
