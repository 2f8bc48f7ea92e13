"""The main loop, its frame rate and its guard against exceptions."""

from __future__ import annotations

import os
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import closing, contextmanager

from game import __version__
from game.app.app import App
from game.app.message_box import show_if_unread
from game.app.options import Options
from game.text.messages import msg
from game.text.translator import Translator

FRAME_SECONDS = 1 / 60
#: Waking up is most of what a still screen costs.
_RESTING_SECONDS = 1 / 30
CRASHED = 1


def play(options: Options, tr: Translator) -> int:
    with _stop_signals() as received, closing(App(options, tr)) as app:
        return run(app, received)


def run(app: App, stop_signals: list[int]) -> int:
    """The loop. After an exception it shows the crash screen and goes on, unless that fails too."""
    exit_code, just_crashed, due = 0, False, time.perf_counter()
    while app.running and not stop_signals:
        try:
            app.frame()
            just_crashed = False
        except Exception:
            log = app.store.write_crash_log(f"Mots interdits {__version__}\n{traceback.format_exc()}")
            news = app.tr(msg("Something went wrong. Error report: {file}", file=log or "-"))
            print(news, file=sys.stderr)
            if just_crashed:
                show_if_unread(news)
                return CRASHED
            exit_code, just_crashed = CRASHED, True
            app.navigation.show_crash(log)
        now = time.perf_counter()
        if now >= due:
            due = max(due + (_RESTING_SECONDS if app.is_resting else FRAME_SECONDS), now)
        app.sleep(due - now)
    return exit_code


@contextmanager
def _stop_signals() -> Iterator[list[int]]:
    """Ctrl-C and its like are only noted, so that the frame ends and the game saves."""
    received: list[int] = []
    names = ("SIGINT", "SIGTERM", "SIGBREAK" if os.name == "nt" else "SIGHUP")
    before = {
        number: signal.signal(number, lambda number, _: received.append(number))
        for number in (getattr(signal, name) for name in names)
        if number != getattr(signal, "SIGHUP", None) or signal.getsignal(number) != signal.SIG_IGN  # nohup
    }
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
