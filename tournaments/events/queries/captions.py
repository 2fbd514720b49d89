"""What a table is called."""

from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Table


def table_caption(table: Table) -> Text:
    return _("Series %(series)s, table %(table)s", series=table.series.number, table=table.number)
