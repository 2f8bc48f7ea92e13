"""The evening's guest cards: written, dealt into a match, spent, and kept as a deck."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.rules.dealing import Mix
from game.rules.entry import Entry
from game.rules.match import Setup
from game.storage.document import Document
from game.storage.guest_cards import Written
from game.table.guest_cards import GuestCard, entries_of
from game.text.messages import Problem, msg

if TYPE_CHECKING:
    from game.decks.deck import Deck
    from game.decks.library import DeckLibrary


class GuestCards:
    """Every change is saved at once."""

    def __init__(self, stored: Document[Written]) -> None:
        self._stored = stored
        #: The phone that may look through all the cards.
        self.organiser: str | None = None

    @property
    def cards(self) -> tuple[GuestCard, ...]:
        return self._stored.value.cards

    @property
    def phones(self) -> dict[str, object] | None:
        return self._stored.value.phones

    def note_phones(self, phones: dict[str, object]) -> None:
        if self.cards and phones != self.phones:
            self._stored.save(Written(self.cards, phones))

    def put(self, card: GuestCard) -> None:
        """Add a card, or replace the one with its number."""
        self._keep({each.number: each for each in (*self.cards, card)}.values())

    def drop(self, number: int) -> None:
        self._keep(card for card in self.cards if card.number != number)

    def sign(self, phone: str, old: str, new: str) -> None:
        """A guest's cards follow a change of name."""
        self._keep(replace(c, author=new) if (c.phone, c.author) == (phone, old) else c for c in self.cards)

    def spend(self, entry: Entry) -> None:
        self._keep(replace(card, spent=True) if card.entry.key == entry.key else card for card in self.cards)

    def drop_spent(self) -> None:
        self._keep(card for card in self.cards if not card.spent)

    def dealt_into(self, setup: Setup, mix: Mix | None) -> Setup:
        """`setup` with the cards that are still secret. Its order seeds theirs, so --seed decides both."""
        entries = entries_of(card for card in self.cards if not card.spent)
        shuffled = Random("".join(entry.word for entry in setup.entries[:8])).sample(entries, len(entries))
        return (
            replace(setup, extras=replace(setup.extras, guests=tuple(shuffled), guests_mix=mix))
            if mix
            else setup
        )

    def keep_as_decks(self, played: Iterable[Entry], library: DeckLibrary, name: str) -> list[Deck]:
        """Raises Problem. A deck's reader skips a bare word among full cards, so those make a second deck."""
        entries = {entry.key: entry for entry in (*entries_of(self.cards), *played)}.values()
        full, bare = [e for e in entries if e.forbidden], [e for e in entries if not e.forbidden]
        return [_add_deck(part, library, name) for part in (full, bare) if part]

    def _keep(self, cards: Iterable[GuestCard]) -> None:
        if (kept := tuple(cards)) != self.cards:
            self._stored.save(Written(kept, self.phones if kept else None))


def _add_deck(entries: list[Entry], library: DeckLibrary, name: str) -> Deck:
    """The file is JSON, in which no spreadsheet can take a word for a formula."""
    rows = [{"word": _literal(e.word), "forbidden": [*map(_literal, e.forbidden)]} for e in entries]
    text = json.dumps({"version": 1, "entries": rows}, ensure_ascii=False, indent=2)
    try:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, f"{name}.json")
            file.write_text(text + "\n", encoding="utf-8")
            return library.add(file)
    except OSError as error:
        raise Problem(msg("The cards could not be saved ({cause}).", cause=error.strerror)) from None


def _literal(word: str) -> str:
    """The decks' reader takes HTML for styling, so a word that looks like HTML is escaped."""
    import html

    from game.decks.cleaning import strip_markup

    return word if strip_markup(word) == word else html.escape(word, quote=False)
