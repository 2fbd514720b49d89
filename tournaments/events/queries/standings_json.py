"""The standings as the API and the JSON report give them."""

from tournaments.events.models import Attendance, Series
from tournaments.events.queries.standings import BEST_OF_SERIES, Line, Ranking, Standings

_LEFT = Attendance.LEFT.value


def standings_json(standings: Standings) -> dict[str, object]:
    tournament = standings.tournament
    teams = {ranking.key: _lines(ranking) for ranking in standings.teams}
    return {
        "slug": tournament.slug,
        "title": tournament.name,
        "date": tournament.date.isoformat(),
        "finished": tournament.finished,
        "final": standings.is_final,
        "status": standings.status,
        "ranked_by": "place-points"
        if standings.mixed
        else "sheets-won"
        if standings.players.by_sheets_won
        else "points",
        **tournament.ranking_settings,
        "series": [_series(standings, series) for series in standings.series],
        "held_back": [series.number for series in standings.hidden],
        "standings": _lines(standings.players),
        "team_size": standings.team_results.team_size,
        "teams": teams.get("teams", []),
        "pairs": teams.get("pairs", []),
        "mixed_pairs": teams.get("mixed-pairs", []),
        "categories": [
            {"category": ranking.key.removeprefix("category-"), "standings": _lines(ranking, brief=True)}
            for ranking in standings.categories
        ],
        "adjustments": [
            {
                "id": each.pk,
                "start_number": standings.start_list.by_id[each.entrant_id].start_number,
                "series": each.series and each.series.number,
                "points": each.points,
                "zeroes": each.zeroes,
                "reason": each.reason,
            }
            for each in standings.adjustments
        ],
    }


def _series(standings: Standings, series: Series) -> dict[str, object]:
    best = _lines(standings.of_series(series, BEST_OF_SERIES), brief=True)
    return {
        "number": series.number,
        "game": series.game,
        "best": best,
        "converted_to": standings.columns[series.pk].converted_to,
    }


def _lines(ranking: Ranking, *, brief: bool = False) -> list[dict[str, object]]:
    return [_line(line.rank or row, line, ranking, brief) for row, line in enumerate(ranking.lines, 1)]


def _line(rank: int, line: Line, ranking: Ranking, brief: bool) -> dict[str, object]:
    entrant = line.entrant
    answer: dict[str, object] = {"rank": rank}
    if entrant:
        answer["player"], answer["start_number"] = line.name, entrant.start_number
    else:
        answer["id"], answer["team"] = line.team and line.team.pk, line.name
        answer["members"] = [member.start_number for member in line.members]
        answer["counting"] = [
            [member.start_number for member in line.counting(each.number)] for each in ranking.series
        ]
    answer["total"], answer["won"], answer["lost"], answer["sheets_won"] = line.score
    answer["tie_break"] = line.tie_break and line.tie_break.key
    if not brief:
        answer["adjustment"] = line.adjustment
        answer["series"] = [
            found[0] if (found := each.counted.get(line.key)) else None for each in line.columns
        ]
        if entrant:
            answer["club"], answer["left"] = line.detail or None, entrant.attendance == _LEFT
            answer["conversion"] = line.conversion
            if line.working and line.working.struck:
                answer["struck"] = list(line.working.struck)
            if line.working and line.working.carried is not None:
                answer["carried"] = line.working.carried
    return answer
