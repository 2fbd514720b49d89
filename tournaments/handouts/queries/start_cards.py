"""A card for each player, with their tables and room for their results."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournaments.events.models import Attendance
from tournaments.events.queries.schedule import Schedule
from tournaments.events.queries.start_list import ShownEntrant
from tournaments.hall.queries.whereabouts import places_in
from tournaments.handouts.queries.printing import (
    NothingToPrint,
    in_pages,
    print_pages,
    tournament_of,
    warn,
    warn_of_secrets,
)
from tournaments.reports.models import Report

# Cards stand two abreast. With up to so many series, so many rows of them fit a page.
_ROWS_OF_CARDS = {4: 4, 7: 3, 13: 2}

Places = dict[int, tuple[int | str, int | None]]


def _places(schedule: Schedule) -> dict[int, Places]:
    """Table and seat, by series and then by start number: as posted, or else as planned."""
    places: dict[int, Places] = {}
    for view in schedule.seated:
        if not view.series.dropped:
            places[view.series.number] = {
                entrant.start_number: (place.table or _("bye"), place.seat)
                for entrant, place in places_in(view)
            }
    plan = iter(schedule.tournament.plan)
    for series in schedule.all_series:
        if not series.seating:
            places[series.number] = _planned(next(plan, []))
    return places


def _planned(tables: Sequence[Sequence[int]]) -> Places:
    byes: Places = {table[0]: (_("bye"), None) for table in tables if len(table) == 1}
    return byes | {
        start_number: (number, seat)
        for number, table in enumerate((table for table in tables if len(table) > 1), 1)
        for seat, start_number in enumerate(table, 1)
    }


def start_cards(report: Report) -> bytes:
    tournament = tournament_of(report)
    schedule = Schedule(tournament, public=not report.internal)
    entrants = [entrant for entrant in schedule.start_list.entrants if entrant.attendance != Attendance.LEFT]
    if not entrants:
        raise NothingToPrint(_("Enter the players first."))
    warn_of_secrets(report)
    if tournament.plan and schedule.upcoming:
        warn(report, _("Later tables are the plan's. If anyone comes or goes, print the cards again."))
    places = _places(schedule)
    headings = [_("Series"), _("Table"), _("Seat"), _("Points")]
    if any(series.engine.counts_games for series in schedule.all_series):
        headings += [_("Won"), _("Lost")]

    def describe(page: Sequence[ShownEntrant]) -> list[dict[str, object]]:
        return [
            {
                "name": entrant.name,
                "number": entrant.start_number,
                "rows": [[number, *each.get(entrant.start_number, ())] for number, each in places.items()],
            }
            for entrant in page
        ]

    rows = next((rows for most, rows in _ROWS_OF_CARDS.items() if len(places) <= most), 1)
    pages = in_pages(entrants, 2 * rows)
    words = {"headings": headings, "total": _("Total"), "number": _("No.")}
    return print_pages(report, "start_cards.typ", pages, describe, {"rows": rows, "words": words})
