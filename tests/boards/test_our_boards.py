import pygame
import pytest

from game.boards.library import BUILT_IN, BoardLibrary
from game.boards.picture import PAWN_HEADROOM, BoardPicture
from game.rules.track import Cell
from tests.support.maps import AREA, backdrop, difference, rasterized

LENGTHS = {"express": range(20, 25), "classic": [40], "marathon": range(53, 60)}


@pytest.fixture(scope="module", params=BUILT_IN)
def board(request, tmp_path_factory):
    return BoardLibrary(tmp_path_factory.mktemp("data")).load(request.param)


def test_it_loads_without_warnings_and_has_its_length(board):
    assert board.warnings == ()
    assert len(board.track) in LENGTHS[board.name]


def test_it_has_every_kind_and_ends_with_seven_blue_cells(board):
    assert set(board.track) == set(Cell)
    assert board.track[-8:] == (*[Cell.FINAL] * 7, Cell.FINISH)
    assert board.track.count(Cell.FINAL) == 7


def test_it_fills_the_stage_unscaled_and_moves(board):
    shown = BoardPicture(board, backdrop(colour="black"), AREA)
    assert all(AREA.contains(cell) and cell.size == board.tile_size for cell in shown.cells)
    first = shown.at(0).copy()
    assert difference(first, BoardPicture(board, backdrop(colour="white"), AREA).at(0)) == 0
    assert difference(first, shown.at(0.77)) > 0.005


def test_no_pawn_stands_in_front_of_the_team_plates(board):
    cells = BoardPicture(board, backdrop(), AREA).cells
    assert min(cell.top for cell in cells) >= AREA.top + PAWN_HEADROOM


def test_it_looks_as_in_tiled_while_it_plays(board, tmp_path):
    shown = BoardPicture(board, backdrop(), AREA)
    for frame in range(150):
        shown.at(frame / 60)
    options = "--hide-layer", "Track", "--advance-animations", "2503"
    whole = rasterized(board.files[0], tmp_path, board, *options)
    expected = whole.subsurface(pygame.Rect(0, 0, 1920, 1080).move_to(center=whole.get_rect().center))
    # Qt and SDL smooth the edges of a resized or turned object differently.
    assert difference(shown.at(2.503), expected, tolerance=24) < 0.01
