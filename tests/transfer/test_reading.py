import contextlib
import datetime
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.base.numbers import read_whole_cell
from scorekeeper.engines.errors import RuleError
from tests.transfer.lists import faults, ods, players, results, rows, xlsx
from tournaments.transfer.queries.reading import values
from tournaments.transfer.queries.reading.headings import Role

TABLE = [["Name", "Verein", "Geboren"], ["Dörte Weiß", "Kreuz, Nord", "17.02.1949"], ["Uwe Schäfer", "", ""]]
PEOPLE = [("Dörte Weiß", "Kreuz, Nord", "1949-02-17"), ("Uwe Schäfer", None, None)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("separator", "line_end"), [(";", "\r\n"), ("\t", "\n"), (",", "\r")])
def test_text_as_it_is_saved(encoding, separator, line_end):
    text = line_end.join(
        separator.join(f'"{cell}"' if "," in cell else cell for cell in row) for row in TABLE
    )
    assert rows(players(text.encode(encoding))) == PEOPLE


def test_workbooks():
    assert rows(players(ods(TABLE))) == PEOPLE
    cells = {
        "B1": ["Herbstturnier"],
        "B3": TABLE[0],
        "B4": [*TABLE[1][:2], datetime.date(1949, 2, 17)],
        "B6": TABLE[2],
    }
    listing = players(xlsx(Notes=[["Bring cake"]], Entries=cells))
    assert rows(listing) == PEOPLE
    assert list(listing.people) == [4, 6]
    assert "Entries" in str(listing.notes[0])


def test_japanese_with_readings_and_sex():
    text = "姓,名,セイ,メイ,性別,所属,生年月日\r\n小林,恵子,コバヤシ,ケイコ,女,かるたの会,昭和25年6月9日\r\n"
    listing = players(text.encode("cp932"))
    assert rows(listing) == [("小林 恵子", "かるたの会", "1950-06-09")]
    assert (listing.people[2].reading, listing.people[2].categories) == ("コバヤシ ケイコ", ("women",))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Liste;;\n;;\nNr.;Name;Vorname\n1;Ott ;Jan\n2;;\nNr.;Name;Vorname\n3;Lau;Ida",
            ["Jan Ott", "Ida Lau"],
        ),
        ("Ott, Jan\nLau, Ida\n", ["Ott, Jan", "Lau, Ida"]),
        ("1. Jan Ott\n2. Ida Lau", ["Jan Ott", "Ida Lau"]),
        ("1\tJan Ott\tKiel\n2\tIda Lau\tUlm", ["Jan Ott", "Ida Lau"]),
        ("sep=|\nSurname|Given name\nOtt|Jan", ["Jan Ott"]),
        ("name\n=Jan<b>", ["=Jan<b>"]),
    ],
)
def test_names(text, names):
    assert [row[0] for row in rows(players(text))] == names


@pytest.mark.parametrize(
    "text",
    [
        "1949-02-17",
        "17.2.49",
        "1949/2/17",
        "2/17/1949",
        "17/02/1949",
        "17. Februar 1949",
        "Feb 17, 1949",
        "17946",
        "S24.2.17",
        "19490217",
        "1949-02-17 00:00:00",
    ],
)
def test_dates(text):
    assert values.read_date(text, "", birth=True) == datetime.date(1949, 2, 17)


def test_a_date_that_reads_two_ways_is_asked_about():
    text = "name,born\nJan,03/04/1960\n"
    assert faults(players(text)) == [("which-date-order", "B2")]
    assert rows(players(text, dates="month-first"))[0][2] == "1960-03-04"
    assert rows(players(text + "Ida,25/04/1960"))[0][2] == "1960-04-03"
    assert faults(players(text + "Ida,25/04/1960\nUwe,04/25/1960")) == [("which-date-order", "B2")]


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("1.204", 1204),
        ("1,204", 1204),
        ("−48", -48),
        ("(48)", -48),
        ("▲48", -48),
        ("１２", 12),
        ("12,0", 12),
        ("1.204E+03", 1204),
        ("12.5", None),
        ("n/a", None),
    ],
)
def test_numbers(text, number):
    assert read_whole_cell(text) == number


def test_results_by_row():
    text = "Serie;Tisch;Spieler;Punkte;gew.;verl.\n2;7;Jan;1.204;11;\n;;Summe;1.204;11;0"
    assert rows(results(text)) == [("Jan", 2, 7, 1204, 11, None)]


