"""`level show`, `level add` and `level new`. None of them needs a display."""

from __future__ import annotations

import json
import os
import sys
from itertools import groupby
from pathlib import Path

from game.boards.board import Board
from game.boards.files import cannot_write, numbered_names
from game.boards.library import BoardLibrary
from game.boards.numbered_picture import save_numbered
from game.boards.starter_board import starter
from game.text.messages import Problem, msg
from game.text.translator import Translator


def _warn(board: Board, tr: Translator) -> None:
    for warning in board.warnings:
        print(tr(msg("Warning: {warning}", warning=warning)), file=sys.stderr)


def show(library: BoardLibrary, name: str, as_json: bool, png: Path | None, tr: Translator) -> int:
    board = library.load(name)
    _warn(board, tr)
    if png:
        save_numbered(board, png)
    if as_json:
        print(json.dumps({"cells": list(board.track)}))
        return 0
    print(tr(msg("{name}: {count} cells, from start to finish", name=board.name, count=len(board.track))))
    for cell, run in groupby(range(len(board.track)), key=board.track.__getitem__):
        first, *others = run
        positions = f"{first}-{others[-1]}" if others else str(first)
        print(f"{positions:>9}  {cell}")
    if png:
        print(tr(msg("The picture is in {file}.", file=str(png))))
    return 0


def add(library: BoardLibrary, file: Path, tr: Translator) -> int:
    board = library.add(file)
    _warn(board, tr)
    done = msg(
        "The board “{name}” ({count} cells) is in the game’s list. Its copy is in {folder}.",
        name=board.name,
        count=len(board.track),
        folder=str(board.files[0].parent),
    )
    print(tr(done))
    return 0


def new(folder: Path, tr: Translator) -> int:
    name = next(numbered_names(Path(os.path.realpath(folder)).name))
    files = {folder / relative: content for relative, content in starter().files(name).items()}
    if taken := [path for path in files if os.path.lexists(path)]:
        raise Problem(
            msg("{file} already exists, so nothing was written. Choose a new folder.", file=str(taken[-1]))
        )
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(content)
    except OSError as error:
        raise cannot_write(folder, error) from None
    done = msg(
        "Open {file} in Tiled. When it is ready, drop it on the game’s window or use “level add”.",
        file=str(folder / f"{name}.tmx"),
    )
    print(tr(done))
    return 0
