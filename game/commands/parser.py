"""argparse in the player's language. It has English alone, so its complaints are recognised and reworded."""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from typing import NoReturn

from game.text.messages import Message, Problem, msg

_COMPLAINTS: dict[str, Callable[..., Message]] = {
    r"argument (\S+): (.*)": lambda flag, why: msg("{flag}: {why}", flag=flag, why=reworded(why)),
    r"unrecognized arguments: (.*)": lambda words: msg("{words} is not understood. See --help.", words=words),
    r"the following arguments are required: (.*)": lambda words: msg("{words} is missing.", words=words),
    r"ambiguous option: (.*) could match (.*)": lambda flag, flags: msg(
        "{flag} could mean {flags}.", flag=flag, flags=flags
    ),
    r"invalid choice: (.*?)(?:, maybe .*)? \(choose from (.*)\)": lambda value, choices: msg(
        "{value} is not one of {choices}.", value=value, choices=choices.replace("'", "")
    ),
    r"invalid int value: (.*)": lambda value: msg("{value} is not a whole number.", value=value),
    r"expected one argument": lambda: msg("it needs a value."),
    r"ignored explicit argument .*": lambda: msg("it takes no value."),
    r"not allowed with argument (.*)": lambda flag: msg("it cannot be used with {flag}.", flag=flag),
}


def reworded(complaint: str) -> Message | str:
    for pattern, sentence in _COMPLAINTS.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            return sentence(*found.groups())
    return complaint


class Parser(argparse.ArgumentParser):
    """Raises Problem for a bad flag. Subcommands' parsers are of this class too."""

    def error(self, message: str) -> NoReturn:
        why = reworded(message)
        raise Problem(why if isinstance(why, Message) else msg("{why}. See --help.", why=why))
