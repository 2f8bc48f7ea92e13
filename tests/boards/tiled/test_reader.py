import base64
import codecs
import struct
import tracemalloc
import unicodedata
import zlib

import pygame
import pytest

from game.boards.tiled.reader import read_board
from tests.support.maps import (
    PLAN,
    data,
    difference,
    edit,
    gids,
    layer,
    letters,
    noise,
    objects,
    painted,
    refusal,
    tileset_body,
    write_map,
)

PROPERTIES = """<properties>
<property name="name" value="é"/><property name="type" type="int" value="3"/>
<property name="width" type="float" value="0.5"/><property name="source" type="file" value="gone.png"/>
<property name="frames" type="bool" value="true"/><property name="tint" type="color" value=""/>
<property name="text">two
lines</property><property name="target" type="object" value="0"/>
<property name="stats" type="class" propertytype="Stats"><properties>
<property name="cell" value="no"/></properties></property>
<property name="list" type="list"><item type="int" value="1"/></property>
</properties>"""


def assert_reads_like_the_clean_map(path, tmp_path):
    board = read_board(path)
    assert letters(board) == "SpF"
    assert not board.warnings
    assert difference(painted(board), painted(read_board(write_map(tmp_path / "clean"))), 0) == 0


@pytest.mark.parametrize("form", ["", "zlib", "gzip", "xml"])
def test_layer_formats(tmp_path, form):
    assert_reads_like_the_clean_map(write_map(tmp_path, layers=layer(form=form)), tmp_path)


def test_an_embedded_tileset(tmp_path):
    path = edit(write_map(tmp_path), 'source="tiles.tsx"/>', tileset_body())
    assert_reads_like_the_clean_map(path, tmp_path)


def test_properties_of_any_name_or_type_anywhere(tmp_path):
    path = write_map(tmp_path, layers=f"<group>{PROPERTIES}{layer()}</group>")
    for closing in ("</layer>", "</object>", "</objectgroup>", "</map>"):
        edit(path, closing, PROPERTIES + closing)
    edit(tmp_path / "tiles.tsx", '<tile id="1">', f'{PROPERTIES}<tile id="1" class="Cell">{PROPERTIES}')
    edit(tmp_path / "tiles.tsx", "<animation>", f"{PROPERTIES}<animation>")
    assert_reads_like_the_clean_map(path, tmp_path)


@pytest.mark.parametrize("size", ["", ' width="80" height="16"'])
def test_an_images_real_size_counts(tmp_path, size):
    path = write_map(tmp_path)
    edit(tmp_path / "tiles.tsx", ' width="80" height="32"', size)
    assert_reads_like_the_clean_map(path, tmp_path)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
        lambda text: f"\n {text}".encode(),
        lambda text: text.replace("<map ", '<!DOCTYPE map SYSTEM "map.dtd">\n<map ').encode(),
    ],
    ids=["notepad", "utf-16", "blank first line", "old doctype"],
)
def test_a_map_saved_by_another_editor(tmp_path, resave):
    path = write_map(tmp_path)
    path.write_bytes(resave(path.read_text(encoding="utf-8")))
    assert_reads_like_the_clean_map(path, tmp_path)


@pytest.mark.parametrize(
    "written",
    [
        "../Décor été/tiles.tsx",
        "..\\décor ÉTÉ\\Tiles.TSX",
        unicodedata.normalize("NFD", "../Décor été/tiles.tsx"),
    ],
)
def test_paths_from_any_system(tmp_path, written):
    path = edit(write_map(tmp_path / "Décor été"), "tiles.tsx", written)
    (tmp_path / "Île").mkdir()
    assert_reads_like_the_clean_map(path.rename(tmp_path / "Île" / "fête.tmx"), tmp_path)


def test_a_template_whose_tileset_the_map_does_not_list(tmp_path):
    (tmp_path / "other.tsx").write_text(f"<tileset {tileset_body('other.png')}")
    image = noise(tmp_path / "other.png", (80, 32), seed=5)
    (tmp_path / "t.tx").write_text(
        '<template><tileset firstgid="1" source="other.tsx"/><object gid="8"/></template>'
    )
    drawn = painted(read_board(write_map(tmp_path, more=objects('<object template="t.tx" x="16" y="16"/>'))))
    assert drawn.get_at((16, 0))[:3] == image.get_at((32, 16))[:3]


