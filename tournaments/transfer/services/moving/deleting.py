"""Deleting a club with all that is its own."""

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from scorekeeper.audit.journal import journal
from scorekeeper.base.names import name_key
from scorekeeper.clubs.models import Club, Event, Member, Role, new_stamp
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.organisations.services import first_club, role_give
from tournaments.leagues.models import League
from tournaments.seasons.models import Season
from tournaments.transfer.services.backups.after_erasure import erased_names_wipe
from tournaments.transfer.services.moving.club_lists import lists_delete
from tournaments.transfer.services.moving.transit import club_destroy, passing_slug


def accounts_that_go(club: Club) -> list[User]:
    """Those with no role elsewhere. An operator always stays."""
    elsewhere = Member.objects.exclude(club=club)
    return list(
        User.objects.filter(roles__club=club, operator=None).exclude(roles__in=elsewhere).order_by("pk")
    )


def club_delete(*, club: Club, name: str) -> None:
    """`name` is the club's, typed to confirm. It is gone at one moment, and its rows follow."""
    if name_key(name) != name_key(club.name):
        text = _("To delete the club, type its name: %(name)s", name=club.name)
        raise RuleError("not-confirmed", text, "name")
    with journal(club, None):
        _close(club)
    club_destroy(club)
    transaction.on_commit(erased_names_wipe, robust=True)


def _close(club: Club) -> None:
    now = timezone.now()
    operators = list(User.objects.filter(roles__club=club, operator__isnull=False))
    for account in accounts_that_go(club):
        account.delete()
    club.members.all().delete()
    lists_delete(club)
    club.clubs.update(association=None)
    Event.with_deleted.filter(club__in=club.with_copy_holder).update(deleted=now, stamp=new_stamp())
    Season.with_deleted.filter(club__in=club.with_copy_holder).update(deleted=now)
    League.with_deleted.filter(club__in=club.with_copy_holder).delete()
    Club.objects.filter(pk=club.pk).update(in_transit=now, slug=passing_slug())
    if not Club.objects.exists():
        # A laptop is left as it was on its first day.
        for operator in operators:
            role_give(user=operator, club=first_club(), role=Role.ORGANISER)
