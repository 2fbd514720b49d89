"""A league's match, with its captains."""

from collections import Counter
from io import BytesIO
from itertools import combinations
from urllib.parse import urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from tests.leagues.league import MatchDay, Season, teams
from tests.support.people import Person


class Match(MatchDay):
    """Team Ax has the squad A1 to A5, and so on."""

    @classmethod
    def first_of(cls, organiser, count=4, **settings):
        season = Season(organiser, teams(count, 5), **{"rules": {"rounds": 1}, "days": 1} | settings)
        match = cls(organiser, season.fixture())
        match.season, match.teams = season, sorted(match.teams)
        return match

    @property
    def desk(self):
        return self.url + "desk/"

    def captains(self):
        return self.organiser.api("GET", self.route + "captains/")

    def link(self, team=None):
        """Its path. Without a team's letter, the host's."""
        answer = self.captains()
        links = {each["team"][5]: each["link"] for each in answer["captains"]}
        return urlsplit(links[team] if team else answer["link"]).path

    def captain(self):
        person = Person()
        assert person.pages.get(self.link())["Location"] == self.desk
        return person

    def line_up(self, team, *players, **more):
        return self.do("line-up", team=f"Team {team}x", players=players, **more)

    def tables(self, series=None):
        seated = self.organiser.api("GET", self.route + "series/")
        return [table for each in seated for table in each["tables"] if series in (None, each["number"])]

    def table_of(self, name, series=1):
        return next(table for table in self.tables(series) if name in table["players"])

    def play_out(self, **points):
        """All lists that are out. Each player makes what `points` has for their team's letter."""
        for table in self.tables():
            if not self.sheet(table["sheet"])["result"]["finished"]:
                self.totals(table["sheet"], *(points.get(name[0], 0) for name in table["players"]))

    def play_all(self, **points):
        self.do("seat-match", whole_match=True)
        self.play_out(**points)

    def confirm(self):
        return self.season.do("matches/1/1/confirm-match")


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table["players"]), 2))


def picture(size=(60, 40), colour="white", **saved):
    content = BytesIO()
    Image.new("RGB", size, colour).save(content, "JPEG", **saved)
    return SimpleUploadedFile("list.jpg", content.getvalue())
