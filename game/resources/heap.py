"""One setting of the C library's allocator."""

import ctypes
import sys

_M_ARENA_MAX = -8


def share_between_threads() -> None:
    """Call it before any thread starts. glibc would give each a heap, and keep 8 MB of freed pictures."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_ARENA_MAX, 1)