def test_a_sheet_that_grew_does_not_spill_into_the_next_tileset(tmp_path):
    path = write_map(tmp_path, tilesets=f'<tileset firstgid="8" {tileset_body("other.png")}')
    image = noise(tmp_path / "other.png", (80, 32), seed=5)
    edit(path, data(gids(PLAN)), data(gids((".....", ".SpF.", "....."))))
    board = read_board(edit(path, "0,1,2,7,0", "0,8,2,7,0"))
    assert letters(board) == "SpF"
    assert painted(board).get_at((16, 16))[:3] == image.get_at((0, 0))[:3]


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (objects('<object x="1" y="1"><text>Hi</text></object>'), "“things”: 1 shape or text is not drawn"),
        (objects('<object><ellipse/></object><object><polygon points="0,0 1,1"/></object>'), "2 shapes"),
        ('<group name="far" parallaxx="0.5"/>', "“far”: its Parallax Factor"),
        ('<imagelayer name="glow" mode="add"/>', "“glow”: its Blend Mode"),
    ],
)
def test_scenery_that_we_do_not_draw_gets_a_warning(tmp_path, more, words):
    (warning,) = read_board(write_map(tmp_path, more=more)).warnings
    assert words in str(warning)
    assert not read_board(write_map(tmp_path, more=f'<group visible="0">{more}</group>')).warnings


