"""The command's entry point."""

from __future__ import annotations

import gc
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # Imports leave no garbage, and looking for it would take a good part of the launch.
    try:
        from game.commands.dispatch import dispatch

        return dispatch(arguments)  # It turns the collector on when the work begins.
    finally:
        gc.enable()
