"""What players see: the standings, a series' tables, and one player's day."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from scorekeeper.web.live import Context, live_page
from tournaments.access import readable_tournament
from tournaments.models import Tournament
from tournaments.queries.hall import Hall
from tournaments.queries.standings import Standings

STANDINGS_PART = "tournaments/ranking.html"


def standings_context(request: HttpRequest, tournament: Tournament, *, internal: bool = False) -> Context:
    standings = Standings(tournament, internal=internal)
    rankings = [standings.players, *standings.teams, *standings.categories]
    wanted = request.GET.get("ranking")
    of_series = [standings.of_series(each) for each in standings.series if wanted == f"series-{each.number}"]
    return {
        "tournament": tournament,
        "standings": standings,
        "rankings": rankings,
        "ranking": next((each for each in (*rankings, *of_series) if each.key == wanted), standings.players),
    }


@require_safe
def standings(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = readable_tournament(request, slug)
    return live_page(
        request,
        tournament.stamp,
        "tournaments/standings.html",
        STANDINGS_PART,
        lambda: standings_context(request, tournament),
    )


@require_safe
def series(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    tournament = readable_tournament(request, slug)

    def context() -> Context:
        hall = Hall(tournament, public=True)
        views = hall.views([each for each in hall.all_series if each.number == number])
        if not views:
            raise Http404
        return {"tournament": tournament, "view": views[0], "all_series": hall.all_series}

    return live_page(
        request, tournament.stamp, "tournaments/series.html", "tournaments/series_tables.html", context
    )


@require_safe
def player(request: HttpRequest, slug: str, start_number: int) -> HttpResponse:
    tournament = readable_tournament(request, slug)

    def context() -> Context:
        standings, hall = Standings(tournament), Hall(tournament, public=True)
        line = next(
            (
                line
                for line in standings.players.lines
                if line.entrant and line.entrant.start_number == start_number
            ),
            None,
        )
        entrant = hall.roster.by_number.get(start_number)
        if entrant is None:
            raise Http404
        days = [
            {
                "series": view.series,
                "table": next(
                    (
                        table
                        for table in view.tables
                        if any(chair.entrant == entrant for chair in table.chairs)
                    ),
                    None,
                ),
                "bye": entrant in view.byes,
                "cell": standings.cells.get(view.series.pk, {}).get(entrant.pk),
            }
            for view in reversed(hall.seated)
        ]
        return {
            "tournament": tournament,
            "entrant": entrant,
            "line": line,
            "standings": standings,
            "days": [day for day in days if day["table"] or day["bye"]],
            "adjustments": [each for each in standings.adjustments if each.entrant_id == entrant.pk],
        }

    return live_page(
        request, tournament.stamp, "tournaments/player.html", "tournaments/player_day.html", context
    )
