import shutil

import pytest

from game.boards.library import BUILT_IN, BoardLibrary
from game.text.messages import Problem
from tests.support.maps import (
    difference,
    edit,
    letters,
    noise,
    objects,
    painted,
    rasterized,
    saved_by_tiled,
    tileset_body,
    write_map,
)

OTHER_PLAN = (".....", ".SdF.", ".....")


@pytest.fixture
def library(tmp_path):
    return BoardLibrary(tmp_path / "data")


def test_listing_creates_nothing(library, tmp_path):
    assert library.names() == ["classic", "express", "marathon"]
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("name", ["clasic", "", "x" * 5000, "nul\0"], ids=len)
def test_an_unknown_board_lists_the_known_ones(library, name):
    with pytest.raises(Problem, match="classic, express, marathon"):
        library.load(name)


def test_an_added_board_outlives_its_scattered_originals(library, tmp_path):
    home = tmp_path / "home"
    noise(home / "art" / "sheet.png", (80, 32), seed=1)
    noise(home / "far" / "SHEET.png", (20, 20), seed=2)
    (home / "art" / "tiles.tsx").write_text(f"<tileset {tileset_body()}")
    (home / "tree.tx").write_text(
        '<template><tileset firstgid="1" source="art/tiles.tsx"/><object gid="8"/></template>'
    )
    path = write_map(
        home / "maps",
        tilesets='<tileset firstgid="11" source="../art/tiles.tsx"/>',
        more=objects('<object template="../tree.tx" x="32" y="48"/>')
        + f'<imagelayer offsetx="50"><image source="{home / "far" / "SHEET.png"}"/></imagelayer>',
    )
    original = painted(library.load(str(path)))
    assert library.add(path.rename(path.with_name("Fête d’été.tmx"))).name == "Fête d’été"
    shutil.rmtree(home)

    moved = BoardLibrary((tmp_path / "data").rename(tmp_path / "moved"))
    assert moved.names() == [*BUILT_IN, "Fête d’été"]
    copy = moved.load("fête d’été")
    assert difference(painted(copy), original, 0) == 0
    detached = saved_by_tiled(copy.files[0], tmp_path, "--detach-templates")
    assert difference(rasterized(detached, tmp_path, copy), original) == 0


def test_adding_twice_keeps_one_and_a_different_board_gets_a_number(library, tmp_path):
    first = library.add(write_map(tmp_path / "a"))
    assert library.add(write_map(tmp_path / "b")).name == library.add(first.files[0]).name == "map"
    assert library.add(write_map(tmp_path / "a", OTHER_PLAN)).name == "map-2"
    noise(tmp_path / "b" / "sheet.png", (80, 32), seed=9)
    assert library.add(tmp_path / "b" / "map.tmx").name == "map-3"
    assert [letters(library.load(name)) for name in library.names()[3:]] == ["SpF", "SdF", "SpF"]


@pytest.mark.parametrize(
    ("stem", "name"), [("Classic", "Classic-2"), (".hidden", "hidden"), ("...", "board")]
)
def test_an_added_board_is_listed_and_never_shadows_ours(library, tmp_path, stem, name):
    assert library.add(write_map(tmp_path).rename(tmp_path / f"{stem}.tmx")).name == name
    assert library.names() == [*BUILT_IN, name]
    assert len(library.load("classic").track) == 40


def test_a_broken_board_is_not_added(library, tmp_path):
    with pytest.raises(Problem, match="no track"):
        library.add(write_map(tmp_path, track=""))
    assert library.names() == list(BUILT_IN)


def test_a_folder_that_cannot_be_written_is_named(library, tmp_path):
    (tmp_path / "data").write_text("a file in the way")
    with pytest.raises(Problem, match=r"Cannot write to .*data"):
        library.add(write_map(tmp_path))


def test_a_board_is_read_again_only_after_a_change_or_after_many_others(library, tmp_path):
    path = str(write_map(tmp_path))
    assert library.load(path) is library.load(path)
    edit(tmp_path / "tiles.tsx", '"plain"', '"solo"')
    board = library.load(path)
    assert letters(board) == "SsF"
    for folder in "abc":
        library.load(str(write_map(tmp_path / folder)))
    assert library.load(path) is not board
