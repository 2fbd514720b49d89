"""What everyone sees of a league: its pages, its reports, and its copies elsewhere."""

import datetime
import io
import json
import re

import pytest
from django.urls import reverse
from django.utils.html import strip_tags
from icalendar import Calendar
from pypdf import PdfReader

from scorekeeper.clubs.models import Club, Player
from tests.captains.matches import Match
from tests.leagues.league import Season
from tests.publishing.static_copy import dead_links
from tournaments.publishing.queries.site import Site
from tournaments.reports.models import Report
from tournaments.reports.tasks import make_report


def words(html):
    return " ".join(strip_tags(html.replace("<", " <")).split())


def played(organiser, **settings):
    """After two series: A 3:3 and 500, B 5:1 and 800, C 3:3 and 600, D 1:5 and 300."""
    season = Season(organiser, 4, **settings)
    match = season.match()
    for totals in ({"A": 400, "B": 300, "C": 200, "D": 100}, {"A": 100, "B": 500, "C": 400, "D": 200}):
        match.play(*(totals[team[5]] for team in match.teams))
    return season, match


def report(season, kind, **body):
    asked = season.do(kind, **body)
    make_report(asked["id"])
    answer = season.organiser.call("GET", f"reports/{asked['id']}/file/")
    assert answer.status_code == 200, answer.content
    return answer.content


def test_the_pages(organiser, stranger):
    season, match = played(organiser)
    assert re.search(
        r"1 Team Bx 1 5:1 \* 800 2 Team Cx 1 3:3 \* 600 3 Team Ax", words(stranger.page("/l/north/"))
    )
    assert "Match day 1, with results still to come" in stranger.page("/l/north/")
    assert "Team Bx 5:1 800 Team Cx 3:3 600" in words(stranger.page("/l/north/days/1/"))
    assert "1 B1 Team Bx 800 * 2 400 2 C1 Team Cx 600 * 2 300" in words(stranger.page("/l/north/players/"))
    assert "Place 1 Match points 5:1" in words(stranger.page(f"/l/north/teams/{season.squad('B')['id']}/"))
    for missing in ("days/99", "matches/1-9", "teams/0"):
        stranger.page(f"/l/north/{missing}/", 404)

    # One list is still out, so the third series shows in the match and not in the table.
    match.play(*({"A": 900, "B": 10, "C": 20, "D": 30}[team[5]] for team in match.teams), leave_out=1)
    live = words(stranger.page("/l/north/matches/1-1/"))
    assert "As it would stand now" in live
    assert re.search(r"Team Ax 6:3 1\W?400", live)
    assert "1 Team Bx 1 5:1" in words(stranger.page("/l/north/"))

    season.do("settings", public=False)
    stranger.page("/l/north/", 404)
    organiser.page("/l/north/")


def test_the_calendar_and_the_chart(organiser, stranger):
    season = Season(organiser, 4, days=2)
    url = f"/l/north/teams/{season.squad('A')['id']}.ics"
    before = Calendar.from_ical(stranger.page(url)).events
    season.do("matches/2/1/edit-match", date="2031-05-03", venue="Krone; Saal 2, Kiel")
    after = Calendar.from_ical(stranger.page(url)).events
    assert [each["uid"] for each in after] == [each["uid"] for each in before]
    assert (after[1].start, after[1]["location"]) == (datetime.date(2031, 5, 3), "Krone; Saal 2, Kiel")

    for day, totals in enumerate(
        ({"A": 40, "B": 30, "C": 20, "D": 10}, {"A": 1, "B": 90, "C": 80, "D": 5}), 1
    ):
        match = season.match(day)
        match.play(*(totals[team[5]] for team in match.teams))
    assert "Team Bx Team Cx Team Ax Team Dx 1 2 3 1 4 2 1 2 3 4" in words(stranger.page("/l/north/places/"))


