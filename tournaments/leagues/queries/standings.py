"""A league's table, from the results of its matches."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.db import models
from django.utils.translation import gettext_lazy as _

from tournaments.leagues.models import Deduction, League, MatchDay, Squad
from tournaments.leagues.queries.matches import MatchResult, match_results, matches_of
from tournaments.standings.league_tables import Tally, league_places
from tournaments.standings.metrics import Metric


class Zone(models.TextChoices):
    PROMOTION = "promotion", _("promotion")
    RELEGATION = "relegation", _("relegation")


@dataclass(frozen=True)
class TableLine:
    """`tally` is after the `deductions`. `played` counts the matches of which a series counts."""

    rank: int
    squad: Squad
    tally: Tally
    played: int
    deductions: list[Deduction]
    provisional: bool
    tie_break: Metric | None
    zone: Zone | None


def league_stamp(league: League) -> str:
    """Changes with anything that its pages show: a step on a league stamps all of its matches."""
    matches = list(matches_of(league).values_list("tournament", "tournament__stamp"))
    squads = list(league.squads.values_list("pk", "name"))
    return hashlib.sha256(repr((league.name, squads, matches)).encode()).hexdigest()[:24]


class LeagueStandings:
    """Provisional results are included. Only `internal` standings have the series that are held back."""

    def __init__(self, league: League, *, internal: bool = False) -> None:
        self.league = league
        self.squads = list(league.squads.all())
        self.matches = match_results(league, list(matches_of(league)), internal=internal)
        self.deductions = list(Deduction.objects.filter(squad__league=league).select_related("squad"))

    @cached_property
    def days(self) -> dict[MatchDay, list[MatchResult]]:
        days = defaultdict(list)
        for result in self.matches:
            days[result.match.day].append(result)
        return dict(days)

    def byes(self, day: MatchDay) -> list[Squad]:
        playing = {each.side.squad_id for result in self.days[day] for each in result.sides}
        return [squad for squad in self.squads if squad.pk not in playing]

    @property
    def is_provisional(self) -> bool:
        return any(each.is_provisional for each in self.matches)

    @property
    def latest_day(self) -> int:
        """The number of the last day of which a series counts, or 0."""
        return max((each.match.day.number for each in self.matches if each.counted), default=0)

    @property
    def is_final(self) -> bool:
        return bool(self.matches) and all(each.match.confirmed for each in self.matches)

    @cached_property
    def table(self) -> list[TableLine]:
        return self.table_after(None)

    def table_after(self, day: int | None) -> list[TableLine]:
        """As it stood after the match day of this number."""
        tallies, deductions = defaultdict(list), defaultdict(list)
        played: dict[int, int] = defaultdict(int)
        provisional, unknown, still_playing = set(), set(), set()
        for result in self.matches:
            for each in result.sides:
                key = each.side.squad_id
                if day is not None and result.match.day.number > day:
                    if not each.side.absent:
                        still_playing.add(key)
                    continue
                tallies[key].append(each.total)
                played[key] += bool(result.counted)
                if result.is_provisional:
                    provisional.add(key)
                if each.games_unknown:
                    unknown.add(key)
        for deduction in self.deductions:
            if day is None or deduction.day <= day:
                deductions[deduction.squad_id].append(deduction)
                tallies[deduction.squad_id].append(Tally(-deduction.match_points, points=-deduction.points))
        squads = {squad.pk: squad for squad in self.squads}
        totals = {key: Tally.sum(tallies[key]) for key in squads}
        # Until a series counts there is nothing for the lot to decide, and the teams stand as entered.
        begun = any(played.values())
        places = league_places(
            totals,
            {key: squad.lot if begun else key for key, squad in squads.items()},
            withdrawn={key for key, squad in squads.items() if squad.withdrawn} - still_playing,
            games_unknown=unknown,
        )
        return [
            TableLine(
                rank=rank,
                squad=squads[key],
                tally=totals[key],
                played=played[key],
                deductions=deductions[key],
                provisional=key in provisional,
                tie_break=tie_break if played[key] else None,
                zone=self._zone(rank),
            )
            for rank, key, tie_break in places
        ]

    def _zone(self, rank: int) -> Zone | None:
        if rank <= self.league.promoted:
            return Zone.PROMOTION
        return Zone.RELEGATION if rank > len(self.squads) - self.league.relegated else None
