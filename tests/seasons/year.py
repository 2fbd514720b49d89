"""A season, driven through the API."""

from tests.support.days import Day

NAMES = ["Anna Adler", "Bert Brandt", "Cleo Conrad", "Dora Dietz"]


class Year:
    route = "seasons/2026/"
    url = "/s/2026/"

    def __init__(self, organiser):
        self.organiser = organiser
        self.days = []
        organiser.api("POST", "club/new-season/", {"name": "Year 2026", "slug": "2026"})

    def do(self, action, **body):
        return self.organiser.api("POST", f"{self.route}{action}/", body)

    def refused(self, action, status=400, **body):
        return self.organiser.refusal("POST", f"{self.route}{action}/", body, status)

    def evening(self, *series, names=NAMES, **settings):
        """One table, with each series' totals by seat."""
        number = len(self.days) + 1
        usual = {"name": f"Evening {number}", "date": f"2026-01-{number:02}", "series": len(series) or 2}
        day = Day(self.organiser, names, f"evening-{number}", **usual | settings)
        day.sheets = []
        for totals in series:
            day.sheets += day.seat([list(range(1, len(names) + 1))])
            day.totals(day.sheets[-1], *totals)
        self.do("add-evenings", tournaments=[day.slug])
        self.days.append(day)
        return day

    def tables(self, query=""):
        return self.organiser.api("GET", self.route + query)["tables"]

    def figures(self, table=0, query=""):
        """By first name, best first."""
        return {line["player"].split()[0]: line["figure"] for line in self.tables(query)[table]["standings"]}


def two_evenings(organiser):
    """Anna 100, Bert 470, Cleo 540, Dora 50. Dora misses the second evening."""
    year = Year(organiser)
    year.evening((100, 200, 300, 40), (-50, 20, 30, 10))
    year.evening((10, 150, 90), (40, 100, 120), names=NAMES[:3])
    return year
