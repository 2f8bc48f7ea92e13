"""Image files: measured from their headers first, and decoded only if the map shows them."""

from __future__ import annotations

import io
import struct
from pathlib import Path
from typing import BinaryIO, NamedTuple

import pygame

from game.boards import limits
from game.boards.board import Colour
from game.boards.documents import Node, unreadable
from game.text.messages import Problem, msg

Size = tuple[int, int]

_JPEG_FRAME_MARKERS = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_MOST_JPEG_SEGMENTS = 10_000


class ImageFile(NamedTuple):
    path: Path
    size: Size
    transparent: Colour | None


def _jpeg_size(file: BinaryIO) -> Size | None:
    file.seek(2)
    for _ in range(_MOST_JPEG_SEGMENTS):
        lead, marker, length = struct.unpack(">BBH", file.read(4))
        if lead != 0xFF:
            break
        if marker in _JPEG_FRAME_MARKERS:
            height, width = struct.unpack(">xHH", file.read(5))
            return width, height
        is_padding = marker == 0xFF
        file.seek(-3 if is_padding else length - 2, io.SEEK_CUR)
    return None


def _webp_size(head: bytes) -> Size:
    if head[12:16] == b"VP8X":
        return int.from_bytes(head[24:27], "little") + 1, int.from_bytes(head[27:30], "little") + 1
    if head[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", head, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", head, 26)
    return width & 0x3FFF, height & 0x3FFF


def _header_size(file: BinaryIO) -> Size | None:
    head = file.read(32)
    if head.startswith(b"\xff\xd8"):
        return _jpeg_size(file)
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return _webp_size(head)
    if head.startswith(b"\x89PNG") and head[12:16] == b"IHDR":
        layout, start = ">II", 16
    elif head.startswith(b"GIF8"):
        layout, start = "<HH", 6
    elif head.startswith(b"BM"):
        layout, start = "<HH" if head[14:15] == b"\x0c" else "<ii", 18
    else:
        return None
    width, height = struct.unpack_from(layout, head, start)
    return abs(width), abs(height)


def _not_an_image(path: Path) -> Problem:
    return Problem(
        msg(
            "the image {file} is damaged, or is not PNG, JPEG, GIF, BMP or WebP. Save it as PNG.",
            file=path.name,
        )
    )


def _measure(path: Path) -> Size:
    try:
        weight = path.stat().st_size
        with path.open("rb") as file:
            size = _header_size(file)
    except OSError as error:
        raise unreadable(path, error) from None
    except struct.error:
        size = None
    if size is None or 0 in size:
        raise _not_an_image(path)
    width, height = size
    if (
        max(size) > limits.IMAGE_SIDE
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
    return size


def _decode(image: ImageFile) -> pygame.Surface:
    try:
        # From memory, so that the content names the format and the path may be in any alphabet.
        decoded = pygame.image.load(io.BytesIO(image.path.read_bytes()))
    except OSError as error:
        raise unreadable(image.path, error) from None
    except pygame.error:
        raise _not_an_image(image.path) from None
    if decoded.size != image.size:
        raise _not_an_image(image.path)
    # Unlike convert_alpha, this needs no display.
    surface = decoded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
    if image.transparent:
        keyed = pygame.mask.from_threshold(surface, image.transparent, (1, 1, 1, 255))
        keyed.to_surface(surface, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return surface.premul_alpha()


class Images:
    """The images of one board."""

    def __init__(self) -> None:
        self.files: dict[tuple[Path, Colour | None], ImageFile] = {}
        self._decoded: dict[ImageFile, pygame.Surface] = {}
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

    def surface(self, image: ImageFile) -> pygame.Surface:
        if image not in self._decoded:
            self._decoded[image] = _decode(image)
        return self._decoded[image]
