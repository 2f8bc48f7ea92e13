"""xlsx and ods: reads the cards of every visible sheet."""

from __future__ import annotations

import datetime
from collections.abc import Iterator

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from game.decks.cell_grid import Row, filled_rows
from game.decks.cleaning import clean
from game.decks.deck import Draft, Location
from game.decks.formats.plain_text import grid_drafts
from game.decks.formats.spreadsheet_limits import check_size, damaged
from game.decks.headings import group_labels
from game.decks.judging import look_like_cards, without_side_lists
from game.decks.limits import MAX_ENTRIES, MAX_ROWS, at_most, too_many_entries
from game.text.messages import Problem


def spreadsheet_drafts(data: bytes) -> list[Draft]:
    sheets = _sheets(data)
    if sum(len(rows) for rows in sheets.values()) > MAX_ROWS + len(sheets):
        raise too_many_entries()
    found: dict[str, list[Draft]] = {}
    problems: dict[str, Problem] = {}
    for name, rows in sheets.items():
        try:
            found[name] = grid_drafts(rows)
        except Problem as problem:
            problems[name] = problem
    if problems and not any(map(look_like_cards, found.values())):
        raise next(iter(problems.values()))
    drafts = at_most(
        MAX_ENTRIES, _from_sheets(without_side_lists({name: found[name] for name in found if found[name]}))
    )
    return drafts + [
        Draft(Location(sheets[name][0].number, sheet=name), "", (), fault=problem.message)
        for name, problem in problems.items()
        if sheets[name][-1].filled > 2
    ]


def _from_sheets(sheets: dict[str, list[Draft]]) -> Iterator[Draft]:
    for name, drafts in sheets.items():
        if len(sheets) == 1:
            yield from drafts
        else:
            labels = group_labels(name)
            yield from (
                draft._replace(location=draft.location._replace(sheet=name)).labelled(labels)
                for draft in drafts
            )


def _sheets(data: bytes) -> dict[str, list[Row]]:
    packed = check_size(data)
    try:
        workbook = CalamineWorkbook.from_filelike(packed)
        grids = {
            sheet.name: workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic in calamine is not an Exception, and its class cannot be imported.
        raise damaged() from None
    return {
        clean(name): filled_rows(
            (number, [cell if isinstance(cell, str) else _as_typed(cell, name) for cell in cells])
            for number, cells in enumerate(grid, 1)
        )
        for name, grid in grids.items()
    }


def _as_typed(value: object, sheet: str) -> str:
    """A cell that the spreadsheet took for a number, a date or a truth value."""
    match value:
        case bool() if sheet.startswith("Feuil"):  # The name that a French spreadsheet gives.
            return "VRAI" if value else "FAUX"
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime.date():
            return f"{value.day:02}/{value.month:02}/{value.year}"
        case datetime.time():
            return f"{value.hour}:{value.minute:02}"
        case _:
            return str(value)
