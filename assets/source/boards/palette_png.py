"""Saves pictures as PNG with a palette and transparency, which are much smaller than pygame's own."""

import struct
import zlib
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray

# The mean squared error that is left in a pixel, on channels that go from 0 to 255.
TOLERANCE = 4
MOST_COLOURS = 256


def _reduce(colours: NDArray[np.uint8], counts: NDArray[np.intp]) -> tuple[list[int], NDArray[np.intp]]:
    """Keeps, one by one, the colour that is missed the most, so that flat areas stay exact."""
    seen = colours.astype(float)
    seen[:, :3] *= seen[:, 3:] / 255
    kept: list[int] = []
    nearest = np.zeros(len(colours), np.intp)
    errors = np.full(len(colours), 1e9)
    visible = counts[colours[:, 3] > 0].sum()
    while len(kept) < MOST_COLOURS and errors @ counts > TOLERANCE * visible:
        choice = int(np.argmax(errors * counts))
        distances = ((seen - seen[choice]) ** 2).sum(axis=1)
        nearest[distances < errors] = len(kept)
        errors = np.minimum(errors, distances)
        kept.append(choice)
    return kept, nearest


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def save_picture(picture: pygame.Surface, path: Path) -> None:
    pixels = np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).reshape(-1, 4).copy()
    pixels[pixels[:, 3] == 0] = 0
    packed, positions, counts = np.unique(
        pixels.view(np.uint32).ravel(), return_inverse=True, return_counts=True
    )
    colours = packed.view(np.uint8).reshape(-1, 4)
    kept, nearest = _reduce(colours, counts)
    rows = nearest[positions].astype(np.uint8).reshape(picture.height, picture.width)
    # Each row starts with its filter, and 0 is none.
    data = np.pad(rows, ((0, 0), (1, 0))).tobytes()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", struct.pack(">IIBBBBB", picture.width, picture.height, 8, 3, 0, 0, 0))
        + _chunk(b"PLTE", colours[kept, :3].tobytes())
        + _chunk(b"tRNS", colours[kept, 3].tobytes())
        + _chunk(b"IDAT", zlib.compress(data, 9))
        + _chunk(b"IEND", b"")
    )
