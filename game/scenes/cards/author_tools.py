"""What the authors of decks and of boards both need: a template, a file to add, and their folder."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from game.scenes.cards.tiles import Tile
from game.setup.desktop import open_on_desktop
from game.text.messages import Message, Problem, msg
from game.ui.dialog import Dialog
from game.ui.items import Item
from game.ui.layout import columns
from game.ui.menu import Menu
from game.ui.routes import PickFile

_NEW = {
    PickFile.DECK: (msg("New deck"), msg("A spreadsheet to fill in, with three examples.")),
    PickFile.BOARD: (msg("New board"), msg("A small board to change in Tiled, the free map editor.")),
}


def tool_items(menu: Menu, area: Rect, new: Callable[[], None], kind: PickFile, folder: Path) -> list[Item]:
    """`new` may raise Problem."""
    tools = {
        "new": (*_NEW[kind], attempt(menu, new)),
        "file": (
            msg("Add a file"),
            msg("Pick one from this computer, or drop it on this window."),
            menu.link(kind),
        ),
        "folder": (
            msg("Open the folder"),
            msg("Whatever you put in it is listed here."),
            attempt(menu, partial(_open_folder, menu, folder)),
        ),
    }
    return [
        Tile(f"packs/{key}", label).on(Item(key, label, rect, act, hint=hint), paint=5)
        for (key, (label, hint, act)), rect in zip(tools.items(), columns(area, len(tools), 24), strict=True)
    ]


def attempt(menu: Menu, act: Callable[[], None]) -> Callable[[], None]:
    """`act`, with its Problem shown on the screen."""

    def attempted() -> None:
        try:
            act()
        except Problem as problem:
            menu.stack.notify(problem.message)

    return attempted


def show_file(menu: Menu, heading: Message, path: Path) -> None:
    """Opens it in its usual program, and says where it is, since that window may be behind the game's."""
    body = msg("It is opening in another window. You can find it here:\n{path}", path=_breakable(path))
    if not open_on_desktop(path):
        body = msg(
            "No program on this computer can open it. You can find it here:\n{path}", path=_breakable(path)
        )
    menu.stack.push(Dialog("file", heading, body, [(msg("Back"), None)]))


def ask_to_remove(menu: Menu, name: str, remove: Callable[[], None]) -> None:
    body = msg(
        "“{name}” will be taken off the list. Its file is kept in the game’s “removed” folder.", name=name
    )
    answers = [(msg("Cancel"), None), (msg("Remove"), attempt(menu, remove))]
    menu.stack.push(Dialog("confirm", msg("Remove it?"), body, answers))


def _open_folder(menu: Menu, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Problem(
            msg("Cannot write “{file}” ({cause}).", file=str(folder), cause=error.strerror)
        ) from None
    show_file(menu, msg("Your folder"), folder)


def _breakable(path: Path) -> str:
    """Lines break at spaces only."""
    return " › ".join(filter(None, (part.strip("/\\") for part in path.absolute().parts)))
