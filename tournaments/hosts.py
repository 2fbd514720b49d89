"""Tells a sheet which table it lies on."""

from django.urls import reverse

from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.hosts import Host
from scorekeeper.sheets.models import Sheet
from tournaments.models import Table


def table_caption(table: Table) -> Text:
    return _("Series %(series)s, table %(table)s", series=table.series.number, table=table.number)


def host_of(sheet: Sheet) -> Host:
    table = sheet.table = Table.objects.select_related("series__tournament").get(sheet=sheet)
    tournament = table.series.tournament
    return Host(
        caption=table_caption(table),
        name=tournament.name,
        public=tournament.public and not table.series.held_back,
        public_url=reverse("series", args=[tournament.slug, table.series.number]),
        desk_url=tournament.desk_url,
        tools_template="tournaments/table_tools.html",
    )
