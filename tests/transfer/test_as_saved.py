"""Lists as clubs keep them: with evenings for columns, remarks, broken formulas and odd names."""

import io
import zipfile

import openpyxl
import pytest
import xlsxwriter

from scorekeeper.engines.errors import RuleError
from tests.transfer.lists import faults, ods, players, results, rows, xls


def names(text):
    return [row[0] for row in rows(players(text))]


def days(text, **hints):
    listing = results(text, **hints)
    assert faults(listing) == []
    return [str(result.date) for result in listing.results]


@pytest.mark.parametrize(
    ("title", "headings", "expected"),
    [
        ("Liga 2025", "10.01.;17.01.", "2025-01-10 2025-01-17"),
        ("Liga 2025;Stand: 01.01.2026", "10.01.;17.01.", "2025-01-10 2025-01-17"),
        ("Liga 2025", "Fr 10.01.;Fr. 7.2.", "2025-01-10 2025-02-07"),
        ("Liga 2025", "10. Jan;7-Feb", "2025-01-10 2025-02-07"),
        ("Liga 2025", "Jan 10;Feb 7", "2025-01-10 2025-02-07"),
        ("Liga 2025", "1/10;1/17", "2025-01-10 2025-01-17"),
        ("Liga 2025", "Jan;März", "2025-01-01 2025-03-01"),
        ("2025年", "1月10日(金);2月", "2025-01-10 2025-02-01"),
        ("Liga", "Jan 25;Feb 25", "2025-01-01 2025-02-01"),
        ("Liga", "Dezember 2024;01/2025", "2024-12-01 2025-01-01"),
        ("Saison 2023/24", "Nov;29.02.", "2023-11-01 2024-02-29"),
        ("Saison 2024-2025", "Feb;Jan;Dez;Nov", "2025-02-01 2025-01-01 2024-12-01 2024-11-01"),
        ("Liga 2025", "07.02.;31.01.;14.02.", "2025-02-07 2025-01-31 2025-02-14"),
    ],
)
def test_evenings_in_headings(title, headings, expected):
    points = ";5" * (headings.count(";") + 1)
    assert days(f"{title}\nName;{headings}\nIda{points}") == expected.split()


@pytest.mark.parametrize("title", ["Liga", "Stand: 01.01.2026", "Liga 2025", "1972 e.V. 2025"])
def test_a_year_is_never_guessed(title):
    text = f"{title}\nName;Dez;Jan\nIda;5;6"
    assert faults(results(text)) == [("which-year", "year")]
    assert days(text, year=2019) == ["2019-12-01", "2020-01-01"]


def test_several_columns_of_one_evening_are_its_series():
    listing = results("Name;Abend 1;Abend 1;2. Spieltag\nIda;5;6;7")
    assert [(each.event, each.series) for each in listing.results] == [("1", 1), ("1", 2), ("2", 1)]


def test_a_column_for_each_player():
    text = "Runde 2025\nDatum;Jan;88 Keys;Gesamt\n10.01.;5;0;5\n17.01.;;-7;-7\nSumme;5;-7;-2"
    assert [(row[0], row[3], row[-1]) for row in rows(results(text))] == [
        ("Jan", 5, "2025-01-10"),
        ("88 Keys", 0, "2025-01-10"),
        ("88 Keys", -7, "2025-01-17"),
    ]
    assert faults(results(text.replace(";0;", ";ill;"))) == [("bad-number", "C3")]


def test_players_columns_in_any_order_and_beside_remarks():
    listing = results("Runde\nIda;Jan;Uwe;Datum;Wirt\n5;6;;10.01.2025;Zum\tAnker\n5;6;0;Summe;")
    assert [(row[0], row[3]) for row in rows(listing)] == [("Ida", 5), ("Jan", 6)]
    assert faults(results("Datum;Nom;Un;Deux\n10.01.2025;Ida;5;6")) == [("no-name-column", "columns")]


def test_no_column_is_dropped_without_a_word():
    notes = results("Platz;Name;Serie 1;Pokal\n1;Ida;5;6").notes
    assert list(map(str, notes)) == ["These columns are left out: A (Platz), D (Pokal)."]


@pytest.mark.parametrize(
    "remark",
    ["Stand: 01.01.2026", "Stand:;01.01.2026", "As of 1 Jan 2026", "Seite 1 von 2", "2026年1月1日現在"],
)
def test_a_remark_is_no_player(remark):
    assert names(f"Name;Verein\nIda Lau;Kiel\n{remark}") == ["Ida Lau"]
    assert names(f"{remark}\nIda Lau\nJan Ott") == ["Ida Lau", "Jan Ott"]
    listing = results(f"Name;Punkte\nPage;5\n{remark}")
    assert [person.name for person in listing.people.values()] == ["Page"]
    assert list(map(str, listing.notes)) == ["Rows that hold a remark are left out: 3."]


