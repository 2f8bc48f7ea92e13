"""A map made to stand alone: all the files that it needs move to one folder beside it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

from game.boards.documents import Documents, Node, folded, unreadable

_COMPANIONS = "tiles"
# Where a file names another: the elements, the attribute, and the root of the named file if it is XML.
_LINKS = (
    ("tileset[@source]", "source", "tileset"),
    (".//object[@template]", "template", "template"),
    (".//image[@source]", "source", None),
)
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def numbered_names(stem: str) -> Iterator[str]:
    """`stem` as a name that every system accepts, then the same with -2, -3…"""
    stem = re.sub(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]', "_", stem)[:60].strip(". ") or "board"
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem = f"_{stem}"
    yield stem
    yield from (f"{stem}-{number}" for number in count(2))


class Bundle:
    def __init__(self, path: Path, draft: bytes | None = None) -> None:
        self._companions: dict[str, bytes] = {}
        self._documents = Documents()
        self._names: dict[Path, str] = {}
        self._map = self._rewritten(self._documents.open(path, "map", draft), f"{_COMPANIONS}/")

    def files(self, map_name: str) -> dict[str, bytes]:
        """The content of each file by its relative path, the map last."""
        return {**self._companions, f"{map_name}.tmx": self._map}

    def _rewritten(self, root: Node, folder: str = "") -> bytes:
        for elements, attribute, tag in _LINKS:
            for node in root.children(elements):
                if node.get(attribute):
                    node.set(attribute, folder + self._include(node.linked_file(attribute), tag))
        content: bytes = ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True)
        return content + b"\n"

    def _include(self, path: Path, tag: str | None) -> str:
        if path not in self._names:
            suffix = path.suffix if re.fullmatch(r"\.\w{1,5}", path.suffix) else ".dat"
            taken = set(map(folded, self._names.values()))
            name = next(
                stem + suffix for stem in numbered_names(path.stem) if folded(stem + suffix) not in taken
            )
            self._names[path] = name
            try:
                content = self._rewritten(self._documents.open(path, tag)) if tag else path.read_bytes()
            except OSError as error:
                raise unreadable(path, error) from None
            self._companions[f"{_COMPANIONS}/{name}"] = content
        return self._names[path]
