"""The command. It imports the rest late, so that --help and the checkers are instant."""

from __future__ import annotations

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from game.app.options import Opening, Options
from game.commands import flags
from game.rules.house_rules import HouseRule
from game.rules.secrecy import CardView
from game.storage.folder import default_data_dir, saved_language
from game.table.choices import FlagChoices
from game.text.messages import Problem
from game.text.translator import Translator, system_language

BAD_INPUT = 2


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    asked = flags.parser().parse_args(arguments)
    options = options_from(asked)
    tr = Translator(options.language)
    try:
        code = _run(asked, options, tr)
        if sys.stdout:
            sys.stdout.flush()
    except Problem as problem:
        print(f"{flags.PROGRAM}: {tr(problem.message)}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130 if asked.command else 0
    except BrokenPipeError:  # As in `deck show fr | head`. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return code


def _name_or_file(text: str) -> str:
    """A file's path is made absolute, since the match may be continued from another folder."""
    is_a_file = bool(Path(text).suffix) and os.path.isfile(text)  # noqa: PTH113 (Path.is_file can raise)
    return str(Path(text).absolute()) if is_a_file else text


def options_from(asked: Namespace) -> Options:
    data_dir = getattr(asked, "data_dir", None) or default_data_dir()
    choices = FlagChoices()
    if asked.deck is not None:
        choices["decks"] = (_name_or_file(asked.deck),)
    if asked.level is not None:
        choices["board"] = _name_or_file(asked.level)
    if asked.turn_seconds:
        choices["glass_seconds"] = asked.turn_seconds
    if asked.rule:
        choices["house_rules"] = frozenset(map(HouseRule, asked.rule))
    if asked.card_view:
        choices["card_views"] = frozenset(map(CardView, asked.card_view))
    return Options(
        data_dir=data_dir,
        language=getattr(asked, "lang", None) or saved_language(data_dir) or system_language(),
        opening=asked.opening or Opening.TITLE,
        window=asked.windowed,
        choices=choices,
        listen=asked.listen,
        seed=asked.seed,
        events=asked.events,
        mute=asked.mute,
    )


def _run(asked: Namespace, options: Options, tr: Translator) -> int:
    match asked.command:
        case "deck":
            return _deck(asked, options.data_dir, tr)
        case "level":
            return _level(asked, options.data_dir, tr)
        case "benchmark":
            from game.benchmark.report import benchmark

            return benchmark(as_json=asked.json)
    from game.app.loop import play

    return play(options, tr)


def _deck(asked: Namespace, data_dir: Path, tr: Translator) -> int:
    from game.commands import deck
    from game.decks.library import DeckLibrary

    library = DeckLibrary(data_dir)
    match asked.verb:
        case "show":
            return deck.show(library, asked.target, asked.json, tr)
        case "check":
            return deck.check(library, asked.target, tr)
        case "add":
            return deck.add(library, asked.target, tr)
    return deck.new(asked.target, tr)


def _level(asked: Namespace, data_dir: Path, tr: Translator) -> int:
    from game.boards.library import BoardLibrary
    from game.commands import level

    library = BoardLibrary(data_dir)
    match asked.verb:
        case "show":
            return level.show(library, asked.target, asked.json, asked.png, tr)
        case "add":
            return level.add(library, Path(asked.target), tr)
    return level.new(Path(asked.target), tr)
