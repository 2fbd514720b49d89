"""Fixtures for every size of league, and the table of 20 teams after a whole season."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import combinations
from random import Random
from typing import Any

import django

from benchmarks.figures import Figure
from benchmarks.season import milliseconds
from tournaments.seating.fixtures.draws import draw_fixtures
from tournaments.seating.fixtures.shapes import MAX_DAYS, MAX_TEAMS, MIN_TEAMS, Shape, shape_for

RANKED_TEAMS = 20
_SIZES = range(MIN_TEAMS, MAX_TEAMS + 1)


def _draw(shape: Shape) -> tuple[float, Counter[int]]:
    """Processor seconds, and how many pairs of teams meet how often."""
    start = time.process_time()
    days = draw_fixtures(shape, seed=1)
    seconds = time.process_time() - start
    met = Counter(pair for day in days for match in day for pair in combinations(match.teams, 2))
    return seconds, Counter(met[pair] for pair in combinations(range(shape.teams), 2))


def _league(club: Any, teams: int) -> Any:
    from scorekeeper.people.queries.matching import Person
    from tournaments.leagues.services.leagues import league_create
    from tournaments.leagues.services.squads import NewSquad

    squads = [
        NewSquad(f"Team {team} of {teams}", [Person(f"Player {teams}-{team}-{n}") for n in range(6)])
        for team in range(teams)
    ]
    return league_create(club=club, actor=None, name="League", game="skat", teams=squads)


def _play(league: Any) -> None:
    from scorekeeper.sheets.models import Seat, Sheet
    from tournaments.events.models import Series, Table

    random = Random(1)
    for series in Series.objects.filter(tournament__match__day__league=league):
        series.seating = "lot"
        series.save()
        players = list(series.tournament.entrants.values_list("player", flat=True))
        tables = len(players) // 4
        sheets = Sheet.objects.bulk_create(
            Sheet(club=league.club, event=series.tournament, game="skat", finished=True, from_paper=True)
            for _table in range(tables)
        )
        Table.objects.bulk_create(
            Table(series=series, number=n, sheet=each) for n, each in enumerate(sheets, 1)
        )
        Seat.objects.bulk_create(
            Seat(
                sheet=sheets[index % tables],
                number=index // tables + 1,
                player_id=player,
                sitting=series,
                total=random.randint(-200, 1800),
                won=random.randint(4, 16),
                lost=random.randint(0, 5),
            )
            for index, player in enumerate(players)
        )


def measure() -> dict[str, float]:
    django.setup()
    from django.db import transaction

    from scorekeeper.clubs.models import Club
    from scorekeeper.site.database import prepare_database
    from tournaments.leagues.queries.standings import LeagueStandings

    prepare_database()
    club = Club.objects.create(name="Association")
    start = time.perf_counter()
    _league(club, MAX_TEAMS)
    making = time.perf_counter() - start
    league = _league(club, RANKED_TEAMS)
    with transaction.atomic():
        _play(league)

    def rank() -> None:
        assert [line.played for line in LeagueStandings(league).table] == [5] * RANKED_TEAMS

    return {"making": making, "rank": milliseconds(rank)[0]}


def run() -> list[Figure]:
    print("| teams | in a match | days | matches each | pairs by how often they meet |")
    print("|---|---|---|---|---|")
    times = []
    for shape in map(shape_for, _SIZES):
        seconds, pairs = _draw(shape)
        times.append(seconds)
        meetings = ", ".join(f"{pairs[often]} × {often}" for often in sorted(pairs))
        cells = shape.teams, shape.field_size, shape.days, shape.matches_each, meetings
        print("|", " | ".join(map(str, cells)), "|")
    chosen = [_draw(shape_for(teams, most_days=days))[0] for teams in _SIZES for days in (7, MAX_DAYS)]
    # In a process of its own, since Django reads its data folder once.
    inherited = {name: each for name, each in os.environ.items() if name not in ("DATABASE_URL", "REDIS_URL")}
    with tempfile.TemporaryDirectory() as folder:
        own = {"SCOREKEEPER_DATA": folder, "DJANGO_SETTINGS_MODULE": "scorekeeper.site.settings"}
        stored = json.loads(subprocess.check_output([sys.executable, "-m", __name__], env=inherited | own))
    return [
        Figure("Fixtures for 4 to 32 teams: slowest", max(times), "s", at_most=2),
        Figure(f"Fixtures in at most 7 or {MAX_DAYS} days: slowest", max(chosen), "s", at_most=2),
        Figure("A league of 32 teams, stored with its 80 matches", stored["making"], "s", at_most=2),
        Figure(f"The table of {RANKED_TEAMS} teams after five days", stored["rank"], "ms", at_most=100),
    ]


if __name__ == "__main__":
    print(json.dumps(measure()))
