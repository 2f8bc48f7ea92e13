"""Image files: measured from their headers first, and read only if the map shows them."""

from __future__ import annotations

import io
from pathlib import Path
from typing import NamedTuple

import pygame

from game.boards import limits
from game.boards.files import unreadable
from game.boards.image import Colour, Image
from game.boards.tiled.xml_files import Node
from game.text.messages import Problem, msg

Size = tuple[int, int]

# PNG, JPEG, GIF, BMP and WebP. pygame opens others too, but draws SVG wrongly.
_SIGNATURES = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"BM", b"RIFF")


class ImageFile(NamedTuple):
    path: Path
    size: Size
    transparent: Colour | None


def _not_an_image(path: Path) -> Problem:
    return Problem(
        msg(
            "the image {file} is damaged, or is not PNG, JPEG, GIF, BMP or WebP. Save it as PNG.",
            file=path.name,
        )
    )


def _header_size(content: bytes) -> Size:
    """A side is 0 or less if the file is damaged."""
    import imagesize  # Late, as it is slow to import.

    if content.startswith(b"BM") and content[14:15] == b"\x0c":  # imagesize misreads OS/2's BMP.
        return int.from_bytes(content[18:20], "little"), int.from_bytes(content[20:22], "little")
    width, height = imagesize.get(io.BytesIO(content), exif_rotation=False)
    return width, height


def _measure(path: Path) -> Size:
    try:
        weight = path.stat().st_size
        with path.open("rb") as file:
            content = file.read(min(weight, limits.IMAGE_MEGABYTES * 2**20))
    except OSError as error:
        raise unreadable(path, error) from None
    width, height = _header_size(content) if content.startswith(_SIGNATURES) else (0, 0)
    if min(width, height) <= 0:
        raise _not_an_image(path)
    if (
        max(width, height) > limits.IMAGE_SIDE
        or width * height > limits.IMAGE_MEGAPIXELS * 10**6
        or weight > limits.IMAGE_MEGABYTES * 2**20
    ):
        raise Problem(
            msg(
                "the image {file} is too big ({width} × {height}). Shrink it to at most {side} pixels a "
                "side, {megapixels} megapixels and {megabytes} MB.",
                file=path.name,
                width=width,
                height=height,
                side=limits.IMAGE_SIDE,
                megapixels=limits.IMAGE_MEGAPIXELS,
                megabytes=limits.IMAGE_MEGABYTES,
            )
        )
    return width, height


def _read(file: ImageFile) -> Image:
    """It is decoded once here, so that painting it cannot fail."""
    try:
        image = Image(file.path.read_bytes(), file.transparent)
        is_whole = image.load().size == file.size
    except OSError as error:
        raise unreadable(file.path, error) from None
    except pygame.error:
        is_whole = False
    if not is_whole:
        raise _not_an_image(file.path)
    return image


class Images:
    """The images of one board."""

    def __init__(self) -> None:
        self.files: dict[tuple[Path, Colour | None], ImageFile] = {}
        self._read: dict[ImageFile, Image] = {}
        self._pixels = 0

    def measure(self, node: Node) -> ImageFile:
        """The file that an <image> names. Its real size counts, as in Tiled, and not the one written."""
        if "source" not in node.attrib:
            raise Problem(
                msg(
                    "{file}, line {line}: the image is stored inside the file. Save it as PNG, and choose "
                    "that as the Image in Tiled.",
                    file=node.file.name,
                    line=node.line,
                )
            )
        key = path, transparent = node.linked_file(), node.colour("trans")
        if key not in self.files:
            width, height = _measure(path)
            self.files[key] = ImageFile(path, (width, height), transparent)
            self._pixels += width * height
            if self._pixels > limits.BOARD_MEGAPIXELS * 10**6:
                raise Problem(
                    msg(
                        "with {file}, the images come to more than {limit} megapixels. Shrink or remove "
                        "some.",
                        file=path.name,
                        limit=limits.BOARD_MEGAPIXELS,
                    )
                )
        return self.files[key]

    def read(self, file: ImageFile) -> Image:
        if file not in self._read:
            self._read[file] = _read(file)
        return self._read[file]
