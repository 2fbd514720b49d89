"""What an organiser can do with what was deleted."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.fields import RowField
from tournaments.deleted import services
from tournaments.deleted.queries import Kept, caption, kept_by, key_of


class KeptAction(ClubAction):
    item = RowField(label=_("Tournament or season"))

    def prepare(self) -> None:
        kept = kept_by(self.subject)
        self.rows("item").offer(
            {key_of(each): (f"{each.name} · {caption(each)}", each) for each in kept}, blank="–"
        )

    def back_url(self) -> str:
        return reverse("club-deleted")


class BringBack(KeptAction):
    key = "bring-back"
    title = _("Bring back")
    button = _("Bring back")

    def perform(self, **values: Any) -> Step:
        return services.kept_bring_back(actor=self.actor, kept=values["item"])

    def done_url(self) -> str:
        kept: Kept = self.cleaned_data["item"]
        return kept.desk_url


class DeleteForGood(KeptAction):
    key = "delete-for-good"
    title = _("Delete for good")
    explanation = _(
        "A tournament's lists and reports go with it; a season's evenings stay. This cannot be undone."
    )
    button = _("Delete for good")

    def perform(self, **values: Any) -> Step:
        return services.kept_delete_for_good(actor=self.actor, kept=values["item"])


ACTIONS: list[type[ClubAction]] = [BringBack, DeleteForGood]
