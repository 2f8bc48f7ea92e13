"""Image files: measured from their headers first, and decoded only if the map shows them."""

from __future__ import annotations

import io
from pathlib import Path
from typing import NamedTuple

import pygame

from game.boards import limits
from game.boards.board import Colour
from game.boards.files import unreadable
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
