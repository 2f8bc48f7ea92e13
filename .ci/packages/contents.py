"""What goes into a package. It runs inside PyInstaller, on the Python that is being packaged."""

import inspect
import io
import py_compile
import sys
from importlib import metadata
from pathlib import Path

import pygame
from packaging.requirements import Requirement
from PIL import Image

from packages.project import ROOT, requirements

#: "fonts" is ReportLab's: we print with our own, and one of those is under the GPL.
_UNUSED_FOLDERS = {"tests", "docs", "examples", "fonts", "__pyinstaller", "__briefcase", "__pycache__", ".."}
#: ReportLab imports Pillow, but the game gives it no picture. These are most of Pillow's weight.
_UNUSED_PILLOW = [f"PIL.{name}" for name in ("_avif", "_webp", "_imagingft", "_imagingcms", "_imagingtk")]
_SOURCE_SUFFIXES = {".pyi", ".pyx", ".pxd", ".pxi", ".c", ".h", ".hash", ".typed"}


def distributions():
    """The game's dependencies, and theirs."""
    found, wanted = {}, [(line, "") for line in requirements()]
    while wanted:
        line, extra = wanted.pop()
        requirement = Requirement(line)
        if not requirement.marker or requirement.marker.evaluate({"extra": extra}):
            each = metadata.distribution(requirement.name)
            found[each.name] = each
            wanted += [(need, name) for need in each.requires or () for name in ("", *requirement.extras)]
    return [found[name] for name in sorted(found, key=str.casefold)]


def _files(distribution):
    """Without its metadata, its tests or the folder of native libraries that PyInstaller finds itself."""
    return [
        file
        for file in distribution.files
        if _UNUSED_FOLDERS.isdisjoint(file.parts) and not any("." in part for part in file.parts[:-1])
    ]


def _modules(files):
    names = ((*file.parts[:-1], inspect.getmodulename(file.name)) for file in files)
    return [".".join(name).removesuffix(".__init__") for name in names if name[-1]]


def modules(bundled):
    """Every module of the game and its dependencies, so that no late or compiled import is missed."""
    ours = [path.relative_to(ROOT) for path in (ROOT / "game").rglob("*.py")]
    return _modules(ours) + [name for each in bundled for name in _modules(_files(each))]


def unwanted_modules(bundled):
    """Build tools are installed beside the dependencies, which may import them if they are there."""
    names = {each.name for each in bundled}
    tools = [top for top, owners in metadata.packages_distributions().items() if names.isdisjoint(owners)]
    return [
        *tools,
        *_UNUSED_PILLOW,
        "tkinter",
        "readline",
        "curses",
        "sqlite3",
        "pygame.tests",
        "pygame.docs",
    ]


def library_data(bundled):
    """The dependencies' own data, such as chardet's models, as PyInstaller's (file, folder) pairs."""
    return [
        (str(file.locate()), str(file.parent))
        for each in bundled
        for file in _files(each)
        if not inspect.getmodulename(file.name) and file.suffix not in {*_SOURCE_SUFFIXES, ".dll", ".pth"}
    ]


def compiled(data, folder):
    """Bytecode for the .py files among PyInstaller's data. Python ignores it if a file is changed."""
    entries = []
    for name, source, _ in data:
        if name.endswith(".py"):
            cached = (
                Path(name).parent / "__pycache__" / f"{Path(name).stem}.{sys.implementation.cache_tag}.pyc"
            )
            by_hash = py_compile.PycInvalidationMode.CHECKED_HASH
            py_compile.compile(source, folder / cached, name, doraise=True, invalidation_mode=by_hash)
            entries.append((str(cached), str(folder / cached), "DATA"))
    return entries


def comes_with_the_system(library):
    """Windows 10 has its C runtime, and an older C++ one than Linux's own breaks graphics drivers."""
    return library.lower().startswith(("api-ms-win-", "ucrtbase", "libstdc++", "libgcc_s"))


def write_icon(folder):
    picture = pygame.image.load_sized_svg(ROOT / "assets" / "art" / "icon.svg", (1024, 1024))
    pygame.image.save(picture, png := io.BytesIO(), "icon.png")
    path = folder / ("icon.icns" if sys.platform == "darwin" else "icon.ico")
    Image.open(png).save(path)
    return path
