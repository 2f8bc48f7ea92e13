import json
import os
import subprocess
import sys

import pygame
import pytest

from game.boards.library import BoardLibrary
from game.commands import level
from game.resources.paths import BOARDS
from game.rules.track import Cell
from game.text.messages import Problem
from game.text.translator import Translator
from tests.support.maps import difference, objects, painted, rasterized, saved_by_tiled, write_map

ENGLISH = Translator("en")
SHAPE = objects('<object x="1" y="1" width="5" height="5"/>')


@pytest.fixture
def library(tmp_path):
    return BoardLibrary(tmp_path / "data")


def test_json_is_alone_on_standard_output_even_with_no_display(tmp_path):
    command = [sys.executable, "-m", "game", "--lang", "en", "--data-dir", "data"]
    command += ["level", "show", "map.tmx", "--json", "--png", "out.png"]
    write_map(tmp_path, more=SHAPE)
    environment = os.environ | {"SDL_VIDEODRIVER": "none", "PYTHONPATH": str(BOARDS.parent)}
    del environment["PYGAME_HIDE_SUPPORT_PROMPT"]
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
    assert json.loads(run.stdout) == {"cells": ["start", "plain", "finish"]}
    assert b"is not drawn" in run.stderr
    assert pygame.image.load(tmp_path / "out.png").size == (320, 192)


def test_show_lists_positions(library, tmp_path, capsys):
    path = write_map(
        tmp_path,
        (".....", "SppdF", "....."),
        track=objects('<object><polyline points="9,20 70,20"/></object>'),
    )
    assert level.show(library, str(path), False, None, ENGLISH) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "map: 5 cells, from start to finish"
    assert [line.split() for line in lines[1:]] == [
        ["0", "start"],
        ["1-2", "plain"],
        ["3", "double"],
        ["4", "finish"],
    ]


def test_the_picture_has_a_different_number_on_each_cell(library, tmp_path):
    level.show(library, "classic", False, tmp_path / "out.png", ENGLISH)
    board = library.load("classic")
    bare = painted(board)
    numbered = pygame.image.load(tmp_path / "out.png").convert(bare)
    badges = [pygame.Rect(cell.x + 6, cell.y + 6, 28, 20) for cell in board.cells]
    assert all(difference(numbered.subsurface(badge), bare.subsurface(badge)) > 0.3 for badge in badges)
    assert len({pygame.image.tobytes(numbered.subsurface(badge), "RGB") for badge in badges}) == 40


@pytest.mark.parametrize(
    ("png", "words"), [("sheet.png", "part of the board"), ("no/out.png", "Cannot write")]
)
def test_a_picture_that_cannot_be_written(library, tmp_path, png, words):
    path = write_map(tmp_path)
    with pytest.raises(Problem, match=words):
        level.show(library, str(path), False, tmp_path / png, ENGLISH)
    assert pygame.image.load(tmp_path / "sheet.png").size == (80, 32)


def test_add_speaks_french(library, tmp_path, capsys):
    assert level.add(library, write_map(tmp_path, more=SHAPE), Translator("fr")) == 0
    out, err = capsys.readouterr()
    assert "Le plateau «\u00a0map\u00a0» (3 cases)" in out
    assert "n’est pas dessiné" in err


def test_the_starter_stands_alone_and_survives_a_save_by_tiled(library, tmp_path):
    folder = tmp_path / "new" / "forêt"
    assert level.new(folder, ENGLISH) == 0
    board = library.load(str(folder / "forêt.tmx"))
    assert (set(board.track), board.warnings) == (set(Cell), ())
    assert all(file.is_relative_to(folder) for file in board.files)
    tiled = rasterized(board.files[0], tmp_path, board, "--hide-layer", "Track")
    assert difference(painted(board), tiled, tolerance=24) < 0.01
    assert library.add(saved_by_tiled(board.files[0], tmp_path)).track == board.track


@pytest.mark.parametrize("mine", ["mine.tmx", "tiles/cells.png"])
def test_new_never_overwrites(tmp_path, mine):
    path = tmp_path / "mine" / mine
    path.parent.mkdir(parents=True)
    path.write_text("my work")
    with pytest.raises(Problem, match="already exists"):
        level.new(tmp_path / "mine", ENGLISH)
    assert [file.read_text() for file in tmp_path.rglob("*.*")] == ["my work"]
