"""Two records that turn out to be one person."""

from scorekeeper.audit.journal import Journal, journal, stamp_all_events
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.people.queries.details import details_gained, details_of
from scorekeeper.people.queries.matching import numbers_differ
from scorekeeper.sheets.models import Seat
from tournaments.events.models import Attendance, Bye, Entrant, Series, Tournament
from tournaments.events.services.players import teams_rename
from tournaments.events.services.rows import fresh
from tournaments.events.services.tables import bye_remove, seat_remove
from tournaments.events.signals import entrants_merging, guest_changing, players_merging


def players_merge(*, scope: Tournament | Club, actor: Member, keep: Player, double: Player) -> Step:
    """All that `double` played, in any of the club's events, becomes `keep`'s."""
    if keep == double:
        raise RuleError("same-player", _("Choose two different records."), "double")
    with journal(scope, actor, even_if_finished=True) as log:
        keep, double = fresh(keep), fresh(double)
        _refuse_two_pass_numbers(keep, double)
        stamp_all_events(keep.club_id)
        _leave_one_place_a_series(log, keep, double)
        teams_rename(log, double, keep.name)
        if double.guest != keep.guest:
            guest_changing.send(Player, log=log, player=double)
        for seat in double.seats.all():
            log.update(seat, player_id=keep.pk)
        for entrant in double.entrants.all():
            if twin := keep.entrants.filter(tournament=entrant.tournament_id).first():
                _fold_into(log, twin, entrant)
            else:
                log.update(entrant, player_id=keep.pk)
        players_merging.send(Player, log=log, keep=keep, double=double)
        # The double goes first, since two records cannot hold one pass number.
        log.delete(double)
        log.update(keep, **details_gained(keep, details_of(double)))
        return log.step(_("%(double)s is merged into %(keep)s.", double=double.name, keep=keep.name))


def _refuse_two_pass_numbers(keep: Player, double: Player) -> None:
    if numbers_differ(keep, double):
        text = _(
            "They have the pass numbers %(one)s and %(other)s, so they look like two people."
            " If they are one, first take the wrong number out, under Club → Players.",
            one=keep.pass_number,
            other=double.pass_number,
        )
        raise Conflict("two-pass-numbers", text, "double")


def _places(player: Player) -> dict[int, Seat | Bye]:
    seated = player.seats.exclude(sitting=None).select_related("sheet__table").defer("sheet__contents")
    seats = {seat.sheet.table.series_id: seat for seat in seated}
    return {**seats, **{bye.series_id: bye for bye in Bye.objects.filter(entrant__player=player)}}


def _leave_one_place_a_series(log: Journal, keep: Player, double: Player) -> None:
    """Somebody who was entered twice was seated twice, and one of those chairs stayed empty."""
    kept, doubled = _places(keep), _places(double)
    for series_id in sorted(kept.keys() & doubled.keys()):
        empty = [
            place
            for place in (doubled[series_id], kept[series_id])
            if isinstance(place, Bye) or not (place.sheet.has_results or "changes" in place.sheet.contents)
        ]
        if not empty:
            series = Series.objects.get(pk=series_id)
            text = _(
                "Both have a list in series %(series)s of “%(tournament)s”, so they look like two people.",
                series=series.number,
                tournament=series.tournament.name,
            )
            raise Conflict("both-played", text, "double")
        if isinstance(empty[0], Bye):
            bye_remove(log, empty[0])
        else:
            seat_remove(log, empty[0])


def _fold_into(log: Journal, twin: Entrant, entrant: Entrant) -> None:
    for membership in entrant.memberships.select_related("team"):
        overlapping = twin.memberships.filter(
            team__kind=membership.team.kind,
            first_series__lte=membership.last_series,
            last_series__gte=membership.first_series,
        )
        if overlapping.exists():
            log.delete(membership)
        else:
            log.update(membership, entrant_id=twin.pk)
    for row in (*entrant.byes.all(), *entrant.adjustments.all()):
        log.update(row, entrant_id=twin.pk)
    if twin.attendance == Attendance.EXPECTED or entrant.present:
        log.update(twin, attendance=entrant.attendance)
    log.update(twin, tied_table=twin.tied_table or entrant.tied_table)
    entrants_merging.send(Entrant, log=log, keep=twin, double=entrant)
    log.delete(entrant)
