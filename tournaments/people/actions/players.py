"""What an organiser can do about the club's players."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.base.names import player_sort_key
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.fields import LinesField, NameField, RowField
from tournaments.events.actions.players import PlayerDetails
from tournaments.events.services.rows import fresh
from tournaments.people.actions.text_forms import ErasedAnswer, TextAnswer, TextsForm
from tournaments.people.queries.history import History
from tournaments.people.services import public_names
from tournaments.people.services.erasing import player_erase
from tournaments.people.services.erasure import Erasure
from tournaments.people.services.reviews import public_texts_in_doubt


class PeopleAction(ClubAction):
    def back_url(self) -> str:
        return reverse("people")

    def player_rows(self) -> dict[int, tuple[str, Any]]:
        return {
            player.pk: (" · ".join(filter(None, [player.name, player.home_club, f"#{player.pk}"])), player)
            for player in sorted(self.subject.players.all(), key=player_sort_key)
        }


def other_names_field(help_text: Any) -> LinesField:
    return LinesField(
        label=_("Nicknames and other spellings"),
        help_text=help_text,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )


class ConcealingAction(PeopleAction):
    """Leads on to the typed texts, where some may give a name away."""

    def conceals(self) -> bool:
        raise NotImplementedError

    def done_url(self) -> str:
        if self.conceals() and any(not each.approved for each in public_texts_in_doubt(fresh(self.subject))):
            return reverse("club-decide-texts")
        return super().done_url()


class EditPerson(PlayerDetails, ConcealingAction):
    player = RowField(label=_("Player"), widget=forms.HiddenInput)
    pass_number = NameField(
        label=_("Pass number"), help_text=_("It is never shown in public."), required=False
    )
    other_names = other_names_field(_("One a line. They are hidden and erased with the name."))
    guest = forms.BooleanField(label=_("A guest, not a member"), required=False)
    hidden = forms.BooleanField(
        label=_("Hide this name in public"),
        help_text=_("Their results read “Anonymous”, and they have no page."),
        required=False,
    )

    def prepare(self) -> None:
        self.rows("player").offer(self.player_rows(), blank="–")

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return self.details_of(self.rows("player").rows.get(str(given.get("player"))))

    def conceals(self) -> bool:
        return bool(self.cleaned_data["hidden"])


class ShortenNames(ConcealingAction):
    key = "public-names"
    title = _("Names in public")
    explanation = _("The desk, and the lists that lie on the tables, always have names in full.")
    button = _("Save")

    short_names = forms.BooleanField(label=_("Shorten names: “Anna Berg” reads “Anna B.”"), required=False)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {"short_names": self.subject.short_names}

    def perform(self, **values: Any) -> Step:
        return public_names.names_shorten(actor=self.actor, **values)

    def conceals(self) -> bool:
        return bool(self.cleaned_data["short_names"])


class DecideTexts(TextsForm, PeopleAction):
    key = "decide-texts"
    title = _("Texts that may name a person")
    explanation = _(
        "These look like a name that is hidden, shortened or erased. Reword those that give it away. "
        "The new words also replace the old ones in the log, and that cannot be undone."
    )
    button = _("Save")

    def prepare(self) -> None:
        self.offer_texts(public_texts_in_doubt(self.subject))
        if not self.offered:
            self.explanation = _("No text looks like a name that is hidden, shortened or erased.")  # type: ignore[misc]

    def perform(self, **values: Any) -> Step | None:
        return public_names.texts_decide(actor=self.actor, decisions=self.decisions())


class ErasePerson(TextsForm, PeopleAction):
    key = "erase-player"
    title = _("Erase a person")
    explanation = _(
        "Their name and details go from all events and from the log, and the stored reports of those events "
        "are deleted. Their results stay, as “Anonymous”. The automatic backups are replaced by a new one. "
        "Backups, exports and files that you have downloaded, and the copies kept before a restore, still "
        "hold the name."
    )
    button = _("Erase for good")
    answer_shape = ErasedAnswer

    player = RowField(label=_("Player"), required=False)
    other_names = other_names_field(
        _("One a line. For someone who is not in the list, choose no player and type the name here.")
    )
    confirmed = forms.BooleanField(
        label=_("I know that this cannot be undone"),
        error_messages={"required": _("Tick this box to erase the person.")},
    )

    def prepare(self) -> None:
        rows = {key: (label, key) for key, (label, _player) in self.player_rows().items()}
        for key, person in History(self.subject).by_own_id.items():
            if not person.player:
                rows[key] = (f"{person.name} · {gettext('only in the log')} · #{key}", key)
        self.rows("player").offer(rows, blank="–")
        # Only a page sends this: the keys of the texts that it has shown.
        self.fields["shown"] = forms.CharField(widget=forms.HiddenInput, required=False)

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        if not self.is_bound and (player_id := self.rows("player").rows.get(given.get("player", ""))):
            self._show_texts(player_id, [])
        return {}

    def _show_texts(self, player_id: int | None, other_names: list[str]) -> str:
        self.offer_texts(Erasure(self.subject, player_id, other_names).texts)
        self.order_fields([name for name in self.fields if name != "confirmed"])
        keys = self.fields["shown"].initial = " ".join(each.key for each in self.offered)
        return keys

    def clean(self) -> None:
        player_id, other_names = self.cleaned_data.get("player"), self.cleaned_data.get("other_names", [])
        if not (player_id or other_names or self.has_error("player")):
            self.add_error("player", self.fields["player"].error_messages["required"])
        elif "shown" in self.data:
            shown, keys = self.data["shown"], self._show_texts(player_id, other_names)
            if not set(keys.split()) <= set(shown.split()):
                self.fill_in({"shown": keys})
                self.add_error(None, gettext("Nothing is erased yet. First look at the texts below."))

    def perform(self, **values: Any) -> Step:
        step, self.left = player_erase(
            actor=self.actor,
            player_id=values["player"],
            other_names=values["other_names"],
            decisions=self.decisions(),
        )
        return step

    def answer(self) -> dict[str, object]:
        return {"texts": TextAnswer(self.left, many=True).data}


ACTIONS: list[type[ClubAction]] = [EditPerson, ShortenNames, DecideTexts, ErasePerson]
