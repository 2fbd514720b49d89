"""A league, driven through the API."""

from tests.support.days import Day


def teams(count, players=4):
    """Team A has the players A1, A2 and so on."""
    letters = [chr(65 + index % 26) * (index // 26 + 1) for index in range(count)]
    return [
        {"name": f"Team {each}x", "players": [{"name": f"{each}{n}"} for n in range(1, players + 1)]}
        for each in letters
    ]


class MatchDay(Day):
    """One match's tournament. `teams` are their names."""

    def __init__(self, organiser, fixture):
        self.organiser = organiser
        self.slug, self.teams, self.host = fixture["tournament"], fixture["teams"], fixture["host"]
        self.route = f"tournaments/{self.slug}/"
        self.url = f"/t/{self.slug}/"

    def play(self, *totals, leave_out=0):
        """Seats a series. The first player of each of `teams` makes that total, and the others nothing.

        A total can be a whole line. The last `leave_out` lists stay out; their keys are returned.
        """
        firsts = {f"{team[5:-1]}1": total for team, total in zip(self.teams, totals, strict=True)}
        tables = self.do("series", seating="plan")["tables"]
        tables.sort(key=lambda table: firsts.keys().isdisjoint(table["players"]))
        for table in tables[: len(tables) - leave_out]:
            self.totals(table["sheet"], *(firsts.get(name) or 0 for name in table["players"]))
        return [table["sheet"] for table in tables[len(tables) - leave_out :]]


class Season:
    def __init__(self, organiser, entered=4, slug="north", **settings):
        self.organiser, self.slug = organiser, slug
        self.route, self.desk = f"leagues/{slug}/", f"/l/{slug}/desk/"
        entered = teams(entered) if isinstance(entered, int) else entered
        organiser.api("POST", "leagues/", {"slug": slug, "name": "North", "teams": entered, **settings})

    def do(self, action, **body):
        return self.organiser.api("POST", f"{self.route}{action}/", body)

    def refused(self, action, status=400, **body):
        return self.organiser.refusal("POST", f"{self.route}{action}/", body, status)

    def undo(self, answer):
        return self.organiser.api("POST", f"steps/{answer['step']}/undo/")

    def days(self):
        return self.organiser.api("GET", self.route + "fixtures/")["days"]

    def fixture(self, day=1, number=1):
        return self.days()[day - 1]["matches"][number - 1]

    def match(self, day=1, number=1):
        return MatchDay(self.organiser, self.fixture(day, number))

    def standings(self):
        return self.organiser.api("GET", self.route + "standings/")["standings"]

    def table(self):
        """In order: each team's letter, match points for and against, and game points."""
        return [
            (line["team"][5:-1], line["match_points"], line["match_points_against"], line["total"])
            for line in self.standings()
        ]

    def squad(self, letter):
        squads = self.organiser.api("GET", self.route + "teams/")
        return next(each for each in squads if each["name"] == f"Team {letter}x")

    def do_for(self, letter, action, **body):
        return self.do(f"teams/{self.squad(letter)['id']}/{action}", **body)

    def states(self):
        return [match["state"] for day in self.days() for match in day["matches"]]
