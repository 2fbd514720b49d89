"""What an organiser can do for the club as a whole."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.accounts.actions.signing_in import new_password_field
from scorekeeper.audit.models import Step
from scorekeeper.base.names import tidy
from scorekeeper.clubs.models import SLUG_LENGTH, Club, Kind, Role
from scorekeeper.organisations import services
from scorekeeper.web.actions import Action
from scorekeeper.web.fields import LinesField, NameField, NumbersField, RowField
from scorekeeper.web.rules_field import GameChoice

PLACE_POINTS_HELP = _(
    "In an event of several games, place 1 of a series gets the first figure, place 2 the second, and so on."
)


class ClubAction(Action[Club]):
    def back_url(self) -> str:
        return reverse("club")


class EditClub(ClubAction):
    key = "settings"
    title = _("The club's settings")
    button = _("Save")
    has_current = ("name", "place_points")

    name = NameField(label=_("The club's name"))
    categories = LinesField(
        label=_("Further categories"),
        help_text=_("One a line. Women, juniors and seniors are always there."),
        required=False,
    )
    place_points = NumbersField(label=_("Place points"), help_text=PLACE_POINTS_HELP)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {name: getattr(self.subject, name) for name in self.fields}

    def perform(self, **values: Any) -> Step:
        return services.club_edit(actor=self.actor, **values)


class SetAddress(ClubAction):
    key = "set-address"
    title = _("Change the public address")
    explanation = _("Links to the old address stop working. Tournaments and seasons keep theirs.")
    button = _("Save")
    has_current = ("slug",)

    slug = forms.SlugField(
        label=_("Address"), help_text=_("The last part of the public address: /c/…/."), max_length=SLUG_LENGTH
    )

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"slug": self.subject.slug}

    def perform(self, **values: Any) -> Step | None:
        return services.address_set(actor=self.actor, **values)


class SetAssociation(ClubAction):
    key = "set-association"
    title = _("The club's association")
    explanation = _("The association sees only what is public. It gets no access to the club's data.")
    button = _("Save")

    association = RowField(label=_("Association"), required=False)

    def prepare(self) -> None:
        associations = Club.objects.filter(kind=Kind.ASSOCIATION).order_by("name")
        self.rows("association").offer(
            {each.slug: (each.name, each) for each in associations}, _("No association")
        )

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"association": self.subject.association.slug} if self.subject.association else {}

    def perform(self, **values: Any) -> Step | None:
        return services.association_set(actor=self.actor, **values)


class AddMember(ClubAction):
    key = "add-member"
    title = _("Add a desk helper or an organiser")
    explanation = _("A desk helper can enter and correct results, and nothing else.")
    button = _("Add")
    creates = True

    name = NameField(label=_("Name"), help_text=_("They sign in with it."))
    password = new_password_field()
    new_role = forms.ChoiceField(label=_("Role"), choices=Role, initial=Role.DESK, widget=forms.RadioSelect)

    def perform(self, **values: Any) -> Step:
        return services.member_add(actor=self.actor, role=values.pop("new_role"), **values)


class MemberAction(ClubAction):
    member = RowField(label=_("Who"))

    def prepare(self) -> None:
        members = self.subject.members.select_related("user")
        self.rows("member").offer({member.name: (member.name, member) for member in members})


class RemoveMember(MemberAction):
    key = "remove-member"
    title = _("Remove a desk helper or an organiser")
    explanation = _("What they have entered stays.")
    button = _("Remove")

    def perform(self, **values: Any) -> Step:
        return services.member_remove(actor=self.actor, **values)


class SetPassword(MemberAction):
    key = "set-password"
    title = _("Set a new password")
    explanation = _("Whoever gets a new password has to sign in again.")
    button = _("Save")

    password = new_password_field()

    def perform(self, **values: Any) -> Step:
        return services.member_set_password(actor=self.actor, **values)


class MakeToken(ClubAction):
    key = "make-token"
    title = _("Make an API token")
    explanation = _("A program with this token can do all that you can.")
    button = _("Make a token")
    creates = True

    def perform(self, **values: Any) -> None:
        self.token = services.token_create(member=self.actor)

    def answer(self) -> dict[str, object]:
        return {"token": self.token}

    def notice(self) -> str:
        return gettext("Copy your token now; it is shown only once: %(token)s") % {"token": self.token}


class RevokeTokens(MemberAction):
    key = "revoke-tokens"
    title = _("Revoke API tokens")
    button = _("Revoke")

    def perform(self, **values: Any) -> Step:
        return services.tokens_revoke(actor=self.actor, **values)


class SaveHouseRules(ClubAction, GameChoice):
    key = "save-house-rules"
    title = _("Save house rules")
    explanation = _(
        "Choose them by name for a tournament or a casual table. Lists under way keep their rules."
    )
    button = _("Save")
    in_tournament = False
    field_order = ["name"]

    name = NameField(label=_("Name of these rules"))

    def prepare(self) -> None:
        self.offer_house_rules(None)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        saved = self.subject.house_rules.filter(name=tidy(str(given.get("name")))).first()
        if saved and given.get("game", saved.game) == saved.game:
            return {"game": saved.game, "rules": saved.rules}
        return super().current(given)

    def perform(self, **values: Any) -> Step:
        return services.house_rules_save(actor=self.actor, **values)


class RemoveHouseRules(ClubAction):
    key = "remove-house-rules"
    title = _("Remove house rules")
    button = _("Remove")

    house_rules = RowField(label=_("House rules"))

    def prepare(self) -> None:
        self.rows("house_rules").offer(
            {each.name: (each.name, each) for each in self.subject.house_rules.all()}
        )

    def perform(self, **values: Any) -> Step:
        return services.house_rules_remove(actor=self.actor, **values)


ACTIONS: list[type[ClubAction]] = [
    EditClub,
    SetAddress,
    SetAssociation,
    AddMember,
    RemoveMember,
    SetPassword,
    MakeToken,
    RevokeTokens,
    SaveHouseRules,
    RemoveHouseRules,
]
