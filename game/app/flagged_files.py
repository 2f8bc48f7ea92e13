"""People's own decks and boards, when a flag names them."""

from __future__ import annotations

import sys
from collections.abc import Callable

from game.setup.catalogue import deck_notices
from game.setup.next_match import NextMatch
from game.text.messages import Message
from game.text.translator import Translator


def check_flagged_files(next_match: NextMatch, tr: Translator, notify: Callable[[Message], None]) -> None:
    """Raises Problem for a deck or a board that cannot be played, before any window opens."""
    catalogue, flags = next_match.catalogue, next_match.flags
    own = [name for name in flags.get("decks", ()) if not catalogue.decks.pack(name)]
    notices = [notice for name in own for notice in deck_notices(catalogue.decks.load(name))]
    if "board" in flags:
        notices += catalogue.boards.load(flags["board"]).warnings[:2]
    for notice in notices:
        print(tr(notice), file=sys.stderr)
        notify(notice)
