"""A league as a whole."""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import NAME_LENGTH, Club, Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Series, Tournament
from tournaments.events.services.rows import fresh
from tournaments.events.services.tournaments import free_slug
from tournaments.leagues.models import League, Squad, SquadMember
from tournaments.leagues.queries.matches import matches_of
from tournaments.leagues.queries.promotion import league_above, next_season_of
from tournaments.leagues.services.fixtures import DrawWishes, fixtures_store, refuse_once_begun
from tournaments.leagues.services.squads import NewSquad, refuse_namesake, squads_store
from tournaments.seating.fixtures.shapes import MAX_TEAMS


def league_create(
    *,
    club: Club,
    actor: Member | None,
    name: str,
    teams: Sequence[NewSquad] = (),
    wishes: DrawWishes | None = None,
    slug: str = "",
    **settings: Any,
) -> League:
    """With `teams`, its fixtures are drawn at once."""
    with journal(club, actor, register_only=True) as log:
        league = League.objects.create(club=club, name=name, slug=_address(slug, name), **settings)
        if teams:
            squads_store(log, league, teams)
            fixtures_store(league, wishes or DrawWishes())
        # As with a tournament, the way back is to delete it.
        log.changes.clear()
        log.step(_("“%(name)s” is made.", name=name))
        return league


def _address(slug: str, name: str) -> str:
    if League.objects.filter(slug=slug).exists():
        raise RuleError("slug-taken", _("Another league has the address “%(slug)s”.", slug=slug), "slug")
    return slug or free_slug(League, name, "league")


def league_edit(*, league: League, actor: Member, name: str, public: bool, **settings: Any) -> Step | None:
    """Its matches follow its name, and are public when it is."""
    with journal(league.club, actor) as log:
        league = fresh(league)
        for match in matches_of(league):
            tournament = match.tournament
            if public != league.public:
                log.update(tournament, public=public)
            if name != league.name and tournament.name.startswith(f"{league.name}, "):
                rest = tournament.name.removeprefix(league.name)
                log.update(tournament, name=name[: NAME_LENGTH - len(rest)] + rest)
        log.update(league, name=name, public=public, **settings)
        return log.step_if_changed(_("The settings of “%(name)s” are changed.", name=league.name))


def league_set_game(
    *, league: League, actor: Member, game: str, rules: dict[str, Any], series: int
) -> Step | None:
    """Until the season begins, so that all of its matches count alike."""
    with journal(league.club, actor) as log:
        refuse_once_begun(league)
        log.update(fresh(league), game=game, rules=rules, series=series)
        for match in matches_of(league):
            _series_set(log, match.tournament, game, rules, series)
        return log.step_if_changed(_("The settings of “%(name)s” are changed.", name=league.name))


def _series_set(log: Journal, tournament: Tournament, game: str, rules: dict[str, Any], count: int) -> None:
    log.update(tournament, game=game, rules=rules)
    planned = list(tournament.series.all())
    for each in planned[count:]:
        log.delete(each)
    for each in planned[:count]:
        log.update(each, game=game, rules=rules)
    numbers = range(len(planned) + 1, count + 1)
    log.create_all([Series(tournament=tournament, number=each, game=game, rules=rules) for each in numbers])


def league_link(
    *, league: League, actor: Member, above: League | None, promoted: int, relegated: int
) -> Step | None:
    with journal(league.club, actor) as log:
        league, higher = fresh(league), above and fresh(above)
        passed = {league.pk}
        while higher:
            if higher.pk in passed:
                raise RuleError("circle", _("That league lies below this one."), "above")
            passed.add(higher.pk)
            higher = higher.above
        if promoted + relegated > (league.squads.count() or MAX_TEAMS):
            raise RuleError(
                "too-many-places", _("That is more places than the league has teams."), "relegated"
            )
        log.update(league, above_id=above.pk if above else None, promoted=promoted, relegated=relegated)
        return log.step_if_changed(_("The settings of “%(name)s” are changed.", name=league.name))


def league_delete(*, league: League, actor: Member) -> Step:
    """It is kept for a while with its matches: see `tournaments.deleted`."""
    with journal(league.club, actor) as log:
        for row in (fresh(league), *(match.tournament for match in matches_of(league))):
            log.update(row, deleted=timezone.now())
        return log.step(_("“%(name)s” is deleted.", name=league.name))


_CARRIED_ON = "public game rules series level_teams_share substitutes_in_mid_list promoted relegated"


def next_season_start(
    *, league: League, actor: Member, name: str, teams: Sequence[Squad], slug: str = ""
) -> League:
    """With the same rules and links, and these teams' squads. New teams can join before the draw."""
    with journal(league.club, actor) as log:
        if len(teams) > MAX_TEAMS:
            raise RuleError(
                "too-many-teams", _("A league can have %(limit)s teams.", limit=MAX_TEAMS), "teams"
            )
        above = league_above(league)
        made = League.objects.create(
            club=league.club,
            name=name,
            slug=_address(slug, name),
            last_season=league,
            above=above and next_season_of(above),
            **{each: getattr(league, each) for each in _CARRIED_ON.split()},
        )
        League.objects.filter(last_season__above=league, above=None).update(above=made)
        placed: set[int] = set()
        for index, old in enumerate(teams):
            refuse_namesake([each.name for each in teams[:index]], old.name, "teams")
            squad = Squad.objects.create(league=made, name=old.name, home_club=old.home_club, venue=old.venue)
            members = SquadMember.objects.bulk_create(
                SquadMember(squad=squad, player_id=each.player_id, position=each.position)
                for each in old.members.exclude(player__in=placed)
            )
            placed |= {each.player_id for each in members}
        log.step(_("“%(name)s” is made.", name=name))
        return made
