"""Small maps as Tiled writes them, and Tiled's own picture of them."""

import base64
import gzip
import os
import random
import struct
import subprocess
import zlib

import pygame
import pytest

from game.boards.painter import Viewport, paint
from game.boards.tiled.reader import read_board
from game.rules.track import Cell
from game.text.messages import Problem
from tests.support import programs

SIDE = 16
# The letters of a plan, in the order of the tiles. The last three are scenery, and "~" is animated.
LETTERS = "SpdsxfF#o~"
KINDS = dict(zip(LETTERS, Cell, strict=False))
PLAN = ("#....", ".SpF.", "o...~")
HORIZONTAL, VERTICAL, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
GROUND = (40, 60, 80)
AREA = pygame.Rect(96, 156, 1728, 684)


def backdrop(size=(1920, 1080), colour=GROUND):
    surface = pygame.Surface(size, depth=32)
    surface.fill(colour)
    return surface


def noise(path, size, seed=0, alpha=255, grain=4):
    """A picture with no symmetry, so that any flip or shift shows."""
    chance = random.Random(seed)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for x in range(0, size[0], grain):
        for y in range(0, size[1], grain):
            surface.fill((*chance.randbytes(3), alpha), (x, y, grain, grain))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(surface, path)
    return surface


def tileset_body(image="sheet.png", side=SIDE):
    cells = "".join(
        f'<tile id="{number}"><properties><property name="cell" value="{kind}"/></properties></tile>\n'
        for number, kind in enumerate(Cell)
    )
    frames = "".join(
        f'<frame tileid="{tile}" duration="{ms}"/>' for tile, ms in ((9, 100), (7, 200), (8, 300))
    )
    return (
        f'name="test" tilewidth="{side}" tileheight="{side}" columns="5">\n'
        f'<image source="{image}" width="{5 * side}" height="{2 * side}"/>\n'
        f'{cells}<tile id="9"><animation>{frames}</animation></tile></tileset>'
    )


def gids(plan):
    return [LETTERS.find(letter) + 1 for row in plan for letter in row]


def data(numbers, form="csv"):
    if form == "csv":
        return f'<data encoding="csv">\n{",".join(map(str, numbers))}\n</data>'
    if form == "xml":
        return "<data>" + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in numbers) + "</data>"
    packed = {"zlib": zlib.compress, "gzip": gzip.compress, "": bytes}[form](
        struct.pack(f"<{len(numbers)}I", *numbers)
    )
    compression = f' compression="{form}"' if form else ""
    return f'<data encoding="base64"{compression}>\n  {base64.b64encode(packed).decode()}\n </data>'


def layer(plan=PLAN, extra="", numbers=None, form="csv", name="tiles"):
    size = f'width="{len(plan[0])}" height="{len(plan)}"'
    return f'<layer name="{name}" {size} {extra}>{data(numbers or gids(plan), form)}</layer>\n'


def objects(content, extra=""):
    return f'<objectgroup name="things" {extra}>{content}</objectgroup>\n'


def line(*squares, name="track", side=SIDE):
    points = " ".join(f"{(column + 0.5) * side},{(row + 0.5) * side}" for column, row in squares)
    return objects(f'<object name="{name}" x="0" y="0"><polyline points="{points}"/></object>', 'visible="0"')


def write_map(folder, plan=PLAN, layers=None, track=None, more="", tilesets="", extra="", side=SIDE):
    noise(folder / "sheet.png", (5 * side, 2 * side))
    (folder / "tiles.tsx").write_text(f"<tileset {tileset_body(side=side)}", encoding="utf-8")
    path = folder / "map.tmx"
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" orientation="orthogonal" width="{len(plan[0])}" height="{len(plan)}" '
        f'tilewidth="{side}" tileheight="{side}" infinite="0" {extra}>\n'
        f'<tileset firstgid="1" source="tiles.tsx"/>\n{tilesets}\n'
        f"{layer(plan) if layers is None else layers}{more}"
        f"{line((1, 1), (3, 1), side=side) if track is None else track}</map>",
        encoding="utf-8",
    )
    return path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return path


def letters(board):
    return "".join(LETTERS[list(Cell).index(cell)] for cell in board.track)


def refusal(path):
    with pytest.raises(Problem) as caught:
        read_board(path)
    text = str(caught.value.message)
    assert path.name in text
    return text


def painted(board):
    surface = pygame.Surface(board.size, depth=32)
    surface.fill(GROUND)
    paint(surface, board, Viewport())
    return surface


def _run_offscreen(program, folder, *arguments):
    settings = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    environment = os.environ | settings | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run([programs.need(program), *arguments], env=environment, capture_output=True, check=True)


def saved_by_tiled(path, folder, *options):
    _run_offscreen("tiled", folder, *options, "--export-map", "tmx", path, folder / "saved.tmx")
    return folder / "saved.tmx"


def rasterized(path, folder, board, *options):
    _run_offscreen("tmxrasterizer", folder, *options, path, folder / "tiled.png")
    surface = pygame.Surface(board.size, depth=32)
    surface.fill(board.background or GROUND)
    surface.blit(pygame.image.load(folder / "tiled.png"))
    return surface


def difference(one, other, tolerance=4):
    """The share of pixels with a channel that is further apart than `tolerance`."""
    assert one.size == other.size
    alike = pygame.mask.from_threshold(one, (0, 0, 0), (tolerance + 1,) * 3 + (255,), other)
    return 1 - alike.count() / (one.width * one.height)
