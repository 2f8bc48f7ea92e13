"""Puts the stack on the screens, with a wipe from one scene to the next."""

from __future__ import annotations

from collections.abc import Callable

from game.audio.speaker import Sound
from game.drawing import motion
from game.drawing.canvas import Canvas, OutOfTime
from game.drawing.stage import draw_wipe
from game.drawing.windows import Windows
from game.storage.event_file import EventFile
from game.ui.host_view import draw_host
from game.ui.stack import Scene, Stack
from game.ui.toasts import draw_not_saving

WIPE_SECONDS = 0.4
#: How often a still scene is drawn all the same.
_STILL_SECONDS = 0.3
#: A new scene may make its sprites over several frames, for this long in each, while the last picture stays.
_PREPARING_SECONDS, _PREPARING_FRAMES = 0.006, 32
#: A frame that repaints less of the screen than this has time to spare.
_CALM_SHARE = 0.08


class Presenter:
    def __init__(
        self, stack: Stack, windows: Windows, event_file: EventFile, frame_age: Callable[[], float]
    ) -> None:
        """`frame_age` gives the seconds since this frame began."""
        self._stack, self._windows, self._event_file = stack, windows, event_file
        self._frame_age, self._frames_to_prepare = frame_age, 0
        self._top: Scene | None = None
        self._base: Scene | None = None
        self._arrangement: object = None
        self._since_wipe = WIPE_SECONDS
        self._since_draw = 0.0

    def show(self, seconds: float, draw_over: Callable[[Canvas], None] | None, *, had_input: bool) -> None:
        stack = self._stack
        self._since_wipe += seconds
        self._since_draw += seconds
        if stack.scenes[0] is not self._base:
            if self._base and not self._stack.canvas.reduced_motion:
                self._since_wipe = seconds
                stack.play(Sound.WHOOSH)
            self._base = stack.scenes[0]
        if self._top and (stack.top is not self._top or stack.top.arrangement != self._arrangement):
            self._frames_to_prepare = _PREPARING_FRAMES
        self._arrangement = stack.top.arrangement
        if not self._windows.minimised and (had_input or not self._may_skip_frame):
            self._since_draw = 0.0
            self._stack.toasts.update(seconds)
            try:
                self._draw(draw_over)
                self._frames_to_prepare = 0
            except OutOfTime:
                self._frames_to_prepare -= 1
                self._since_wipe -= seconds * (self._since_wipe < WIPE_SECONDS)
        if stack.top is not self._top:
            self._top = stack.top
            self._event_file.write("scene", name=stack.top.name)
            stack.top.shown()

    @property
    def is_resting(self) -> bool:
        """The last frame had nothing to show."""
        return self._since_draw > 0

    @property
    def _may_skip_frame(self) -> bool:
        top = self._stack.top
        is_busy = self._frames_to_prepare or self._stack.toasts.waiting or self._since_wipe < 2 * WIPE_SECONDS
        return top is self._top and top.still and not is_busy and self._since_draw < _STILL_SECONDS

    def _draw(self, draw_over: Callable[[Canvas], None] | None) -> None:
        canvas, top = self._stack.canvas, self._stack.top
        canvas.clear()
        if self._frames_to_prepare:
            canvas.is_out_of_time = lambda: self._frame_age() > _PREPARING_SECONDS
        try:
            self._stack.draw(canvas)
            canvas.check_time()
        finally:
            canvas.is_out_of_time = None
        if top.host_box:
            draw_host(canvas, top.host_box, self._stack.host)
        if not self._stack.is_saving:
            draw_not_saving(canvas)
        if draw_over:
            draw_over(canvas)
        self._stack.toasts.draw(canvas, top.notices_area, low=top.notices_low)
        if self._since_wipe < WIPE_SECONDS:
            draw_wipe(canvas, motion.progress(self._since_wipe, WIPE_SECONDS))
        changed = self._windows.tv.show(canvas)
        if window := self._windows.card_window:
            # With nothing secret to show, the second screen repeats the first.
            private = canvas.blank()
            window.show(private if top.draw_card_window(private) else canvas)
        if changed < _CALM_SHARE and self._since_wipe >= WIPE_SECONDS:
            self._stack.preloader.work(canvas)
