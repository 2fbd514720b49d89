from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from scorekeeper.clubs.models import Club
from scorekeeper.organisations.models import Installation, Invitation


def open_invitations(club: Club | None) -> QuerySet[Invitation]:
    """Those to one organisation, or without one the operators'."""
    return _unexpired().filter(organiser__club=club)


def invitation_by_key(key: str) -> Invitation | None:
    invitation = _unexpired().filter(seed=key.partition("-")[0]).first()
    return invitation if invitation and constant_time_compare(key, invitation.key) else None


def _unexpired() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires__gt=timezone.now()).select_related(
        "organiser__user", "organiser__club", "operator__user"
    )


def sign_up_is_open() -> bool:
    return Installation.objects.filter(sign_up_is_open=True).exists()
