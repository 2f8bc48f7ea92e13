import datetime
import struct

from openpyxl.styles import Font

from tests.support.decks import CARDS, HEADER, ROWS, cards, ods, ods_cell, said, unzipped, xlsx, zipped


def test_xlsx_and_ods_whatever_their_name(read):
    assert cards(read(xlsx(Cartes=[["Samedi"], [], HEADER, *ROWS]), "deck.xlsx")) == CARDS
    assert cards(read(ods([HEADER, *ROWS]), "deck.ods")) == CARDS
    assert cards(read(xlsx(Cartes=ROWS), "renamed.csv")) == CARDS


def test_numbers_and_dates_read_as_typed(read):
    row = [1515, 3.14, datetime.date(1989, 7, 14), datetime.time(8, 5), True, 1e6]
    assert cards(read(xlsx(Cartes=[HEADER, row]))) == [
        ("1515", ("3.14", "14/07/1989", "8:05", "TRUE", "1000000"))
    ]


def test_a_french_spreadsheet_has_french_truth_values(read):
    assert cards(read(xlsx(Feuil1=[["Mensonge", True, False]]))) == [("Mensonge", ("VRAI", "FAUX"))]


def test_every_sheet_of_cards_is_read_and_no_other(read):
    def hide(workbook):
        workbook["Brouillon"].sheet_state = "hidden"

    data = xlsx(
        hide,
        Lisezmoi=[["Auteur", "Léa"], ["Version", 2]],
        Loisirs=[HEADER, *ROWS[:2]],
        Difficile=[[], *ROWS[2:], ["Seul"]],
        Brouillon=[HEADER, ["Caché", "Non"]],
        Vide=[],
    )
    deck = read(data)
    assert cards(deck) == CARDS
    assert [(entry.theme, entry.level) for entry in deck.entries[1:3]] == [("Loisirs", None), (None, "hard")]
    assert said(deck.warnings) == ["sheet “Difficile”, row 4 is skipped: “Seul” has no forbidden word"]


def test_a_text_pasted_into_one_column(read):
    assert cards(read(xlsx(A=[[",".join(row)] for row in [HEADER, *ROWS]]))) == CARDS
    assert cards(read(xlsx(A=[[cell] for row in ROWS for cell in [*row, None]]))) == CARDS


def test_a_far_format_is_harmless_and_a_far_value_is_refused(read, refusal):
    def embolden(workbook):
        workbook["A"]["XFD9000"].font = Font(bold=True)

    def scribble(workbook):
        workbook["A"]["XFD9000"] = "x"

    assert cards(read(xlsx(embolden, A=ROWS))) == CARDS
    assert "row 9000 and column 16384" in refusal(xlsx(scribble, A=ROWS))


def test_ods_repeats_are_measured_before_they_are_unrolled(refusal):
    def repeated(text, rows, columns):
        cell = ods_cell(text, f' table:number-columns-repeated="{columns}"')
        return ods(ROWS, f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>')

    assert "too far" in refusal(repeated("x", 40_000, 100))
    assert "20 MB" in refusal(repeated("x" * 30_000, 100, 10))


def test_a_long_string_shared_by_many_cells_counts_each_time(refusal):
    parts = unzipped(xlsx(A=ROWS))
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{'x' * 1_000_000}</t></si></sst>"
    rows = "".join(f'<row r="{n}"><c r="A{n}" t="s"><v>0</v></c></row>' for n in range(1, 200))
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    assert "20 MB" in refusal(zipped(parts))


def test_the_unpacked_size_is_what_counts_even_if_the_archive_lies(refusal):
    size = 21 * 1024 * 1024
    data = zipped({**unzipped(xlsx(A=ROWS)), "xl/padding.xml": b" " * size})
    assert "20 MB" in refusal(data)
    assert "damaged" in refusal(data.replace(struct.pack("<I", size), struct.pack("<I", 1000)))


def test_other_archives_are_refused(refusal):
    assert "cut off" in refusal(xlsx(A=ROWS)[:-200], "deck.xlsx")
    assert "not a kind of file" in refusal(zipped({"word/document.xml": "<w/>"}), "deck.docx")
    assert "Save it as xlsx" in refusal(b"\xd0\xcf\x11\xe0" + bytes(600), "deck.xls")
    assert "no cards" in refusal(xlsx(A=[]), "deck.xlsx")
