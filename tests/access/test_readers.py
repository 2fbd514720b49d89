"""Damaged files, through the routes that take them. Each reader's own properties are beside its tests."""

import io
import json
import zipfile

import pytest
import xlsxwriter
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, encode_multipart
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.access.effort import EFFORT
from tests.engines.skat.lists import iss

ROWS = [["Name", "Verein", "Geb.-Datum", "Total"], ["Anna", "Kiel", "24.03.1957", 5], ["Bert", "", "", 4]]
LIST = "\n".join(";".join(map(str, row)) for row in ROWS).encode()
FILLINGS = [b"\0", b"\\u0000", b"\\ud800", b"9" * 30, b'"', b"\xff\xfe", b"\n", b"-"]
damage = given(
    place=st.integers(0, 9999),
    length=st.integers(0, 3),
    filling=st.sampled_from(FILLINGS) | st.binary(max_size=3),
)


def few(examples):
    # Each request is rolled back, so the examples can share their world.
    return settings(
        max_examples=examples * EFFORT, suppress_health_check=[HealthCheck.function_scoped_fixture]
    )


def damaged(data, place, length, filling):
    place = place * 7919 % len(data)
    return data[:place] + filling + data[place + length :]


def assert_read_or_refused(world, url, data, **fields):
    body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("file", data), **fields})
    answer = world.ask(world.organiser, "POST", url, body, f"multipart/form-data; boundary={BOUNDARY}")
    assert answer.status in (200, 201, 400, 409), answer.error
    if url.startswith("/api/") and answer.status >= 400:
        assert json.loads(answer.text)["error"]["message"]


@few(20)
@damage
def test_a_file_of_iss_records(world, place, length, filling):
    assert_read_or_refused(world, "/iss/", damaged(iss().encode(), place, length, filling))


@pytest.mark.parametrize("route", ["import-players", "import-results"])
@few(15)
@damage
def test_a_list_is_stored_or_refused(world, route, place, length, filling):
    assert_read_or_refused(world, f"/api/v1/files/{route}/", damaged(LIST, place, length, filling))


@few(4)
@damage
def test_a_workbook(world, place, length, filling):
    whole, packed = io.BytesIO(), io.BytesIO()
    with xlsxwriter.Workbook(whole, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(ROWS):
            sheet.write_row(number, 0, row)
    with zipfile.ZipFile(whole) as parts, zipfile.ZipFile(packed, "w") as repacked:
        for name in parts.namelist():
            part = parts.read(name)
            repacked.writestr(name, damaged(part, place, length, filling) if "sheet1" in name else part)
    assert_read_or_refused(world, "/api/v1/files/import-players/", packed.getvalue())


@few(10)
@damage
def test_an_export(world, place, length, filling):
    export = world.ask(world.organiser, "GET", "/api/v1/tournaments/cup/export/").content
    assert_read_or_refused(
        world, "/api/v1/files/import/", damaged(export, place, length, filling), slug="copy"
    )
