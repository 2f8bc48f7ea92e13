"""Percentiles and peak memory."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from pathlib import Path


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def peak_memory_mb() -> float | None:
    """Of this process; None on Windows, where the standard library does not tell."""
    if sys.platform == "win32":
        return None
    if sys.platform == "linux":  # There getrusage starts from the size of the parent process.
        peak = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text(encoding="utf-8"))
        return int(peak[1]) / 1024 if peak else None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
