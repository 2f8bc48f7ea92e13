import random

import pygame
import pytest

from game.boards.tiled.reader import read_board
from tests.support.maps import (
    HORIZONTAL,
    PLAN,
    edit,
    gids,
    layer,
    letters,
    line,
    objects,
    refusal,
    write_map,
)

WINDING = ("Sp#d...", "....s..", ".Ff..x.", "...fpp.")
TURNS = [(0, 0), (3, 0), (5, 2), (5, 3), (3, 3), (2, 2), (1, 2)]


def test_rows_columns_and_diagonals_are_walked_and_scenery_is_skipped(tmp_path):
    board = read_board(write_map(tmp_path, WINDING, track=line(*TURNS)))
    assert letters(board) == "SpdsxppffF"
    assert board.cells[3] == pygame.FRect(64, 16, 16, 16)
    assert not board.warnings


def test_a_line_drawn_backwards_is_fine(tmp_path):
    assert letters(read_board(write_map(tmp_path, WINDING, track=line(*TURNS[::-1])))) == "SpdsxppffF"


def test_clicks_far_from_the_centres_and_double_clicks_read_the_same(tmp_path):
    chance = random.Random(1)
    for _ in range(40):
        clicks = [turn for turn in TURNS for _ in range(chance.randint(1, 2))]
        clicks = [[value + chance.uniform(-0.49, 0.49) for value in click] for click in clicks]
        assert letters(read_board(write_map(tmp_path, WINDING, track=line(*clicks)))) == "SpdsxppffF"


def test_the_line_may_turn_and_cross_itself_on_scenery(tmp_path):
    plan = (".F..", "S#p.", ".s..", "...d")
    track = line((0, 1), (3, 1), (3, 3), (1, 3), (1, 0))
    assert letters(read_board(write_map(tmp_path, plan, track=track))) == "SpdsF"


@pytest.mark.parametrize(
    "track",
    [
        line((1, 1), (3, 1), name=""),
        line((0, 0), (4, 0), name="river") + line((1, 1), (3, 1), name=" Track"),
        objects('<object x="24" y="24" rotation="90"><polyline points="0,0 0,-32"/></object>'),
        '<group offsetx="20">'
        + objects('<object x="2" y="4"><polyline points="2,0 34,0"/></object>', 'offsety="20.5"')
        + "</group>",
        objects('<object template="line.tx" x="24" y="24"/>') + line((0, 0), (4, 0), name=""),
    ],
    ids=["unnamed", "named among others", "rotated", "offset", "from a template"],
)
def test_the_track_is_where_tiled_shows_it(tmp_path, track):
    (tmp_path / "line.tx").write_text(
        '<template><object name="track"><polyline points="0,0 32,0"/></object></template>'
    )
    board = read_board(write_map(tmp_path, track=track))
    assert letters(board) == "SpF"
    assert not board.warnings


def test_an_offset_cell_layer_moves_the_grid(tmp_path):
    path = write_map(
        tmp_path, layers=layer(extra='offsetx="8" offsety="24"'), track=line((1.5, 2.5), (3.5, 2.5))
    )
    assert read_board(path).cells[0].topleft == (24, 40)


def test_flipped_tiles_and_tile_objects_are_cells(tmp_path):
    numbers = [gid and gid | HORIZONTAL for gid in gids(("#....", ".S.F.", "....."))]
    path = write_map(tmp_path, layers=layer(numbers=numbers) + objects('<object gid="4" x="34" y="31"/>'))
    board = read_board(path)
    assert letters(board) == "SsF"
    assert board.cells[1].topleft == (34, 15)


@pytest.mark.parametrize(
    ("layers", "track", "warning"),
    [
        (layer() + layer((".....", "..d..", ".....")), "SdF", "column 2, row 1, two different cells"),
        (
            layer() + layer(("d....", ".....", "....."), 'visible="0"'),
            "SpF",
            "column 0, row 0, a cell is hidden",
        ),
        (layer(extra='visible="0"'), "SpF", "They count, but are not drawn"),
    ],
    ids=["piled", "one hidden", "all hidden"],
)
def test_cells_that_cannot_be_seen_get_a_warning(tmp_path, layers, track, warning):
    board = read_board(write_map(tmp_path, layers=layers))
    assert letters(board) == track
    assert [warning in str(message) for message in board.warnings] == [True]


@pytest.mark.parametrize(
    ("plan", "track", "words"),
    [
        (PLAN, line((1, 1), (3, 2)), "slanted between column 1, row 1 and column 3, row 2"),
        (("....d", ".SpF.", "....."), None, "column 4, row 0, the track misses a cell"),
        (PLAN, line((1, 1), (2, 1)), "column 3, row 1, the track misses a cell"),
        (PLAN, line((1, 1), (3, 1), (2, 1)), "column 2, row 1, the track visits a cell twice"),
        (PLAN, line((1, 1), (2.5, 1)), "column 3, row 1, a point of the track is on a grid line"),
        (PLAN, line((1, 0.5), (3, 1)), "Snap to Grid"),
        (PLAN, line((1, 1), (9000, 1)), "column 9000, row 1, a point of the track is off the map"),
        ((".....", ".ppF.", "....."), None, "no “start” cell"),
        ((".....", ".Spp.", "....."), None, "no “finish” cell"),
        ((".....", ".SSF.", "....."), None, "“start” cell at column 1, row 1 and another at column 2, row 1"),
        ((".....", ".pSF.", "....."), None, "column 2, row 1, the “start” cell is in the middle"),
        ((".....", ".SFp.", "....."), None, "column 2, row 1, the “finish” cell is in the middle"),
        ((".....", ".S.F.", "....."), None, "2 cells, and a track has from 3 to 500"),
        (PLAN, "", "there is no track"),
        (PLAN, line((1, 1), (3, 1), name="") * 2, "2 polylines"),
        (PLAN, line((1, 1), (3, 1)) * 2, "2 polylines"),
        (PLAN, line((1, 1), (3, 1)).replace("polyline", "polygon"), "closed polygon"),
    ],
    ids=lambda value: value if isinstance(value, str) and "<" not in value else "",
)
def test_a_wrong_track_says_where_and_why(tmp_path, plan, track, words):
    assert words in refusal(write_map(tmp_path, plan, track=track))


@pytest.mark.parametrize(
    ("written", "value"), [('value="bonus"', "bonus"), ('type="bool" value="true"', "true")]
)
def test_an_unknown_cell_value_lists_the_known_ones(tmp_path, written, value):
    path = write_map(tmp_path)
    edit(tmp_path / "tiles.tsx", 'value="plain"', written)
    assert f"column 2, row 1, the tile’s “cell” property is “{value}”" in refusal(path)
    assert "double_solo" in refusal(path)


def test_five_hundred_cells_and_no_more(tmp_path):
    track = line((0, 0), (250, 0), (250, 1), (0, 1))
    longest = write_map(tmp_path, ("S" + "p" * 250, "..F" + "p" * 248), track=track)
    assert len(read_board(longest).track) == 500
    assert "501 cells" in refusal(write_map(tmp_path, ("S" + "p" * 250, ".F" + "p" * 249), track=track))
