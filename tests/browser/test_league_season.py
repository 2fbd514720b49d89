"""A season of 16 teams, against a table that this file works out from the rules alone.

The five matches in which something happens are played through the captains' pages, the others by the API.
"""

import re
import sqlite3
from collections import defaultdict
from contextlib import closing
from io import BytesIO
from itertools import permutations
from operator import ne
from random import Random
from urllib.parse import urljoin

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_hall import enter_grand
from tests.captains.matches import Match, picture
from tests.leagues.league import Season, teams
from tests.support.browser import LAPTOP, PHONE, set_up_club
from tests.support.processes import wait_until
from tests.support.server import Server

pytestmark = pytest.mark.browser

# A grand with 1 is worth 48, and a win 50 more.
GRAND = 98


class Ledger:
    """What the players wrote down. A player's name begins with their team's letter."""

    def __init__(self):
        self.points = defaultdict(dict)
        self.fields = {}
        self.random = Random(14)

    def note(self, match, series, name, points):
        self.fields[match.slug] = [team[5] for team in match.teams]
        self.points[match.slug, series][name] = points

    def invent(self, match, series, names):
        for name in names:
            self.note(match, series, name, self.random.randrange(-200, 1800))
        return [self.points[match.slug, series][name] for name in names]

    def table(self):
        lines = defaultdict(lambda: [0, 0, 0])
        for (slug, _series), players in self.points.items():
            sums = defaultdict(int)
            for name, points in players.items():
                sums[name[0]] += points
            assert len(set(sums.values())) == len(sums), "Level teams would need the lot."
            for team in self.fields[slug]:
                ahead = sum(other > sums[team] for other in sums.values()) if team in sums else 3
                for column, figure in enumerate((3 - ahead, ahead, sums.get(team, 0))):
                    lines[team][column] += figure
        return sorted(((team, *line) for team, line in lines.items()), key=lambda line: (-line[1], -line[3]))


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name, exact=True).first.click()


