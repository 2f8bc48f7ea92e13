"""Runs the tests on Windows' Python, under Wine. The arguments are pytest's."""

import subprocess
import sys

from packages import wine

#: A test that hangs is stopped and named, so that a run ends by itself.
WATCHDOG = ("-o", "faulthandler_timeout=1200", "-o", "faulthandler_exit_on_timeout=true")

try:
    with wine.running() as windows:
        windows.python("-m", "pytest", "-p", "no:cacheprovider", *WATCHDOG, *sys.argv[1:])
except subprocess.CalledProcessError as error:
    sys.exit(error.returncode)
