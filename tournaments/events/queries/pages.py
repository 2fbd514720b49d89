"""What a tournament's public pages show, whether they are served or sent to a destination."""

from scorekeeper.web.live import Context
from tournaments.events.queries.schedule import Day, Schedule, SeriesView
from tournaments.events.queries.standings import Standings
from tournaments.events.queries.start_list import ShownEntrant

STANDINGS_PART = "events/ranking.html"
SERIES_PART = "events/series_tables.html"
PLAYER_PART = "events/player_day.html"


def ranking_context(standings: Standings, wanted: str | None) -> Context:
    return {"tournament": standings.tournament, "standings": standings, "ranking": standings.ranking(wanted)}


def series_context(schedule: Schedule, view: SeriesView) -> Context:
    return {"tournament": schedule.tournament, "view": view, "all_series": schedule.all_series}


def player_context(standings: Standings, entrant: ShownEntrant, days: list[Day]) -> Context:
    return {
        "tournament": standings.tournament,
        "entrant": entrant,
        "line": next((line for line in standings.players.lines if line.key == entrant.pk), None),
        "standings": standings,
        "days": days,
        "adjustments": [each for each in standings.adjustments if each.entrant_id == entrant.pk],
    }
