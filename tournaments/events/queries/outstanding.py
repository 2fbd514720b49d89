"""The lists that a ranking still waits for, and those whose figures are in doubt."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from django.db.models import Q

from scorekeeper.engines.phrases import Text, joined, ngettext
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Acceptance, Check
from tournaments.events.models import SeatingWay, Series, Table, Tournament
from tournaments.events.queries.schedule import Schedule

_TABLES_NAMED = 20


class Outstanding:
    """Among `series`, which are seated and count."""

    def __init__(self, tournament: Tournament, series: Sequence[Series]) -> None:
        self.tournament = tournament
        self.series = series

    def _tables(self, condition: Q) -> list[Table]:
        tables = Table.objects.filter(condition, series__in=self.series).select_related("series", "sheet")
        return list(tables.defer("series__draft", "sheet__contents").order_by("series__number", "number"))

    @cached_property
    def out(self) -> list[Table]:
        return self._tables(Q(sheet__finished=False) | Q(sheet__acceptance=Acceptance.AWAITED))

    @cached_property
    def to_check(self) -> list[Table]:
        return self._tables(Q(sheet__checking=Check.TO_CHECK))

    @cached_property
    def without_list(self) -> int:
        """How many players drew seat cards for the last series, and have handed in nothing."""
        if not self.series or self.series[-1].seating != SeatingWay.CARDS:
            return 0
        (view,) = Schedule(self.tournament).views([self.series[-1]])
        return len(view.unseated) if view.awaits_seat_cards else 0

    @property
    def awaits_results(self) -> bool:
        return bool(self.out or self.without_list)

    @property
    def sentences(self) -> list[Text]:
        sentences: list[Text] = []
        if self.out:
            sentences.append(_("Still out: %(lists)s.", lists=_named(self.out)))
        if self.without_list:
            text = _(
                "In series %(series)s, %(count)s players have no list yet.",
                series=self.series[-1].number,
                count=self.without_list,
            )
            sentences.append(text)
        if self.to_check:
            sentences.append(_("To check: %(lists)s.", lists=_named(self.to_check)))
        return sentences


def outstanding_in(tournament: Tournament) -> Outstanding:
    """As the desk sees it, with the series that are held back."""
    return Outstanding(tournament, list(tournament.series.filter(dropped=False).exclude(seating="")))


def _named(tables: Sequence[Table]) -> Text:
    parts = []
    for series, of_series in groupby(tables, lambda table: table.series.number):
        numbers = [table.number for table in of_series]
        named = [*numbers[:_TABLES_NAMED], "…"] if len(numbers) > _TABLES_NAMED else numbers
        parts.append(
            ngettext(
                "series %(series)s, table %(tables)s",
                "series %(series)s, tables %(tables)s",
                len(numbers),
                series=series,
                tables=joined(named),
            )
        )
    return joined(parts, "; ")
