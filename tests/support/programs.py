"""Outside programs that some tests compare with."""

import os
import shutil

import pytest


def need(*names):
    """The path of the first of these programs. Without any, skip the test; CI may not skip."""
    for name in names:
        if path := shutil.which(name):
            return path
    if os.environ.get("CI"):
        pytest.fail(f"CI must install {names[0]}")
    pytest.skip(f"{names[0]} is not installed")
