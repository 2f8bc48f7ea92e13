"""Runs the tests on Windows' Python, under Wine. The arguments are pytest's."""

import subprocess
import sys

from packages import wine

try:
    with wine.running() as windows:
        windows.python("-m", "pytest", "-p", "no:cacheprovider", *sys.argv[1:])
except subprocess.CalledProcessError as error:
    sys.exit(error.returncode)
