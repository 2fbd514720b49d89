"""A tournament day, driven through the API."""

GRAND_WON = {"contract": "grand", "matadors": 1, "won": True}  # 48, and 50 for the win
CLUBS_LOST = {"contract": "clubs", "matadors": 1, "won": False}  # −48, and −50 for the loss


def player_names(count):
    return [f"Player {chr(65 + index % 26)}{index // 26 or ''}" for index in range(count)]


class Day:
    def __init__(self, organiser, players=8, slug="cup", **settings):
        self.organiser = organiser
        self.slug = slug
        self.route = f"tournaments/{slug}/"
        self.url = f"/t/{slug}/"
        settings = {"slug": slug, "name": "Winter Cup", "date": "2026-01-10", "series": 3, **settings}
        organiser.api("POST", "tournaments/", settings)
        names = player_names(players) if isinstance(players, int) else players
        if names:
            listed = [
                {"name": name, "namesake": True} if name in names[:place] else {"name": name}
                for place, name in enumerate(names)
            ]
            organiser.api("POST", self.route + "entrants/", listed)

    def do(self, action, **body):
        return self.organiser.api("POST", f"{self.route}{action}/", body)

    def refused(self, action, status=400, **body):
        return self.organiser.refusal("POST", f"{self.route}{action}/", body, status)

    def undo(self, answer):
        return self.organiser.api("POST", f"steps/{answer['step']}/undo/")

    def seat(self, tables=None, **body):
        """Seats the next series, as `tables` of start numbers if given, and returns its sheets' keys."""
        way = {"seating": "typed", "tables": tables} if tables else {"seating": "lot", "seed": 1}
        return [table["sheet"] for table in self.do("series", **way | body)["tables"]]

    def seating(self, series):
        tables = self.organiser.api("GET", self.route + "series/")[series - 1]["tables"]
        return [table["start_numbers"] for table in tables]

    def sheet(self, key):
        return self.organiser.api("GET", f"sheets/{key}/")

    def deal(self, key, deal, **fields):
        number = len(self.sheet(key)["record"]["deals"]) + 1
        return self.organiser.api("POST", f"sheets/{key}/deals/", {"number": number, "deal": deal | fields})

    def totals(self, key, *totals):
        """Final totals alone, or whole lines."""
        lines = [{"total": line} if isinstance(line, int) else line for line in totals]
        return self.organiser.api("PUT", f"sheets/{key}/totals/", {"totals": lines})

    def standings(self):
        return self.organiser.api("GET", self.route + "standings/")

    def points(self):
        """By start number."""
        return {line["start_number"]: line["total"] for line in self.standings()["standings"]}

    def order(self):
        return list(self.points())
