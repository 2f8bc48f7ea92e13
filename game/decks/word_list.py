"""Writes cards as a spreadsheet, in which a word is always text and never a formula."""

from __future__ import annotations

import io
from collections.abc import Callable, Sequence
from pathlib import Path

from game.resources.atomic_write import write_atomically
from game.rules.entry import Entry
from game.text.messages import Message, Problem, msg


def write_word_list(file: Path, entries: Sequence[Entry], tr: Callable[[Message], str]) -> None:
    import xlsxwriter

    # Among full cards the readers skip a bare word, so one bare word makes it a list of words alone.
    sizes = [len(entry.forbidden) for entry in entries]
    most = max(sizes) if all(sizes) else 0
    headings = [tr(msg("Word")), *(tr(msg("Forbidden {number}", number=n + 1)) for n in range(most))]
    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Mots interdits")
        sheet.set_column(0, most, 18)
        for row, cells in enumerate(
            [headings, *((entry.word, *entry.forbidden[:most]) for entry in entries)]
        ):
            for column, text in enumerate(cells):
                sheet.write_string(row, column, text)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, packed.getvalue())
    except OSError as error:
        raise Problem(msg("Cannot write “{file}” ({cause}).", file=file.name, cause=error.strerror)) from None
