"""Two versions of a match, side by side."""

from dataclasses import dataclass
from typing import Any

from scorekeeper.engines.records import score_record
from tournaments.captains.models import Version
from tournaments.leagues.queries.matches import MatchResult
from tournaments.standings.league_tables import Tally

Lines = list[tuple[str, int]]


@dataclass(frozen=True)
class Comparison:
    """`teams` has each name with its tally here and in the `version`; `lists` the tables that differ."""

    version: Version
    teams: list[tuple[str, Tally, Tally]]
    lists: list[tuple[int, int, Lines, Lines]]


def _lines(record: dict[str, Any]) -> Lines:
    return list(zip(record["players"], score_record(record).totals, strict=True))


def comparisons(result: MatchResult) -> list[Comparison]:
    versions = list(result.match.versions.filter(play__isnull=False))
    sheets = result.match.tournament.sheets.select_related("table__series") if versions else ()
    here = {(each.table.series.number, each.table.number): _lines(each.record) for each in sheets}
    found = []
    for version in versions:
        assert version.play
        there = {(each["series"], each["table"]): _lines(each["record"]) for each in version.play["sheets"]}
        teams = [
            (each.squad.name, each.total, Tally(*version.totals.get(str(each.side.team.lot), ())))
            for each in result.sides
        ]
        lists = [
            (place[0], place[1], here.get(place, []), there.get(place, []))
            for place in sorted(here.keys() | there.keys())
            if here.get(place) != there.get(place)
        ]
        found.append(Comparison(version, teams, lists))
    return found