def test_it_stands_on_the_pages_of_its_association_and_its_clubs(organiser, outsider, stranger):
    league_owner, club = organiser.member.club, outsider.member.club
    Club.objects.filter(pk=league_owner.pk).update(kind="association")
    Club.objects.filter(pk=club.pk).update(association=league_owner)
    season = Season(organiser, 4)
    assert "/l/north/" in stranger.page(f"/c/{league_owner.slug}/")
    assert "/l/north/" not in stranger.page(f"/c/{club.slug}/")
    season.do_for("A", "edit-team", name="Pik Sieben II")
    assert "/l/north/" in stranger.page(f"/c/{club.slug}/")


def test_the_match_report_is_a_blank_form_before_the_seating(organiser, stranger):
    season = Season(organiser, 4, series=1)
    form = report(season, "match-report", format="csv", match="north-1-1").decode()
    assert form.count("Team Ax,,,,,,") == 4
    season.match().play(4, 3, 2, 1)
    assert "After match day 1" in stranger.page("/l/north/")


def test_reports(organiser):
    season, match = played(organiser)
    assert "1,Team Bx,1,5:1,800,provisional" in report(season, "table-report", format="csv").decode()
    assert "1. Team Bx 5:1 (800), 2. Team Cx 3:3 (600)" in report(season, "day-report", format="txt").decode()
    assert json.loads(report(season, "day-report", format="json"))["players"][0]["player"] == "B1"
    page = words(report(season, "match-report", format="html", match=match.slug).decode())
    assert "Team Bx Match points 2:1 3:0 5:1" in page
    assert page.count("_" * 30) == 4
    assert "Match report" in organiser.page("/l/north/desk/reports/")


@pytest.mark.system
def test_every_report_in_every_format_and_the_match_on_one_page(organiser):
    season = Season(organiser, 20, series=4)
    match = season.match()
    match.do("series", seating="plan")
    for kind, more in (("table", {}), ("day", {}), ("match", {"match": match.slug})):
        for format_ in ("xlsx", "csv", "html", "json", "pdf"):
            content = report(season, f"{kind}-report", format=format_, **more)
    (page,) = PdfReader(io.BytesIO(content)).pages
    signatures = page.extract_text().partition("signatures")[2]
    assert all(team in signatures for team in match.teams)


@pytest.mark.system
def test_a_days_table_is_not_split_on_paper(organiser):
    season = Season(organiser, 16, series=1)
    season.match().play(4, 3, 2, 1)
    _matches, table = PdfReader(io.BytesIO(report(season, "day-report", format="pdf"))).pages
    assert all(line["team"] in table.extract_text().partition("best")[0] for line in season.standings())


@pytest.mark.system
def test_the_hosts_captain_prints_the_match_report(organiser):
    match = Match.first_of(organiser)
    captain = match.captain()
    match.do("series", seating="plan")
    url = reverse("match-print", args=[match.slug])
    captain.pages.post(url, {"what": "match-report"})
    asked = Report.objects.get(kind="match-report")
    make_report(asked.pk)
    (page,) = PdfReader(io.BytesIO(captain.pages.get(f"{url}{asked.pk}/").getvalue())).pages
    assert "D4" in page.extract_text()


def test_static_pages_and_reports_conceal_what_the_site_does(organiser, club):
    season, match = played(organiser, days=1)
    Player.objects.filter(name="B1").update(name="Berta Geheim", hidden=True)
    season.do("deduct", team="Team Bx", match_points=1, reason="Berta Geheim was late")
    match.do("hold-back", held_back=[2])
    files = Site(club, ["north"]).all_files()
    assert not dead_links(files)
    assert {
        "l/north/index.html",
        f"l/north/teams/{season.squad('A')['id']}.ics",
        "t/north-1-1/index.html",
    } <= set(files)
    assert "1 Team Ax 1 3:0" in words(files["l/north/index.html"].decode())
    assert "2 Anonymous 300" in words(files["l/north/players.html"].decode())
    texts = [content for path, content in files.items() if path.startswith("l/")]
    texts += [
        report(season, "day-report", format="txt"),
        report(season, "match-report", format="csv", match=match.slug),
    ]
    assert not [
        text for text in texts if re.search(rb"Geheim|\b(500|800)\b", re.sub(rb"UID:.*|\r\n .*", b"", text))
    ]
    assert b"Geheim" in report(season, "day-report", format="txt", internal=True)
    season.do("settings", public=False)
    assert not Site(club, ["north"]).all_files()
