"""Writes cards as a PDF in the game's folder, and opens it."""

from __future__ import annotations

import itertools
from functools import partial
from pathlib import Path

from game.decks.deck import Deck
from game.decks.library import DeckLibrary
from game.scenes.cards.author_tools import show_file
from game.scenes.cards.waiting import WaitingScene
from game.text.messages import msg
from game.text.translator import Translator
from game.ui.menu import Menu


def print_deck(menu: Menu, library: DeckLibrary, deck: Deck) -> None:
    work = partial(_write, library.as_dealt(deck), library.folder.parent / "print", menu.stack.canvas.tr)
    menu.stack.push(
        WaitingScene(msg("Laying out the cards…"), work, partial(show_file, menu, msg("Ready to print")))
    )


def _write(deck: Deck, folder: Path, tr: Translator) -> Path:
    from game.decks.printing import write_pdf  # Its library is slow to import.

    names = itertools.chain([deck.name], (f"{deck.name} {number}" for number in itertools.count(2)))
    file = next(file for name in names if not (file := folder / f"{name}.pdf").exists())
    write_pdf(deck, file, tr)
    return file
