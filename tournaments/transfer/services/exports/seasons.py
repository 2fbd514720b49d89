"""An imported tournament's way back into its season."""

from collections.abc import Sequence

from scorekeeper.clubs.models import Member
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Tournament
from tournaments.seasons.models import Season, SeasonTable
from tournaments.seasons.services.organising import evenings_add, season_create


def season_rejoin(
    actor: Member | None, tournament: Tournament, exported: Season, tables: Sequence[SeasonTable]
) -> Text:
    """Says what became of it. A season that the club has keeps its own rankings."""
    own = Season.objects.filter(club=tournament.club, name=exported.name)
    address_taken = Season.objects.filter(slug=exported.slug).exists()
    season = own.filter(slug=exported.slug).first() or (own.first() if address_taken else None)
    if season is None:
        slug = "" if address_taken else exported.slug
        season = season_create(
            club=tournament.club, actor=actor, name=exported.name, public=exported.public, slug=slug
        )
        season.tables.all().delete()
        for table in tables:
            table.season = season
        SeasonTable.objects.bulk_create(tables)
    elif _has_original(season, tournament):
        return _("It stays out of “%(season)s”, which has this evening already.", season=season.name)
    evenings_add(season=season, actor=actor, tournaments=[tournament])
    return _("It is an evening of “%(season)s”.", season=season.name)


def _has_original(season: Season, copy: Tournament) -> bool:
    """An entrant's lot is random and drawn once, so only a copy shares it, whatever it is called."""
    return season.tournaments.filter(entrants__lot__in=copy.entrants.values("lot")).exists()
