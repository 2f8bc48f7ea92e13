"""What the packaged program runs."""

import os
import runpy
import sys

# A file manager that the game opens must find the system's libraries, not the package's.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

# The benchmark starts its trials as `sys.executable -m game.…`, and here that is this program.
module = "game"
if len(sys.argv) > 2 and sys.argv[1] == "-m" and sys.argv[2].partition(".")[0] == "game":
    module = sys.argv[2]
    del sys.argv[1:3]
runpy.run_module(module, run_name="__main__")
