"""What the routes to decks and boards open. Their scenes are imported late, for a quick launch."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from game.setup.next_match import NextMatch
from game.text.messages import Problem, msg
from game.ui.routes import AddFile, FileDestination, OpenBoard, OpenDeck, PickFile
from game.ui.stack import Stack

_BOARD_SUFFIXES = (".tmx", ".tmj")


def go_to_file(destination: FileDestination, stack: Stack, next_match: NextMatch) -> None:
    match destination:
        case OpenDeck(name):
            from game.scenes.cards.deck import DeckScene

            stack.push(DeckScene(next_match, name))
        case OpenBoard(name):
            from game.scenes.cards.board import OwnBoardScene

            stack.push(OwnBoardScene(next_match, name))
        case PickFile():
            from game.decks.library import DECK_SUFFIXES
            from game.scenes.cards.file_picker import FilePicker

            kinds = {
                PickFile.DECK: (DECK_SUFFIXES, "packs/own"),
                PickFile.BOARD: (_BOARD_SUFFIXES, "packs/board"),
            }
            stack.push(FilePicker(*kinds[destination]))
        case AddFile(file):
            try:
                (_add_board if file.suffix.lower() in _BOARD_SUFFIXES else _preview_deck)(
                    file, stack, next_match
                )
            except Problem as problem:
                stack.notify(problem.message)


def _preview_deck(file: Path, stack: Stack, next_match: NextMatch) -> None:
    from game.scenes.cards.preview import PreviewScene

    stack.push(PreviewScene(next_match, file))


def _add_board(file: Path, stack: Stack, next_match: NextMatch) -> None:
    board = next_match.catalogue.boards.add(file)
    next_match.choose(replace(next_match.choices, board=board.name))
    for notice in (
        msg("The board “{name}” is chosen for the next match.", name=board.name),
        *board.warnings[:2],
    ):
        stack.notify(notice)
