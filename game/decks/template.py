"""A deck to fill in: headings and three examples, in the format that the file's name asks for."""

from __future__ import annotations

import csv
import io
import json
import zipfile
from collections.abc import Callable
from html import escape
from pathlib import Path

from game.decks.cleaning import clean
from game.text.messages import Message, Problem, msg

Table = list[list[str]]

_OPEN_XML = "http://schemas.openxmlformats.org"
_SPREADSHEET = "application/vnd.openxmlformats-officedocument.spreadsheetml"


def write_template(file: Path, tr: Callable[[Message], str]) -> None:
    """Never over an existing file."""
    writers = {".csv": _csv, "": _csv, ".tsv": _tsv, ".txt": _text, ".json": _json, ".xlsx": _xlsx}
    name = clean(str(file))
    writer = writers.get(file.suffix.lower())
    if writer is None:
        raise Problem(
            msg("Cannot write “{file}”: a template is a .csv, .xlsx, .tsv, .txt or .json file.", file=name)
        )
    content = writer(_table(tr))
    try:
        if not file.parent.exists():
            file.parent.mkdir(parents=True)
        with file.open("xb") as template:
            template.write(content)
    except FileExistsError:
        raise Problem(
            msg("“{file}” exists already, and is left as it is. Choose another name.", file=name)
        ) from None
    except OSError as error:
        raise Problem(msg("Cannot write “{file}” ({cause}).", file=name, cause=error.strerror)) from None


def _table(tr: Callable[[Message], str]) -> Table:
    rows = (
        msg("Word;Forbidden 1;Forbidden 2;Forbidden 3;Forbidden 4;Forbidden 5;Colour;Level;Theme"),
        msg("Pancake;Flip;Flour;Syrup;Lemon;Flat;;easy;Food"),
        msg("Lighthouse;Sea;Tower;Boat;Night;Rocks;;medium;Places"),
        msg("Déjà vu;Feeling;Before;Again;Memory;Strange;;hard;Expressions"),
    )
    return [tr(row).split(";") for row in rows]


def _csv(table: Table, separator: str = ";") -> bytes:
    # A French Excel wants semicolons, and needs the byte-order mark to read accents.
    # A "sep=" line would make it ignore that mark.
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(table)
    return text.getvalue().encode("utf-8-sig")


def _tsv(table: Table) -> bytes:
    return _csv(table, "\t")


def _text(table: Table) -> bytes:
    return "".join(f"{word} : {', '.join(rest[:5])}\n" for word, *rest in table[1:]).encode()


def _json(table: Table) -> bytes:
    entries = [
        {"word": word, "forbidden": forbidden, "level": level, "theme": theme}
        for word, *forbidden, _, level, theme in table[1:]
    ]
    return json.dumps({"entries": entries}, ensure_ascii=False, indent=2).encode() + b"\n"


def _xlsx(table: Table) -> bytes:
    """The five parts that a workbook cannot do without."""
    rows = "".join(
        f'<row r="{number}">'
        + "".join(
            f'<c r="{column}{number}" t="inlineStr"><is><t>{escape(text)}</t></is></c>'
            for column, text in zip("ABCDEFGHI", row, strict=True)
        )
        + "</row>"
        for number, row in enumerate(table, 1)
    )
    main = f'xmlns="{_OPEN_XML}/spreadsheetml/2006/main"'
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_OPEN_XML}/package/2006/content-types">'
        '<Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Override PartName="/xl/workbook.xml" ContentType="{_SPREADSHEET}.sheet.main+xml"/>'
        f'<Override PartName="/xl/worksheets/sheet1.xml" '
        f'ContentType="{_SPREADSHEET}.worksheet+xml"/></Types>',
        "_rels/.rels": _relationship("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook {main} xmlns:r="{_OPEN_XML}/officeDocument/2006/relationships">'
        '<sheets><sheet name="Mots interdits" sheetId="1" r:id="rId1"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _relationship("worksheet", "worksheets/sheet1.xml"),
        "xl/worksheets/sheet1.xml": f"<worksheet {main}>"
        '<cols><col min="1" max="9" width="18" customWidth="1"/>'
        f"</cols><sheetData>{rows}</sheetData></worksheet>",
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n' + xml)
    return packed.getvalue()


def _relationship(kind: str, target: str) -> str:
    return (
        f'<Relationships xmlns="{_OPEN_XML}/package/2006/relationships"><Relationship Id="rId1" '
        f'Type="{_OPEN_XML}/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>'
    )
