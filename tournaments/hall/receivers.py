"""Phones and clocks follow what happens to evenings and seatings."""

from django.dispatch import receiver

from scorekeeper.audit.journal import Journal
from tournaments.events.models import Series, Tournament
from tournaments.events.signals import evening_started, seating_taken_back, time_called
from tournaments.hall.models import Clock, PhoneSettings
from tournaments.hall.services.phones_and_clock import stored_clock


@receiver(evening_started)
def copy_phone_settings(
    *, previous: Tournament, tournament: Tournament, log: Journal, **_signal: object
) -> None:
    if settings := PhoneSettings.objects.filter(tournament=previous).first():
        settings.pk, settings.tournament_id = None, tournament.pk
        log.create(settings)


@receiver(seating_taken_back)
def reset_clock(*, log: Journal, series: Series, **_signal: object) -> None:
    """The series keeps its length."""
    if clock := Clock.objects.filter(series=series).first():
        log.update(clock, seconds_run=0, running_since=None)


@receiver(time_called)
def run_clock_out(*, log: Journal, series: Series, **_signal: object) -> None:
    clock = stored_clock(log, series)
    log.update(clock, seconds_run=clock.minutes * 60, running_since=None)
