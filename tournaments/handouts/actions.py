"""What each handout asks before it is made."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.people.queries.categories import category_names
from scorekeeper.web.fields import NumberField, NumbersField
from tournaments.events.models import MAX_ENTRANTS, TeamKind
from tournaments.reports.queries.kinds import DocumentOptions, OptionsForm


class SeriesOptions(OptionsForm):
    field_order = ["series", "tables"]
    needs_seating = True

    series = forms.TypedChoiceField(
        label=_("Series"), coerce=int, error_messages={"required": _("Seat a series first.")}
    )

    def prepare(self) -> None:
        planned = dict(self.tournament.series.filter(dropped=False).values_list("number", "seating"))
        seated = [number for number, seating in planned.items() if seating]
        offered = seated if self.needs_seating else list(planned)
        self.set_choices("series", [(number, number) for number in offered])
        self.fields["series"].initial = max(seated, default=min(offered, default=None))


class SeatingOptions(SeriesOptions, DocumentOptions):
    pass


class FilledListOptions(SeriesOptions):
    tables = NumbersField(
        label=_("Only these tables"),
        help_text=_("Left empty, all. The lists have all names in full."),
        required=False,
        widget=forms.TextInput,
    )


class BlankListOptions(FilledListOptions):
    field_order = ["series", "tables", "spare"]
    needs_seating = False

    spare = forms.BooleanField(label=_("Spare lists, without names"), required=False, initial=False)


class CertificateOptions(OptionsForm):
    field_order = ["ranking", "places"]

    ranking = forms.ChoiceField(label=_("Ranking"), initial="players")
    places = NumberField(label=_("How many places"), initial=3, min_value=1, max_value=MAX_ENTRANTS)

    def prepare(self) -> None:
        kinds = set(self.tournament.teams.values_list("kind", flat=True))
        seated = self.tournament.series.filter(dropped=False).exclude(seating="")
        self.set_choices(
            "ranking",
            [
                ("players", _("Standings")),
                *((kind.ranking_key, kind.ranking_title) for kind in TeamKind if kind in kinds),
                *((f"category-{key}", name) for key, name in category_names(self.tournament.club).items()),
                *(
                    (f"series-{number}", gettext("Series %(number)s") % {"number": number})
                    for number in seated.values_list("number", flat=True)
                ),
            ],
        )


class ResultsListOptions(OptionsForm):
    paper = None  # type: ignore[assignment]

    style = forms.ChoiceField(
        label=_("Written"),
        choices=[("lines", _("one place a line, for a mail")), ("running", _("run on, for a newspaper"))],
        initial="lines",
    )
    places = NumberField(
        label=_("How many places"),
        help_text=_("Left empty, all."),
        required=False,
        min_value=1,
        max_value=MAX_ENTRANTS,
    )
