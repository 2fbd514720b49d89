"""Changing when and where matches are played. Each step says what it costs in fairness."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Member
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.services.rows import fresh
from tournaments.leagues.models import League, Match, MatchDay, Squad
from tournaments.leagues.queries.fairness import Fairness


@contextmanager
def _weighed(log: Journal, league: League) -> Iterator[None]:
    before = Fairness(league).faults
    yield
    arisen = [fault for fault in Fairness(league).faults if fault not in before]
    for fault in arisen or [_("That costs nothing in fairness.")]:
        log.mention(fault)


def day_edit(*, day: MatchDay, actor: Member, date: datetime.date, venue: str) -> Step | None:
    """A match that was moved to a date of its own keeps that."""
    with journal(day.league.club, actor) as log:
        day = fresh(day)
        with _weighed(log, day.league):
            for match in day.matches.filter(tournament__date=day.date).select_related("tournament"):
                log.update(match.tournament, date=date)
            log.update(day, date=date, venue=venue)
        text = _("Day %(day)s of “%(name)s” is changed.", day=day.number, name=day.league.name)
        return log.step_if_changed(text)


def match_edit(
    *, match: Match, actor: Member, host: Squad | None, date: datetime.date, venue: str
) -> Step | None:
    with journal(match.day.league.club, actor) as log:
        match = fresh(match)
        with _weighed(log, match.day.league):
            log.update(match, host_id=host.pk if host else None, venue=venue)
            log.update(match.tournament, date=date)
        return log.step_if_changed(_("“%(name)s” is changed.", name=match.tournament.name))
