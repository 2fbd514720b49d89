"""What the manager decides: confirming matches, deducting points, absent teams and teams that leave."""

from collections.abc import Sequence

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import ngettext
from tournaments.events.models import Attendance
from tournaments.events.services.rows import fresh
from tournaments.leagues.models import Deduction, League, Match, Side, Squad
from tournaments.leagues.queries.matches import begun_matches, match_results
from tournaments.leagues.queries.standings import LeagueStandings
from tournaments.leagues.services.line_ups import first_four, side_enter


def matches_confirm(*, league: League, actor: Member, matches: Sequence[Match]) -> Step | None:
    """It finishes their tournaments, and settles any objection."""
    with journal(league.club, actor) as log:
        waiting = [match for match in map(fresh, matches) if not match.confirmed]
        for result in match_results(league, waiting, internal=True):
            tournament = result.match.tournament
            if not result.is_complete:
                text = _(
                    "“%(name)s” still lacks lists. Enter them, or drop the series that were not played.",
                    name=tournament.name,
                )
                raise Conflict("lists-out", text, "matches")
            log.update(result.match, confirmed=True)
            log.update(tournament, finished=True)
        if len(waiting) == 1:
            return log.step(_("“%(name)s” is confirmed.", name=waiting[0].tournament.name))
        text = ngettext(
            "%(count)s match of “%(name)s” is confirmed.",
            "%(count)s matches of “%(name)s” are confirmed.",
            len(waiting),
            name=league.name,
        )
        return log.step_if_changed(text)


def match_reopen(*, match: Match, actor: Member) -> Step | None:
    with journal(match.tournament.club, actor) as log:
        match = fresh(match)
        log.update(match, confirmed=False)
        log.update(match.tournament, finished=False)
        return log.step_if_changed(_("“%(name)s” is open again.", name=match.tournament.name))


def side_mark_absent(log: Journal, side: Side, absent: bool) -> None:
    """Its players are seated no more. What they have played stays on the lists, and counts for no team."""
    if side.absent == absent:
        return
    log.update(side, absent=absent)
    if not side.match.tournament.series.exclude(seating="").exists():
        log.update(side, lined_up=False)
        side_enter(log, side, [] if absent else first_four(side.squad))
    elif not absent and not side.team.memberships.exists():
        side_enter(log, side, first_four(side.squad))
    else:
        for membership in side.team.memberships.select_related("entrant"):
            if not membership.was_replaced:
                log.update(membership.entrant, attendance=Attendance.LEFT if absent else Attendance.PRESENT)


def absent_set(*, match: Match, actor: Member, absent: Sequence[Squad]) -> Step | None:
    """The match's other teams are there."""
    with journal(match.tournament.club, actor) as log:
        match = fresh(match)
        if match.confirmed:
            raise Conflict("confirmed", _("The match is confirmed. Open it again first."))
        for side in match.sides.select_related("squad"):
            if side.absent != (side.squad in absent):
                side_mark_absent(log, side, not side.absent)
                name = side.squad.name
                log.mention(
                    _("%(team)s is scored as absent.", team=name)
                    if side.absent
                    else _("%(team)s takes part.", team=name)
                )
        return log.step_if_changed(_("“%(name)s” is changed.", name=match.tournament.name))


def squad_withdraw(*, squad: Squad, actor: Member, withdrawn: bool) -> Step | None:
    """Its matches that have begun stand. It is absent from the rest, and ranks last."""
    with journal(squad.league.club, actor) as log:
        squad = fresh(squad)
        if squad.withdrawn == withdrawn:
            return None
        log.update(squad, withdrawn=withdrawn)
        for side in squad.sides.exclude(match__in=begun_matches(squad.league)):
            side_mark_absent(log, side, withdrawn)
        if withdrawn:
            return log.step(_("%(team)s is taken out of the season.", team=squad.name))
        return log.step(_("%(team)s is back in the season.", team=squad.name))


def points_deduct(*, squad: Squad, actor: Member, match_points: int, points: int, reason: str) -> Step:
    if not (match_points or points):
        raise RuleError("no-points", _("Say how many match points or game points."), "match_points")
    with journal(squad.league.club, actor) as log:
        day = LeagueStandings(squad.league).latest_day or 1
        log.create(
            Deduction(squad=fresh(squad), day=day, match_points=match_points, points=points, reason=reason)
        )
        text = _(
            "%(team)s loses %(match_points)s in match points and %(points)s in game points: %(reason)s",
            team=squad.name,
            match_points=match_points,
            points=points,
            reason=reason,
        )
        return log.step(text)


def deduction_lift(*, deduction: Deduction, actor: Member) -> Step:
    squad = deduction.squad
    with journal(squad.league.club, actor) as log:
        log.delete(fresh(deduction))
        return log.step(_("Lifted for %(player)s: %(reason)s", player=squad.name, reason=deduction.reason))
