"""Our picture of a map against tmxrasterizer's."""

from functools import partial

import png
import pygame
import pytest
from PIL import Image

from game.boards.reader import read_board
from tests.support.maps import (
    DIAGONAL,
    GROUND,
    HORIZONTAL,
    PLAN,
    VERTICAL,
    difference,
    edit,
    layer,
    noise,
    objects,
    painted,
    rasterized,
    saved_by_tiled,
    write_map,
)

WIDE = tuple(row.ljust(12, ".") for row in (*PLAN, *"....."))
FLIPS = [h | v | d for h in (0, HORIZONTAL) for v in (0, VERTICAL) for d in (0, DIAGONAL)]
TILESETS = """
<tileset firstgid="11" name="spaced" tilewidth="16" tileheight="16" margin="6" spacing="2">
 <image source="spaced.png"/></tileset>
<tileset firstgid="21" name="tall" tilewidth="24" tileheight="40"><tileoffset x="-3" y="5"/>
 <image source="tall.png" width="48" height="40"/></tileset>
<tileset firstgid="31" name="props" tilewidth="32" tileheight="24" columns="0">
 <tile id="0"><image source="a.png"/></tile>
 <tile id="7"><image source="b.png"/><objectgroup><object x="1" y="1"><polyline points="0,0 4,4"/></object>
 </objectgroup></tile>
 <tile id="9"><image source="b.png"/><animation><frame tileid="0" duration="500"/>
 <frame tileid="7" duration="500"/></animation></tile></tileset>
"""


def scattered(numbers, extra="", step=3):
    spread = [0] * 96
    for index, gid in enumerate(numbers):
        spread[(3 + 3 * (index * step // 12)) * 12 + index * step % 12] = gid
    return layer(WIDE, extra, spread)


def picture(extra="", image="a.png"):
    return f'<imagelayer name="picture" {extra}><image source="{image}"/></imagelayer>'


def thing(gid, extra="", x=64, y=80):
    return f'<object gid="{gid}" x="{x}" y="{y}" {extra}/>'


def scene(folder, more, extra=""):
    noise(folder / "spaced.png", (62, 40), 1)
    noise(folder / "tall.png", (48, 40), 2)
    noise(folder / "a.png", (32, 24), 3, grain=8)
    noise(folder / "b.png", (32, 24), 4, alpha=140, grain=8)
    holed = noise(folder / "holed.png", (40, 24))
    holed.fill((0, 0, 0, 0), (8, 8, 8, 8))
    pygame.image.save(holed, folder / "holed.png")
    (folder / "prop.tx").write_text(
        '<template><tileset firstgid="3" source="tiles.tsx"/>'
        '<object gid="10" width="32" height="32"/></template>'
    )
    return write_map(folder, WIDE, more=more, tilesets=TILESETS, extra=extra)


EXACT = {
    "flips": scattered([8 | flips for flips in FLIPS]),
    "the hexagonal bit": scattered([8 | 1 << 28]),
    "margin and spacing": scattered(range(11, 17)),
    "large tiles with an offset": scattered([21, 22, 21], step=1),
    "large tiles flipped": scattered([21 | flips for flips in FLIPS]),
    "a collection flipped": scattered([31 | flips for flips in FLIPS]),
    "a see-through tile": picture('offsetx="0" offsety="40"') + scattered([38, 38], step=1),
    "an animated tile only ever flipped": scattered([40 | HORIZONTAL, 31 | VERTICAL]),
    "opacity": scattered([8, 9], 'opacity="0.4"'),
    "tint": scattered([8, 31], 'tintcolor="#ff8040"'),
    "tint with alpha first": picture('tintcolor="#80ff2040"', "holed.png"),
    "offset": scattered([8, 9], 'offsetx="5" offsety="7"'),
    "fractional offset": scattered([8, 9], 'offsetx="5.25" offsety="6.75"'),
    "hidden layers": scattered([8], 'visible="0"') + picture('visible="0"'),
    "layers in file order": objects(thing(31, x=4, y=70))
    + picture('offsetx="0" offsety="36"')
    + scattered([8, 9]),
    "nested groups": '<group offsetx="3" opacity="0.8" tintcolor="#ffc0c0"><group offsety="9" opacity="0.5">'
    + scattered([8, 21], 'offsetx="2"')
    + picture('offsetx="90"')
    + objects(thing(31, x=130))
    + "</group></group>",
    "a hidden group": f'<group visible="0">{scattered([8])}{picture()}{objects(thing(8))}</group>',
    "an image layer with no image": '<imagelayer name="empty"/><imagelayer><image source=""/></imagelayer>',
    "a repeated image": picture('repeatx="1" offsetx="9" offsety="50"'),
    "an image repeated both ways": picture('repeatx="1" repeaty="1" offsetx="9" offsety="5"', "b.png"),
    "objects by height": objects(thing(31, y=90) + thing(21, y=80) + thing(8, 'visible="0"')),
    "objects in order": objects(thing(31, y=90) + thing(21, y=80), 'draworder="index"'),
    "objects flipped": objects(thing(31 | HORIZONTAL) + thing(21 | VERTICAL, x=120)),
    "objects stretched": objects(thing(21, 'width="48" height="80"')),
    "objects at right angles": objects(thing(31, 'rotation="90"') + thing(21, 'rotation="-180"', 150, 40)),
}
TEMPLATES = objects(
    '<object template="prop.tx" x="70" y="70"/><object template="prop.tx" gid="31" x="9" y="99"/>'
    '<object template="prop.tx" x="120" y="120" width="64" height="16"/>'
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


@pytest.mark.parametrize(("alpha", "lossless"), [(255, True), (255, False), (99, False)])
def test_webp_is_measured_and_read(tmp_path, alpha, lossless):
    path = scene(tmp_path, picture(image="c.webp"))
    Image.new("RGBA", (301, 27), (200, 40, 90, alpha)).save(tmp_path / "c.webp", lossless=lossless)
    assert read_board(path).stamps[-1].sprite.size == (301, 27)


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
    sprite, x, y = read_board(path).stamps[-1]
    assert (sprite.size, x, y) == (size, 8, 56)


def test_the_background_colour_has_its_alpha_first(tmp_path):
    board = read_board(write_map(tmp_path, extra='backgroundcolor="#80ff0000"'))
    assert painted(board).get_at((20, 2))[:3] == pytest.approx((148, 30, 40), abs=2)
