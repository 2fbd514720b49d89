"""A season as the API and the JSON report give it."""

from dataclasses import asdict

from scorekeeper.web.wording import say
from tournaments.seasons.models import Season
from tournaments.seasons.queries.standings import RankedTable, SeasonLine, SeasonStandings


def season_json(season: Season) -> dict[str, object]:
    return {"slug": season.slug, "name": season.name, "public": season.public}


def standings_json(standings: SeasonStandings, tables: list[RankedTable]) -> dict[str, object]:
    tournaments = [evening.tournament for evening in standings.evenings]
    return season_json(standings.season) | {
        "evenings": [
            {"slug": each.slug, "name": each.name, "date": each.date.isoformat()} for each in tournaments
        ],
        "tables": [
            _table(ranked) | {"standings": [_line(standings, line) for line in ranked.lines]}
            for ranked in tables
        ],
    }


def table_json(standings: SeasonStandings, ranked: RankedTable) -> dict[str, object]:
    """With how each figure came about, and each player's place after each evening."""
    slugs: dict[int | None, str] = {at: each.tournament.slug for at, each in enumerate(standings.evenings)}

    def working(line: SeasonLine) -> dict[str, object]:
        figure = line.standing.figure
        results = [
            {
                "evening": slugs.get(result.evening),
                "series": result.series,
                "source": result.source,
                "points": result.points,
                "place": result.place,
                "worth": result.worth.points,
                "struck": index in figure.struck,
            }
            for index, result in enumerate(figure.results)
        ]
        race = [
            {"evening": slugs[at], "position": places.get(line.player.pk)}
            for at, places in ranked.race.items()
        ]
        return {"results": results, "race": race}

    return _table(ranked) | {"standings": [_line(standings, line) | working(line) for line in ranked.lines]}


def _table(ranked: RankedTable) -> dict[str, object]:
    table = ranked.table
    explanation = " ".join(map(say, ranked.sentences))
    return {"id": table.pk, "name": table.name, "rule": asdict(table.rule), "explanation": explanation}


def player_json(standings: SeasonStandings, line: SeasonLine) -> dict[str, object]:
    is_withheld = line.player.hidden and not standings.internal
    return {"player": line.player.name, "player_id": None if is_withheld else line.player.pk}


def _line(standings: SeasonStandings, line: SeasonLine) -> dict[str, object]:
    standing, figure = line.standing, line.standing.figure
    return {
        "rank": standing.rank,
        **player_json(standings, line),
        "figure": line.points if isinstance(line.points, int) else float(line.points),
        "sum": figure.counted.points,
        "divisor": figure.divisor,
        "bonus": figure.bonus,
        "played": figure.played,
        "attended": figure.attended,
        "sheets_won": figure.counted.sheets_won,
        "won": figure.counted.won,
        "lost": figure.counted.lost,
        "tie_break": standing.tie_break and standing.tie_break.key,
    }
