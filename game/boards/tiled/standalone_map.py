"""Copies a map with its tilesets, templates and images, which all go to one folder beside it."""

from __future__ import annotations

import re
from pathlib import Path
from xml.etree import ElementTree

from game.boards.files import folded, numbered_names, unreadable
from game.boards.tiled.xml_files import Node, XmlFiles

_LINKED_FOLDER = "tiles"
# Where a file names another: the elements, the attribute, and the root of the named file if it is XML.
_LINKS = (
    ("tileset[@source]", "source", "tileset"),
    (".//object[@template]", "template", "template"),
    (".//image[@source]", "source", None),
)


class StandaloneMap:
    def __init__(self, path: Path, xml: bytes | None = None) -> None:
        self._linked_files: dict[str, bytes] = {}
        self._xml_files = XmlFiles()
        self._names: dict[Path, str] = {}
        self._map = self._rewritten(self._xml_files.open(path, "map", xml), f"{_LINKED_FOLDER}/")

    def files(self, map_name: str) -> dict[str, bytes]:
        """The content of each file by its relative path, the map last."""
        return {**self._linked_files, f"{map_name}.tmx": self._map}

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
                content = self._rewritten(self._xml_files.open(path, tag)) if tag else path.read_bytes()
            except OSError as error:
                raise unreadable(path, error) from None
            self._linked_files[f"{_LINKED_FOLDER}/{name}"] = content
        return self._names[path]
