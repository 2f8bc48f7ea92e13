"""A deck to fill in: headings and three examples, in the format that the file's name asks for."""

from __future__ import annotations

import csv
import io
import json
from collections.abc import Callable
from pathlib import Path

from game.decks.cleaning import clean
from game.text.messages import Message, Problem, msg

Rows = list[list[str]]


def write_template(file: Path, tr: Callable[[Message], str]) -> None:
    """Write the template, refusing to replace an existing file."""
    writers = {".csv": _csv, "": _csv, ".tsv": _tsv, ".txt": _text, ".json": _json, ".xlsx": _xlsx}
    name = clean(str(file))
    writer = writers.get(file.suffix.lower())
    if writer is None:
        raise Problem(
            msg("Cannot write “{file}”: a template is a .csv, .xlsx, .tsv, .txt or .json file.", file=name)
        )
    write_new_file(file, writer(_table(tr)))


def write_new_file(file: Path, content: bytes) -> None:
    name = clean(str(file))
    try:
        if not file.parent.exists():
            file.parent.mkdir(parents=True)
        with file.open("xb") as opened:
            opened.write(content)
    except FileExistsError:
        raise Problem(
            msg("“{file}” exists already, and is left as it is. Choose another name.", file=name)
        ) from None
    except OSError as error:
        raise Problem(msg("Cannot write “{file}” ({cause}).", file=name, cause=error.strerror)) from None


def _table(tr: Callable[[Message], str]) -> Rows:
    rows = (
        msg("Word;Forbidden 1;Forbidden 2;Forbidden 3;Forbidden 4;Forbidden 5;Colour;Level;Theme"),
        msg("Pancake;Flip;Flour;Syrup;Lemon;Flat;;easy;Food"),
        msg("Lighthouse;Sea;Tower;Boat;Night;Rocks;;medium;Places"),
        msg("Déjà vu;Feeling;Before;Again;Memory;Strange;;hard;Expressions"),
    )
    return [tr(row).split(";") for row in rows]


def _csv(table: Rows, separator: str = ";") -> bytes:
    # A French Excel wants semicolons, and needs the byte-order mark to read accents.
    # A "sep=" line would make it ignore that mark.
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(table)
    return text.getvalue().encode("utf-8-sig")


def _tsv(table: Rows) -> bytes:
    return _csv(table, "\t")


def _text(table: Rows) -> bytes:
    return "".join(f"{word} : {', '.join(rest[:5])}\n" for word, *rest in table[1:]).encode()


def _json(table: Rows) -> bytes:
    entries = [
        {"word": word, "forbidden": forbidden, "level": level, "theme": theme}
        for word, *forbidden, _, level, theme in table[1:]
    ]
    return json.dumps({"entries": entries}, ensure_ascii=False, indent=2).encode() + b"\n"


def _xlsx(table: Rows) -> bytes:
    import xlsxwriter

    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Mots interdits")
        sheet.set_column("A:I", 18)
        for number, row in enumerate(table):
            sheet.write_row(number, 0, row)
    return packed.getvalue()
