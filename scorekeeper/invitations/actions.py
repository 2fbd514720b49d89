"""An organiser's invitations, and the forms of those who join."""

from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from scorekeeper.accounts.actions.own_account import (
    CurrentPasswordField,
    EmailField,
    MailingForm,
    own_email_field,
)
from scorekeeper.accounts.actions.signing_in import new_password_field
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Club, Kind, Member, Role
from scorekeeper.invitations import services
from scorekeeper.invitations.queries import open_invitations
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.organisations.models import Invitation
from scorekeeper.organisations.services import account_create, account_set_password, has_given_password
from scorekeeper.web import rates
from scorekeeper.web.action_routes import StepAnswer
from scorekeeper.web.addresses import trusted_site_url
from scorekeeper.web.fields import NameField, RowField
from scorekeeper.web.refusals import too_often_message


def invited_email_field() -> EmailField:
    return EmailField(help_text=_("Leave it empty to pass the link on yourself."), required=False)


def kind_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("A club, or an association of clubs?"),
        choices=Kind,
        initial=Kind.CLUB,
        widget=forms.RadioSelect,
    )


class InviteAnswer(StepAnswer):
    invitation = serializers.IntegerField()
    link = serializers.CharField()


class InviteMember(ClubAction, MailingForm):
    key = "invite"
    title = _("Invite a desk helper or an organiser")
    explanation = _(
        "You get a link that works once, for 7 days. With it they choose a password of their own."
    )
    button = _("Invite")
    creates = True
    answer_shape = InviteAnswer

    name = NameField(label=_("Name"))
    email = invited_email_field()
    new_role = forms.ChoiceField(label=_("Role"), choices=Role, initial=Role.DESK, widget=forms.RadioSelect)

    def perform(self, **values: Any) -> Step:
        self.invitation, step = services.member_invite(
            actor=self.actor, role=values.pop("new_role"), **values
        )
        return step

    def answer(self) -> dict[str, object]:
        link = trusted_site_url() + self.invitation.get_absolute_url()
        return {"invitation": self.invitation.pk, "link": link}


class WithdrawInvitation(ClubAction):
    key = "withdraw-invitation"
    title = _("Withdraw an invitation")
    explanation = _("Its link stops working at once.")
    button = _("Withdraw")

    invitation = RowField(label=_("Who"))

    def prepare(self) -> None:
        self.rows("invitation").offer({each.pk: (each.name, each) for each in open_invitations(self.subject)})

    def perform(self, **values: Any) -> Step:
        return services.member_invitation_withdraw(actor=self.actor, **values)


ACTIONS: list[type[ClubAction]] = [InviteMember, WithdrawInvitation]


class Joining(MailingForm):
    """Makes an account too, unless one is signed in."""

    club_name = NameField(label=_("The club's name"))
    name = NameField(label=_("Your name"), help_text=_("You sign in with it."))
    password = new_password_field()
    email = own_email_field()

    def __init__(self, data: Any, user: User | None, club: Club | None = None, **initial: str) -> None:
        """`club` is the one to be joined, unless it is yet to be founded."""
        super().__init__(data, initial=initial)
        self.user = user
        if user is None:
            return
        del self.fields["name"]
        password, email = self.fields.pop("password"), self.fields.pop("email", None)
        if has_given_password(user) and not user.roles.filter(club=club).exists():
            password.label = _("New password")
            password.help_text = _(
                "An organiser chose the one you have. Choose your own, of at least 8 characters."
            )
            self.fields |= {"current_password": CurrentPasswordField(user), "password": password}
            self.fields |= {"email": email} if email else {}

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        if password == self.cleaned_data.get("current_password"):
            raise forms.ValidationError(gettext("That is the password you have. Choose another."))
        return password

    @transaction.atomic
    def save(self) -> Member:
        typed = self.cleaned_data
        password, email = typed.get("password"), typed.get("email", "")
        if self.user and password:
            account_set_password(user=self.user, password=password, email=email)
        return self.join(self.user or account_create(name=typed["name"], password=password, email=email))

    def join(self, user: User) -> Member:
        raise NotImplementedError


class AcceptInvitation(Joining):
    title = _("An invitation")
    button = _("Accept the invitation")

    def __init__(self, data: Any, user: User | None, invitation: Invitation) -> None:
        named = "name" if invitation.organiser else "club_name"
        club = invitation.organiser.club if invitation.organiser else None
        super().__init__(data, user, club, email=invitation.email, **{named: invitation.name})
        self.invitation = invitation
        self.explanation = services.invitation_text(invitation)
        if invitation.organiser:
            del self.fields["club_name"]
        elif invitation.kind == Kind.ASSOCIATION:
            self.fields["club_name"].label = _("The association's name")

    def join(self, user: User) -> Member:
        club_name = self.cleaned_data.get("club_name", "")
        return services.invitation_accept(invitation=self.invitation, user=user, club_name=club_name)


class SignUp(Joining):
    title = _("Set up your club")
    explanation = _("You become its first organiser, and can add desk helpers afterwards.")
    button = _("Make the club")
    field_order = ["club_name", "kind"]

    kind = kind_field()

    def __init__(self, data: Any, user: User | None, client_address: str) -> None:
        super().__init__(data, user)
        self.client_address = client_address

    def join(self, user: User) -> Member:
        """Counted only here, so that a name that is taken costs no try."""
        if wait := rates.SIGN_UPS.count(self.client_address):
            raise forms.ValidationError(too_often_message(wait))
        if rates.ALL_SIGN_UPS.count():
            raise forms.ValidationError(
                gettext("Many clubs have signed up today. Please try again tomorrow.")
            )
        typed = self.cleaned_data
        return services.organisation_found(user=user, name=typed["club_name"], kind=typed["kind"])
