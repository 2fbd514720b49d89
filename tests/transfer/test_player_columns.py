"""A row for each evening and a column for each player; workbooks; lists of single deals."""

import io
import zipfile

import pytest
import xlsxwriter

from tests.transfer.lists import faults, ods, players, results, rows, xlsx

TITLES = "Dienstagsrunde 2025\nSkatclub Pik Ass;;\n\n"
TWO_EVENINGS = [("01-07", 1, 900), ("01-14", 1, 410)]
TWO_SERIES = [("01-07", 1, 900), ("01-07", 2, 410)]


def of_max(text):
    listing = results(TITLES + text.replace("|", "\n"))
    assert faults(listing) == []
    assert {each.person.name for each in listing.results} == {"Max", "Jan"}
    own = [each for each in listing.results if each.person.name == "Max"]
    return [(each.event or each.date.isoformat()[5:], each.series, each.total) for each in own]


@pytest.mark.parametrize("corner", ["Datum", "", "Tag", "Abend", "Name"])
@pytest.mark.parametrize("label", ["Summe", "", "Σ", "Gesamtpunkte:"])
def test_whatever_stands_above_and_below_the_dates(corner, label):
    assert of_max(f"{corner};Max;Jan|07.01.;900;200|Di 14.01.;410;|{label};1310;200") == TWO_EVENINGS


@pytest.mark.parametrize(
    "text",
    [
        "Datum;Max;Jan;Summe;Schnitt|7.1.;900;200;1100;550|14.1.;410;x;410;410|Ø;655;200|Platz;1;2|Abende;2;1",
        "Datum;Max;Jan|;Pkt.;Pkt.|7.1.;900;200|Summe Januar;900;200|14.1.;410;krank|21.1.;fällt aus|28.1.",
        "Nr.;Datum;Max;Jan;Teilnehmer;Wirt|1;7.1.;900;200;2;Anker|2;14.1.;410;-;1|3;Pause",
    ],
)
def test_figures_beside_and_between_the_evenings(text):
    assert of_max(text) == TWO_EVENINGS


@pytest.mark.parametrize(
    "text",
    [
        "Datum;Serie;Max;Jan|7.1.;1;900;200|7.1.;2;410;|Summe;;1310;200",
        "Datum;Serie;Max;Jan|7.1.;1.;900;200|;2.;410;|;Summe;1310;200",
        "Datum;;Max;Jan|7.1.;1. Serie;900;200|;2. Serie;410;",
        "Datum;Max;Jan|7.1.;900;200|7.1.;410;",
        "Datum;Max;Jan|7.1.;900;200|;410;|;1310;200|14.1.;;5",
    ],
)
def test_two_series_with_or_without_their_column(text):
    assert of_max(text) == TWO_SERIES


@pytest.mark.parametrize(
    "text", ["Spieltag;Max;Jan|1.;900;200|2;410;", ";Max;Jan|1. Abend;900;200|Abend 2;410;"]
)
def test_numbered_evenings(text):
    assert of_max(text) == [("1", 1, 900), ("2", 1, 410)]


def test_a_sum_that_is_out_of_date_is_no_series():
    text = "Datum;Max;Jan\n7.1.2025;900;200\n14.1.2025;410;5\n;900;205"
    assert faults(results(text)) == [("bad-date", "A4")]
    assert len(rows(results(text, skip_rows=[4]))) == 4


def test_a_chats_frame_and_a_line_of_dashes_are_no_rows():
    assert [row[0] for row in rows(results("```csv\nName;Punkte\n---;---\nIda;900\n```"))] == ["Ida"]


DEALS = [
    "Nr;Spieler;Spiel;Spitzen;Wert\n1;Ida;Grand;2;72\n2;Jan;Kreuz;1;-48",
    "Wer;Was;Wert\nIda;Grand Hand;72\nJan;Null;23",
    "Spiel;Ida;Jan;Bo\n1;72;;\n2;72;-48;",
    "Datum;Alleinspieler;Punkte\n7.1.2025;Ida;72\n7.1.2025;Jan;-40",
    "Datum;Name;Punkte\n" + "7.1.2025;Ida;18\n7.1.2025;Jan;-48\n" * 6,
    "Datum;Ida;Jan;Bo\n" + "7.1.2025;72;;\n7.1.2025;;-48;\n7.1.2025;;;23\n" * 2,
]


@pytest.mark.parametrize("text", DEALS)
def test_a_list_of_single_deals_is_called_so(text):
    [fault] = results(text).faults
    assert "list of single deals" in str(fault)


def test_a_column_that_names_the_game_makes_no_deals():
    assert len(rows(results("Name;Spiel;Punkte\nIda;Skat;900\nJan;Skat;72"))) == 2


def test_a_workbook_offers_the_sheets_that_hold_a_list():
    book = xlsx(
        Info=[["Bitte nichts löschen!"], ["Fragen an Olga"]],
        Spiele=[line.split(";") for line in DEALS[4].splitlines()],
        Herbst=[["Runde 2024"], ["", "Ida", "Jan"], ["1.10.", 900, 200]],
        Mitglieder=[["Name", "Verein"], ["Ida", "Kiel"]],
        Gäste=[["Bo Ek"], ["Cy Dorn"], ["Di Fux"]],
        Pokal=[["Name", "Punkte"], ["Ida", 700]],
    )
    listing = results(book)
    assert (listing.layout.sheet, listing.sheets) == ("Herbst", ["Herbst", "Pokal"])
    assert "These can be chosen instead: Pokal." in map(str, listing.notes)
    assert players(book).sheets == ["Mitglieder", "Gäste", "Pokal"]
    assert faults(results(book, sheet="Spiele")) == [("single-deals", "file")]


def test_a_pass_number_keeps_the_zeros_that_its_format_shows():
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["Name", "Pass-Nr."])
        sheet.write_column("A2", ["Ida", "Jan"])
        sheet.write_number("B2", 42, book.add_format({"num_format": "000000"}))
        sheet.write_number("B3", 43, book.add_format({"bold": True}))
    assert [row[3] for row in rows(players(stream.getvalue()))] == ["000042", "43"]


def test_so_does_one_from_libreoffice():
    stream = io.BytesIO()
    as_text, as_number = b'"string"><text:p>0042', b'"float" office:value="42"><text:p>0042'
    plain = zipfile.ZipFile(io.BytesIO(ods([["Name", "Pass"], ["Ida", "0042"]])))
    with plain, zipfile.ZipFile(stream, "w") as formatted:
        for name in plain.namelist():
            formatted.writestr(name, plain.read(name).replace(as_text, as_number))
    assert rows(players(stream.getvalue()))[0][3] == "0042"
