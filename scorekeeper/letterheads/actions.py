"""The forms for a club's logo and wording."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.base.pictures import MAX_MEGABYTES
from scorekeeper.letterheads.models import WORDING_LENGTH
from scorekeeper.letterheads.queries import letterhead_of
from scorekeeper.letterheads.services import wording_set
from scorekeeper.organisations.actions import ClubAction
from scorekeeper.web.fields import NameField
from scorekeeper.web.forms import Form


class SetWording(ClubAction):
    key = "set-wording"
    title = _("The club's own wording")
    button = _("Save")

    wording = NameField(
        label=_("On public pages and reports"),
        help_text=_("Such as a motto, where you meet, or thanks to a sponsor."),
        max_length=WORDING_LENGTH,
        required=False,
    )
    certificate_wording = NameField(
        label=_("On certificates, below the result"), max_length=WORDING_LENGTH, required=False
    )
    signature = NameField(
        label=_("On certificates, below the signature"),
        help_text=_("Left empty, it reads “For the club”."),
        required=False,
    )

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        letterhead = letterhead_of(self.subject.pk)
        return {name: getattr(letterhead, name) for name in self.fields}

    def perform(self, **values: Any) -> Step | None:
        return wording_set(actor=self.actor, **values)

    def back_url(self) -> str:
        return reverse("club-letterhead")


class LogoForm(Form):
    logo = forms.FileField(
        label=_("A picture"),
        help_text=format_lazy(_("JPEG or PNG, up to {limit} MB. Everybody can see it."), limit=MAX_MEGABYTES),
        # Told these kinds, an iPhone converts its own photos.
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp,image/gif,image/bmp,image/tiff"}),
        error_messages={"required": _("Choose a picture first.")},
    )


ACTIONS: list[type[ClubAction]] = [SetWording]
