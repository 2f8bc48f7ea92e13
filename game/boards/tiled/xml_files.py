"""Tiled's XML files, read within limits, with every value checked as it is asked for."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Self, cast
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.boards import limits
from game.boards.board import Colour
from game.boards.files import find_file, folded, unreadable
from game.text.messages import Problem, msg


def shortened(text: str) -> str:
    """Text from a file, made short and printable for a one-line message."""
    text = "".join(letter if letter.isprintable() else " " for letter in text[:121])
    return text if len(text) <= 120 else f"{text[:119]}…"


class Node(Element):
    """An XML element with its file and line, for error messages, and typed readers for its attributes."""

    file: Path
    line: int

    def children(self, path: str = "*") -> list[Self]:
        return cast("list[Self]", self.findall(path))

    def child(self, path: str) -> Self | None:
        return cast("Self | None", self.find(path))

    def bad(self, attribute: str) -> Problem:
        return Problem(
            msg(
                "{file}, line {line}: <{tag}> cannot have {attribute}=“{value}”. Correct it, or save the "
                "file again from Tiled.",
                file=self.file.name,
                line=self.line,
                tag=self.tag,
                attribute=attribute,
                value=shortened(self.get(attribute, "")),
            )
        )

    def number(
        self,
        attribute: str,
        default: float | None = None,
        low: float = -limits.COORDINATE,
        high: float = limits.COORDINATE,
    ) -> float:
        if attribute not in self.attrib and default is not None:
            return default
        try:
            value = float(self.get(attribute, ""))
        except ValueError:
            raise self.bad(attribute) from None
        if not low <= value <= high:
            raise self.bad(attribute)
        return value

    def whole(self, attribute: str, default: int | None = None, low: int = 0, high: int = 2**32 - 1) -> int:
        value = self.number(attribute, default, low, high)
        if value != int(value):
            raise self.bad(attribute)
        return int(value)

    def flag(self, attribute: str, default: bool = False) -> bool:
        return bool(self.whole(attribute, default, high=1))

    def choice(self, attribute: str, choices: Sequence[str]) -> str:
        """One of `choices`; the first is the default."""
        value = self.get(attribute, choices[0])
        if value not in choices:
            raise self.bad(attribute)
        return value

    def colour(self, attribute: str) -> Colour | None:
        """Tiled writes #RRGGBB or #AARRGGBB: alpha comes first, where pygame expects it last."""
        digits = self.get(attribute, "").removeprefix("#")
        if not digits:
            return None
        if not re.fullmatch("([0-9a-fA-F]{2}){3,4}", digits):
            raise self.bad(attribute)
        alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
        return red, green, blue, alpha

    def cell_property(self) -> str | None:
        for entry in self.children("properties/property"):
            if folded(entry.get("name", "")).strip() == "cell":
                return entry.get("value", entry.text or "")
        return None

    def linked_file(self, attribute: str = "source") -> Path:
        written = self.get(attribute, "")
        # Like Tiled, take ".." literally instead of following links.
        found = find_file(Path(os.path.normpath(self.file.parent / written.replace("\\", "/"))))
        if found is None:
            raise Problem(
                msg(
                    "{file}, line {line}: the file “{missing}” is missing. Put it back, or open the map in "
                    "Tiled and locate it.",
                    file=self.file.name,
                    line=self.line,
                    missing=shortened(written),
                )
            )
        return found


class XmlFiles:
    """The XML files of one board. Each is read once, and together they stay within the limits."""

    def __init__(self) -> None:
        self.roots: dict[Path, Node] = {}
        self._bytes_left = limits.XML_MEGABYTES * 2**20
        self._elements_left = limits.XML_ELEMENTS

    def open(self, path: Path, tag: str, xml: bytes | None = None) -> Node:
        """The file's root, which must be a `tag`. If `xml` is given, it stands for the file's content."""
        path = Path(os.path.normpath(path.absolute()))
        if path not in self.roots:
            self.roots[path] = self._parse(path, xml or self._read(path))
        root = self.roots[path]
        if root.tag != tag:
            raise Problem(
                msg(
                    "{file} holds a <{found}> where a Tiled <{wanted}> is needed. A board is a .tmx file, a "
                    "tileset a .tsx and a template a .tx.",
                    file=path.name,
                    found=shortened(root.tag),
                    wanted=tag,
                )
            )
        return root

    def _read(self, path: Path) -> bytes:
        try:
            with path.open("rb") as file:
                content = file.read(min(path.stat().st_size, self._bytes_left) + 1)
        except OSError as error:
            raise unreadable(path, error) from None
        self._bytes_left -= len(content)
        if self._bytes_left < 0:
            raise Problem(
                msg(
                    "{file} is too big: a map and its tilesets may take {limit} MB together.",
                    file=path.name,
                    limit=limits.XML_MEGABYTES,
                )
            )
        content = content.removeprefix(codecs.BOM_UTF8).lstrip()
        if content.startswith(b"{"):
            raise Problem(
                msg(
                    "{file} is in JSON. In Tiled, use File > Save As and choose the XML format: .tmx for a "
                    "map, .tsx for a tileset, .tx for a template.",
                    file=path.name,
                )
            )
        return content

    def _parse(self, path: Path, content: bytes) -> Node:
        parser = expat.ParserCreate()
        builder = TreeBuilder(element_factory=Node)
        depth = 0

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            self._elements_left -= 1
            if depth > limits.XML_DEPTH or self._elements_left < 0:
                raise Problem(
                    msg(
                        "{file} has too many XML elements, or nests them too deeply. In Tiled, set Map > Map "
                        "Properties > Tile Layer Format to CSV, and use fewer groups.",
                        file=path.name,
                    )
                )
            node = cast("Node", builder.start(tag, attributes))
            node.file, node.line = path, parser.CurrentLineNumber

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(tag)

        def refuse_entity(*_: object) -> None:
            raise Problem(msg("{file} declares XML entities, which Tiled never writes.", file=path.name))

        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = builder.data
        parser.EntityDeclHandler = refuse_entity
        try:
            parser.Parse(content, True)
        except (expat.ExpatError, LookupError, ValueError):
            raise Problem(
                msg(
                    "{file}, line {line}: this is not XML as Tiled writes it, in UTF-8. The file is damaged, "
                    "or is not a Tiled file.",
                    file=path.name,
                    line=parser.CurrentLineNumber,
                )
            ) from None
        return cast("Node", builder.close())
