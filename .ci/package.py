"""Builds this system's package into dist/. With --wine, builds Windows' on Linux. See docs/packages.md."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from packages import wine
from packages.project import DIST, HERE, NAME, ROOT, TITLE, VERSION, need, requirements, run

MAX_MEGABYTES = 80
SPEC = HERE / "game.spec"


def make_python(work):
    """A fresh environment, so that nothing but the game's dependencies can get into the package."""
    if sys.platform == "linux":
        need({"objdump": "binutils"})
    venv.create(work / "venv", with_pip=True, symlinks=os.name != "nt")
    python = work / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    run(python, "-m", "pip", "install", "-q", *requirements("package"))
    return python


def pyinstaller(work):
    """Python's arguments. The result is `work`/mots-interdits."""
    return "-m", "PyInstaller", "--log-level", "WARN", "--workpath", work / "temp", "--distpath", work, SPEC


def pack_linux(work):
    for file in ("add-to-menu.sh", f"{NAME}.desktop"):
        shutil.copy(HERE / file, work / NAME)
    shutil.copy(ROOT / "assets" / "art" / "icon.svg", work / NAME / f"{NAME}.svg")
    archive = DIST / f"{NAME}-linux.tar.gz"
    run("tar", "--owner=0", "--group=0", "--numeric-owner", "-czf", archive, "-C", work, NAME)
    return [archive]


def makensis():
    """The program that makes the installer. On Windows it does not put itself on the PATH."""
    if os.name != "nt":
        need({"makensis": "nsis"})
        return "makensis"
    program = Path(os.environ["PROGRAMFILES(X86)"], "NSIS", "makensis.exe")
    if not program.exists():
        run("winget", "install", "--exact", "--id", "NSIS.NSIS", "--source", "winget")
    return program


def pack_windows(work):
    folder, installer = work / NAME, DIST / f"{NAME}-setup.exe"
    names = {
        "VERSION": VERSION,
        "FOLDER": folder,
        "ICON": work / "temp" / SPEC.stem / "icon.ico",
        "OUTPUT": installer,
        # NSIS for Windows makes 32-bit installers only, which a 64-bit Wine cannot run.
        "TARGET": "x86-unicode" if os.name == "nt" else "amd64-unicode",
    }
    defines = [f"-D{name}={value}" for name, value in names.items()]
    run(makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, HERE / "installer.nsi")
    return [Path(shutil.make_archive(DIST / f"{NAME}-windows", "zip", work, NAME)), installer]


def pack_macos(work):
    archive = DIST / f"{NAME}-macos.zip"
    run("ditto", "-c", "-k", "--keepParent", work / f"{TITLE}.app", archive)  # It keeps the bundle's links.
    return [archive]


def build(work, *, under_wine):
    if under_wine:
        with wine.running() as windows:
            windows.python(*pyinstaller(work))
        return pack_windows(work)
    run(make_python(work), *pyinstaller(work))
    return {"win32": pack_windows, "darwin": pack_macos}.get(sys.platform, pack_linux)(work)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true", help="build the Windows packages on Debian")
    under_wine = parser.parse_args().wine
    DIST.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as work:
        packages = build(Path(work), under_wine=under_wine)
    for package in packages:
        megabytes = package.stat().st_size / 1e6
        print(f"{package.relative_to(ROOT)}: {megabytes:.0f} MB")
        if megabytes > MAX_MEGABYTES:
            sys.exit(f"That is over {MAX_MEGABYTES} MB.")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The build failed. {error}")
