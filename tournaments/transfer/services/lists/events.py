"""The tournaments that a list of results holds."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.clubs.models import NAME_LENGTH
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import MAX_SERIES
from tournaments.transfer.queries.reading.people import placed
from tournaments.transfer.queries.reading.results import PastResult

MAX_EVENTS = 1000


@dataclass(frozen=True)
class PastEvent:
    name: str
    date: datetime.date | None
    results: list[PastResult]


def events_of(results: Sequence[PastResult], name: str, date: datetime.date | None) -> list[PastEvent]:
    """`name` and `date` stand in for what the file does not say."""
    grouped = defaultdict(list)
    for result in results:
        if result.series > MAX_SERIES:
            text = _(
                "A tournament can have %(limit)s series."
                " A column of dates or names tells several tournaments apart.",
                limit=MAX_SERIES,
            )
            raise placed("too-many-series", result.row, result.column, text)
        grouped[result.event, result.date].append(result)
    if len(grouped) > MAX_EVENTS:
        raise RuleError(
            "too-many-events", _("A list can have %(limit)s tournaments.", limit=MAX_EVENTS), "file"
        )
    return [
        PastEvent((f"{name} {event}" if event.isdigit() else event or name)[-NAME_LENGTH:], day or date, some)
        for (event, day), some in grouped.items()
    ]
