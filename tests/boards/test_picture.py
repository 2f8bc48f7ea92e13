from itertools import pairwise

import pygame
import pytest

from game.boards import picture as picture_module
from game.boards.board import Timing
from game.boards.fallback_board import fallback_board
from game.boards.painter import draw_pieces
from game.boards.picture import PAWN_HEADROOM, BoardPicture, preview
from game.boards.tiled.reader import read_board
from game.rules.track import Cell
from tests.support.map_features import picture, scattered, scene, thing
from tests.support.maps import (
    AREA,
    GROUND,
    backdrop,
    difference,
    edit,
    layer,
    line,
    noise,
    objects,
    rasterized,
    write_map,
)


def at_scale_one(board):
    stage = backdrop(board.size)
    return BoardPicture(board, stage, stage.get_rect())


def test_animations_follow_tiled_under_and_over_other_layers(tmp_path):
    more = (
        scattered([10, 40, 10, 10])
        + picture('offsetx="4" offsety="40"', "b.png")
        + objects(
            thing(10, 'width="64" height="64"', 100, 90) + thing(40, x=110, y=95) + thing(38, x=120, y=99)
        )
    )
    path = scene(tmp_path, more)
    board = read_board(path)
    moving = at_scale_one(board)
    for milliseconds in (150, 350, 550, 1010, 50, 7777):
        expected = rasterized(
            path, tmp_path, board, "--no-smoothing", "--advance-animations", str(milliseconds)
        )
        assert difference(moving.at(milliseconds / 1000), expected) == 0


@pytest.mark.parametrize(("seconds", "frame"), [(0.05, 0), (0.15, 1), (99.05, 1)])
def test_a_frame_without_duration_ends_the_animation(seconds, frame):
    assert Timing((100, 0, 100)).frame_at(seconds) == frame


def test_only_what_changed_is_repainted(tmp_path):
    moving = at_scale_one(read_board(write_map(tmp_path)))
    surface = moving.at(0)
    surface.fill("red")
    assert moving.at(0.05) is surface
    assert difference(surface, backdrop(surface.size, "red")) == 0
    repainted = pygame.mask.from_threshold(moving.at(0.15), "red", (1, 1, 1, 255))
    repainted.invert()
    assert repainted.get_bounding_rects() == [pygame.Rect(64, 32, 16, 16)]


def test_a_crowded_sea_is_composed_beforehand(tmp_path, monkeypatch):
    path = write_map(tmp_path, ("~" * 16, "~SpF" + "~" * 12, *["~" * 16] * 14))
    board = read_board(path)
    moving = at_scale_one(board)
    moving.at(0)
    monkeypatch.setattr(picture_module, "draw_pieces", None)
    for milliseconds in (50, 150, 350, 650):
        expected = rasterized(path, tmp_path, board, "--advance-animations", str(milliseconds))
        assert difference(moving.at(milliseconds / 1000), expected) == 0


def test_an_animation_too_large_for_memory_stands_still(tmp_path):
    path = write_map(tmp_path, more=objects(thing(10, 'width="70" height="70"', 0, 60)))
    edit(tmp_path / "tiles.tsx", "</animation>", '<frame tileid="1" duration="9"/>' * 250 + "</animation>")
    shown = BoardPicture(read_board(path), backdrop(), AREA)
    assert difference(shown.at(0).copy(), shown.at(0.15)) == 0


def test_a_map_ten_times_as_big_takes_no_more_blits(tmp_path, monkeypatch):
    counts = []

    def counting(surface, pieces, current_frames):
        counts[-1] += len(pieces)
        draw_pieces(surface, pieces, current_frames)

    for side in (30, 95):
        plan = ("~" * side, "~SpF".ljust(side, "~"), *["~" * side] * (side - 2))
        moving = BoardPicture(read_board(write_map(tmp_path, plan)), backdrop(), AREA)
        counts.append(0)
        with monkeypatch.context() as patch:
            patch.setattr(picture_module, "draw_pieces", counting)
            moving.at(0.15)
    assert counts[0] == counts[1] > 0


@pytest.mark.parametrize(("side", "columns"), [(16, 23), (16, 250), (50, 7), (100, 41), (7, 131)])
def test_cells_fill_the_area_and_tiles_leave_no_seams(tmp_path, side, columns):
    plan = ("#" * columns, "S" + "p" * (columns - 2) + "F", "o" * columns)
    path = write_map(tmp_path, plan, track=line((0, 1), (columns - 1, 1), side=side), side=side)
    pygame.image.save(backdrop((5 * side, 2 * side), "white"), tmp_path / "sheet.png")
    shown = BoardPicture(read_board(path), backdrop(), AREA)
    bounds = shown.cells[0].unionall(shown.cells)
    assert AREA.contains(bounds)
    assert bounds.width >= 0.8 * AREA.width
    assert all(one.right == other.left for one, other in pairwise(shown.cells))
    covered = bounds.inflate(0, 2 * bounds.height - 2)
    assert difference(shown.at(0).subsurface(covered), backdrop(covered.size, "white"), 8) == 0
    assert shown.at(0).get_at((5, 5))[:3] == GROUND


def test_enlarged_pixel_art_gets_no_new_colours(tmp_path):
    shown = BoardPicture(read_board(write_map(tmp_path)), backdrop(), AREA)
    start = pygame.image.load(tmp_path / "sheet.png").subsurface(0, 0, 16, 16).convert(shown.at(0))
    assert shown.cells[0].size == (576, 576)
    assert difference(shown.at(0).subsurface(shown.cells[0]), pygame.transform.scale_by(start, 36), 0) == 0


def test_a_picture_far_larger_than_the_screen_stays_in_line_with_the_cells(tmp_path):
    image = noise(tmp_path / "vast.png", (1024, 1024), grain=16)
    path = write_map(tmp_path, layers=layer() + picture('offsetx="-320" offsety="-160"', "vast.png"))
    shown = BoardPicture(read_board(path), backdrop(), AREA)
    cell = shown.at(0).subsurface(shown.cells[1])
    assert difference(cell, backdrop(cell.size, image.get_at((352, 176))), 0) == 0


@pytest.mark.parametrize(("size", "fitted"), [((400, 400), (400, 240)), ((500, 30), (50, 30))])
def test_a_preview_fits(tmp_path, size, fitted):
    thumbnail = preview(read_board(write_map(tmp_path)), size)
    assert thumbnail.size == fitted
    corner = pygame.image.load(tmp_path / "sheet.png").get_at((32, 16))
    assert thumbnail.get_at((0, 0))[:3] == pytest.approx(corner[:3], abs=3)


@pytest.mark.parametrize("count", [3, 4, 5, 14, 40, 57, 499, 500])
def test_a_plain_board_for_any_track(count):
    between = list(Cell)[1:-1]
    track = (Cell.START, *(between[position % 5] for position in range(count - 2)), Cell.FINISH)
    board = fallback_board(track)
    assert (board.track, board.warnings) == (track, ())
    cells = BoardPicture(board, backdrop(), AREA).cells
    assert all(AREA.contains(cell) and cell.width >= 30 for cell in cells)
    assert all(one.inflate(2, 2).colliderect(other) and one != other for one, other in pairwise(cells))


@pytest.mark.parametrize("count", [57, 500])
def test_a_fitted_track_leaves_room_for_the_pawns_on_its_top_row(count):
    board = fallback_board((Cell.START, *[Cell.PLAIN] * (count - 2), Cell.FINISH))
    assert min(cell.top for cell in BoardPicture(board, backdrop(), AREA).cells) >= AREA.top + PAWN_HEADROOM
