"""The forms that take a file, a link or a captain's word."""

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.base.pictures import MAX_MEGABYTES
from scorekeeper.engines import phrases
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.fields import RowField
from scorekeeper.web.forms import Form
from tournaments.events.models import Table
from tournaments.leagues.models import Match, Verdict
from tournaments.transfer.services.exports.parsing import parse
from tournaments.transfer.services.exports.writing import Json

MAX_FILE_MEGABYTES = 40


class PhotoForm(Form):
    table = RowField(label=_("Which list"), error_messages={"required": _("No series is seated yet.")})
    photo = forms.FileField(
        label=_("The photo"),
        help_text=format_lazy(
            _("Up to {limit} MB. It loses its location data. Only the captains and the manager see it."),
            limit=MAX_MEGABYTES,
        ),
        # Told these kinds, an iPhone converts its own photos.
        widget=forms.FileInput({"accept": "image/jpeg,image/png,image/webp"}),
        error_messages={"required": _("Choose a picture first.")},
    )

    def offer_tables(self, match: Match) -> None:
        """The first list that has no photo is chosen."""
        tables = Table.objects.filter(series__tournament=match.tournament_id).order_by(
            "series__number", "number"
        )
        label = gettext("Series %(series)s, table %(table)s")
        places = list(tables.values_list("series__number", "number"))
        self.rows("table").offer({f"{s}/{t}": (label % {"series": s, "table": t}, (s, t)) for s, t in places})
        taken = set(match.photos.values_list("series", "table"))
        self.initial["table"] = next((f"{s}/{t}" for s, t in places if (s, t) not in taken), None)


class MatchFileForm(Form):
    file = forms.FileField(label=_("The match's file"))

    def whole(self) -> Json:
        file = self.cleaned_data["file"]
        if file.size > MAX_FILE_MEGABYTES * 10**6:
            text = phrases.gettext("A match's file can have %(limit)s MB.", limit=MAX_FILE_MEGABYTES)
            raise RuleError("too-large", text, "file")
        return parse(file.read())


class HomeLinkForm(Form):
    link = forms.CharField(
        label=_("The match's link"),
        help_text=_("The one that the league's manager has sent you."),
        max_length=300,
        widget=forms.TextInput({"autocomplete": "off", "inputmode": "url"}),
    )


class VerdictForm(Form):
    verdict = forms.ChoiceField(choices=Verdict, widget=forms.HiddenInput)
    seen = forms.CharField(required=False, widget=forms.HiddenInput)
    note = forms.CharField(
        label=_("A note for the league's manager"),
        help_text=_("Needed for an objection. It is never public."),
        required=False,
        max_length=1000,
        widget=forms.Textarea({"rows": 3}),
    )
