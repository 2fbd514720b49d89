"""Lists that were played ahead or caught up."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urlencode

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from scorekeeper.sheets.models import Seat
from tournaments.events.models import Bye, Series, Tournament
from tournaments.events.queries.columns import Cell
from tournaments.seasons.models import ListAhead, Season, StandIn
from tournaments.seasons.queries.evenings import latest_evening
from tournaments.standings.scores import Score

_WEEK = datetime.timedelta(7)


def coming_date(season: Season) -> datetime.date:
    """The season's weekday, after its latest evening and not in the past."""
    last, today = latest_evening(season.tournaments), timezone.localdate()
    if last is None or last.date > datetime.date.max - _WEEK:
        return today
    return last.date + _WEEK * max(-((last.date - today) // _WEEK), 1)


def lists_waiting(season: Season, date: datetime.date) -> list[StandIn | ListAhead]:
    """With those of an evening of that day that was deleted, which is how a start is taken back."""
    left_behind = StandIn.objects.filter(
        entrant__tournament__evening__season=season,
        entrant__tournament__date=date,
        entrant__tournament__deleted__isnull=False,
    )
    return [*season.lists_ahead.filter(date=date).order_by("pk"), *left_behind.order_by("-pk")]


def counting_stand_ins(tournaments: Sequence[Tournament], *, internal: bool) -> QuerySet[StandIn]:
    """For a series that is seated and counts, and in which the player has no place on the evening itself."""
    series = Series.objects.filter(
        tournament=OuterRef("entrant__tournament"), number=OuterRef("number"), dropped=False
    ).exclude(seating="")
    seats = Seat.objects.filter(
        player=OuterRef("entrant__player"),
        sheet__event=OuterRef("entrant__tournament"),
        sitting__number=OuterRef("number"),
    )
    byes = Bye.objects.filter(entrant=OuterRef("entrant"), series__number=OuterRef("number"))
    return StandIn.objects.filter(
        Exists(series if internal else series.filter(held_back=False)),
        ~Exists(seats),
        ~Exists(byes),
        entrant__tournament__in=tournaments,
        entrant__tournament__evening__season__in=Season.objects.all(),
    ).order_by("entrant", "number")


def stand_in_cells(tournaments: Sequence[Tournament]) -> dict[tuple[int, int], dict[int, Cell]]:
    """As `StoredRows.stand_ins` has them."""
    cells: dict[tuple[int, int], dict[int, Cell]] = defaultdict(dict)
    for each in counting_stand_ins(tournaments, internal=True).select_related("entrant"):
        score = Score(each.points, each.won or 0, each.lost or 0, int(each.won_list))
        unknown = each.won is None and each.lost is None
        cells[each.entrant.tournament_id, each.number][each.entrant_id] = Cell(
            score, score, games_unknown=unknown
        )
    return dict(cells)


@dataclass(frozen=True)
class Listed:
    """For the desk. `remark` says why it does not count."""

    row: StandIn | ListAhead
    remark: str = ""
    needs_attention: bool = False

    @property
    def key(self) -> str:
        return f"{self.row.date.isoformat()}/{self.row.number}/{self.row.player.pk}"

    @property
    def as_query(self) -> str:
        """Fills in the form that changes it."""
        row = self.row
        asked = {"player": row.player.pk, "series": row.number, **row.figures}
        asked |= {"evening": row.entrant.tournament.slug} if isinstance(row, StandIn) else {"date": row.date}
        return urlencode({name: value for name, value in asked.items() if value is not None})


def other_days_lists(season: Season) -> list[Listed]:
    """The latest first."""
    tournaments = list(season.tournaments.only("date", "finished"))
    counting = set(counting_stand_ins(tournaments, internal=True).values_list("pk", flat=True))
    to_come = Series.objects.filter(tournament__in=tournaments, tournament__finished=False, seating="")
    unseated = set(to_come.values_list("tournament", "number"))
    listed = []
    stand_ins = StandIn.objects.filter(entrant__tournament__in=tournaments)
    for each in stand_ins.select_related("entrant__player", "entrant__tournament"):
        if each.pk in counting:
            listed.append(Listed(each))
        elif (each.entrant.tournament_id, each.number) in unseated:
            listed.append(Listed(each, _("waits for its series")))
        else:
            remark = _("does not count: they played that series on the evening, or nobody did")
            listed.append(Listed(each, remark))
    for ahead in season.lists_ahead.select_related("player"):
        if tournaments and ahead.date <= tournaments[-1].date:
            listed.append(Listed(ahead, _("does not count: no evening was on that day"), True))
        else:
            listed.append(Listed(ahead, _("waits for its evening")))
    return sorted(
        listed, key=lambda each: (-each.row.date.toordinal(), each.row.player.name, each.row.number)
    )
