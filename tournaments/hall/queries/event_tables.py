"""Tells a sheet which table it lies on."""

from django.db.models import Q
from django.urls import reverse

from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.queries.event_tables import EventTable
from tournaments.events.models import Table
from tournaments.events.queries.captions import table_caption
from tournaments.hall.models import PhoneSettings

# Every poll of a list reads this, and a plan or a draft for 1,000 players is long.
_TABLES = Table.objects.select_related("series__tournament__phone_settings").defer(
    "series__draft", "series__tournament__plan"
)


def event_table_of(sheet: Sheet) -> EventTable:
    table = sheet.table = _TABLES.get(sheet=sheet.pk)
    tournament = table.series.tournament
    phones = PhoneSettings.of(tournament)
    return EventTable(
        caption=table_caption(table),
        name=tournament.name,
        public=tournament.public and not table.series.held_back,
        public_url=reverse("series", args=[tournament.slug, table.series.number]),
        desk_url=tournament.desk_url,
        tools_template="events/table_tools.html",
        phone_entry=phones.phone_entry,
        desk_accepts=phones.desk_accepts,
        over=tournament.finished or table.series.dropped or (sheet.finished and _players_moved_on(table)),
    )


def _players_moved_on(table: Table) -> bool:
    """A table that forgot to confirm must not be able to rewrite its list hours later."""
    later = Sheet.objects.filter(
        Q(deals_played__gt=0) | Q(from_paper=True),
        event=table.series.tournament_id,
        table__series__number__gt=table.series.number,
        seats__player__in=table.sheet.seats.values("player"),
    )
    return later.exists()
