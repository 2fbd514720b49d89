"""Small lists, and sending them in."""

import io
import zipfile

import xlsxwriter
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tournaments.transfer.reading.layout import Hints
from tournaments.transfer.reading.people import PlayerList
from tournaments.transfer.reading.results import ResultList


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def players(content, **hints):
    return PlayerList(as_bytes(content), Hints(**hints))


def results(content, **hints):
    return ResultList(as_bytes(content), Hints(**hints))


def rows(listing):
    assert [str(fault) for fault in listing.faults] == []
    return [tuple(row.values()) for row in listing.as_json()]


def faults(listing):
    return [(fault.code, fault.field) for fault in listing.faults]


def xlsx(**sheets):
    """Each sheet is a list of rows, or cells by their address."""
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"default_date_format": "dd.mm.yyyy"}) as workbook:
        for name, content in sheets.items():
            sheet = workbook.add_worksheet(name)
            cells = (
                content if isinstance(content, dict) else {f"A{n}": row for n, row in enumerate(content, 1)}
            )
            for address, row in cells.items():
                sheet.write_row(address, row)
    return stream.getvalue()


def ods(table):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in table)
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:spreadsheet><table:table table:name="A">{body}</table:table></office:spreadsheet>',
        )
    return stream.getvalue()


def as_file(content, name="spring.csv"):
    return SimpleUploadedFile(name, as_bytes(content))


def send(person, route, content, status=200, **fields):
    response = Client().post(
        f"/api/v1/files/{route}/", {"file": as_file(content), **fields}, headers=person.headers
    )
    assert response.status_code == status, response.content
    return response.json()
