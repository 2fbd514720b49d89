"""Penalties and bonuses. They count in the standings, and leave the table's list as it was."""

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Adjustment, Attendance, Entrant, Series, TeamKind, Tournament
from tournaments.events.queries.outstanding import outstanding_in
from tournaments.events.services.rows import fresh
from tournaments.events.services.tables import refuse_if_dropped, seat_of


def adjustment_add(
    *,
    tournament: Tournament,
    actor: Member,
    entrant: Entrant,
    reason: str,
    points: int = 0,
    series: Series | None = None,
    zeroes: bool = False,
) -> Step:
    if zeroes and series is None:
        raise RuleError("missing", _("Choose the series that is set to zero."), "series")
    if not (zeroes or points):
        raise RuleError("missing", _("Give the points: below zero for a penalty."), "points")
    with journal(tournament, actor) as log:
        if series:
            refuse_if_dropped(series)
        if series and not (seat_of(series, entrant) or series.byes.filter(entrant=entrant).exists()):
            text = _(
                "%(player)s does not play series %(series)s. Choose the tournament as a whole.",
                player=entrant.label,
                series=series.number,
            )
            raise RuleError("not-seated", text, "series")
        entrant, in_play = fresh(entrant), _series_in_play(tournament)
        log.create(
            Adjustment(
                tournament=tournament,
                entrant=entrant,
                series=series,
                points=points,
                zeroes=zeroes,
                reason=reason,
                team_series=_series_with(entrant, TeamKind.TEAM, in_play),
                pair_series=_series_with(entrant, TeamKind.PAIR, in_play),
                mixed_series=_series_with(entrant, TeamKind.MIXED, in_play),
            )
        )
        if zeroes and series:
            text = _(
                "Series %(series)s counts %(points)s for %(player)s: %(reason)s",
                series=series.number,
                points=points,
                player=entrant.label,
                reason=reason,
            )
        else:
            text = _(
                "%(player)s gets %(points)s points: %(reason)s",
                player=entrant.label,
                points=points,
                reason=reason,
            )
        return log.step(text)


def _series_in_play(tournament: Tournament) -> int:
    """The number of the latest that has lists out, or else of the next, or else of the last."""
    if out := outstanding_in(tournament).out:
        return out[-1].series.number
    all_series = list(tournament.series.filter(dropped=False).defer("draft"))
    return next((each for each in all_series if not each.seating), all_series[-1]).number


def _series_with(entrant: Entrant, kind: TeamKind, in_play: int) -> int:
    """A series in which the player has their present team, or 0. Whoever has left has the last they had."""
    membership = entrant.memberships.filter(team__kind=kind, first_series__lte=in_play).last()
    if membership and (membership.covers(in_play) or entrant.attendance == Attendance.LEFT):
        return membership.first_series
    return 0


def adjustment_remove(*, tournament: Tournament, actor: Member, adjustment: Adjustment) -> Step:
    with journal(tournament, actor) as log:
        adjustment = fresh(adjustment)
        log.delete(adjustment)
        text = _(
            "Lifted for %(player)s: %(reason)s", player=adjustment.entrant.label, reason=adjustment.reason
        )
        return log.step(text)
