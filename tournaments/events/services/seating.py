"""Seating a series: a preview first, then posting it."""

from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import ngettext
from scorekeeper.sheets.models import Sheet
from tournaments import seating
from tournaments.events.models import Bye, Entrant, SeatingWay, Series, Tournament
from tournaments.events.queries.drafts import Draft, Preview, Wishes, basis_of, field_for, series_to_plan
from tournaments.events.queries.schedule import Schedule
from tournaments.events.services.tables import tables_create
from tournaments.events.services.tournaments import refuse_while_out
from tournaments.events.signals import answer_to, seating_taken_back, seats_ordering


class SeatedAlready(Conflict):
    pass


def _upcoming(schedule: Schedule, number: int | None) -> Series:
    """`number` is the series that the caller believes to be next."""
    series = schedule.upcoming
    if number is not None and any(each.number == number and each.seating for each in schedule.all_series):
        raise SeatedAlready("seated", _("Series %(number)s is seated already.", number=number))
    if series is None:
        raise Conflict("no-series-left", _("Every series is seated. Add one to play on."))
    if number not in (None, series.number):
        raise Conflict("not-next", _("The next series is %(number)s.", number=series.number))
    return series


def draft_make(
    *,
    tournament: Tournament,
    wishes: Wishes,
    typed: Sequence[Sequence[Entrant]] = (),
    number: int | None = None,
) -> Draft:
    """Holds no lock, since a large plan takes seconds. Posting checks that the field is still the same."""
    schedule = Schedule(tournament)
    series = _upcoming(schedule, number)
    field = field_for(schedule, series, wishes)
    seatings: Sequence[seating.Seating]
    match wishes.way:
        case SeatingWay.LOT:
            seatings = [seating.by_lot(field, wishes.seed)]
        case SeatingWay.STANDING:
            seatings = [seating.by_standing(field, wishes.seed)]
        case SeatingWay.PLAN:
            kept = [tuple(map(tuple, tables)) for tables in tournament.plan]
            first, *rest = seating.plan(field, series_to_plan(schedule, series), wishes.seed, kept)
            seatings = [answer_to(seats_ordering, series=series, field=field, tables=first) or first, *rest]
        case SeatingWay.TYPED:
            seatings = [tuple(tuple(entrant.start_number for entrant in table) for table in typed)]
            names = {entrant.start_number: entrant.label for entrant in schedule.roster.entrants}
            try:
                seating.check_seating(field, seatings[0], series.table_range, names)
            except RuleError as error:
                error.field = "tables"
                raise
        case _:
            seatings = [()]
    tables, *later = ([list(table) for table in each] for each in seatings)
    return Draft(wishes, basis_of(schedule, series, field), tables, later)


def draft_keep(*, tournament: Tournament, draft: Draft) -> None:
    """A preview changes nothing that counts, so it is no step in the log."""
    series = _upcoming(Schedule(tournament), None)
    Series.objects.filter(pk=series.pk, seating="").update(draft=draft.as_json())


def current_preview(tournament: Tournament, number: int | None = None) -> Preview:
    schedule = Schedule(tournament)
    _upcoming(schedule, number)
    preview = Preview.of(schedule)
    if preview is None:
        raise Conflict("no-preview", _("There is no preview yet. Draw the seating first."))
    return preview


def draft_swap(*, tournament: Tournament, one: Entrant, other: Entrant) -> None:
    if one == other:
        raise RuleError("same-player", _("Choose two different players."), "other")
    draft = current_preview(tournament).draft
    for name, entrant in (("one", one), ("other", other)):
        if not any(entrant.start_number in table for table in draft.tables):
            raise RuleError("not-seated", _("%(player)s is not in this seating.", player=entrant.label), name)
    swapped = {one.start_number: other.start_number, other.start_number: one.start_number}
    tables = [[swapped.get(number, number) for number in table] for table in draft.tables]
    draft_keep(tournament=tournament, draft=replace(draft, tables=tables))


def seating_post(
    *,
    tournament: Tournament,
    actor: Member | None,
    draft: Draft,
    number: int | None = None,
    despite_open_tables: bool = False,
) -> tuple[Step, Series]:
    with journal(tournament, actor) as log:
        schedule = Schedule(tournament)
        series = _upcoming(schedule, number)
        if not despite_open_tables:
            refuse_while_out(schedule)
        if basis_of(schedule, series, field_for(schedule, series, draft.wishes)) != draft.basis:
            raise Conflict(
                "out-of-date", _("This preview is out of date: the field has changed. Draw again.")
            )
        wishes = draft.wishes
        log.update(series, seating=str(wishes.way), seed=wishes.seed, best=wishes.best)
        log.update(series, sitting_out=wishes.sitting_out)
        Series.objects.filter(pk=series.pk).update(draft=None)
        # A series that is seated another way uses up its turn in the plan.
        log.update(tournament, plan=draft.later if wishes.way == SeatingWay.PLAN else tournament.plan[1:])
        groups = [[schedule.roster.by_number[number] for number in table] for table in draft.tables]
        tables = [group for group in groups if len(group) > 1]
        tables_create(log, series, dict(enumerate(tables, 1)))
        log.create_all([Bye(series=series, entrant=group[0]) for group in groups if len(group) == 1])
        if wishes.way == SeatingWay.CARDS:
            text = _("Series %(series)s has begun; the players draw seat cards.", series=series.number)
        else:
            text = ngettext(
                "Series %(series)s is seated at %(count)s table.",
                "Series %(series)s is seated at %(count)s tables.",
                len(tables),
                series=series.number,
            )
        return log.step(text), series


def seating_take_back(*, tournament: Tournament, actor: Member) -> Step:
    """Of the latest series, while none of its lists has a result."""
    with journal(tournament, actor) as log:
        series = tournament.series.exclude(seating="").last()
        if series is None:
            raise Conflict("not-seated", _("No series is seated."))
        for row in (*Sheet.objects.filter(table__series=series), *series.byes.all()):
            log.delete(row)
        for adjustment in series.adjustments.all():
            # A penalty outlives the seating; a list that is set to zero does not.
            values = {"player": adjustment.entrant.label, "reason": adjustment.reason}
            if adjustment.zeroes:
                log.delete(adjustment)
                log.mention(_("Lifted for %(player)s: %(reason)s", **values))
            else:
                log.update(adjustment, series_id=None)
                log.mention(_("Still counts for %(player)s: %(reason)s", **values))
        seating_taken_back.send(Series, log=log, series=series)
        if series.dropped:
            log.mention(_("Series %(number)s counts again.", number=series.number))
        log.update(series, seating="", seed=None, best=None, sitting_out=[], dropped=False)
        return log.step(_("The seating of series %(number)s is taken back.", number=series.number))
