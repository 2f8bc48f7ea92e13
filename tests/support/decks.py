"""Four cards, and ways to write them down."""

import io
import zipfile

import openpyxl

CARDS = [
    ("Château de sable", ("Plage", "Seau", "Pelle", "Marée", "Été")),
    ("1515", ("Marignan", "Bataille", "François Ier", "Date", "16e siècle")),
    ("Cœur", ("Battre", "Amour", "Sang", "Organe", "Saint-Valentin")),
    ("Presqu'île", ("Mer", "Terre", "Quiberon", "Bras", "Côte")),
]
ROWS = [[word, *forbidden] for word, forbidden in CARDS]
HEADER = ["Mot", *(f"Interdit {number}" for number in range(1, 6))]


def cards(deck):
    return [(entry.word, entry.forbidden) for entry in deck.entries]


def said(messages):
    return [str(message) for message in messages]


def table(rows, separator=";"):
    return "".join(separator.join(row) + "\n" for row in rows)


def each(pattern, between=", ", item="{}"):
    """Every card through a pattern with {n}, {word} and {list}."""
    return "".join(
        pattern.format(n=number, word=word, list=between.join(map(item.format, forbidden)))
        for number, (word, forbidden) in enumerate(CARDS, 1)
    )


def xlsx(edit=None, **sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(workbook)
    saved = io.BytesIO()
    workbook.save(saved)
    return saved.getvalue()


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return saved.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def ods_cell(text, attributes=""):
    return (
        f'<table:table-cell office:value-type="string"{attributes}><text:p>{text}</text:p></table:table-cell>'
    )


def ods(rows, more=""):
    """As LibreOffice writes it, padded out to the sheet's last row and column."""
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(
        f"<table:table-row>{''.join(map(ods_cell, row))}{padding}</table:table-row>" for row in rows
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        '<table:table table:name="Feuille1">'
        f'{body}{more}<table:table-row table:number-rows-repeated="1000000">{padding}</table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})
