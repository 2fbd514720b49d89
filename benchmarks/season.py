"""A season of 50 evenings, each with all 60 players and two series, ranked from the database."""

import datetime
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from random import Random
from statistics import median

import django

from benchmarks.figures import Figure

EVENINGS, PLAYERS, SERIES = 50, 60, 2
_RUNS = 9
_SLUG = "year"


def fill() -> None:
    from scorekeeper.clubs.models import Club, Player
    from scorekeeper.sheets.models import Seat, Sheet
    from tournaments.events.models import Entrant, Table
    from tournaments.events.services.tournaments import tournament_create
    from tournaments.seasons.services.organising import evenings_add, season_create, table_add
    from tournaments.standings.season_rules import Rule

    random, club = Random(1), Club.objects.create(name="Club")
    players = Player.objects.bulk_create(Player(club=club, name=f"Player {n}") for n in range(PLAYERS))
    season = season_create(club=club, actor=None, name="Year", public=True, slug=_SLUG)
    for week in range(EVENINGS):
        evening = tournament_create(
            club=club,
            actor=None,
            name=f"Evening {week + 1}",
            date=datetime.date(2026, 1, 2) + datetime.timedelta(weeks=week),
            game="skat",
            rules={},
            series=SERIES,
            public=True,
        )
        evenings_add(season=season, actor=None, tournaments=[evening])
        evening.series.update(seating="lot")
        Entrant.objects.bulk_create(
            Entrant(tournament=evening, player=player, start_number=n) for n, player in enumerate(players, 1)
        )
        for series in evening.series.all():
            sheets = Sheet.objects.bulk_create(
                Sheet(club=club, event=evening, game="skat", finished=True, from_paper=True)
                for _table in range(PLAYERS // 4)
            )
            Table.objects.bulk_create(
                Table(series=series, number=n, sheet=s) for n, s in enumerate(sheets, 1)
            )
            Seat.objects.bulk_create(
                Seat(
                    sheet=sheets[index // 4],
                    number=index % 4 + 1,
                    player=player,
                    sitting=series,
                    total=random.randint(-200, 1800),
                    won=random.randint(4, 16),
                    lost=random.randint(0, 5),
                )
                for index, player in enumerate(random.sample(players, PLAYERS))
            )
    championship = Rule(series=[1], method="average", minimum=20, keep="strike-worst", count=5, bonus=1)
    cup = Rule(series=[2], method="place-points", place_points=club.place_points, keep="best", count=30)
    table_add(season=season, actor=None, name="Championship", rule=championship)
    table_add(season=season, actor=None, name="Cup", rule=cup)


def milliseconds(work: Callable[[], object]) -> tuple[float, float]:
    """The medians by the clock and on the processor."""
    runs = []
    for _run in range(_RUNS):
        clock, processor = time.perf_counter(), time.process_time()
        work()
        runs.append((time.perf_counter() - clock, time.process_time() - processor))
    return 1000 * median(each[0] for each in runs), 1000 * median(each[1] for each in runs)


def measure() -> dict[str, tuple[float, float]]:
    django.setup()
    from django.db import transaction
    from django.test import RequestFactory

    from scorekeeper.site.database import prepare_database
    from tournaments.seasons import views
    from tournaments.seasons.models import Season, SeasonTable
    from tournaments.seasons.queries.standings import SeasonStandings

    prepare_database()
    with transaction.atomic():
        fill()

    first = SeasonTable.objects.all()[0].pk

    def rank() -> None:
        standings = SeasonStandings(Season.objects.get(slug=_SLUG))
        assert [len(standings.ranked(table).lines) for table in standings.tables] == [PLAYERS] * 3

    return {
        "rank": milliseconds(rank),
        "page": milliseconds(lambda: views.tables(RequestFactory().get("/"), _SLUG)),
        "grid": milliseconds(lambda: views.grid(RequestFactory().get("/"), _SLUG, first)),
    }


def run() -> list[Figure]:
    """In a process of its own, since Django reads its data folder once."""
    inherited = {
        name: value for name, value in os.environ.items() if name not in ("DATABASE_URL", "REDIS_URL")
    }
    with tempfile.TemporaryDirectory() as folder:
        own = {"SCOREKEEPER_DATA": folder, "DJANGO_SETTINGS_MODULE": "scorekeeper.site.settings"}
        times = json.loads(subprocess.check_output([sys.executable, "-m", __name__], env=inherited | own))
    return [
        Figure(
            f"three tables over {EVENINGS} evenings of {PLAYERS} players", times["rank"][0], "ms", at_most=200
        ),
        Figure("that, in processor time", times["rank"][1], "ms"),
        Figure("the season's page, with its race", times["page"][0], "ms"),
        Figure("that, in processor time", times["page"][1], "ms"),
        Figure("the season's grid", times["grid"][0], "ms"),
        Figure("that, in processor time", times["grid"][1], "ms"),
    ]


if __name__ == "__main__":
    print(json.dumps(measure()))
