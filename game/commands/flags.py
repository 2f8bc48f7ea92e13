"""The command line's grammar."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game import __version__
from game.app.options import Opening
from game.commands.parser import Parser
from game.rules.dealing import Mix
from game.rules.entry import MAX_FORBIDDEN
from game.rules.house_rules import HouseRule
from game.rules.match import MAX_ROUNDS
from game.rules.modes.mode import ModeName
from game.rules.modes.together import MAX_PACE
from game.rules.secrecy import CardView
from game.table.choices import DEFAULT_WINDOW, MAX_GLASS_SECONDS
from game.text.messages import Message, Problem, msg
from game.text.translator import LANGUAGES, Translator

PROGRAM = "mots-interdits"
_SMALLEST_WINDOW, _LARGEST_WINDOW = 64, 8192
_FILE, _DIR, _NAME_OR_FILE = msg("FILE"), msg("DIR"), msg("NAME|FILE")
#: What each does, and for each of its verbs, what that takes and does.
_SUBCOMMANDS: dict[str, tuple[Message, dict[str, tuple[Message | None, Message]]]] = {
    "deck": (
        msg("list, show, check, add, start or print decks"),
        {
            "list": (None, msg("the names of all the decks")),
            "show": (_NAME_OR_FILE, msg("the entries as read")),
            "check": (_NAME_OR_FILE, msg("a quality report; exit 1 if it finds a problem")),
            "add": (_FILE, msg("copy a deck into the game's list")),
            "new": (_FILE, msg("write a template to fill in")),
            "print": (_NAME_OR_FILE, msg("write a PDF of cards to cut out")),
        },
    ),
    "level": (
        msg("show, add or start a board"),
        {
            "show": (_NAME_OR_FILE, msg("the track")),
            "add": (_FILE, msg("copy a board, and what it needs, into the game's list")),
            "new": (_DIR, msg("write a starter board that opens in Tiled")),
        },
    ),
}


def _window_size(tr: Translator, text: str) -> tuple[int, int]:
    size, low, high = (
        re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text.strip()),
        _SMALLEST_WINDOW,
        _LARGEST_WINDOW,
    )
    if not size or not all(low <= int(side) <= high for side in size.groups()):
        why = msg(
            "{value} is not a size like 1280x720, with sides from {low} to {high}.",
            value=repr(text),
            low=low,
            high=high,
        )
        raise argparse.ArgumentTypeError(tr(why))
    return int(size[1]), int(size[2])


def _whole(tr: Translator, low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"\d{1,4}", text.strip()) or not low <= int(text) <= high:
            why = msg(
                "{value} is not a whole number from {low} to {high}.", value=repr(text), low=low, high=high
            )
            raise argparse.ArgumentTypeError(tr(why))
        return int(text)

    return parse


def _address(tr: Translator, text: str) -> tuple[str, int]:
    address = re.fullmatch(r"(.*):(\d{1,5})", text.strip())
    if not address or int(address[2]) >= 2**16:
        why = msg("{value} is not HOST:PORT, with a port from 0 to 65535.", value=repr(text))
        raise argparse.ArgumentTypeError(tr(why))
    return address[1], int(address[2])


def language_flags(arguments: Sequence[str] | None) -> argparse.Namespace:
    """--lang and --data-dir alone, which say what language to read the other flags in. It never fails."""
    flags, found = Parser(add_help=False, argument_default=argparse.SUPPRESS), argparse.Namespace()
    flags.add_argument("--lang", nargs="?", const=None, type=lambda code: code if code in LANGUAGES else None)
    flags.add_argument("--data-dir", nargs="?", const=None, type=Path)
    with suppress(Problem):
        flags.parse_known_args(arguments, found)
    return found


def _add_common_flags(command: argparse.ArgumentParser, tr: Translator) -> None:
    """They may stand before a subcommand or after it, so neither place may set a default."""
    command._positionals.title = "arguments"  # Like "usage" and "options", a word of both languages.
    flag = partial(command.add_argument, default=argparse.SUPPRESS)
    flag("-h", "--help", action="help", help=tr(msg("show this help")))
    flag("--lang", choices=LANGUAGES, help=tr(msg("default: the saved choice, else the system's")))
    flag("--data-dir", type=Path, metavar=tr(_DIR), help=tr(msg("everything that the game stores")))


def _add_game_flags(game: argparse.ArgumentParser, tr: Translator) -> None:
    flag, glass = game.add_argument, _whole(tr, 1, MAX_GLASS_SECONDS)
    flag("--version", action="version", version=f"{PROGRAM} {__version__}", help=tr(msg("show the version")))
    openings = game.add_mutually_exclusive_group()
    for opening, meaning in (
        (Opening.QUICK, msg("skip the menus: a new match")),
        (Opening.RESUME, msg("go on with the saved match")),
        (Opening.DEMO, msg("start in the attract mode's match")),
    ):
        openings.add_argument(
            f"--{opening}", dest="opening", action="store_const", const=opening, help=tr(meaning)
        )
    flag(
        "--windowed",
        nargs="?",
        const=DEFAULT_WINDOW,
        type=partial(_window_size, tr),
        metavar=tr(msg("WxH")),
        help=tr(msg("a resizable window")),
    )
    flag(
        "--deck", metavar=tr(_NAME_OR_FILE), help=tr(msg("fr, en, another name from “deck list”, or a file"))
    )
    flag("--level", metavar=tr(_NAME_OR_FILE), help=tr(msg("classic, express, marathon, or a .tmx file")))
    flag(
        "--turn-seconds",
        type=glass,
        metavar="N",
        help=tr(msg("the timer, from 1 to {high}", high=MAX_GLASS_SECONDS)),
    )
    rules, views = [rule.value for rule in HouseRule], [view.value for view in CardView]
    flag(
        "--rule",
        action="append",
        choices=rules,
        metavar=tr(msg("NAME")),
        help=tr(msg("repeatable: {rules}", rules=", ".join(rules))),
    )
    flag("--card-view", action="append", choices=views, help=tr(msg("where the card shows; repeatable")))
    flag("--mode", choices=[mode.value for mode in ModeName], help=tr(msg("default: teams")))
    for name, kind, meaning in (
        ("--teams", int, msg("2 to 4 teams; in free-for-all, 3 to 6 players")),
        ("--ghost", _whole(tr, 1, MAX_PACE), msg("in together, the Phantom's spaces per turn")),
        ("--rounds", _whole(tr, 1, MAX_ROUNDS), msg("a limit of rounds")),
        ("--forbidden", _whole(tr, 0, MAX_FORBIDDEN), msg("at most N forbidden words a card")),
        ("--seed", int, msg("the same seed and stored data deal the same cards")),
    ):
        flag(name, type=kind, metavar="N", help=tr(meaning))
    flag(
        "--player",
        action="append",
        metavar=tr(msg("TEAM:NAME[:HELP]")),
        help=tr(msg("repeatable, as in 0:Zoé:child,large-print")),
    )
    flag(
        "--guest-cards",
        choices=[mix.value for mix in Mix],
        help=tr(msg("guests write cards on their phones first")),
    )
    flag(
        "--listen",
        type=partial(_address, tr),
        metavar=tr(msg("HOST:PORT")),
        help=tr(msg("where phones connect; port 0 takes a free one")),
    )
    flag(
        "--events", type=Path, metavar=tr(_FILE), help=tr(msg("append what happens, one JSON object a line"))
    )
    flag("--mute", action="store_true", help=tr(msg("no sound")))
    # These abbreviations were unambiguous in version 1, so scripts may use them.
    flag("--m", dest="mute", action="store_true", help=argparse.SUPPRESS)
    flag("--t", dest="turn_seconds", type=glass, help=argparse.SUPPRESS)


def _add_command(
    commands: argparse._SubParsersAction[Parser], tr: Translator, name: str, meaning: Message
) -> Parser:
    command = commands.add_parser(name, help=tr(meaning), add_help=False)
    _add_common_flags(command, tr)
    return command


def _add_json_flag(command: Parser, tr: Translator) -> None:
    command.add_argument("--json", action="store_true", help=tr(msg("print JSON alone")))


def parser(tr: Translator | None = None) -> Parser:
    """In English, unless it is given a language."""
    tr = tr or Translator("en")
    game = Parser(
        PROGRAM, description=tr(msg("The forbidden-words party game for the living-room TV.")), add_help=False
    )
    _add_common_flags(game, tr)
    _add_game_flags(game, tr)
    commands = game.add_subparsers(dest="command", metavar=tr(msg("COMMAND")))
    for name, (meaning, verbs) in _SUBCOMMANDS.items():
        command = _add_command(commands, tr, name, meaning)
        choices = command.add_subparsers(dest="verb", required=True, metavar="|".join(verbs))
        for verb, (target, action) in verbs.items():
            subcommand = _add_command(choices, tr, verb, action)
            if target:
                subcommand.add_argument("target", metavar=tr(target))
            if verb in ("list", "show"):
                _add_json_flag(subcommand, tr)
            if verb == "print":
                subcommand.add_argument("pdf", nargs="?", metavar="PDF")
            if (name, verb) == ("level", "show"):
                picture = tr(msg("a picture with the cells numbered"))
                subcommand.add_argument("--png", type=Path, metavar=tr(_FILE), help=picture)
    _add_json_flag(_add_command(commands, tr, "benchmark", msg("measure the game's speed")), tr)
    return game
