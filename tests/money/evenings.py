"""An evening of eight with money, worked by hand.

Entry 5.00 and a stake of 1.00 go to the pot; lost games, 0.50 for three and then 1.00, to the club.
"""

from scorekeeper.clubs.models import Player
from tests.support.days import Day

FEES = {"entry_fee": "5", "stake": "1,00", "lost_games": ["0,50", "0.50", "0.5", "1"]}
TABLES = [[1, 2, 3, 4], [5, 6, 7, 8]]


def lines(*figures):
    return [{"total": total, "won": 5, "lost": lost} for total, lost in figures]


def edit_record(day, name, **details):
    day.organiser.api("POST", "club/edit-player/", {"player": Player.objects.get(name=name).pk, **details})


class Evening(Day):
    def __init__(self, organiser, players=8, series=2, fees=FEES, **settings):
        super().__init__(organiser, players, series=series, **settings)
        self.do("set-fees", **fees)

    def play(self):
        """Places follow the start numbers. Lost games cost 0, 0.50, 1.50, 3.50 and 0, 0, 1.00, 2.50."""
        sheets = self.seat(TABLES)
        self.totals(sheets[0], *lines((800, 0), (700, 1), (600, 3), (500, 5)))
        self.totals(sheets[1], *lines((400, 0), (300, 0), (200, 2), (100, 4)))
        return sheets

    def save_table(self, name, kind="percent", **sizes):
        rows = [{"players": int(key.removeprefix("from")), "prizes": each} for key, each in sizes.items()]
        return self.organiser.api(
            "POST", "club/save-prize-table/", {"name": name, "kind": kind, "sizes": rows}
        )

    def cash_sheet(self):
        return self.organiser.api("GET", self.route + "cash/")

    def cash(self, *figures):
        cash = self.cash_sheet()["cash"]
        return [cash[figure] for figure in figures]

    def column(self, figure):
        return [player[figure] for player in self.cash_sheet()["players"]]

    def prizes(self):
        return [
            (prize["category"] or prize["series"], prize["start_number"], prize["amount"])
            for prize in self.cash_sheet()["prizes"]
        ]
