"""CSV, HTML and JSON."""

import csv
import io
import json
from decimal import Decimal

from django.core.serializers.json import DjangoJSONEncoder
from django.template.loader import render_to_string
from django.utils.formats import get_format, number_format
from django.utils.translation import gettext as _

from tournaments.reports.documents import Document, Value
from tournaments.reports.models import Report

_FORMULA_STARTS = ("=", "+", "-", "@")


def _inert(value: Value) -> Value:
    """A spreadsheet would run a name such as =1+1."""
    if isinstance(value, Decimal):
        return number_format(value)
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


def write_csv(document: Document, report: Report) -> bytes:
    """One plain table, with the title and date as its last columns.

    Excel needs the byte order mark to see UTF-8, and semicolons wherever the comma is the decimal sign.
    """
    section = document.sections[0]
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if get_format("DECIMAL_SEPARATOR") == "," else ",")
    writer.writerow([*(column.heading for column in section.columns), _("Event"), _("Date")])
    writer.writerows(map(_inert, [*row, document.title, document.iso_date]) for row in section.rows)
    return out.getvalue().encode("utf-8-sig")


def write_html(document: Document, report: Report) -> bytes:
    """One file that needs no other."""
    sections = [
        (section, [list(zip(section.columns, row, strict=True)) for row in section.rows])
        for section in document.sections
    ]
    return render_to_string("reports/document.html", {"document": document, "sections": sections}).encode()


def write_json(document: Document, report: Report) -> bytes:
    return (json.dumps(document.as_json(), ensure_ascii=False, cls=DjangoJSONEncoder) + "\n").encode()