def test_results_by_column():
    assert rows(results("順位,氏名,第1回戦,2回戦,合計\n1,小林,30,-,30")) == [
        ("小林", 1, None, 30, None, None)
    ]
    text = ";1. Serie;;2. Serie;;\nName;Punkte;gew.;Punkte;gew.\nJan;800;9;-20;1"
    assert rows(results(text)) == [("Jan", 1, None, 800, 9, None), ("Jan", 2, None, -20, 1, None)]
    assert [row[-1] for row in rows(results("Name;05.01.2024;12.01.2024\nJan;5;6"))] == [
        "2024-01-05",
        "2024-01-12",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name;Serie 1;Serie 2;Gesamt\nJan;5;6;12", [("total-differs", "D2")]),
        ("name,total\nJan,5\n\njan,6", [("result-twice", "A4")]),
        (
            "name,total\nJan,lots\n,6\n#REF!,1\nIda,",
            [("bad-number", "B2"), ("no-name", "A3"), ("bad-name", "A4"), ("bad-number", "B5")],
        ),
        ("name,total\nJan,1,204", [("too-many-cells", "file")]),
        ("name,born,total\nJan,31.02.1960,1", [("bad-date", "B2")]),
        ("Name;Punkte;Gesamt\nJan;5;55", [("column-twice", "columns")]),
        ("Nom;Total\nJan;5", [("no-name-column", "columns")]),
        ("name,club\nJan,Kiel", [("no-total-column", "columns")]),
        ("name,total\n", [("no-rows", "file")]),
    ],
)
def test_faults_name_their_place(text, expected):
    assert faults(results(text)) == expected


def test_a_column_can_be_reassigned():
    assert faults(players("Ott;Jan")) == [("which-columns", "columns")]
    assert rows(players("Ott;Jan", columns={"A": "last-name", "B": "first-name"})) == [
        ("Jan Ott", None, None)
    ]
    assert len(rows(results("Name;Serie 1;Serie 2;Gesamt\nJan;5;6;12", columns={"D": "ignore"}))) == 2


def _packed(size):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * size)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"", "empty-file"),
        (lambda: b"x" * (10 * 2**20 + 1), "too-large"),
        (lambda: _packed(10 * 2**20 + 1), "too-large"),
        (lambda: "name\n" + "Jan\n" * 50_001, "too-many-rows"),
        (lambda: 'name\n"Jan\nIda\n', "open-quote"),
        (lambda: xlsx(A=TABLE)[:-200], "unreadable"),
        (lambda: _packed(10), "unreadable"),
    ],
)
def test_files_that_are_refused(make, code):
    with pytest.raises(RuleError) as refusal:
        players(make())
    assert refusal.value.code == code


def test_a_stray_cell_cannot_take_all_memory():
    # 25 million cells pass the cap, yet fit any machine. Where the cap does not hold they are read,
    # and the test fails before it asks for 17 billion.
    for farthest in ("XFD1500", "XFD1048576"):
        with pytest.raises(RuleError) as refusal:
            players(xlsx(A={"A1": ["Name"], "A2": ["Jan"], farthest: ["stray"]}))
        assert refusal.value.code == "unreadable"


CELLS = st.text(max_size=8) | st.sampled_from(
    [
        "Name",
        "Vorname",
        "Serie",
        "Serie 0",
        "S 2",
        "Tisch",
        "Total",
        "Datum",
        "born",
        "1.2.2024",
        "03/04/60",
        "99999",
        "1",
        "-5",
        "9e9",
        "²",
        "Jan",
        "",
        "h元.1.1",
    ]
)
TABLES = st.lists(st.lists(CELLS, max_size=5).map(";".join), max_size=5).map("\n".join)


@given(
    TABLES.map(str.encode) | st.binary(max_size=60),
    st.dictionaries(st.sampled_from("ABC"), st.sampled_from(Role)),
)
def test_any_file_gives_rows_or_faults(data, columns):
    for read in (players, results):
        with contextlib.suppress(RuleError):
            listing = read(data, columns=columns)
            assert all(map(str, listing.faults)) if listing.faults else listing.people


@given(
    st.dates(datetime.date(1930, 1, 1), datetime.date(2020, 1, 1)),
    st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%d/%m/%Y"]),
)
def test_any_birthday_comes_back(date, form):
    assert values.read_date(date.strftime(form), "day-first", birth=True) == date
