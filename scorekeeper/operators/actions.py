"""What an operator can do. These have no API route, since a token acts for one organisation."""

from typing import Any, ClassVar

from django import forms
from django.contrib.auth.models import User
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.accounts.actions.own_account import MailingForm
from scorekeeper.accounts.actions.signing_in import new_password_field
from scorekeeper.accounts.queries import account_named
from scorekeeper.clubs.models import Operator
from scorekeeper.invitations.actions import (
    WithdrawInvitation,
    invited_email_field,
    kind_field,
)
from scorekeeper.invitations.queries import open_invitations, sign_up_is_open
from scorekeeper.invitations.services import invitation_end, organisation_invite
from scorekeeper.operators import services
from scorekeeper.organisations.services import account_set_password
from scorekeeper.web.addresses import laptop_reach
from scorekeeper.web.fields import NameField, RowField


class OperatorAction(MailingForm):
    key: ClassVar[str]

    def __init__(self, actor: Operator, data: Any, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.actor = actor
        self.prepare()

    def prepare(self) -> None:
        """Fill in the choices, and what holds at present."""

    def perform(self, **values: Any) -> str:
        """Call the service with the cleaned values, and say what was done."""
        raise NotImplementedError


class PickNetwork(OperatorAction):
    """Not in `ACTIONS`: it is reached from the hall's pages, and leads back there."""

    title = _("The address in the codes")
    explanation = _("Pick the network that the phones are in. Codes that are printed from now on lead there.")
    button = _("Save")

    network = forms.ChoiceField(label=_("Network"), widget=forms.RadioSelect)

    def prepare(self) -> None:
        self.reach = laptop_reach()
        self.networks = {str(each): each for each in self.reach.networks}
        self.set_choices("network", [(name, name) for name in self.networks])
        self.initial["network"] = str(self.reach.network)

    def perform(self, **values: Any) -> str:
        network = self.networks[values["network"]]
        self.reach.pick(network)
        self.reach.forget_out_of_date()
        return gettext("Codes lead to %(address)s.") % {"address": network.address}


class InviteOrganisation(OperatorAction):
    key = "invite"
    title = _("Invite a club or an association")
    explanation = _("You get a link that works once, for 7 days. Whoever accepts it is the first organiser.")
    button = _("Invite")

    name = NameField(label=_("Its name"))
    kind = kind_field()
    email = invited_email_field()

    def perform(self, **values: Any) -> str:
        return gettext("%(name)s is invited.") % {
            "name": organisation_invite(operator=self.actor, **values).name
        }


class WithdrawOrganisationInvitation(OperatorAction):
    key = "withdraw-invitation"
    title = WithdrawInvitation.title
    explanation = WithdrawInvitation.explanation
    button = WithdrawInvitation.button

    invitation = RowField(label=_("Who"))

    def prepare(self) -> None:
        self.rows("invitation").offer({each.pk: (each.name, each) for each in open_invitations(None)})

    def perform(self, **values: Any) -> str:
        invitation_end(values["invitation"])
        return gettext("The invitation for %(name)s is withdrawn.") % {"name": values["invitation"].name}


class SetSignUp(OperatorAction):
    key = "sign-up"
    title = _("Sign-up")
    explanation = _("While it is open, anybody who reaches this site can set up a club and publish results.")
    button = _("Save")

    is_open = forms.BooleanField(label=_("Clubs can sign up without an invitation"), required=False)

    def prepare(self) -> None:
        self.initial["is_open"] = sign_up_is_open()

    def perform(self, **values: Any) -> str:
        services.sign_up_set(**values)
        return gettext("Sign-up is open") if values["is_open"] else gettext("Sign-up is closed")


class AccountAction(OperatorAction):
    """The name is typed: a list of all accounts would tell who works for the clubs."""

    name = NameField(label=_("Name"), help_text=_("The name that they sign in with."))

    def clean_name(self) -> User:
        name = self.cleaned_data["name"]
        user = account_named(name)
        if user is None:
            raise forms.ValidationError(gettext("Nobody signs in as %(name)s.") % {"name": name})
        return user


class SetAccountPassword(AccountAction):
    key = "set-password"
    title = _("Set a new password")
    explanation = _("For somebody whom no organiser can help. Each of their clubs finds it in its log.")
    button = _("Save")

    password = new_password_field()

    def perform(self, **values: Any) -> str:
        account_set_password(user=values["name"], password=values["password"])
        return gettext("%(name)s has a new password.") % {"name": values["name"]}


class AddOperator(AccountAction):
    key = "add"
    title = _("Add an operator")
    explanation = _("An operator can back up and restore everything, and so read the data of every club.")
    button = _("Add")

    def perform(self, **values: Any) -> str:
        services.operator_add(user=values["name"])
        return gettext("%(name)s is an operator.") % {"name": values["name"]}


class RemoveOperator(OperatorAction):
    key = "remove"
    title = _("Remove an operator")
    explanation = _("They keep their roles in clubs. Their invitations to clubs stop working.")
    button = _("Remove")

    operator = RowField(label=_("Who"))

    def prepare(self) -> None:
        operators = Operator.objects.select_related("user").order_by("pk")
        self.rows("operator").offer({each.pk: (each.user.get_username(), each) for each in operators})

    def perform(self, **values: Any) -> str:
        services.operator_remove(actor=self.actor, **values)
        return gettext("%(name)s is not an operator any more.") % {"name": values["operator"].user}


ACTIONS: list[type[OperatorAction]] = [
    InviteOrganisation,
    WithdrawOrganisationInvitation,
    SetSignUp,
    SetAccountPassword,
    AddOperator,
    RemoveOperator,
]
