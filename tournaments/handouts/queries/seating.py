"""Who sits where, by table and by name. The PDFs have type that reads on a wall."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournaments.events.queries.schedule import Schedule, SeriesView
from tournaments.events.queries.seating_json import series_json
from tournaments.events.queries.start_list import ShownEntrant
from tournaments.hall.queries.whereabouts import Place, places_by_name, places_in
from tournaments.handouts.queries.printing import (
    NothingToPrint,
    chosen_series,
    in_pages,
    print_pages,
    tournament_of,
)
from tournaments.reports.models import Format, Report
from tournaments.reports.queries.documents import Column, Document, Section, Value

_NAMES_A_COLUMN = 26
# A table's card takes a line for each seat, and two for its number and the gap beneath.
_LINES_A_PAGE = 30


def _view(report: Report) -> SeriesView:
    view = Schedule(tournament_of(report), public=not report.internal).views([chosen_series(report)])[0]
    if not view.tables:
        raise NothingToPrint(_("This series has no tables yet."))
    return view


def _caption(view: SeriesView) -> str:
    return _("Seating of series %(number)s") % {"number": view.series.number}


def _columns() -> list[Column]:
    return [
        Column(_("No."), numeric=True),
        Column(_("Name"), wide=True),
        Column(_("Table"), numeric=True, strong=True),
        Column(_("Seat"), numeric=True),
    ]


def _row(seated: tuple[ShownEntrant, Place]) -> list[Value]:
    entrant, place = seated
    return [entrant.start_number, entrant.name, place.table or _("bye"), place.seat]


def _document(view: SeriesView, places: Sequence[tuple[ShownEntrant, Place]]) -> Document:
    tournament = view.series.tournament
    return Document(
        title=tournament.name,
        club=tournament.club.name,
        date=tournament.date,
        status=_caption(view),
        sections=[Section(_("Seating"), _columns(), list(map(_row, places)))],
        as_json=lambda: series_json(view),
    )


def seating_by_table(report: Report) -> Document | bytes:
    view = _view(report)
    if report.format != Format.PDF:
        return _document(view, places_in(view))
    tables = [
        (_("Table %(number)s") % {"number": each.table.number}, [chair.entrant for chair in each.chairs])
        for each in view.tables
    ]
    tables += [(_("bye").capitalize(), [entrant]) for entrant in view.byes]
    cards = [{"title": title, "players": [each.label for each in players]} for title, players in tables]
    seats = max(len(players) for _title, players in tables)
    rows = _LINES_A_PAGE // (seats + 2)
    shared = {"caption": _caption(view), "seats": seats, "rows": rows}
    return print_pages(report, "seating_by_table.typ", in_pages(cards, 2 * rows), list, shared)


def seating_by_name(report: Report) -> Document | bytes:
    view = _view(report)
    places = places_by_name(view)
    if report.format != Format.PDF:
        return _document(view, places)
    pages = in_pages(in_pages(list(map(_row, places)), _NAMES_A_COLUMN), 2)
    headings = [column.heading for column in _columns()]
    shared = {"caption": _caption(view), "headings": headings, "rows": _NAMES_A_COLUMN}
    return print_pages(report, "seating_by_name.typ", pages, list, shared)
