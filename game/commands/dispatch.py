"""From the arguments to the game or a subcommand, each imported late so that --help is instant."""

from __future__ import annotations

import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from game.app.message_box import show_if_unread
from game.app.options import Opening, Options
from game.commands import flags
from game.commands.match_flags import choices_from
from game.storage.folder import default_data_dir, saved_language
from game.text.messages import Problem, msg
from game.text.translator import Translator, system_language

BAD_INPUT = 2


def dispatch(arguments: Sequence[str] | None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    tr, asked = Translator(_language(flags.language_flags(arguments))), Namespace(command=None)
    try:
        flags.parser(tr).parse_args(arguments, asked)
        code = _run(asked, options_from(asked), tr)
        if sys.stdout:
            sys.stdout.flush()
    except Problem as problem:
        print(f"{flags.PROGRAM}: {tr(problem.message)}", file=sys.stderr)
        show_if_unread(tr(problem.message))
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130 if asked.command else 0
    except BrokenPipeError:  # As in `deck show fr | head`. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as bug:  # Once the game has started, its loop shows these itself.
        show_if_unread(tr(msg("The game could not start ({cause}).", cause=repr(bug))))
        raise
    return code


def _data_dir(asked: Namespace) -> Path:
    return getattr(asked, "data_dir", None) or default_data_dir()


def _language(asked: Namespace) -> str:
    return getattr(asked, "lang", None) or saved_language(_data_dir(asked)) or system_language()


def options_from(asked: Namespace) -> Options:
    """Raises Problem."""
    return Options(
        data_dir=_data_dir(asked),
        language=_language(asked),
        opening=asked.opening or Opening.TITLE,
        window=asked.windowed,
        choices=choices_from(asked),
        listen=asked.listen,
        seed=asked.seed,
        events=asked.events,
        mute=asked.mute,
    )


def _run(asked: Namespace, options: Options, tr: Translator) -> int:
    if not asked.command:
        return _play(options, tr)
    gc.enable()
    match asked.command:
        case "deck":
            return _deck(asked, options.data_dir, tr)
        case "level":
            return _level(asked, options.data_dir, tr)
    from game.benchmark.report import benchmark

    return benchmark(as_json=asked.json)


def _play(options: Options, tr: Translator) -> int:
    from game.drawing import backdrop

    backdrop.start_loading()
    from game.app.loop import play

    gc.freeze()
    gc.enable()
    return play(options, tr)


def _deck(asked: Namespace, data_dir: Path, tr: Translator) -> int:
    from game.commands import deck
    from game.decks.library import DeckLibrary

    library = DeckLibrary(data_dir)
    match asked.verb:
        case "list":
            return deck.list_decks(library, asked.json, tr)
        case "print":
            return deck.print_cards(library, asked.target, asked.pdf, tr)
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
