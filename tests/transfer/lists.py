"""Small lists, and sending them in."""

import io
import struct
import zipfile

import xlsxwriter
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tournaments.transfer.queries.reading.layout import Hints
from tournaments.transfer.queries.reading.people import PlayerList
from tournaments.transfer.queries.reading.results import ResultList


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def players(content, **hints):
    return PlayerList(as_bytes(content), Hints(**hints))


def results(content, **hints):
    return ResultList(as_bytes(content), Hints(**hints))


def rows(listing):
    assert [str(fault) for fault in listing.faults] == []
    optional = {("pass_number", None), ("date", None)}
    return [tuple(cell[1] for cell in row.items() if cell not in optional) for row in listing.as_json()]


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


def xls(table):
    """Excel 97, of one sheet. A cell is text, a number, or one byte that is the code of an error."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def cell(row, column, value):
        place = struct.pack("<HHH", row, column, 0)
        if isinstance(value, str):
            return record(0x204, place + struct.pack("<HB", len(value), 1) + value.encode("utf-16-le"))
        if isinstance(value, bytes):
            # A formula, whose last result was that error.
            result = b"\x02\x00" + value + b"\x00\x00\x00\xff\xff"
            return record(0x006, place + result + bytes(6) + b"\x02\x00\x1c" + value)
        return record(0x203, place + struct.pack("<d", value))

    def part(kind, body):
        return record(0x809, struct.pack("<HH12x", 0x600, kind)) + body + record(0x00A)

    def head(sheet_at):
        return part(0x05, record(0x085, struct.pack("<IHBB", sheet_at, 0, 1, 0) + b"A"))

    cells = b"".join(cell(r, c, value) for r, row in enumerate(table) for c, value in enumerate(row))
    return _compound_file("Workbook", (head(len(head(0))) + part(0x10, cells)).ljust(4096, b"\0"))


def _compound_file(name, stream):
    """The header, a sector each for the allocation table and the directory, and the stream's eight."""
    free, end = -1, -2

    def entry(name, kind, child, start, size):
        spelled = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBB3i36xiQ", spelled, len(spelled), kind, 1, free, free, child, start, size)

    assert len(stream) == 8 * 512
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H6x9i109i", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0, 0, *[free] * 108
    )
    allocation = struct.pack("<128i", -3, end, *range(3, 10), end, *[free] * 118)
    directory = entry("Root Entry", 5, 1, end, 0) + entry(name, 2, free, 2, len(stream))
    return header + allocation + directory.ljust(512, b"\0") + stream
