"""A map and all the files that it needs, renamed to live side by side in one folder."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

from game.boards.documents import Documents, Node, folded, unreadable

# Where Tiled's files name other files: the elements, the attribute, and the root of the named file if it is XML.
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
    """`map` is the rewritten map, and `companions` the files that go beside it, by name."""

    def __init__(self, path: Path) -> None:
        self.companions: dict[str, bytes] = {}
        self._documents = Documents()
        self._names: dict[Path, str] = {}
        self.map = self._rewritten(self._documents.open(path, "map"))

    def files(self, map_name: str) -> dict[str, bytes]:
        return {**self.companions, f"{map_name}.tmx": self.map}

    def _rewritten(self, root: Node) -> bytes:
        for elements, attribute, tag in _LINKS:
            for node in root.children(elements):
                if node.get(attribute):
                    node.set(attribute, self._include(node.linked_file(attribute), tag))
        content: bytes = ElementTree.tostring(root, encoding="UTF-8", xml_declaration=True)
        return content + b"\n"

    def _include(self, path: Path, tag: str | None) -> str:
        if path not in self._names:
            # Only the map may end in .tmx, or the library would list its companions as boards.
            suffix = path.suffix if re.fullmatch(r"\.(?!tmx)\w{1,5}", folded(path.suffix)) else ".dat"
            taken = set(map(folded, self._names.values()))
            name = next(
                stem + suffix for stem in numbered_names(path.stem) if folded(stem + suffix) not in taken
            )
            self._names[path] = name
            try:
                content = self._rewritten(self._documents.open(path, tag)) if tag else path.read_bytes()
            except OSError as error:
                raise unreadable(path, error) from None
            self.companions[name] = content
        return self._names[path]
