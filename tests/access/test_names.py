"""Whatever is typed as a name stays text."""

import csv
import io
import json
import logging
import re
import zipfile
from html import unescape
from unittest.mock import patch

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import TestCase
from openpyxl import load_workbook
from pypdf import PdfReader

from scorekeeper.site.logs import Formatter
from tests.access.routes import PAGES
from tests.access.world import AWKWARD, PLAYERS, shown, typed
from tests.handouts.printed import unspaced
from tournaments.reports.models import Report
from tournaments.reports.queries.kinds import KINDS

LABELS = [
    "Clubname",
    "Categoryname",
    "Helpername",
    "Rulesname",
    "Prizesname",
    "Cupname",
    "Homename",
    "Teamname",
]
LABELS += ["Readingname", "Reasonname", "Seasonname", "Rankingname", "Importname", "Kunigunde", *PLAYERS]
# How the kinds that a tournament's Reports page does not offer are asked for.
OWN_ROUTES = {
    "cash": "tournaments/cup/cash/reports",
    "season-cash": "seasons/year/cash/reports",
    "season-deals": "seasons/year/make-deals-report",
    "season-grid": "seasons/year/make-grid",
    "season-text": "seasons/year/make-text",
    "season-tables": "seasons/year/make-report",
    "season-website": "seasons/year/export",
}
LEAGUE_ROUTES = {
    "league-table": ("table-report", {}),
    "league-day": ("day-report", {}),
    "match-report": ("match-report", {"match": "cup-1-1"}),
}


def markup_in(html):
    """Pieces of the name that were not escaped, or were escaped twice."""
    return [piece for piece in ("<script>x", '"q"', "'a' $", "&amp;lt;", "&amp;quot;") if piece in html]


def test_on_every_page(world):
    faults, read = [], ""
    visits = [(route.name, world.visit(world.organiser, "GET", route)) for route in PAGES]
    casual = [
        route.url(world.values_for(route) | {"key": world.casual})
        for route in PAGES
        if "sheets/" in route.pattern
    ]
    rankings = [f"/t/cup/?ranking={key}" for key in ("pairs", "series-1")]
    for url in [
        *casual,
        *rankings,
        "/t/cup/desk/paper/?series=3&table=2",
        "/t/cup/desk/edit-player/?player=1",
    ]:
        visits.append((url, world.ask(world.organiser, "GET", url)))
    for name, answer in visits:
        if answer.status >= 500:
            faults.append(f"{name}: {answer.error}")
        if "html" in answer.headers.get("Content-Type", ""):
            # The snippet to copy is HTML that is shown as text, so it is rightly escaped twice.
            html = re.sub(r"&lt;iframe .*&lt;/iframe&gt;", "", answer.text)
            faults += [f"{name}: {piece}" for piece in markup_in(html)]
            read += unescape(answer.text)
    assert not faults, "\n".join(faults)
    assert [label for label in LABELS if shown(label) not in read] == []


def test_in_the_pieces_of_page_that_a_phone_is_sent(world):
    state = json.loads(world.ask(world.link, "GET", f"/sheets/{world.sheet}/state/").text)
    coming_deals = json.loads(world.ask(world.link, "GET", f"/sheets/{world.sheet}/coming-deals/").text)
    html = "".join([state["last"], state["next"], state["tools"]["html"], *coming_deals["forms"].values()])
    assert markup_in(html) == []
    assert shown(PLAYERS[1]) in unescape(html)


def test_in_the_message_after_a_step_and_in_a_refusal(world):
    pages = world.organiser.pages
    done = pages.post(
        "/t/cup/desk/adjust/", {"player": 1, "points": 5, "reason": typed("Again")}, follow=True
    )
    refused = pages.post("/t/cup/desk/leave/", {"player": typed("Nobody")})
    assert (done.status_code, refused.status_code) == (200, 400)
    assert shown("Again") in unescape(done.text)
    assert markup_in(done.text + refused.text) == []


def test_a_files_name(world):
    file = SimpleUploadedFile("=1+1 <b>#panic() %(x)s {x}.csv", b"Name,Total\nAnna,5\nBert,4\nCleo,3")
    page = world.organiser.pages.post("/files/results/", {"file": file}, follow=True).text
    assert 'value="=1+1 &lt;b&gt;#panic() %(x)s {x}"' in page


def test_in_the_log(world, caplog):
    failing = patch(
        "tournaments.events.views.public.readable_snapshot", side_effect=ValueError(typed("Fault"))
    )
    with caplog.at_level(logging.WARNING, "django"), failing:
        world.ask(world.stranger, "GET", "/%3Cscript%3E%0Aforged%20%25s/")
        world.ask(world.stranger, "GET", "/t/cup/")
    missing, fault = (Formatter().format(record).splitlines()[0] for record in caplog.records)
    assert missing.endswith("404 for GET /…")
    assert fault.endswith(f"ValueError: {AWKWARD}\\nFault")


def made(world, kind, format_):
    with TestCase.captureOnCommitCallbacks(execute=True):
        if KINDS[kind].form:
            world.do("tournaments/cup/reports", kind=kind, format=format_, internal=True)
        elif kind in LEAGUE_ROUTES:
            route, body = LEAGUE_ROUTES[kind]
            world.do(f"leagues/cup/teams/{world.squad}/edit-team", name=typed("Squadname"))
            world.do(f"leagues/cup/{route}", format=format_, **body)
        else:
            world.do(OWN_ROUTES[kind], **({} if format_ in ("zip", "txt") else {"format": format_}))
    report = Report.objects.latest("pk")
    assert (report.kind, report.state, report.error) == (kind, "done", "")
    answer = world.ask(world.organiser, "GET", f"/reports/{report.pk}/")
    assert answer.headers["Content-Disposition"] == f'attachment; filename="{report.file_name}"'
    assert report.file_name.replace("-", "").replace(".", "").isalnum()
    return answer.content


def text_of_html(content):
    assert markup_in(content.decode()) == []
    return unescape(content.decode())


def text_of_csv(content):
    cells = [cell for row in csv.reader(io.StringIO(content.decode("utf-8-sig"))) for cell in row]
    assert not [cell for cell in cells if cell.startswith("=")]
    return " ".join(cells)


def text_of_xlsx(content):
    cells = [cell for sheet in load_workbook(io.BytesIO(content)) for row in sheet for cell in row]
    assert not [cell.value for cell in cells if cell.data_type == "f"]
    return " ".join(str(cell.value) for cell in cells)


def text_of_zip(content):
    with zipfile.ZipFile(io.BytesIO(content)) as folder:
        assert not [name for name in folder.namelist() if set(name) & set("<>=#%\\ ") or ".." in name]
        return " ".join(
            text_of_html(folder.read(name)) for name in folder.namelist() if name.endswith(".html")
        )


READERS = {
    "html": text_of_html,
    "csv": text_of_csv,
    "xlsx": text_of_xlsx,
    "zip": text_of_zip,
    "txt": bytes.decode,
    "json": lambda content: json.dumps(json.loads(content)).replace('\\"', '"').replace("\\\\", "\\"),
    "pdf": lambda content: " ".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages),
}


@pytest.mark.parametrize(
    ("kind", "format_"), [(key, each) for key, kind in KINDS.items() for each in kind.formats]
)
def test_in_every_report(world, kind, format_):
    # A cash sheet's CSV holds its sums alone.
    label = "Cupname" if "cash" in kind and format_ == "csv" else PLAYERS[0]
    if kind in LEAGUE_ROUTES:
        label = "Squadname"
    assert unspaced(AWKWARD + label) in unspaced(READERS[format_](made(world, kind, format_)))
