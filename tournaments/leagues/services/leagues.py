"""A league as a whole."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.audit.journal import journal
from scorekeeper.clubs.models import Club, Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.services.tournaments import free_slug
from tournaments.leagues.models import League
from tournaments.leagues.services.fixtures import DrawWishes, fixtures_store
from tournaments.leagues.services.squads import NewSquad, squads_store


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
        if League.objects.filter(slug=slug).exists():
            raise RuleError("slug-taken", _("Another league has the address “%(slug)s”.", slug=slug), "slug")
        slug = slug or free_slug(League, name, "league")
        league = League.objects.create(club=club, name=name, slug=slug, **settings)
        if teams:
            squads_store(log, league, teams)
            fixtures_store(league, wishes or DrawWishes())
        # As with a tournament, the way back is to delete it.
        log.changes.clear()
        log.step(_("“%(name)s” is made.", name=name))
        return league
