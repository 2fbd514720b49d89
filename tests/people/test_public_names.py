"""Walks all URL patterns and all kinds of report, so that whatever is added later is looked at too."""

import html
import itertools
import re
import zipfile
from io import BytesIO

import pytest
from django.urls import get_resolver
from pypdf import PdfReader

from tests.handouts.printed import printed
from tests.people.persons import edit, id_of
from tests.support.days import GRAND_WON, Day
from tests.support.leaks import tells
from tournaments.reports.models import Report
from tournaments.reports.queries.kinds import KINDS
from tournaments.reports.tasks import make_report
from tournaments.seasons.models import SeasonTable

NAMES = ["Zenobia Quirlhuber", "Anna Adler", "Bert Brandt", "Cleo Conrad", "Dora Dietz", "Emil Engel"]
BIRTH_DATE = ["1931"]
SECRETS = {
    "hidden": ["zenobia", "quirlhuber", "Xanten", "ぜのびあ", *BIRTH_DATE],
    "shortened": ["quirlhuber", "Brandt", *BIRTH_DATE],
}
# The lists that lie on the tables, and the treasurer's sheets.
NEVER_PUBLIC = {"blank-lists", "filled-lists", "prize-giving", "cash", "season-cash"}
# tests/leagues/test_privacy.py searches these.
OF_LEAGUES = {"league-table", "league-day", "match-report"}
QUERIES = ["", "?ranking=pairs", "?ranking=teams", "?q=Zen&internal=1"]


@pytest.fixture(params=SECRETS)
def secrets(request):
    return SECRETS[request.param]


@pytest.fixture
def day(organiser, secrets):
    """Zenobia wins two evenings of a season, plays in a pair and a team, and is named in a penalty."""
    organiser.api("POST", "club/new-season/", {"name": "Year", "slug": "year"})
    for slug in ("eve", "cup"):
        day = Day(organiser, NAMES, slug, series=3)
        for _series in range(2):
            day.sheets = day.seat([[1, 2, 3], [4, 5, 6]])
            day.deal(day.sheets[0], GRAND_WON, declarer=1)
            organiser.api("PUT", f"sheets/{day.sheets[0]}/closed/")
            day.totals(day.sheets[1], 30, 20, 10)
        organiser.api("POST", "seasons/year/add-evenings/", {"tournaments": [slug]})
    day.sheets += day.seat([[1, 2, 3], [4, 5, 6]])
    day.deal(day.sheets[2], GRAND_WON, declarer=1)
    day.do("add-team", kind="pair", players=[1, 2])
    day.do("add-team", kind="team", name="Quirlhubers Erben", players=[1, 3, 4])
    day.do("adjust", player=2, points=-5, reason="Looked at Frau QUIRLHUBER's cards")
    day.do("set-prizes", goods=["A goose", "Teams: A barrel"])
    hidden = secrets is SECRETS["hidden"]
    edit(organiser, NAMES[0], born="1931-07-23", home_club="SC Xanten", reading="ぜのびあ", hidden=hidden)
    organiser.api("POST", "club/public-names/", {"short_names": not hidden})
    return day


def patterns(resolver=None, before=""):
    for entry in (resolver or get_resolver()).url_patterns:
        if hasattr(entry, "url_patterns"):
            yield from patterns(entry, before + str(entry.pattern))
        elif "^" not in str(entry.pattern) and entry.name != "schema":
            yield "/" + before + str(entry.pattern)


def addresses(pattern, day):
    """With each value that a parameter could have here. A table's secret link is not public."""
    known = {
        "slug": ["cup", "year"],
        "key": day.sheets[::2],
        "sheet": day.sheets[::2],
        "player": [id_of(name) for name in NAMES[:2]],
        "table": [1, *SeasonTable.objects.values_list("pk", flat=True)],
        "start_number": [1, 2],
        "number": [1, 3],
    }
    names = re.findall(r"<(?:\w+:)?(\w+)>", pattern)
    for values in itertools.product(*(known.get(name, [1]) for name in names)):
        yield re.sub(r"<.*?>", "{}", pattern).format(*values)


def words_in(content):
    if content.startswith(b"%PDF"):
        return " ".join(page.extract_text() for page in PdfReader(BytesIO(content)).pages)
    if content.startswith(b"PK"):
        archive = zipfile.ZipFile(BytesIO(content))
        return " ".join(f"{name} {words_in(archive.read(name))}" for name in archive.namelist())
    text = html.unescape(content.decode(errors="replace"))
    return re.sub(r"\\u([0-9a-f]{4})", lambda escape: chr(int(escape[1], 16)), text)


def found(secrets, content):
    text = words_in(content)
    return [secret for secret in secrets if tells(text, secret)]


@pytest.mark.parametrize("visitor", ["stranger", "outsider"])
def test_no_page_or_route_tells_a_secret(request, visitor, day, secrets):
    person, leaks, seen = request.getfixturevalue(visitor), {}, set()
    for address in {address for pattern in patterns() for address in addresses(pattern, day)}:
        for query in QUERIES:
            response = person.pages.get(address + query, headers=person.headers)
            if leak := found(secrets, response.getvalue()):
                leaks[address + query] = leak
            if response.status_code != 200:
                break
            if b"Anna A" in response.getvalue():
                seen.add(address)
    assert leaks == {}
    assert {"/t/cup/", "/s/year/", "/t/cup/embed/", f"/api/v1/sheets/{day.sheets[0]}/"} <= seen


def test_no_public_report_tells_a_secret(organiser, day, secrets):
    for kind in KINDS.values():
        for format_ in kind.formats if kind.form else ():
            printed(day, kind.key, format_)
    printed(day, "certificates", ranking="pairs")
    organiser.api("POST", "seasons/year/export/")
    organiser.api("POST", "seasons/year/make-text/")
    for kind, route in (("tables", "report"), ("grid", "grid"), ("deals", "deals-report")):
        for format_ in KINDS[f"season-{kind}"].formats:
            organiser.api("POST", f"seasons/year/make-{route}/", {"format": format_})
    for report_id in Report.objects.values_list("pk", flat=True):
        make_report(report_id)

    reports = Report.objects.all()
    assert {(report.kind, report.error) for report in reports if report.state != "done"} == set()
    assert {
        report.kind for report in reports if not report.internal
    } == KINDS.keys() - NEVER_PUBLIC - OF_LEAGUES
    leaks = {
        report.file_name: found(BIRTH_DATE if report.internal else secrets, bytes(report.content))
        for report in reports
    }
    assert {name: leak for name, leak in leaks.items() if leak} == {}


def test_the_club_itself_sees_the_names(organiser, day, secrets):
    for url in ("/t/cup/desk/standings/", f"/sheets/{day.sheets[0]}/", f"/sheets/{day.sheets[0]}/chart/"):
        assert "quirlhuber" in found(secrets, organiser.page(url).encode())
    assert day.sheet(day.sheets[0])["record"]["players"] == NAMES[:3]
    assert "quirlhuber" in found(secrets, printed(day, "start-cards", internal=True).content)
