"""People's own decks and boards, named by a flag or dropped on the window."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.setup.catalogue import deck_notices
from game.setup.next_match import NextMatch
from game.text.messages import Message, Problem, msg, nmsg
from game.text.translator import Translator


class DroppedFiles:
    def __init__(self, next_match: NextMatch, tr: Translator, notify: Callable[[Message], None]) -> None:
        self._next_match, self._tr, self._notify = next_match, tr, notify

    def check_flags(self) -> None:
        """Raises Problem for a deck or a board that cannot be played, before any window opens."""
        catalogue, flags = self._next_match.catalogue, self._next_match.flags
        notices = [
            notice for name in flags.get("decks", ()) for notice in deck_notices(catalogue.decks.load(name))
        ]
        if "board" in flags:
            notices += catalogue.boards.load(flags["board"]).warnings[:2]
        for notice in notices:
            print(self._tr(notice), file=sys.stderr)
            self._notify(notice)

    def add(self, file: str) -> None:
        """Copy it into the game's list, and choose it for the next match."""
        path = Path(file)
        try:
            notices = (
                self._add_board(path) if path.suffix.lower() in (".tmx", ".tmj") else self._add_deck(path)
            )
        except Problem as problem:
            notices = [problem.message]
        for notice in notices:
            self._notify(notice)

    def _add_board(self, path: Path) -> list[Message]:
        board = self._next_match.catalogue.boards.add(path)
        self._next_match.choose(replace(self._next_match.choices, board=board.name))
        return [msg("The board “{name}” is chosen for the next match.", name=board.name), *board.warnings[:2]]

    def _add_deck(self, path: Path) -> list[Message]:
        deck = self._next_match.catalogue.decks.add(path)
        choices = replace(self._next_match.choices, decks=(deck.name,), colour=None)
        self._next_match.choose(replace(choices, skipped_levels=frozenset(), skipped_themes=frozenset()))
        size = nmsg("{n} card", "{n} cards", len(deck.entries))
        return [
            msg("The deck “{name}” ({size}) is chosen for the next match.", name=deck.name, size=size),
            *deck_notices(deck),
        ]
