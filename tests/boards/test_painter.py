"""Our picture of a map against tmxrasterizer's."""

from functools import partial

import png
import pygame
import pytest
from PIL import ExifTags, Image

from game.boards.tiled.reader import read_board
from tests.support.map_features import EXACT, TEMPLATES, WIDE, picture, scattered, scene, thing
from tests.support.maps import (
    GROUND,
    HORIZONTAL,
    difference,
    edit,
    layer,
    objects,
    painted,
    rasterized,
    saved_by_tiled,
    write_map,
)


@pytest.mark.parametrize("feature", EXACT)
def test_the_picture_is_tileds(tmp_path, feature):
    path = scene(tmp_path, EXACT[feature])
    board = read_board(path)
    assert not board.warnings
    assert difference(painted(board), rasterized(path, tmp_path, board, "--no-smoothing")) == 0


def test_templates(tmp_path):
    path = scene(tmp_path, TEMPLATES)
    board = read_board(path)
    # The rasterizer does not load templates, but Tiled can write them out in full.
    detached = saved_by_tiled(path, tmp_path, "--detach-templates")
    assert difference(painted(board), rasterized(detached, tmp_path, board, "--no-smoothing")) == 0


def test_the_comparison_sees_one_flipped_tile(tmp_path):
    path = scene(tmp_path, scattered([8]))
    board = read_board(path)
    flipped = edit(path, "0,8,0", f"0,{8 | HORIZONTAL},0")
    assert difference(painted(board), rasterized(flipped, tmp_path, board)) > 0.005


@pytest.mark.parametrize("angle", [30, -110, 200.5])
def test_a_turned_object_differs_only_at_edges(tmp_path, angle):
    path = scene(
        tmp_path, objects(thing(31 | HORIZONTAL, f'width="64" height="48" rotation="{angle}"', 96, 64))
    )
    board = read_board(path)
    # The object covers an eighth of the map.
    assert difference(painted(board), rasterized(path, tmp_path, board, "--no-smoothing")) < 0.02


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
def test_render_order(tmp_path, order):
    path = scene(tmp_path, layer(WIDE, numbers=[21, 22, 31] * 32), f'renderorder="{order}"')
    board = read_board(path)
    assert difference(painted(board), rasterized(path, tmp_path, board)) == 0


@pytest.mark.parametrize("alignment", ["topleft", "top", "right", "center", "bottomright"])
def test_object_alignment(tmp_path, alignment):
    path = edit(scene(tmp_path, objects(thing(31))), 'name="props"', f'objectalignment="{alignment}"')
    board = read_board(path)
    assert difference(painted(board), rasterized(path, tmp_path, board)) == 0


def test_a_transparent_colour(tmp_path):
    path = scene(tmp_path, picture('offsetx="0" offsety="60"'))
    key = bytes(pygame.image.load(tmp_path / "a.png").get_at((0, 0))[:3]).hex()
    board = read_board(edit(path, '60"><image ', f'60"><image trans="{key}" '))
    assert painted(board).get_at((0, 60))[:3] == GROUND
    assert difference(painted(board), rasterized(path, tmp_path, board)) == 0


def save_rare_png(image, path, bitdepth=8, interlace=False):
    """Pillow writes neither 16-bit colour nor interlaced PNGs."""
    scale = (2**bitdepth - 1) // 255
    writer = png.Writer(*image.size, greyscale=False, alpha=True, bitdepth=bitdepth, interlace=interlace)
    with path.open("wb") as file:
        writer.write_array(file, [value * scale for value in image.tobytes()])


FORMATS = {
    "palette.png": lambda image, path: image.quantize().save(path),
    "keyed.png": lambda image, path: image.convert("RGB").save(path, transparency=(0, 0, 0)),
    "grey.png": lambda image, path: image.convert("LA").save(path),
    "deep.png": partial(save_rare_png, bitdepth=16),
    "interlaced.png": partial(save_rare_png, interlace=True),
    "a.gif": lambda image, path: image.save(path),
    "a.bmp": lambda image, path: image.convert("RGB").save(path),
    "a.jpg": lambda image, path: image.convert("RGB").save(path, subsampling=0),
    "progressive.jpg": lambda image, path: image.convert("RGB").save(path, subsampling=0, progressive=True),
}


@pytest.mark.parametrize("name", FORMATS)
def test_image_formats(tmp_path, name):
    path = scene(tmp_path, picture('offsetx="0" offsety="60"', name))
    with Image.open(tmp_path / "holed.png") as image:
        FORMATS[name](image, tmp_path / name)
    board = read_board(path)
    assert difference(painted(board), rasterized(path, tmp_path, board)) == 0


def test_a_photos_exif_rotation_is_ignored(tmp_path):
    path = scene(tmp_path, picture(image="photo.jpg"))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (40, 24)).save(tmp_path / "photo.jpg", exif=exif)
    assert read_board(path).sprites[-1].sprite.size == (40, 24)


@pytest.mark.parametrize(("alpha", "lossless"), [(255, True), (255, False), (99, False)])
def test_webp_is_measured_and_read(tmp_path, alpha, lossless):
    path = scene(tmp_path, picture(image="c.webp"))
    Image.new("RGBA", (301, 27), (200, 40, 90, alpha)).save(tmp_path / "c.webp", lossless=lossless)
    assert read_board(path).sprites[-1].sprite.size == (301, 27)


# Tiled 1.8's rasterizer knows none of the following, so they are compared with the source image.


def test_a_part_of_an_image_in_a_collection(tmp_path):
    path = edit(
        scene(tmp_path, scattered([31])), '<tile id="0">', '<tile id="0" x="8" y="4" width="20" height="12">'
    )
    drawn = painted(read_board(path))
    part = pygame.image.load(tmp_path / "a.png").subsurface(8, 4, 20, 12)
    assert difference(drawn.subsurface(0, 52, 20, 12), part.convert(drawn)) == 0
    assert drawn.get_at((20, 52))[:3] == drawn.get_at((0, 51))[:3] == GROUND


@pytest.mark.parametrize(("fill", "size"), [("stretch", (16, 16)), ("preserve-aspect-fit", (16, 12))])
def test_tiles_drawn_at_the_grids_size(tmp_path, fill, size):
    path = edit(scene(tmp_path, scattered([31])), 'name="props"', f'tilerendersize="grid" fillmode="{fill}"')
    sprite, x, y = read_board(path).sprites[-1]
    assert (sprite.size, x, y) == (size, 8, 56)


def test_the_background_colour_has_its_alpha_first(tmp_path):
    board = read_board(write_map(tmp_path, extra='backgroundcolor="#80ff0000"'))
    assert painted(board).get_at((20, 2))[:3] == pytest.approx((148, 30, 40), abs=2)
