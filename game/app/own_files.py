"""People's own decks and boards, named by a flag or dropped on the window."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from game.box import deck_notices
from game.language import Translator
from game.messages import Message, Problem, msg, nmsg
from game.plan import Plan


class OwnFiles:
    def __init__(self, plan: Plan, say: Translator, notify: Callable[[Message], None]) -> None:
        self._plan, self._say, self._notify = plan, say, notify

    def check_flags(self, flags: Mapping[str, Any]) -> None:
        """Raises Problem for a deck or a board that cannot be played, before any window opens."""
        box = self._plan.box
        notices = [notice for name in flags.get("decks", ()) for notice in deck_notices(box.decks.load(name))]
        if "board" in flags:
            notices += box.boards.load(flags["board"]).warnings[:2]
        for notice in notices:
            print(self._say(notice), file=sys.stderr)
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
        board = self._plan.box.boards.add(path)
        self._plan.change(board=board.name)
        return [msg("The board “{name}” is chosen for the next match.", name=board.name), *board.warnings[:2]]

    def _add_deck(self, path: Path) -> list[Message]:
        deck = self._plan.box.decks.add(path)
        self._plan.change_cards(
            decks=(deck.name,), colour=None, skipped_levels=frozenset(), skipped_themes=frozenset()
        )
        size = nmsg("{n} card", "{n} cards", len(deck.entries))
        return [
            msg("The deck “{name}” ({size}) is chosen for the next match.", name=deck.name, size=size),
            *deck_notices(deck),
        ]