@pytest.mark.parametrize(
    "name", ["88 Keys", "1. FC Grand", "- Ida -", "#1 Fan", "René O’Neill", "Ida 👩\u200d👩\u200d👧", "🃏"]
)
def test_a_name_under_a_heading_stays_as_written(name):
    assert names(f"Name\n{name}") == [name]
    assert names(f"Nr.;Spieler\n1;{name}\n2;2 Pac") == [name, "2 Pac"]


def test_only_a_numbered_list_loses_its_numbers():
    assert names("Ida Lau\n88 Keys") == ["Ida Lau", "88 Keys"]
    assert names("1 Ida Lau\n2 88 Keys") == ["Ida Lau", "88 Keys"]
    assert names("Teilnehmer:\n1. Ida Lau\n2. Jan Ott") == ["Ida Lau", "Jan Ott"]


def test_pass_numbers_keep_their_zeros():
    assert rows(players("Pass-Nr.;Name\n0042;Ida")) == [("Ida", None, None, "0042")]


HEAD = ["Name", "Serie 1", "Serie 2"]


def in_text(error):
    return f"{';'.join(HEAD)}\nIda;5;{error}"


def in_xlsx(error):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row("A1", HEAD)
        sheet.write_row("A2", ["Ida", 5])
        sheet.write_formula("C2", "=Z9", value=error)
    return stream.getvalue()


def in_xls(error):
    return xls([HEAD, ["Ida", 5, {"#REF!": b"\x17", "#N/A": b"\x2a"}[error]]])


def in_ods(error, value='office:value-type="string" office:string-value="" calcext:value-type="error"'):
    stream = io.BytesIO()
    plain = f'office:value-type="string"><text:p>{error}'
    formula = f'table:formula="of:=[.Z9]" {value}><text:p>{error}'
    with (
        zipfile.ZipFile(io.BytesIO(ods([HEAD, ["Ida", 5, error]]))) as source,
        zipfile.ZipFile(stream, "w") as target,
    ):
        for name in source.namelist():
            target.writestr(name, source.read(name).decode().replace(plain, formula))
    return stream.getvalue()


def in_openoffice(error):
    return in_ods(error, 'office:value-type="float" office:value="0"')


@pytest.mark.parametrize(
    ("saved", "error"),
    [
        (in_text, "#NV"),
        (in_xlsx, "#REF!"),
        (in_xlsx, "#N/A"),
        (in_xls, "#REF!"),
        (in_ods, "#N/A"),
        (in_openoffice, "#REF!"),
    ],
)
def test_a_formulas_error_is_refused_by_its_cell(saved, error):
    listing = results(saved(error))
    assert faults(listing) == [("formula-error", "C2")]
    assert error in str(listing.faults[0])


def test_a_formula_that_was_never_worked_out_is_no_empty_cell():
    workbook, stream = openpyxl.Workbook(), io.BytesIO()
    for row in (HEAD, ["Ida", 5, "=B2+1"]):
        workbook.active.append(row)
    workbook.save(stream)
    assert faults(results(stream.getvalue())) == [("formula-error", "C2")]


def test_an_error_counts_in_every_column_that_is_read_and_in_no_other():
    assert faults(players("Name;Verein\nIda;#N/A")) == [("formula-error", "B2")]
    assert faults(results("Name;Serie 1;#REF!\nIda;5;6")) == [("formula-error", "C1")]
    assert len(rows(results("Platz;Name;Serie 1\n#N/A;Ida;5"))) == 1


def test_a_sharp_s_alone_is_not_taken_for_japanese():
    assert names("Heß Jan".encode("cp1252")) == ["Heß Jan"]


@pytest.mark.parametrize("encoding", ["cp850", "mac_roman"])
def test_text_of_another_encoding_is_refused(encoding):
    with pytest.raises(RuleError) as refusal:
        players("Name\nJörg Weiß\nUwe Schäfer".encode(encoding))
    assert "CSV (UTF-8)" in str(refusal.value)


@pytest.mark.parametrize("name", ["JÃ¶rg", "J\ufffdrg"])
def test_a_name_that_was_garbled_earlier_is_refused(name):
    assert faults(players(f"Name\n{name}")) == [("garbled", "A2")]
