"""Tiled maps in, tracks and pictures out.

A map goes through `cleaning` (checked XML), `reader` (pytmx), `track_finder`, and comes out as a `Board`.
"""

import os

# pytmx imports pygame, whose greeting would land in the middle of `level show --json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
