"""The apology after an exception, with the path of its log."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence
from pathlib import Path

from game.table.intents import Intent
from game.text.messages import msg
from game.ui.dialog import Answer, Dialog

#: It opens in the middle of whatever people were pressing.
GUARD_SECONDS = 2.0
#: In characters. A path has no spaces to break at.
_PATH_WIDTH = 56


class CrashScene(Dialog):
    ignores_hammering = True

    def __init__(self, log: Path | None, answers: Sequence[Answer]) -> None:
        body = msg("Something went wrong, and no error report could be saved.")
        if log:
            body = msg(
                "Something went wrong. The error report is here:\n{folder}\n{file}",
                folder="\n".join(textwrap.wrap(str(log.parent), _PATH_WIDTH)),
                file=log.name,
            )
        super().__init__("crash", msg("Sorry!"), body, answers)

    def handle(self, intent: Intent) -> None:
        if self.age >= GUARD_SECONDS:
            super().handle(intent)