def send(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def change_line_up(page, team, *toggled):
    with page.expect_navigation():
        page.locator("section", has=page.get_by_role("heading", name=team)).get_by_text("Change").click()
    for label in toggled:
        page.get_by_label(label, exact=True).click()
    send(page, "Save the line-up")


def type_list(page, match, series, table, totals):
    page.goto(urljoin(page.url, f"{match.desk}paper/?series={series}&table={table}"))
    for seat, total in enumerate(totals, 1):
        page.locator(f"[name=total_{seat}]").fill(str(total))
    page.get_by_role("button", name="Save", exact=True).click()
    sure = page.get_by_role("button", name="It is right: save it")
    saved = page.get_by_label("Table number")
    expect(sure.or_(saved)).to_be_visible()
    if sure.count():
        sure.click()
    expect(saved).to_be_visible()
    expect(page.get_by_label("Table number")).to_be_visible()


def declaring_chairs(table):
    """For each deal. In a series the teams win 7, 5, 3 and 1 games, so that no two are level."""
    by_team = sorted((1, 2, 3, 4), key=lambda chair: table["players"][chair - 1])
    winners = [by_team[team] for team in ((0, 1, 1, 3) if table["number"] == 4 else (0, 0, 1, 2))]
    return next(each for each in permutations(winners) if all(map(ne, each, (1, 2, 3, 4))))


class Story:
    def __init__(self, server, manager, open_device):
        self.season = Season(server, teams(16, 5), rules={"rounds": 1})
        self.server, self.manager, self._open_device = server, manager, open_device
        self.devices = []
        self.ledger = Ledger()
        self.matches = {
            (day["number"], number): Match(server, fixture)
            for day in self.season.days()
            for number, fixture in enumerate(day["matches"], 1)
        }

    def open_device(self, viewport=LAPTOP):
        self.devices.append(self._open_device(viewport, reduced_motion="reduce"))
        return self.devices[-1]

    def captain_of(self, place, viewport=PHONE):
        """With the link that the manager's page shows. The last match's pages close, as they would poll."""
        while self.devices:
            self.devices.pop().close()
        self.manager.goto(f"{self.season.desk}matches/{place[0]}/{place[1]}/")
        page = self.open_device(viewport)
        page.link = self.manager.get_by_label("The host's, for the desk").input_value()
        page.goto(page.link)
        return self.matches[place], page

    def by_api(self, match, at_home=None):
        """All series of which the ledger has nothing."""
        written = at_home or match
        for series in (1, 2, 3):
            if (written.slug, series) not in self.ledger.points:
                for table in match.tables(series) or match.do("series", seating="plan")["tables"]:
                    match.totals(table["sheet"], *self.ledger.invent(written, series, table["players"]))

    def on_paper(self, page, match, series, at_home=None):
        for table in match.tables(series):
            totals = self.ledger.invent(at_home or match, series, table["players"])
            type_list(page, match, series, table["number"], totals)
        follow(page, "Desk")

    def kept_on_phones(self, place):
        """In series 1 a substitute takes a chair after two deals."""
        match, captain = self.captain_of(place)
        follow(captain, "Check the line-ups")
        phone = self.open_device(PHONE)
        for series in (1, 2, 3):
            send(captain, f"Seat series {series}")
            for table in match.tables(series):
                captain.goto(f"{match.desk}hall/code/{series}/{table['number']}/")
                phone.goto(captain.locator("figcaption").inner_text())
                names, won = table["players"], defaultdict(int)
                chairs = declaring_chairs(table)
                for deal in (1, 2, 3, 4):
                    if (series, table["number"], deal) == (1, 1, 3):
                        names = [*names, self.substitute(captain, match, names[3])]
                        phone.reload()
                    declarer = len(names) if chairs[deal - 1] == 4 else chairs[deal - 1]
                    enter_grand(phone, deal, declarer)
                    won[names[declarer - 1]] += 1
                    wait_until(lambda: len(match.sheet(table["sheet"])["record"]["deals"]) == deal)  # noqa: B023
                for name in names:
                    self.ledger.note(match, series, name, GRAND * won[name])
            captain.goto(match.desk)

    def substitute(self, captain, match, leaver):
        captain.goto(match.desk + "match/line-ups/")
        follow(captain, f"Replace {leaver}")
        captain.get_by_label("The substitute").select_option(sub := f"{leaver[0]}5")
        send(captain, "Substitute")
        expect(captain.get_by_text("joins from deal 3")).to_be_visible()
        return sub

    def on_a_laptop(self, place, folder):
        match, captain = self.captain_of(place, LAPTOP)
        follow(captain, "No internet in the hall?")
        with captain.expect_download() as download:
            captain.get_by_role("link", name="Download the match").click()
        with Server(folder).start() as own:
            laptop = self.open_device()
            set_up_club(laptop, own)
            laptop.goto(own.url + "/files/")
            laptop.get_by_role("link", name="Load a league match").click()
            laptop.get_by_label("The match's file").set_input_files(download.value.path())
            send(laptop, "Load the match")
            self.server.kill()
            laptop.get_by_label("The match's link").fill(captain.link)
            send(laptop, "Save")
            away = Match(own, {"tournament": laptop.url.split("/")[4], "teams": match.teams, "host": None})
            follow(laptop, "Check the line-ups")
            send(laptop, "Seat series 1")
            self.on_paper(laptop, away, 1, match)
            self.by_api(away, match)
            follow(laptop, "Photos")
            self.attach_photo(laptop)
            expect(laptop.get_by_text("Waiting since")).to_be_visible()
            self.server.start()
            laptop.goto(own.url + away.desk)
            follow(laptop, "Send it back")
            expect(laptop.get_by_text("✓ Online as of")).to_be_visible(timeout=120_000)
            with laptop.expect_download() as results:
                laptop.get_by_role("link", name="Save the results").click()
        assert "Traceback" not in own.log.read_text()
        captain.get_by_label("The match's file").set_input_files(results.value.path())
        send(captain, "Hand in the results")
        expect(captain.get_by_text("They count once.")).to_be_visible()
        follow(captain, "Photos")
        expect(captain.get_by_role("link", name="Series 1, table 1")).to_have_count(1)

    def attach_photo(self, page):
        file = {"name": "IMG_0001.jpg", "mimeType": "image/jpeg", "buffer": picture((800, 600)).read()}
        page.get_by_label("The photo").set_input_files(file)
        send(page, "Attach the photo")

    def with_a_short_team(self, place):
        match, captain = self.captain_of(place)
        short, other = match.teams[:2]
        follow(captain, "Check the line-ups")
        change_line_up(captain, short, f"{short[5]}2")
        send(captain, "Seat series 1")
        follow(captain, "Print the lists")
        send(captain, "Series 1")
        with captain.expect_download() as lists:
            captain.get_by_role("link", name="Download").click()
        assert lists.value.path().read_bytes().startswith(b"%PDF")
        self.on_paper(captain, match, 1)
        follow(captain, "Change a line-up first")
        change_line_up(captain, other, f"{other[5]}1", f"{other[5]}5")
        send(captain, "Seat series 2")
        assert sorted(len(table["players"]) for table in match.tables(2)) == [3, 4, 4, 4]
        assert match.table_of(f"{other[5]}5", 2)

    def with_an_absent_team(self, place):
        match, captain = self.captain_of(place)
        follow(captain, "Check the line-ups")
        change_line_up(captain, match.teams[2], "The team has not come, or has gone home")
        captain.get_by_label("Seat all series now").check()
        send(captain, "Seat series 1")
        assert [len(table["players"]) for table in match.tables()] == [3] * 12

    def with_an_objection(self, place):
        """The host's correction ends the objection, and overtakes an agreement."""
        match, captain = self.captain_of(place)
        self.by_api(match)
        follow(captain, "Photos")
        self.attach_photo(captain)
        content, objector = self.open_device(PHONE), self.open_device(PHONE)
        content.goto(match.link(match.teams[0][5]))
        send(content, "We agree")
        objector.goto(match.link(match.teams[1][5]))
        expect(objector.get_by_role("link", name="Series 1, table 1")).to_be_visible()
        objector.get_by_label("A note").fill("Table 1 has the wrong totals.")
        send(objector, "We object")
        self.manager.reload()
        expect(self.manager.get_by_role("heading", level=1)).to_contain_text("disputed")
        type_list(captain, match, 1, 1, self.ledger.invent(match, 1, match.tables(1)[0]["players"]))
        objector.reload()
        send(objector, "We agree")
        self.manager.reload()
        expect(
            self.manager.get_by_text(f"{match.teams[0]} agreed before the result was changed")
        ).to_be_visible()
        send(self.manager, "Confirm the result")
        for page in (captain, objector):
            page.reload()
            expect(page.get_by_role("heading", name="This link has ended")).to_be_visible()

    def corrected_late(self, place):
        match, page = self.matches[place], f"{self.season.desk}matches/{place[0]}/{place[1]}/"
        self.manager.goto(page)
        follow(self.manager, "Open the match again")
        with self.manager.expect_navigation():
            self.manager.locator("main form button").last.click()
        type_list(self.manager, match, 3, 2, self.ledger.invent(match, 3, match.tables(3)[1]["players"]))
        self.manager.goto(page)
        send(self.manager, "Confirm the result")


def test_a_whole_season(server, laptop, open_device, tmp_path_factory):
    story = Story(server, laptop, open_device)
    story.kept_on_phones((1, 1))
    story.on_a_laptop((2, 2), tmp_path_factory.mktemp("laptop"))
    story.with_a_short_team((3, 3))
    story.with_an_absent_team((4, 4))
    story.with_an_objection((5, 1))
    for (day, number), match in story.matches.items():
        story.by_api(match)
        story.season.do(f"matches/{day}/{number}/confirm-match")
    before = story.ledger.table()
    assert story.season.table() == before
    story.corrected_late((1, 2))
    expected = story.ledger.table()
    assert expected != before
    assert sum(line[1] for line in expected) == 20 * 3 * 6
    assert story.season.table() == expected

    server.run("backup", "season.backup")
    with closing(sqlite3.connect(server.folder / "season.backup")) as backup:
        photos = backup.execute("SELECT content FROM captains_photo").fetchall()
    assert [Image.open(BytesIO(content)).size for (content,) in photos] == [(800, 600)] * 2

    visitor = open_device(PHONE)
    visitor.goto(f"/l/{story.season.slug}/")
    table = visitor.get_by_role("group", name="Table", exact=True)
    rows = [re.sub(r"\s+", " ", row) for row in table.locator("tbody tr").all_inner_texts()]
    for row, (team, won, lost, points) in zip(rows, expected, strict=True):
        assert re.search(rf"Team {team}x .*\b{won}:{lost} {points}\b", row), row
