"""A workbook with a sheet for each section. Numbers and dates are such, and text is never a formula."""

import datetime
import io
import re
from decimal import Decimal
from typing import Any

from django.utils.formats import date_format

from tournaments.reports.models import Report
from tournaments.reports.queries.documents import Document, Section

_HEADING_ROW = 3
_SHEET_NAME_LENGTH = 31
# Excel's built-in format that follows the settings of the reader's computer.
_SHORT_DATE = 14


def write_xlsx(document: Document, report: Report) -> bytes:
    import xlsxwriter

    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        book.set_properties({"title": document.title})
        for number, section in enumerate(document.sections + document.details(), 1):
            _write_section(
                book, book.add_worksheet(_sheet_name(book, section.title, number)), document, section
            )
    return out.getvalue()


def _sheet_name(book: Any, title: str, number: int) -> str:
    """Excel allows no []:*?/\\ or outer apostrophe, and no name twice in any letter case."""
    name = re.sub(r"[\[\]:*?/\\']", " ", title)[:_SHEET_NAME_LENGTH].strip()
    taken = {sheet.get_name().lower() for sheet in book.worksheets()} | {"", "history"}
    return f"{name[: _SHEET_NAME_LENGTH - 6]} ({number})" if name.lower() in taken else name


def _write_section(book: Any, sheet: Any, document: Document, section: Section) -> None:
    bold = book.add_format({"bold": True})
    with_decimals = book.add_format({"num_format": "0.00"})
    as_date = book.add_format({"num_format": _SHORT_DATE, "align": "left"})
    for index, column in enumerate(section.columns):
        style = book.add_format({"bold": True, "bottom": 1, "align": "right" if column.numeric else "left"})
        sheet.write_string(_HEADING_ROW, index, column.heading, style)
        longest = max(
            len(str(value)) for value in [column.heading, *(row[index] or "" for row in section.rows)]
        )
        sheet.set_column(index, index, min(longest + 3, 60))
    for number, row in enumerate(section.rows, _HEADING_ROW + 1):
        for index, value in enumerate(row):
            style = bold if section.columns[index].strong else None
            if isinstance(value, Decimal) and "." in str(value):
                sheet.write_number(number, index, value, with_decimals)
            elif isinstance(value, int | Decimal):
                sheet.write_number(number, index, value, style)
            elif isinstance(value, datetime.date):
                sheet.write_datetime(number, index, value, as_date)
            elif value:
                sheet.write_string(number, index, value, style)
    for number, note in enumerate(section.notes, _HEADING_ROW + len(section.rows) + 2):
        sheet.write_string(number, 0, note)
    sheet.write_string(0, 0, document.title, book.add_format({"bold": True, "font_size": 14}))
    sheet.write_string(1, 0, " · ".join([document.club, date_format(document.date), document.status]))
    sheet.freeze_panes(_HEADING_ROW + 1, 0)
    sheet.repeat_rows(_HEADING_ROW)
    sheet.fit_to_pages(1, 0)
