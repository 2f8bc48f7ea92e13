"""Lists, loads and adds boards: the built-in ones, then the user's."""

from __future__ import annotations

import os
import shutil
import tempfile
import unicodedata
from pathlib import Path

from game.boards.board import Board
from game.boards.files import cannot_write, folded, numbered_names
from game.boards.tiled.reader import read_board
from game.boards.tiled.standalone_map import StandaloneMap
from game.resources.paths import BOARDS
from game.resources.removed_files import move_to_removed
from game.text.messages import Problem, msg

BUILT_IN = ("classic", "express", "marathon")
_CACHED_BOARDS = 3


def _file_versions(board: Board) -> list[tuple[int, int]] | None:
    try:
        return [(status.st_mtime_ns, status.st_size) for status in map(Path.stat, board.files)]
    except OSError:
        return None


def _has_same_files(folder: Path, files: dict[str, bytes]) -> bool:
    try:
        return all((folder / name).read_bytes() == content for name, content in files.items())
    except OSError:
        return False


class BoardLibrary:
    """Each added board has a folder of its own in `data_dir`/boards."""

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "boards"
        self._cache: dict[Path, tuple[Board, list[tuple[int, int]] | None]] = {}

    def names(self) -> list[str]:
        return list(self._maps())

    def own_maps(self) -> dict[str, Path]:
        return {name: path for name, path in self._maps().items() if name not in BUILT_IN}

    def load(self, name_or_file: str) -> Board:
        maps = self._maps()
        by_folded_name = {folded(name): path for name, path in maps.items()}
        path = by_folded_name.get(folded(name_or_file), Path(name_or_file))
        return self._read(path)

    def add(self, file: Path) -> Board:
        """Copy a board in, unless it is there already. If another has its name, it gets a number."""
        self._read(file)
        standalone = StandaloneMap(file)
        taken = set(map(folded, self._maps()))
        names = numbered_names(unicodedata.normalize("NFC", file.name.rsplit(".", 1)[0]))
        while True:
            name = next(names)
            folder, files = self.folder / name, standalone.files(name)
            if folded(name) not in taken and not os.path.lexists(folder):
                self._write(folder, files)
            elif folded(name) in BUILT_IN or not _has_same_files(folder, files):
                continue
            return self._read(folder / f"{name}.tmx")

    def add_starter(self, wanted: str) -> str:
        """A board to change in Tiled. Returns the name that it gets."""
        from game.boards.starter_board import starter

        taken = set(map(folded, self._maps()))
        names = numbered_names(wanted)
        name = next(n for n in names if folded(n) not in taken and not os.path.lexists(self.folder / n))
        self._write(self.folder / name, starter().files(name))
        return name

    def remove(self, name: str) -> None:
        """A board that is alone in its folder takes it along. Nothing is deleted."""
        if path := self.own_maps().get(name):
            is_alone = path.parent != self.folder and len(list(path.parent.glob("*.tmx"))) == 1
            try:
                move_to_removed(path.parent if is_alone else path, self.folder.parent)
            except OSError as error:
                raise cannot_write(path, error) from None

    def _maps(self) -> dict[str, Path]:
        maps = {name: BOARDS / f"{name}.tmx" for name in BUILT_IN}
        try:
            found = [*self.folder.glob("*/*.tmx"), *self.folder.glob("*.tmx")]
        except OSError:
            found = []
        taken = set(BUILT_IN)
        for path in sorted(found, key=lambda path: folded(path.stem)):
            is_hidden = any(part.startswith(".") for part in path.relative_to(self.folder).parts)
            if not is_hidden and folded(path.stem) not in taken:
                taken.add(folded(path.stem))
                maps[unicodedata.normalize("NFC", path.stem)] = path
        return maps

    def _read(self, path: Path) -> Board:
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            raise Problem(
                msg(
                    "There is no board “{name}”. Give a .tmx file, or one of: {names}.",
                    name=str(path),
                    names=", ".join(self.names()),
                )
            )
        path = path.absolute()
        board, versions = self._cache.pop(path, (None, None))
        if board is None or versions is None or versions != _file_versions(board):
            board = read_board(path)
        self._cache[path] = board, _file_versions(board)
        if len(self._cache) > _CACHED_BOARDS:
            del self._cache[next(iter(self._cache))]
        return board

    def _write(self, folder: Path, files: dict[str, bytes]) -> None:
        """Fill a hidden folder, then rename it, so that the board appears whole or not at all."""
        temporary = None
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            temporary = Path(tempfile.mkdtemp(prefix=".", dir=self.folder))
            for name, content in files.items():
                (temporary / name).parent.mkdir(exist_ok=True)
                (temporary / name).write_bytes(content)
            temporary.rename(folder)
        except OSError as error:
            if temporary:
                shutil.rmtree(temporary, ignore_errors=True)
            raise cannot_write(folder, error) from None
