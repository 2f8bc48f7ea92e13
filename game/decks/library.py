"""The decks that set-up offers: ours, then the files in the data folder."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
from pathlib import Path

from game.decks.cleaning import clean
from game.decks.deck import Deck
from game.decks.loader import parse_deck, read_bytes, read_deck, read_our_deck
from game.resources.atomic_write import write_atomically
from game.resources.paths import ASSETS
from game.text.messages import Problem, msg

OUR_DECKS = ("fr", "en")
OUR_FOLDER = ASSETS / "decks"
DECK_SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".json", ".jsonl", ".xlsx", ".ods")
# Hidden files, and the lock files that Office leaves beside an open workbook.
_IGNORED_STARTS = (".", "~$")


class DeckLibrary:
    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "decks"
        self._loaded: dict[tuple[str | None, Path], tuple[tuple[int, ...], Deck]] = {}

    def names(self) -> list[str]:
        """Ours first. No deck is read, so a listed one may still fail to load."""
        return list(self._files())

    def load(self, name_or_file: str) -> Deck:
        """A listed deck, or else a file. It is read again only once it has changed."""
        files = self._files()
        name = clean(name_or_file) if clean(name_or_file) in files else None
        path = files[name] if name else Path(name_or_file)
        try:
            status = path.stat()
        except (OSError, ValueError):
            if not name and not path.suffix:
                unknown = msg(
                    "There is no deck or file called “{name}”. The decks are: {names}.",
                    name=clean(name_or_file),
                    names=", ".join(files),
                )
                raise Problem(unknown) from None
            return read_deck(path)  # Raises the Problem that names the cause.
        version = (status.st_mtime_ns, status.st_size, status.st_ino)
        known = self._loaded.get((name, path))
        if known is None or known[0] != version:
            deck = read_our_deck(path) if name in OUR_DECKS else read_deck(path)
            known = self._loaded[name, path] = (version, dataclasses.replace(deck, name=name or deck.name))
        return known[1]

    def add(self, file: Path) -> Deck:
        """Copies a playable deck into the list, under a free name. Adding it again changes nothing."""
        data = read_bytes(file)
        deck = parse_deck(data, file)
        try:
            path = self._existing_copy(data) or self._store(data, file)
        except OSError as error:
            failure = msg(
                "Cannot copy “{file}” to {folder} ({cause}).",
                file=clean(file.name),
                folder=clean(str(self.folder)),
                cause=error.strerror,
            )
            raise Problem(failure) from None
        name = next(name for name, listed in self._files().items() if listed == path)
        return dataclasses.replace(deck, name=name)

    def _files(self) -> dict[str, Path]:
        files = {name: OUR_FOLDER / f"{name}.csv" for name in OUR_DECKS}
        for path in self._user_files():
            # A file that shares its stem with another deck keeps its suffix.
            name = clean(path.stem)
            if not name or name in files:
                name = clean(path.name)
            files.setdefault(name, path)
        return files

    def _user_files(self) -> list[Path]:
        try:
            paths = [
                path
                for path in self.folder.iterdir()
                if path.suffix.lower() in DECK_SUFFIXES
                and not path.name.startswith(_IGNORED_STARTS)
                and path.is_file()
            ]
        except OSError:
            return []
        return sorted(paths, key=lambda path: (path.stem.casefold(), path.name))

    def _existing_copy(self, data: bytes) -> Path | None:
        for path in self._files().values():
            with contextlib.suppress(OSError):
                if (
                    path.parent == self.folder
                    and path.stat().st_size == len(data)
                    and path.read_bytes() == data
                ):
                    return path
        return None

    def _store(self, data: bytes, file: Path) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        stem = clean(file.stem).lstrip(".~$ ")[:80] or "deck"
        suffix = file.suffix.lower() if file.suffix.lower() in DECK_SUFFIXES else ".txt"
        # Without case, as Windows and macOS compare names.
        taken = {
            name.casefold()
            for name in (*self._files(), *(clean(path.stem) for path in self.folder.iterdir()))
        }
        names = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
        target = self.folder / (next(name for name in names if name.casefold() not in taken) + suffix)
        write_atomically(target, data)
        return target
