"""A series that was seated and never played."""

from tests.support.days import Day
from tournaments.events.models import Tournament
from tournaments.money.queries.accounts import Accounts


def test_it_costs_and_pays_nothing_once_the_tournament_is_finished(organiser):
    day = Day(organiser, 4, series=2)
    table = {"name": "All", "kind": "percent", "sizes": [{"players": 4, "prizes": [100]}]}
    organiser.api("POST", "club/save-prize-table/", table)
    day.do("set-fees", stake="1")
    day.do("set-prizes", series_prizes="All")
    day.totals(day.seat([[1, 2, 3, 4]])[0], 900, 800, 700, 600)
    day.seat()
    assert Accounts(Tournament.objects.get()).cash.stakes == 800
    day.do("finish", despite_open_tables=True)
    accounts = Accounts(Tournament.objects.get())
    assert accounts.cash.stakes == 400
    assert [(each.series, each.amount, each.winner.name) for each in accounts.prizes] == [
        (1, 400, "Player A")
    ]
