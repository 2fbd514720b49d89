"""Tournaments, series and previews as the API gives them."""

from collections.abc import Sequence

from scorekeeper.web.wording import say
from tournaments.events.models import Entrant, Series, Tournament
from tournaments.events.queries.drafts import Preview
from tournaments.events.queries.schedule import SeriesView
from tournaments.events.queries.start_list import ShownEntrant


def tournament_json(tournament: Tournament) -> dict[str, object]:
    return {
        "slug": tournament.slug,
        "name": tournament.name,
        "date": tournament.date.isoformat(),
        "game": tournament.game,
        "rules": tournament.rules,
        "series": tournament.series.count(),
        "public": tournament.public,
        "finished": tournament.finished,
    }


def _settings(series: Series) -> dict[str, object]:
    return {
        "number": series.number,
        "game": series.game,
        "rules": series.rules,
        "seating": series.seating or None,
        "seed": series.seed,
        "held_back": series.held_back,
        "dropped": series.dropped,
    }


def _players(entrants: Sequence[Entrant | ShownEntrant]) -> dict[str, object]:
    return {
        "players": [entrant.name for entrant in entrants],
        "start_numbers": [entrant.start_number for entrant in entrants],
    }


def series_json(view: SeriesView) -> dict[str, object]:
    """The seating, and no results: this is public even for a series that is held back."""
    tables = [
        {
            "number": each.table.number,
            "sheet": each.table.sheet.key,
            **_players([chair.entrant for chair in each.chairs]),
            "deals_played": each.table.sheet.deals_played,
            "finished": each.table.sheet.finished,
            "confirmed": each.table.sheet.confirmed,
            "acceptance": each.table.sheet.acceptance,
        }
        for each in view.tables
    ]
    return _settings(view.series) | {
        "tables": tables,
        "byes": [entrant.start_number for entrant in view.byes],
        "sitting_out": [entrant.start_number for entrant in view.sitting_out],
    }


def preview_json(preview: Preview) -> dict[str, object]:
    return {
        "number": preview.series.number,
        "preview": preview.draft.key,
        "seating": preview.draft.wishes.way,
        "seed": preview.draft.wishes.seed,
        "out_of_date": preview.out_of_date,
        "tables": [{"number": number, **_players(table)} for number, table in enumerate(preview.tables, 1)],
        "repeats": preview.review and preview.review.repeats,
        "gave_way": [say(note) for note in preview.gave_way],
    }
