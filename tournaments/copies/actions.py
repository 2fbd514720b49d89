"""What an organiser can do with a copy that the club was sent."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.fields import RowField
from tournaments.copies.queries import shown_copies_of
from tournaments.copies.services.receiving import copy_remove


class RemoveCopy(ClubAction):
    key = "remove-copy"
    title = _("Remove a copy")
    explanation = _(
        "Its pages here go. The Scorekeeper that has sent it keeps the original, and sends it again "
        "for as long as this server is one of its destinations."
    )
    button = _("Remove")

    copy = RowField(label=_("Tournament or season"))

    def prepare(self) -> None:
        copies = shown_copies_of(self.subject)
        self.rows("copy").offer(
            {str(each.uuid): (each.shown.name, each) for each in copies if each.shown}, blank="–"
        )

    def perform(self, **values: Any) -> Step | None:
        return copy_remove(actor=self.actor, copy=values["copy"])

    def back_url(self) -> str:
        return reverse("club-copies")


ACTIONS: list[type[ClubAction]] = [RemoveCopy]
