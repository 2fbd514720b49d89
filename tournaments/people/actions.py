"""What an organiser can do about the club's players."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.clubs.actions import ClubAction
from scorekeeper.clubs.names import player_sort_key
from scorekeeper.web.fields import RowField
from tournaments.actions.players import PlayerDetails
from tournaments.people import services
from tournaments.people.erasing import player_erase


class PeopleAction(ClubAction):
    def back_url(self) -> str:
        return reverse("people")

    def offer_players(self) -> None:
        rows = {
            player.pk: (" · ".join(filter(None, [player.name, player.home_club, f"#{player.pk}"])), player)
            for player in sorted(self.subject.players.all(), key=player_sort_key)
        }
        self.rows("player").offer(rows, blank="–")


class EditPerson(PlayerDetails, PeopleAction):
    player = RowField(label=_("Player"), widget=forms.HiddenInput)
    guest = forms.BooleanField(label=_("A guest, not a member"), required=False)
    hidden = forms.BooleanField(
        label=_("Hide this name in public"),
        help_text=_("Their results read “Anonymous”, and they have no page."),
        required=False,
    )

    def prepare(self) -> None:
        self.offer_players()

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return self.details_of(self.rows("player").rows.get(str(given.get("player"))))


class ShortenNames(PeopleAction):
    key = "public-names"
    title = _("Names in public")
    explanation = _("The desk, and the lists that lie on the tables, always have names in full.")
    button = _("Save")

    short_names = forms.BooleanField(label=_("Shorten names: “Anna Berg” reads “Anna B.”"), required=False)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"short_names": self.subject.short_names}

    def perform(self, **values: Any) -> Step:
        return services.names_shorten(actor=self.actor, **values)


class ErasePerson(PeopleAction):
    key = "erase-player"
    title = _("Erase a person")
    explanation = _(
        "Their name and details go from all events and from the log, and the stored reports of those events "
        "are deleted. Their results stay, as “Anonymous”. Backups, exports and files that you have "
        "downloaded still hold the name."
    )
    button = _("Erase for good")

    player = RowField(label=_("Player"))
    confirmed = forms.BooleanField(
        label=_("I know that this cannot be undone"),
        error_messages={"required": _("Tick this box to erase the person.")},
    )

    def prepare(self) -> None:
        self.offer_players()

    def perform(self, **values: Any) -> Step:
        return player_erase(actor=self.actor, player=values["player"])

    def notice(self) -> str:
        return gettext(
            "Backups made before now still hold the name, also the automatic ones in “backups” in the data "
            "folder. Make a new one, and delete the old."
        )


ACTIONS: list[type[ClubAction]] = [EditPerson, ShortenNames, ErasePerson]
