"""CSV, HTML and JSON."""

import csv
import datetime
import io
import json
from decimal import Decimal

from django.core.serializers.json import DjangoJSONEncoder
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from scorekeeper.letterheads.queries import letterhead_of
from tournaments.reports.models import Report
from tournaments.reports.queries.documents import Document, Value, day_in_a_cell
from tournaments.reports.queries.kinds import usual_separator

_FORMULA_STARTS = ("=", "+", "-", "@")


def _csv_value(value: Value, separator: str) -> Value:
    """Semicolons are for a German Excel, and so get German numbers and dates."""
    if isinstance(value, datetime.date):
        return f"{value:%d.%m.%Y}" if separator == ";" else value.isoformat()
    if isinstance(value, Decimal):
        return str(value).replace(".", ",") if separator == ";" else value
    # A spreadsheet would run a name such as =1+1.
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


def write_csv(document: Document, report: Report) -> bytes:
    """One plain table, with the title and date as its last columns, and the byte order mark for Excel."""
    section, separator = document.sections[0], report.options.get("separator") or usual_separator()
    rows: list[list[Value]] = [[*(column.heading for column in section.columns), _("Event"), _("Date")]]
    rows += ([*row, document.title, document.date] for row in section.rows)
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(
        [_csv_value(value, separator) for value in row] for row in rows
    )
    return out.getvalue().encode("utf-8-sig")


def _html_value(value: Value) -> Value:
    return day_in_a_cell(value) if isinstance(value, datetime.date) else value


def write_html(document: Document, report: Report) -> bytes:
    """One file that needs no other."""
    sections = [
        (section, [list(zip(section.columns, map(_html_value, row), strict=True)) for row in section.rows])
        for section in document.sections + document.details()
    ]
    context = {"document": document, "sections": sections, "letterhead": letterhead_of(report.club_id)}
    return render_to_string("reports/document.html", context).encode()


def write_json(document: Document, report: Report) -> bytes:
    return (json.dumps(document.as_json(), ensure_ascii=False, cls=DjangoJSONEncoder) + "\n").encode()
