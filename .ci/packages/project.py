"""What the packaging scripts know of the project, and how they run other programs."""

import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"
NAME, TITLE = "mots-interdits", "Mots interdits"
VERSION = runpy.run_path(str(ROOT / "game" / "__init__.py"))["__version__"]


def requirements(*extras):
    """The game's dependencies, and those of these extras, from pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return project["dependencies"] + [
        each for extra in extras for each in project["optional-dependencies"][extra]
    ]


def data_files():
    """The assets and boards that the game reads, relative to the checkout."""
    return [
        path.relative_to(ROOT)
        for folder in ("assets", "levels")
        for path in sorted((ROOT / folder).rglob("*"))
        if path.is_file() and path.suffix != ".pyc" and not path.is_relative_to(ROOT / "assets" / "source")
    ]


def run(*command, **options):
    return subprocess.run([str(each) for each in command], check=True, **options)


def need(packages):
    """From {program: its Debian package}, install what is missing. Without apt, say what that is."""
    missing = {program: package for program, package in packages.items() if not shutil.which(program)}
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"Install {', '.join(missing)} first, on the PATH.")
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    run(*apt, "install", "-y", "--no-install-recommends", *missing.values(), stdout=subprocess.DEVNULL)
