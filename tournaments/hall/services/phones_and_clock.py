"""What the desk decides about the tables' phones, and about the clock."""

from django.utils import timezone

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Member
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Acceptance, Sheet, new_key
from scorekeeper.sheets.services.handing_in import sheet_accept, sheet_confirm
from tournaments.events.models import Series, Tournament
from tournaments.events.queries.captions import table_caption
from tournaments.events.services.tables import table_in
from tournaments.hall.models import Clock, PhoneSettings
from tournaments.hall.queries.progress import clock_of


def phones_set(
    *, tournament: Tournament, actor: Member, phone_entry: bool, desk_accepts: bool
) -> Step | None:
    """Lists that are in already stay in."""
    with journal(tournament, actor) as log:
        settings = PhoneSettings.objects.get_or_create(tournament=tournament)[0]
        log.update(settings, phone_entry=phone_entry, desk_accepts=desk_accepts)
        if not desk_accepts:
            for sheet in Sheet.objects.filter(event=tournament, acceptance=Acceptance.AWAITED):
                log.update(sheet, acceptance=Acceptance.NOT_ASKED)
        return log.step_if_changed(_("The settings for phones are changed."))


def link_revoke(*, tournament: Tournament, actor: Member, series: Series, number: int) -> Step:
    with journal(tournament, actor) as log:
        table = table_in(series, number)
        log.update(table.sheet, link_key=new_key())
        return log.step(_("%(table)s has a new code. The old one opens nothing.", table=table_caption(table)))


def list_confirm(
    *, tournament: Tournament, actor: Member, series: Series, number: int, version: int | None = None
) -> Step | None:
    return sheet_confirm(sheet=table_in(series, number).sheet, actor=actor, version=version)


def list_accept(
    *, tournament: Tournament, actor: Member, series: Series, number: int, version: int | None = None
) -> Step | None:
    return sheet_accept(sheet=table_in(series, number).sheet, actor=actor, version=version)


def stored_clock(log: Journal, series: Series) -> Clock:
    clock = clock_of(series)
    return clock if clock.pk else log.create(clock)


def clock_start(*, tournament: Tournament, actor: Member, series: Series) -> Step | None:
    with journal(tournament, actor) as log:
        clock = stored_clock(log, series)
        if clock.running:
            return None
        log.update(clock, running_since=timezone.now())
        return log.step(_("The clock of series %(number)s is running.", number=series.number))


def clock_pause(*, tournament: Tournament, actor: Member, series: Series) -> Step | None:
    with journal(tournament, actor) as log:
        clock = clock_of(series)
        if not clock.running:
            return None
        log.update(clock, seconds_run=clock.elapsed(timezone.now()), running_since=None)
        return log.step(_("The clock of series %(number)s is paused.", number=series.number))


def clock_set(
    *, tournament: Tournament, actor: Member, series: Series, minutes: int, reset: bool
) -> Step | None:
    with journal(tournament, actor) as log:
        clock = stored_clock(log, series)
        log.update(clock, minutes=minutes)
        if reset:
            log.update(clock, seconds_run=0, running_since=None)
        text = _(
            "The clock of series %(number)s is set to %(minutes)s min.", number=series.number, minutes=minutes
        )
        return log.step_if_changed(text)
