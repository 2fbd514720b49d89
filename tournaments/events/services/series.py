"""Adding, dropping and changing series."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined, ngettext
from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.services.ledger import rescore
from scorekeeper.sheets.services.lists import table_change
from tournaments.events.models import MAX_SERIES, Membership, Series, Tournament
from tournaments.events.services.rows import fresh
from tournaments.events.services.tables import refuse_if_dropped
from tournaments.events.signals import time_called


def series_add(*, tournament: Tournament, actor: Member) -> Step:
    with journal(tournament, actor) as log:
        number = tournament.series.count() + 1
        if number > MAX_SERIES:
            raise RuleError("too-many-series", _("A tournament can have %(limit)s series.", limit=MAX_SERIES))
        log.create(Series(tournament=tournament, number=number, game=tournament.game, rules=tournament.rules))
        return log.step(_("Series %(number)s is added.", number=number))


def series_drop(*, tournament: Tournament, actor: Member, series: Series) -> Step:
    """One that is not seated goes. One that is keeps its lists, and counts for nothing."""
    with journal(tournament, actor) as log:
        series = fresh(series)
        refuse_if_dropped(series)
        if not tournament.series.filter(dropped=False).exclude(pk=series.pk).exists():
            raise RuleError("last-series", _("A tournament needs at least one series."), "series")
        if series.seating:
            log.update(series, dropped=True)
            return log.step(
                _("Series %(number)s no longer counts. Its lists are kept.", number=series.number)
            )
        log.delete(series)
        for later in tournament.series.filter(number__gt=series.number):
            log.mention(_("Series %(old)s becomes series %(new)s.", old=later.number, new=later.number - 1))
            log.update(later, number=later.number - 1)
        # Substitutions that were booked ahead move up with their series.
        for each in Membership.objects.filter(team__tournament=tournament):
            log.update(
                each,
                first_series=each.first_series - (each.first_series > series.number),
                last_series=each.last_series - (series.number <= each.last_series < MAX_SERIES),
            )
        return log.step(_("Series %(number)s is dropped.", number=series.number))


def series_set_game(
    *, tournament: Tournament, actor: Member, series: Series | None, game: str, rules: dict[str, Any]
) -> Step | None:
    """For one series that has no results yet, or for all to be seated that have the tournament's game."""
    with journal(tournament, actor) as log:
        if series is None:
            for each in tournament.series.filter(seating=""):
                if not each.has_own_game:
                    log.update(each, game=game, rules=rules)
                elif (each.game, each.rules) != (game, rules):
                    log.mention(_("Series %(number)s keeps its own.", number=each.number))
            text = _("The series to come have a new game or new rules.")
            if not log.changes:
                text = _("No series is changed. Only one that you add gets the new game or rules.")
            log.update(tournament, game=game, rules=rules)
            return log.step_if_changed(text)
        series = fresh(series)
        log.update(series, game=game, rules=rules)
        if not log.changes:
            return None
        for sheet in Sheet.objects.filter(table__series=series):
            if sheet.has_results:
                text = _(
                    "Series %(number)s has results, and its lists keep their rules.", number=series.number
                )
                raise Conflict("has-results", text, "series")
            log.update(sheet, game=game, rules=rules)
            rescore(sheet)
        return log.step(_("Series %(number)s has a new game or new rules.", number=series.number))


def series_hold_back(*, tournament: Tournament, actor: Member, numbers: Sequence[int]) -> Step | None:
    """These series are held back, and all others shown."""
    with journal(tournament, actor, even_if_finished=True) as log:
        for series in tournament.series.all():
            log.update(series, held_back=series.number in numbers)
        if numbers:
            return log.step_if_changed(
                _("The results of series %(numbers)s are held back.", numbers=joined(numbers))
            )
        return log.step_if_changed(_("All results are public."))


def time_is_up(*, tournament: Tournament, actor: Member, series: Series) -> Step:
    """Each open list takes one more deal. A paper list stays out until it is typed in, and may be short."""
    with journal(tournament, actor) as log:
        refuse_if_dropped(series)
        closing = 0
        for sheet in Sheet.objects.filter(table__series=series, finished=False):
            if "closes_after" not in sheet.contents:
                closing += table_change(sheet, actor, log, closes_after=sheet.deals_played + 1)
        if not closing:
            text = _("Series %(number)s has no list left to close.", number=series.number)
            raise Conflict("nothing-open", text, "series")
        time_called.send(Series, log=log, series=series)
        text = ngettext(
            "Time is up in series %(series)s: %(count)s list closes after its current deal.",
            "Time is up in series %(series)s: %(count)s lists close after their current deal.",
            closing,
            series=series.number,
        )
        return log.step(text)
