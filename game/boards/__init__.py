"""Boards: `library` lists and loads them, `tiled` reads their files, and `picture` draws them."""

import os

# pytmx imports pygame, whose greeting would land in the middle of `level show --json`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