def test_a_sheet_that_changed_width_gets_a_warning(tmp_path):
    path = write_map(tmp_path)
    noise(tmp_path / "sheet.png", (96, 32))
    assert "sheet.png has changed width" in str(read_board(path).warnings[0])


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("map.tmx", "orthogonal", "isometric", "Orientation to Orthogonal"),
        ("map.tmx", 'infinite="0"', 'infinite="1"', "untick Map > Map Properties > Infinite"),
        ("map.tmx", '"csv"', '"base64" compression="zstd"', "Tile Layer Format"),
        ("map.tmx", 'width="5"', 'width="257"', "257 × 3 tiles, and the limit is 256 × 256"),
        ("map.tmx", '"tiles" width="5" height="3"', '"tiles" width="4000" height="4000"', "Resize Map"),
        ("map.tmx", "8,0,0,0,0,", "8,0,0,0,", "should hold 15 tile numbers"),
        ("map.tmx", "8,0,0,0,0,", "8,0,0,0,0,0,", "should hold 15 tile numbers"),
        ("map.tmx", "8,0,0,0,0,", "8,0,-1,0,0,", "should hold 15 tile numbers"),
        ("map.tmx", "8,0,0,0,0,", "8,0,11,0,0,", "column 2, row 0: this tile is in none"),
        ("map.tmx", "</map>", objects('<object gid="99" x="20" y="40"/>') + "</map>", "column 1, row 2"),
        ("map.tmx", 'name="tiles"', 'opacity="nan"', "line 5: <layer> cannot have opacity=“nan”"),
        ("map.tmx", "</layer>", "", "not XML"),
        ("map.tmx", "<map ", '<!DOCTYPE map [<!ENTITY a "aaaa">]><map ', "XML entities"),
        ("map.tmx", "</map>", "<group>" * 99 + "</group>" * 99 + "</map>", "too deeply"),
        ("map.tmx", "</map>", objects("<object/>" * 5000) + "</map>", "more than 5000 objects"),
        ("map.tmx", "</map>", '<layer width="256" height="256"/>' * 16 + "</map>", "too many tile layers"),
        (
            "map.tmx",
            "</map>",
            objects('<object gid="8" width="999" height="999"/>' * 100) + "</map>",
            "piles up",
        ),
        ("map.tmx", "tiles.tsx", "../gone.tsx", "“../gone.tsx” is missing"),
        ("map.tmx", "tiles.tsx", "map.tmx", "where a Tiled <tileset> is needed"),
        ("map.tmx", 'name="track"', 'template="gone.tx"', "“gone.tx” is missing"),
        ("tiles.tsx", "sheet.png", "gone.png", "tiles.tsx, line 2: the file “gone.png” is missing"),
        ("tiles.tsx", "sheet.png", "tiles.tsx", "Save it as PNG"),
        ("tiles.tsx", 'source="sheet.png"', 'format="png"', "stored inside the file"),
        ("tiles.tsx", 'tileid="7"', 'tileid="70"', "tileid=“70”"),
        ("tiles.tsx", "<frame ", '<frame tileid="1" duration="1"/>' * 256 + "<frame ", "256 frames"),
        (
            "tiles.tsx",
            "<tileset ",
            '{"type": "tileset"}',
            "tiles.tsx is in JSON. In Tiled, use File > Save As",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_refusals_name_the_cause(tmp_path, file, old, new, words):
    path = write_map(tmp_path)
    edit(tmp_path / file, old, new)
    assert words in refusal(path)


def test_a_truncated_image_is_named(tmp_path):
    path = write_map(tmp_path)
    (tmp_path / "sheet.png").write_bytes((tmp_path / "sheet.png").read_bytes()[:60])
    assert "the image sheet.png is damaged" in refusal(path)


@pytest.mark.parametrize(
    "content", [b'<svg width="80" height="32"></svg>', b"P6 80 32 255 " + bytes(7680)], ids=["svg", "ppm"]
)
def test_other_image_formats_are_refused(tmp_path, content):
    path = write_map(tmp_path)
    (tmp_path / "sheet.png").write_bytes(content)
    assert "is not PNG, JPEG, GIF, BMP or WebP" in refusal(path)


def png_header(width, height):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II5B", width, height, 8, 6, 0, 0, 0)


@pytest.mark.parametrize(
    "header",
    [
        png_header(9000, 5000),
        b"GIF89a" + struct.pack("<HH", 9000, 5000),
        b"BM" + bytes(12) + struct.pack("<Iii", 40, 9000, -5000),
        b"BM" + bytes(12) + struct.pack("<IHHHH", 12, 9000, 5000, 1, 24),
        b"\xff\xd8\xff\xe1\0\4ab\xff\xff\xc2\0\x11\x08" + struct.pack(">HHB9x", 5000, 9000, 3),
    ],
    ids=["png", "gif", "bmp", "os2-bmp", "jpeg"],
)
def test_a_huge_image_is_refused_from_its_header_alone(tmp_path, header):
    path = write_map(tmp_path)
    (tmp_path / "sheet.png").write_bytes(header)
    assert "sheet.png is too big (9000 × 5000)" in refusal(path)


def test_images_are_also_limited_together(tmp_path):
    for number in range(3):
        (tmp_path / f"{number}.png").write_bytes(png_header(4096, 4096))
    more = "".join(f'<imagelayer><image source="{number}.png"/></imagelayer>' for number in range(3))
    assert "with 2.png, the images come to more than 50 megapixels" in refusal(write_map(tmp_path, more=more))


def test_a_sheet_of_countless_tiles_is_refused_before_it_is_cut(tmp_path):
    path = write_map(tmp_path, side=1)
    (tmp_path / "sheet.png").write_bytes(png_header(4000, 4000))
    assert "more than 200000 tiles" in refusal(path)


def test_a_huge_file_is_refused(tmp_path):
    assert "16 MB" in refusal(write_map(tmp_path, more=" " * 2**24))


def test_compressed_data_is_not_inflated_past_the_layers_size(tmp_path):
    bomb = base64.b64encode(zlib.compress(bytes(20_000_000))).decode()
    path = edit(
        write_map(tmp_path), data(gids(PLAN)), f'<data encoding="base64" compression="zlib">{bomb}</data>'
    )
    tracemalloc.start()
    try:
        assert "should hold 15 tile numbers" in refusal(path)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_the_largest_map_loads(tmp_path):
    plan = ("#" * 256, ".SpF".ljust(256, "o"), *["#" * 256] * 254)
    board = read_board(write_map(tmp_path, plan))
    assert board.size == (4096, 4096)
    assert board.track_bounds == pygame.FRect(16, 16, 48, 16)
