"""Outside programs that some tests compare with."""

import os
import shutil

import pytest


def need(*names):
    """The path of the first of these programs. Without any, skip the test, or fail with NO_SKIPS=1."""
    for name in names:
        if path := shutil.which(name):
            return path
    if os.environ.get("NO_SKIPS"):
        pytest.fail(f"{names[0]} must be installed")
    pytest.skip(f"{names[0]} is not installed")
