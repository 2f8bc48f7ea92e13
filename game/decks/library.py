"""The decks that set-up offers: ours, then the files in the data folder."""

from __future__ import annotations

import contextlib
import dataclasses
import itertools
import os
import re
from pathlib import Path

from game.decks.borrowing import with_borrowed_words
from game.decks.cleaning import clean
from game.decks.deck import Deck
from game.decks.packs import BASE, PACKS, DeckPack, read_pack
from game.decks.packs import OUR_FOLDER as OUR_FOLDER
from game.resources.atomic_write import write_atomically
from game.resources.removed_files import move_to_removed
from game.text.messages import Message, Problem, msg

OUR_DECKS = tuple(PACKS)
DECK_SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".json", ".jsonl", ".xlsx", ".ods")
# Hidden files, and the lock files that Office leaves beside an open workbook.
_IGNORED_STARTS = (".", "~$")
# People's decks may be older than our packs. One that has a pack's name keeps it, and the pack takes this.
_GIVES_WAY = " (built-in)"
_PACK_STARTS = tuple(name for name, pack in PACKS.items() if pack.kind != BASE)
_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|]')


class DeckLibrary:
    """The readers are imported on first use: a table that plays our decks never waits for them."""

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / "decks"
        self._loaded: dict[tuple[str | None, Path], tuple[tuple[int, ...], Deck | Message]] = {}

    def names(self) -> list[str]:
        """Ours first. No deck is read, so a listed one may still fail to load."""
        return [*self.packs(), *self.own_files()]

    def packs(self) -> dict[str, DeckPack]:
        """Ours, by the names that they are listed under."""
        taken = self._packs_names_taken()
        return {name + _GIVES_WAY * (name in taken): pack for name, pack in PACKS.items()}

    def own_files(self) -> dict[str, Path]:
        """People's decks, by name."""
        files: dict[str, Path] = {}
        for path in self._user_files():
            # A file that shares its stem with a base deck, or with another file, keeps its suffix.
            name = clean(path.stem)
            if not name or name in files or (name in PACKS and PACKS[name].kind == BASE):
                name = clean(path.name)
            files.setdefault(name, path)
        return files

    def pack(self, name: str) -> DeckPack | None:
        """None for a deck that is not ours."""
        pack = PACKS.get(name.removesuffix(_GIVES_WAY))
        return None if pack is None or name in self._packs_names_taken() else pack

    def listed_name(self, name: str) -> str:
        """A pack gets its own name back once nobody's deck has it."""
        plain = name.removesuffix(_GIVES_WAY)
        return plain if plain != name and self.pack(plain) else name

    def title(self, name: str) -> str:
        return pack.title if (pack := self.pack(name)) else Path(name).name

    def language(self, name: str) -> str | None:
        return pack.language if (pack := self.pack(name)) else None

    def load(self, name_or_file: str) -> Deck:
        """A listed deck, or else a file. It is read again only once it has changed."""
        if pack := self.pack(name_or_file):
            return read_pack(pack)
        from game.decks.loader import read_deck

        files = self.own_files()
        name = clean(name_or_file) if clean(name_or_file) in files else None
        path = files[name] if name else Path(name_or_file)
        try:
            status = path.stat()
        except (OSError, ValueError):
            if not name and not path.suffix:
                unknown = msg(
                    "There is no deck or file called “{name}”. The decks are: {names}.",
                    name=clean(name_or_file),
                    names=", ".join(self.names()),
                )
                raise Problem(unknown) from None
            return read_deck(path)  # Raises the Problem that names the cause.
        version = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
        known = self._loaded.get((name, path))
        if known is None or known[0] != version:
            try:
                deck = read_deck(path)
                known = version, dataclasses.replace(deck, name=name or deck.name)
            except Problem as problem:
                known = version, problem.message
            self._loaded[name, path] = known
        if isinstance(known[1], Message):
            raise Problem(known[1])
        return known[1]

    @staticmethod
    def as_dealt(deck: Deck) -> Deck:
        """With the forbidden words that its bare words borrow from our decks."""
        return dataclasses.replace(deck, entries=with_borrowed_words(deck.entries))

    def add(self, file: Path) -> Deck:
        """Copies a playable deck into the list, under a free name. Adding it again changes nothing."""
        from game.decks.loader import parse_deck, read_bytes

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
        return dataclasses.replace(deck, name=self.name_of(path))

    def rename(self, name: str, wanted: str) -> str:
        """Returns the name that it gets, which has a number if another deck has the wanted one."""
        path = self._own_file(name)
        target = self.free_path(wanted, path.suffix, but=name)
        try:
            path.rename(target)
        except OSError as error:
            raise Problem(msg("Cannot rename “{file}” ({cause}).", file=name, cause=error.strerror)) from None
        return self.name_of(target)

    def remove(self, name: str) -> Path:
        """Returns where the file is now: nothing is deleted."""
        try:
            return move_to_removed(self._own_file(name), self.folder.parent)
        except OSError as error:
            raise Problem(msg("Cannot remove “{file}” ({cause}).", file=name, cause=error.strerror)) from None

    def name_of(self, path: Path) -> str:
        return next(name for name, listed in self.own_files().items() if listed == path)

    def free_path(self, stem: str, suffix: str, but: str = "") -> Path:
        """A place in the folder, under a name that no deck has, `but` aside."""
        stem = _NOT_IN_FILE_NAMES.sub("-", clean(stem)).lstrip(".~$ ")[:80] or "deck"
        suffix = suffix.lower() if suffix.lower() in DECK_SUFFIXES else ".txt"
        files = self.own_files()
        itself = files.pop(but, None)
        own = [*files, *(clean(path.stem) for path in self.folder.glob("*") if path != itself)]
        # Without case, as Windows and macOS compare names.
        taken = {name.casefold() for name in (*PACKS, *self.packs(), *own)}
        names = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
        return self.folder / (next(name for name in names if name.casefold() not in taken) + suffix)

    def _packs_names_taken(self) -> set[str]:
        """Asked each frame, so the files are looked at only if a name in the folder calls for it."""
        with contextlib.suppress(OSError):
            if any(name.startswith(_PACK_STARTS) for name in os.listdir(self.folder)):  # noqa: PTH208
                return PACKS.keys() & self.own_files().keys()
        return set()

    def _own_file(self, name: str) -> Path:
        if path := self.own_files().get(name):
            return path
        raise Problem(msg("“{name}” is no longer in the folder of decks.", name=name))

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
        for path in self.own_files().values():
            with contextlib.suppress(OSError):
                if path.stat().st_size == len(data) and path.read_bytes() == data:
                    return path
        return None

    def _store(self, data: bytes, file: Path) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        target = self.free_path(file.stem, file.suffix)
        write_atomically(target, data)
        return target
