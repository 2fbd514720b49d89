"""Inviting, accepting and signing up."""

from functools import partial

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import formats, timezone
from django.utils.translation import gettext

from scorekeeper.accounts.services import mail
from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Kind, Member, Operator, Role
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.organisations.models import Invitation
from scorekeeper.organisations.services import organisation_create, role_give
from scorekeeper.organisations.signals import organisation_founded
from scorekeeper.web import rates
from scorekeeper.web.addresses import trusted_site_url


def member_invite(*, actor: Member, name: str, role: Role, email: str = "") -> tuple[Invitation, Step]:
    with journal(actor.club, actor) as log:
        invitation = _send(Invitation(organiser=actor, name=name, role=role, email=email))
        return invitation, log.step(_("%(name)s is invited.", name=name))


@transaction.atomic
def organisation_invite(*, operator: Operator, name: str, kind: Kind, email: str = "") -> Invitation:
    return _send(Invitation(operator=operator, name=name, kind=kind, email=email))


def _send(invitation: Invitation) -> Invitation:
    """It is stored before it is mailed. If the mail fails, its sender still has the link to pass on."""
    if invitation.email and rates.INVITATION_MAILS.count(invitation.sender.user_id):
        text = _(
            "You have mailed many invitations today. Leave the address out, and pass the link on yourself."
        )
        raise RuleError("too-many-mails", text, "email")
    Invitation.objects.filter(expires__lte=timezone.now()).delete()
    invitation.save()
    if invitation.email:
        transaction.on_commit(partial(_mail, invitation))
    return invitation


def _mail(invitation: Invitation) -> None:
    expires = formats.date_format(timezone.localtime(invitation.expires), "DATETIME_FORMAT")
    letter = mail.letter(
        to=invitation.email,
        subject=gettext("An invitation to Scorekeeper"),
        paragraphs=[
            invitation_text(invitation),
            trusted_site_url() + invitation.get_absolute_url(),
            gettext("The link works once, until %(time)s.") % {"time": expires},
        ],
    )
    Invitation.objects.filter(pk=invitation.pk).update(mailed=mail.deliver([letter]))


def invitation_text(invitation: Invitation) -> str:
    if invitation.organiser is None:
        text = gettext("%(sender)s invites you to keep the scores of %(club)s here.")
    elif invitation.role == Role.ORGANISER:
        text = gettext("%(sender)s invites you to be an organiser of %(club)s.")
    else:
        text = gettext("%(sender)s invites you to be a desk helper of %(club)s.")
    club = invitation.organiser.club.name if invitation.organiser else invitation.name
    return text % {"sender": invitation.sender.user.get_username(), "club": club}


def member_invitation_withdraw(*, actor: Member, invitation: Invitation) -> Step:
    with journal(actor.club, actor) as log:
        invitation_end(invitation)
        return log.step(_("The invitation for %(name)s is withdrawn.", name=invitation.name))


def invitation_end(invitation: Invitation) -> None:
    """Of two who come at once, only one deletes the row."""
    if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
        raise Conflict("invitation-gone", _("This invitation has just been used or withdrawn."))


@transaction.atomic
def invitation_accept(*, invitation: Invitation, user: User, club_name: str = "") -> Member:
    """`club_name` names the organisation that an operator's invitation founds."""
    if invitation.organiser is None:
        invitation_end(invitation)
        return organisation_found(user=user, name=club_name, kind=Kind(invitation.kind))
    member = role_give(user=user, club=invitation.organiser.club, role=Role(invitation.role))
    with journal(member.club, member) as log:
        invitation_end(invitation)
        log.step(
            _(
                "%(name)s has joined, by the invitation for %(invited)s.",
                name=member.name,
                invited=invitation.name,
            )
        )
    return member


@transaction.atomic
def organisation_found(*, user: User, name: str, kind: Kind) -> Member:
    club = organisation_create(name=name, kind=kind)
    organisation_founded.send(sender=None, club=club)
    return role_give(user=user, club=club, role=Role.ORGANISER)
