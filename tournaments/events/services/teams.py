"""Teams, pairs and substitutes."""

from collections.abc import Sequence

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import NAME_LENGTH, Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Entrant, Membership, Series, Team, TeamKind, Tournament
from tournaments.events.services.leaving import make_way
from tournaments.events.services.rows import fresh
from tournaments.events.services.tables import check_in


def _refuse_if_taken(entrant: Entrant, kind: str, first_series: int, field: str) -> None:
    if taken := entrant.memberships.filter(team__kind=kind, last_series__gte=first_series).first():
        text = _("%(player)s plays for “%(team)s” already.", player=entrant.label, team=taken.team.name)
        raise Conflict("in-a-team", text, field)


def team_add(
    *, tournament: Tournament, actor: Member, kind: str, name: str, entrants: Sequence[Entrant]
) -> Step:
    with journal(tournament, actor) as log:
        team = team_create(log, tournament, kind, name, entrants)
        return log.step(_("“%(name)s” is entered.", name=team.name))


def team_create(
    log: Journal, tournament: Tournament, kind: str, name: str, entrants: Sequence[Entrant]
) -> Team:
    """A player can be in one team of each kind. Without a name, it is called after its members."""
    if len(set(entrants)) < len(entrants):
        raise RuleError("named-twice", _("A player is named twice."), "players")
    if len(entrants) < 2 or (TeamKind(kind).is_pair and len(entrants) > 2):
        raise RuleError("team-size", _("A pair has two players, and a team at least two."), "players")
    name = name or " / ".join(entrant.name for entrant in entrants)[:NAME_LENGTH]
    if tournament.teams.filter(kind=kind, name=name).exists():
        raise RuleError("name-taken", _("There is a “%(name)s” already.", name=name), "name")
    for entrant in entrants:
        _refuse_if_taken(fresh(entrant), kind, 1, "players")
    team = log.create(Team(tournament=tournament, kind=kind, name=name))
    log.create_all([Membership(team=team, entrant=entrant) for entrant in entrants])
    return team


def team_join(log: Journal, team: Team, entrant: Entrant) -> None:
    if TeamKind(team.kind).is_pair and team.memberships.count() >= 2:
        raise RuleError("team-size", _("A pair has two players, and a team at least two."), "players")
    _refuse_if_taken(entrant, team.kind, 1, "players")
    log.create(Membership(team=team, entrant=entrant))


def team_remove(*, tournament: Tournament, actor: Member, team: Team) -> Step:
    with journal(tournament, actor) as log:
        log.delete(fresh(team))
        return log.step(_("“%(name)s” is removed; its players play on.", name=team.name))


def substitute(
    *,
    tournament: Tournament,
    actor: Member,
    team: Team,
    leaver: Entrant,
    sub: Entrant,
    series: Series,
    plays_on: bool,
) -> Step:
    """From this series on, `sub` plays for the team. Earlier series stay credited to who played them.

    Unless the replaced player `plays_on` for themselves, the substitute also takes their seats.
    """
    with journal(tournament, actor) as log:
        leaver, sub = fresh(leaver), fresh(sub)
        membership = next(
            (each for each in leaver.memberships.filter(team=team) if each.covers(series.number)), None
        )
        if membership is None:
            text = _(
                "%(player)s does not play series %(series)s for this team.",
                player=leaver.label,
                series=series.number,
            )
            raise RuleError("not-a-member", text, "player")
        _refuse_if_taken(sub, team.kind, series.number, "substitute")
        last_series = membership.last_series
        if membership.first_series == series.number:
            log.delete(membership)
        else:
            log.update(membership, last_series=series.number - 1)
        log.create(Membership(team=team, entrant=sub, first_series=series.number, last_series=last_series))
        check_in(log, sub)
        if not plays_on:
            make_way(log, leaver, sub, series)
        text = _(
            "From series %(series)s, %(sub)s plays for “%(team)s” in place of %(player)s.",
            series=series.number,
            sub=sub.label,
            team=team.name,
            player=leaver.label,
        )
        return log.step(text)
