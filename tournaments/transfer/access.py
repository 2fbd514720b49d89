"""Who may handle backups."""

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from scorekeeper.clubs.models import Club, Member


def keeps_backups(member: Member) -> bool:
    """A backup holds every club's data."""
    return member.is_organiser and not Club.objects.filter(pk__lt=member.club_id).exists()


def require_backups(member: Member) -> None:
    if not keeps_backups(member):
        raise PermissionDenied(_("Only the organisers of this installation's first club can handle backups."))
