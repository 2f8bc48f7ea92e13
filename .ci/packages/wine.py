"""A Windows Python under Wine, on an X server of its own. What it downloads is kept in the user's cache."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from packages.project import NAME, need, requirements, run

#: Python 3.12 crashes Wine 8, which is Debian 12's.
PYTHON = "3.11"
HOME = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", f"{NAME}-build", "windows-python")
#: pip reads markers for the system that it runs on, so it would leave these out.
_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
#: No offer to fetch .NET, no debugger that waits for ever after a crash, no gamepad API that Wine 8 lacks.
_DISABLED = "mscoree,mshtml,winemenubuilder.exe=;winedbg.exe,windows.gaming.input=d"
#: Wine 8 lacks this library, which python-calamine takes its random numbers from.
_RANDOM_LIBRARY = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """A fresh Windows. Only `python` sees our Python, so a package has to bring all that it needs."""

    def __init__(self, prefix, display):
        self.drive = prefix / "drive_c"
        self.environment = {name: value for name, value in os.environ.items() if "PYTHON" not in name} | {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "SDL_RENDER_DRIVER": "software",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _DISABLED,
            "WINEPREFIX": str(prefix),
        }

    def start(self, *command, **environment):
        """Python needs pipes for its standard streams."""
        line = ["wine", *(windows_path(each) if isinstance(each, Path) else each for each in command)]
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(line, env=self.environment | environment, **streams)

    def run(self, *command, **environment):
        with self.start(*command, **environment) as process:
            process.stdin.close()
            while output := process.stdout.read1():
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, process.args)

    def python(self, *arguments):
        self.run(
            HOME / "python.exe",
            *arguments,
            WINEPATH=f"{windows_path(HOME)};{windows_path(HOME / 'Library' / 'bin')}",
            WINEDLLOVERRIDES=f"{_DISABLED};ucrtbase=n",
            NO_SKIPS="",  # Tiled, hunspell and Chromium are Linux programs here.
        )


def _install_python():
    if not (HOME / "python.exe").exists():
        if not shutil.which("micromamba"):
            sys.exit("Install micromamba first: it fetches a Windows Python from conda-forge.")
        channel = ("--platform", "win-64", "--override-channels", "-c", "conda-forge")
        run("micromamba", "create", "-qy", "-p", HOME, *channel, f"python={PYTHON}")
    wanted = [*requirements("package", "test"), *_WINDOWS_ONLY]
    packages = HOME / "Lib" / "site-packages"
    installed = packages / "installed.txt"
    if not installed.exists() or installed.read_text().splitlines() != wanted:
        shutil.rmtree(packages, ignore_errors=True)
        wheels = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:")
        run(sys.executable, "-m", "pip", "install", "-q", "--no-compile", *wheels, "-t", packages, *wanted)
        installed.write_text("\n".join(wanted))


@contextmanager
def x_server():
    """Yields its DISPLAY."""
    need({"Xvfb": "xvfb"})
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def running():
    need({"wine": "wine", "/usr/lib/wine/wine64": "wine64", "ld": "binutils"})
    _install_python()
    with tempfile.TemporaryDirectory() as prefix, x_server() as display:
        wine = Wine(Path(prefix), display)
        quietly = {"env": wine.environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        run("wineserver", "--persistent", **quietly)
        try:
            # Wine's services start here, and would hold a later program's pipe open for ever.
            run("wine", "wineboot", "--init", **quietly)
            run("wine", "winecfg", "-v", "win10", **quietly)
            for folder in list(wine.drive.glob("users/*/*")):
                if folder.is_symlink():  # Wine's Desktop and Documents are the real user's.
                    folder.unlink()
                    folder.mkdir()
            (exports := Path(prefix, "random.def")).write_text(_RANDOM_LIBRARY)
            library = wine.drive / "windows" / "system32" / "bcryptprimitives.dll"
            run("ld", "-m", "i386pep", "--shared", "-e", "0", exports, "-o", library)
            yield wine
        finally:
            for ending in ("--kill", "--wait"):  # This prefix's server alone.
                subprocess.run(["wineserver", ending], check=False, **quietly)
