"""The command line's grammar."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.app.options import Opening
from game.rules.dealing import Mix
from game.rules.entry import MAX_FORBIDDEN
from game.rules.house_rules import HouseRule
from game.rules.match import MAX_ROUNDS
from game.rules.modes.mode import ModeName
from game.rules.modes.together import MAX_PACE
from game.rules.secrecy import CardView
from game.table.choices import DEFAULT_WINDOW, MAX_GLASS_SECONDS
from game.text.translator import LANGUAGES

PROGRAM = "mots-interdits"
_SMALLEST_WINDOW, _LARGEST_WINDOW = 64, 8192


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, without the usage."""
        self.exit(2, f"{self.prog}: {message}\n")


def _window_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text.strip())
    if not size or not all(_SMALLEST_WINDOW <= int(side) <= _LARGEST_WINDOW for side in size.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size like 1280x720, with sides from {_SMALLEST_WINDOW} to {_LARGEST_WINDOW}"
        )
    return int(size[1]), int(size[2])


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"\d{1,4}", text.strip()) or not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return parse


def _address(text: str) -> tuple[str, int]:
    address = re.fullmatch(r"(.*):(\d{1,5})", text.strip())
    if not address or int(address[2]) >= 2**16:
        raise argparse.ArgumentTypeError(f"{text!r} is not HOST:PORT, with a port from 0 to 65535")
    return address[1], int(address[2])


def _common_flags() -> _Parser:
    """They may stand before a subcommand or after it, so neither place may set a default."""
    flags = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    flags.add_argument("--lang", choices=LANGUAGES, help="default: the saved choice, else the system's")
    flags.add_argument("--data-dir", type=Path, metavar="DIR", help="everything that the game stores")
    return flags


def _add_game_flags(game: argparse.ArgumentParser) -> None:
    flag = game.add_argument
    flag("--version", action="version", version=f"{PROGRAM} {__version__}")
    openings = game.add_mutually_exclusive_group()
    for opening, meaning in (
        (Opening.QUICK, "skip the menus: a new match, with no player names"),
        (Opening.RESUME, "go on with the saved match"),
        (Opening.DEMO, "start in the attract mode's match"),
    ):
        openings.add_argument(
            f"--{opening}", dest="opening", action="store_const", const=opening, help=meaning
        )
    flag(
        "--windowed",
        nargs="?",
        const=DEFAULT_WINDOW,
        type=_window_size,
        metavar="WxH",
        help="a resizable window",
    )
    flag("--deck", metavar="NAME|FILE", help="fr, en, or a deck file")
    flag("--level", metavar="NAME|FILE", help="classic, express, marathon, or a .tmx file")
    flag(
        "--turn-seconds",
        type=_whole(1, MAX_GLASS_SECONDS),
        metavar="N",
        help=f"one glass, from 1 to {MAX_GLASS_SECONDS}",
    )
    rules, views = [rule.value for rule in HouseRule], [view.value for view in CardView]
    flag("--rule", action="append", choices=rules, metavar="NAME", help=f"repeatable: {', '.join(rules)}")
    flag("--card-view", action="append", choices=views, help="where the card shows; repeatable")
    flag("--mode", choices=[mode.value for mode in ModeName], help="default: teams")
    flag("--teams", type=int, metavar="N", help="2 to 4 teams; in free-for-all, 3 to 6 players")
    flag("--ghost", type=_whole(1, MAX_PACE), metavar="N", help="in together, the ghost's spaces a turn")
    flag("--rounds", type=_whole(1, MAX_ROUNDS), metavar="N", help="a limit of rounds")
    flag(
        "--player",
        action="append",
        metavar="TEAM:NAME[:HELP]",
        help="repeatable, as in 0:Zoé:child,large-print",
    )
    flag("--forbidden", type=_whole(0, MAX_FORBIDDEN), metavar="N", help="at most N forbidden words a card")
    flag("--guest-cards", choices=[mix.value for mix in Mix], help="guests write cards on their phones first")
    flag("--listen", type=_address, metavar="HOST:PORT", help="where phones connect; port 0 takes a free one")
    flag("--seed", type=int, metavar="N", help="the same seed and stored data deal the same cards")
    flag("--events", type=Path, metavar="FILE", help="append what happens, one JSON object a line")
    flag("--mute", action="store_true", help="no sound")
    # These abbreviations were unambiguous in version 1, so scripts may use them.
    flag("--m", dest="mute", action="store_true", help=argparse.SUPPRESS)
    flag("--t", dest="turn_seconds", type=_whole(1, MAX_GLASS_SECONDS), help=argparse.SUPPRESS)


def parser() -> argparse.ArgumentParser:
    common = [_common_flags()]
    game = _Parser(
        PROGRAM, description="The forbidden-words party game for the living-room TV.", parents=common
    )
    _add_game_flags(game)
    commands = game.add_subparsers(dest="command", metavar="COMMAND")

    deck = commands.add_parser("deck", help="show, check, add or start a deck", parents=common)
    verbs = deck.add_subparsers(dest="verb", required=True, metavar="show|check|add|new")
    show_deck = verbs.add_parser("show", help="the entries as read", parents=common)
    show_deck.add_argument("target", metavar="NAME|FILE")
    for verb, target, meaning in (
        ("check", "NAME|FILE", "a quality report; exit 1 if it finds a fault"),
        ("add", "FILE", "copy a deck into the game's list"),
        ("new", "FILE", "write a template to fill in"),
    ):
        verbs.add_parser(verb, help=meaning, parents=common).add_argument("target", metavar=target)

    level = commands.add_parser("level", help="show, add or start a board", parents=common)
    verbs = level.add_subparsers(dest="verb", required=True, metavar="show|add|new")
    show_level = verbs.add_parser("show", help="the track", parents=common)
    show_level.add_argument("target", metavar="NAME|FILE")
    show_level.add_argument("--png", type=Path, metavar="FILE", help="a picture with the cells numbered")
    for verb, target, meaning in (
        ("add", "FILE", "copy a board, and what it needs, into the game's list"),
        ("new", "DIR", "write a starter that opens in Tiled"),
    ):
        verbs.add_parser(verb, help=meaning, parents=common).add_argument("target", metavar=target)

    benchmark = commands.add_parser("benchmark", help="measure the game's speed", parents=common)
    for command in (show_deck, show_level, benchmark):
        command.add_argument("--json", action="store_true", help="print JSON alone")
    return game
