"""A league as the API gives it: the JSON, and its shapes for the schema."""

from typing import Any

from django.utils.formats import number_format
from rest_framework import serializers

from scorekeeper.web.action_routes import JSONObject
from tournaments.leagues.models import League
from tournaments.leagues.queries.matches import MatchResult, State
from tournaments.leagues.queries.standings import LeagueStandings, TableLine, Zone
from tournaments.standings.league_tables import Tally


def plain_number(match_points: float) -> float:
    """Whole, unless it ends in a half."""
    return int(match_points) if match_points == int(match_points) else match_points


def match_points(tally: Tally) -> str:
    """As 4:5."""
    figures = (number_format(plain_number(each)) for each in (tally.match_points, tally.against))
    return ":".join(figures).replace("-", "−")


class LeagueAnswer(serializers.Serializer[Any]):
    slug = serializers.CharField()
    name = serializers.CharField()
    game = serializers.CharField()
    rules = JSONObject()
    series = serializers.IntegerField()
    public = serializers.BooleanField()
    level_teams_share = serializers.BooleanField()
    substitutes_in_mid_list = serializers.BooleanField()
    promoted = serializers.IntegerField()
    relegated = serializers.IntegerField()


def league_json(league: League) -> dict[str, object]:
    return dict(LeagueAnswer(league).data)


class LeagueTallyAnswer(serializers.Serializer[Any]):
    team = serializers.CharField()
    match_points = serializers.FloatField(help_text="Whole, unless level teams share the points.")
    match_points_against = serializers.FloatField()
    total = serializers.IntegerField(help_text="Game points")
    won = serializers.IntegerField()
    lost = serializers.IntegerField()


def _tally_json(team: str, tally: Tally) -> dict[str, object]:
    return {
        "team": team,
        "match_points": plain_number(tally.match_points),
        "match_points_against": plain_number(tally.against),
        "total": tally.points,
        "won": tally.won,
        "lost": tally.lost,
    }


class LeagueLineAnswer(LeagueTallyAnswer):
    rank = serializers.IntegerField()
    played = serializers.IntegerField()
    provisional = serializers.BooleanField()
    withdrawn = serializers.BooleanField()
    tie_break = serializers.CharField(allow_null=True)
    zone = serializers.ChoiceField(Zone.values, allow_null=True)


class LeagueStandingsAnswer(serializers.Serializer[Any]):
    standings = LeagueLineAnswer(many=True)


def line_json(line: TableLine) -> dict[str, object]:
    return {
        "rank": line.rank,
        **_tally_json(line.squad.name, line.tally),
        "played": line.played,
        "provisional": line.provisional,
        "withdrawn": line.squad.withdrawn,
        "tie_break": line.tie_break and line.tie_break.key,
        "zone": line.zone and line.zone.value,
    }


def standings_json(standings: LeagueStandings) -> dict[str, object]:
    return {"standings": list(map(line_json, standings.table))}


class LeagueMatchAnswer(serializers.Serializer[Any]):
    tournament = serializers.CharField()
    host = serializers.CharField(allow_null=True)
    teams = serializers.ListField(child=serializers.CharField())
    absent = serializers.ListField(child=serializers.CharField())
    date = serializers.DateField()
    venue = serializers.CharField()
    state = serializers.ChoiceField(State.values)
    results = LeagueTallyAnswer(many=True)


class LeagueDayAnswer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    date = serializers.DateField()
    matches = LeagueMatchAnswer(many=True)
    byes = serializers.ListField(child=serializers.CharField())


class FixturesAnswer(serializers.Serializer[Any]):
    days = LeagueDayAnswer(many=True)


def match_json(result: MatchResult) -> dict[str, object]:
    match = result.match
    return {
        "tournament": match.tournament.slug,
        "host": match.host.name if match.host else None,
        "teams": [each.squad.name for each in result.sides],
        "absent": [each.squad.name for each in result.sides if each.side.absent],
        "date": match.tournament.date.isoformat(),
        "venue": match.place,
        "state": result.state.value,
        "results": [_tally_json(each.squad.name, each.total) for each in result.sides if result.counted],
    }


def fixtures_json(standings: LeagueStandings) -> dict[str, object]:
    days = [
        {
            "number": day.number,
            "date": day.date.isoformat(),
            "matches": list(map(match_json, results)),
            "byes": [squad.name for squad in standings.byes(day)],
        }
        for day, results in standings.days.items()
    ]
    return {"days": days}


class SquadMemberAnswer(serializers.Serializer[Any]):
    player_id = serializers.IntegerField()
    name = serializers.CharField(source="player.name")
    pass_number = serializers.CharField(source="player.pass_number")


class DeductionAnswer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    match_points = serializers.IntegerField()
    points = serializers.IntegerField()
    reason = serializers.CharField()


class SquadAnswer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    club = serializers.CharField(source="home_club")
    venue = serializers.CharField()
    withdrawn = serializers.BooleanField()
    players = SquadMemberAnswer(source="members", many=True)
    deductions = DeductionAnswer(many=True)
