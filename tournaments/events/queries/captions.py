"""What a table is called."""

from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Table


def table_caption(table: Table) -> Text:
    return numbered_table(table.series.number, table.number)


def numbered_table(series: int, table: int) -> Text:
    return _("Series %(series)s, table %(table)s", series=series, table=table)
