"""Typed texts of a league, as the public may read them."""

from django.utils.translation import gettext as _

from scorekeeper.people.queries.privacy import revealing_mentions
from tournaments.leagues.models import League


def public_reason(league: League, typed: str) -> str:
    """A deduction's reason is withheld whole if it may tell a name that is hidden or shortened."""
    club = league.club
    concealed = club.players.filter(hidden=True)
    if club.short_names:
        concealed |= club.players.filter(squad_places__squad__league=league)
    if any(revealing_mentions(typed, player, club, {}) for player in concealed.distinct()):
        return _("Reason not shown")
    return typed
