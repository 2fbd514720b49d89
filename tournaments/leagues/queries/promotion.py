"""Which teams a league has next season, by the tables of it and of the leagues above and below."""

from dataclasses import dataclass

from tournaments.leagues.models import League, Squad
from tournaments.leagues.queries.standings import LeagueStandings, TableLine, Zone


@dataclass(frozen=True)
class Candidate:
    """`line` is of this season's table of `league`. One that is `due` plays here by the result."""

    league: League
    line: TableLine
    due: bool


def league_above(league: League) -> League | None:
    return League.objects.filter(pk=league.above_id or 0).first()


def next_season_of(league: League) -> League | None:
    return league.next_seasons.order_by("pk").last()


def candidates_for(league: League) -> list[Candidate]:
    """Its own teams, those that come down, and those that come up."""
    found = [
        Candidate(league, line, due=line.zone is None and not line.squad.withdrawn)
        for line in LeagueStandings(league, internal=True).table
    ]
    above = league_above(league)
    if above:
        # Several leagues may lie below it, and share those who come down.
        siblings = League.objects.filter(last_season__above=above).exclude(last_season=league)
        placed = set(Squad.objects.filter(league__in=siblings).values_list("name", flat=True))
        found += _movers(above, Zone.RELEGATION, placed)
    for below in league.below.order_by("pk"):
        found += _movers(below, Zone.PROMOTION, set())
    return found


def _movers(league: League, zone: Zone, placed: set[str]) -> list[Candidate]:
    return [
        Candidate(league, line, due=not line.squad.withdrawn and line.squad.name not in placed)
        for line in LeagueStandings(league, internal=True).table
        if line.zone == zone
    ]
