"""Gathers the licence of everything in a package, and pygame-ce's source. It runs inside PyInstaller."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from importlib import metadata
from pathlib import Path

from unearth import PackageFinder

from packages.project import HERE, ROOT, data_files

_LICENCE = re.compile(r"licen[cs]e|copying|notice|credits|\bL?GPL|\bOFL\b|cyclonedx", re.IGNORECASE)


def gather(folder, bundled, libraries):
    """Fill `folder` for these distributions and native libraries. Stops if one has no licence text."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "notices", folder / "other")
    ours = [ROOT / "LICENSE", *(ROOT / file for file in data_files() if _is_licence(file))]
    _copy(ours, folder / "mots-interdits")
    homes = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    _copy([file for home in homes for file in home.glob("LICENSE*")], folder / "python")
    listed = [*bundled, metadata.distribution("pyinstaller")]  # Its loader is the program's first part.
    for each in listed:
        _copy([file.locate() for file in each.files if _is_licence(file)], folder / each.name)
    _add_pygame_source(folder / "pygame-ce")
    _add_conda_licences(folder / "python", libraries)
    _add_debian_licences(folder / "python", libraries)
    versions = "".join(f"  {each.name} {each.version}\n" for each in listed)
    notice = (HERE / "licences.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(f"{notice}\n  Python {sys.version.split()[0]}\n{versions}", "utf-8")


def _is_licence(file):
    return bool(_LICENCE.search(file.name)) and file.suffix not in (".py", ".pyc", ".wav", ".ogg", ".svg")


def _copy(files, folder):
    if not files:
        sys.exit(f"No licence text was found for {folder.name}.")
    folder.mkdir(parents=True, exist_ok=True)
    for file in map(Path, files):
        is_taken = (folder / file.name).exists()
        shutil.copy(file, folder / (f"{file.parent.name}-{file.name}" if is_taken else file.name))


def _add_pygame_source(folder):
    """The LGPL asks for it. It also holds the licences of SDL and its codecs, which the wheel lacks."""
    finder = PackageFinder(no_binary=["pygame-ce"])
    link = finder.find_best_match(f"pygame-ce=={metadata.version('pygame-ce')}").best.link
    (folder / link.filename).write_bytes(finder.session.get(link.normalized).raise_for_status().content)
    with tarfile.open(folder / link.filename) as source:
        for member in source:
            if member.isfile() and "/docs/licenses/" in member.name:
                (folder / Path(member.name).name).write_bytes(source.extractfile(member).read())


def _add_conda_licences(folder, libraries):
    """Under Wine, Python and the libraries that it uses come from conda-forge."""
    names = {Path(library).name.lower() for library in libraries}
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if any(Path(file).name.lower() in names for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            _copy([text for text in texts if text.is_file()], folder / package["name"])


def _add_debian_licences(folder, libraries):
    """On Linux, PyInstaller also takes the system's libraries that Python uses."""
    for library in libraries if sys.platform == "linux" else ():
        if library.startswith(("/lib", "/usr/lib")) and "site-packages" not in library:
            owner = subprocess.check_output(["dpkg", "-S", f"*/{Path(library).name}"], text=True)
            package = owner.partition(":")[0]
            if not (folder / package).exists():
                _copy([Path("/usr/share/doc", package, "copyright")], folder / package)
