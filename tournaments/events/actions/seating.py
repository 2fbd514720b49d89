"""Drawing a seating, changing its preview, and posting it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from django import forms
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.base.names import player_sort_key
from scorekeeper.engines import phrases
from scorekeeper.web.fields import NumberField
from tournaments.events.actions.base import (
    EntrantField,
    EntrantsField,
    PlainAction,
    TablesField,
    TournamentAction,
)
from tournaments.events.models import MAX_ENTRANTS, MAX_SERIES, Entrant, SeatingWay, Series
from tournaments.events.queries.drafts import Draft, Wishes, draw_seed
from tournaments.events.queries.schedule import Schedule
from tournaments.events.queries.seating_json import preview_json, series_json
from tournaments.events.queries.shapes import PreviewAnswer, SeriesAnswer
from tournaments.events.services import seating

# A larger field has its start numbers typed.
_MOST_TICKS = 200


def _number_field() -> NumberField:
    return NumberField(
        label=_("Series"),
        help_text=_("If given, the request is refused unless this is the next series."),
        required=False,
        min_value=1,
        max_value=MAX_SERIES,
        widget=forms.HiddenInput,
    )


def despite_open_tables_field(label: Any) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


class SittingOutWidget(forms.Textarea):
    """The seating page ticks who plays. Only someone whom it has offered can have been unticked."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        if "offered" not in data:
            return super().value_from_datadict(data, files, name)
        playing = set(data.getlist("playing"))
        return " ".join(number for number in data["offered"].split() if number not in playing)


class DrawSeating(TournamentAction):
    key = "draw-seating"
    section = "seating"
    title = _("Draw a seating")
    explanation = _("You see a preview first. Nothing is public until you post it.")
    button = _("Draw")
    answer_shape: ClassVar[Any] = PreviewAnswer
    has_current = ("seating",)

    number = _number_field()
    seating = forms.ChoiceField(label=_("How"), choices=SeatingWay, widget=forms.RadioSelect)
    tables = TablesField(
        label=_("The tables"),
        help_text=_("A line for each table: its start numbers from seat 1 on, or names with commas between."),
        required=False,
    )
    sitting_out = EntrantsField(
        label=_("Who sits this series out"), required=False, widget=SittingOutWidget({"rows": 2})
    )
    newcomers = forms.ChoiceField(
        label=_("Players without a standing sit"),
        required=False,
        initial="last",
        choices=[
            ("last", _("at the last tables")),
            ("middle", _("in the middle")),
            ("first", _("at the first tables")),
        ],
    )
    best = NumberField(
        label=_("A final: seat only the best"),
        help_text=_("How many. Left empty, all who are present play."),
        required=False,
        min_value=1,
        max_value=MAX_ENTRANTS,
    )
    teams_apart = forms.BooleanField(label=_("Keep team-mates apart"), required=False, initial=True)
    clubs_apart = forms.BooleanField(label=_("Keep players of one home club apart"), required=False)
    bye = forms.BooleanField(
        label=_("One player who is left over gets a bye, scored as a win"), required=False
    )
    seed = NumberField(
        label=_("Seed"),
        help_text=_("The same seed gives the same draw. Left empty, one is drawn."),
        required=False,
        min_value=0,
    )

    def prepare(self) -> None:
        super().prepare()
        self.upcoming = next((series for series in self.all_series if not series.seating), None)
        if not (self.upcoming and self.upcoming.engine.table_size(self.upcoming.rules_in_force) == 2):
            self.fields["bye"].disabled = True

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        seated = [series for series in self.all_series if series.seating]
        unplanned = SeatingWay.STANDING if seated else SeatingWay.LOT
        way = SeatingWay.PLAN if self.subject.plan else unplanned
        if given.get("tables"):
            way = SeatingWay.TYPED
        return super().current(given) | {"seating": way, "number": self.upcoming and self.upcoming.number}

    @property
    def ticks(self) -> list[tuple[Entrant, bool]]:
        """Those present by name, and whether they play."""
        present, sitting_out = self.roster.present, self.initial.get("sitting_out", ())
        by_name = (
            sorted(present, key=lambda each: player_sort_key(each.player))
            if len(present) <= _MOST_TICKS
            else []
        )
        return [(entrant, entrant.start_number not in sitting_out) for entrant in by_name]

    def draw(self, **values: Any) -> Draft:
        values["sitting_out"] = sorted({entrant.start_number for entrant in values["sitting_out"]})
        typed, number, seed = values.pop("tables"), values.pop("number"), values.pop("seed")
        wishes = Wishes(way=values.pop("seating"), seed=draw_seed() if seed is None else seed, **values)
        return seating.draft_make(tournament=self.subject, wishes=wishes, typed=typed, number=number)

    def perform(self, **values: Any) -> Step | None:
        seating.draft_keep(tournament=self.subject, draft=self.draw(**values))
        return None

    def answer(self) -> dict[str, object]:
        return preview_json(seating.current_preview(self.subject))


class SwapInPreview(TournamentAction):
    key = "swap-in-preview"
    section = "seating"
    title = _("Swap two players in the preview")
    button = _("Swap")
    answer_shape = PreviewAnswer

    one = EntrantField(label=_("One player"))
    other = EntrantField(label=_("The other"))

    def perform(self, **values: Any) -> None:
        seating.draft_swap(tournament=self.subject, **values)

    def answer(self) -> dict[str, object]:
        return preview_json(seating.current_preview(self.subject))


class Posting(TournamentAction):
    creates = True
    answer_shape: ClassVar[Any] = SeriesAnswer
    posted: Series

    despite_open_tables = despite_open_tables_field(_("Go ahead although lists are still out"))

    def post(self, draft: Draft, number: int | None, despite_open_tables: bool) -> Step:
        step, self.posted = seating.seating_post(
            **self.context, draft=draft, number=number, despite_open_tables=despite_open_tables
        )
        return step

    def answer(self) -> dict[str, object]:
        return series_json(Schedule(self.subject).views([self.posted])[0])


class PostSeating(Posting):
    key = "post-seating"
    section = "seating"
    title = _("Post the seating")
    button = _("Post the seating")

    number = _number_field()
    preview = forms.CharField(
        help_text=_("The preview's key. If given, the request is refused once that preview has changed."),
        required=False,
        widget=forms.HiddenInput,
    )

    def perform(self, **values: Any) -> Step:
        draft = seating.current_preview(self.subject, values["number"]).draft
        if values["preview"] not in ("", draft.key):
            raise Conflict(
                "preview-changed", phrases.gettext("The preview has changed since. Look at it again.")
            )
        return self.post(draft, values["number"], values["despite_open_tables"])

    def done_url(self) -> str:
        return reverse("desk", args=[self.subject.slug])


class SeatSeries(Posting, DrawSeating):
    """Draws and posts in one call, for the API."""

    key = "series"
    title = _("Seat the next series")
    explanation = _("Draws a seating and posts it, with no preview.")

    def perform(self, **values: Any) -> Step:
        despite_open_tables = values.pop("despite_open_tables")
        return self.post(self.draw(**values), values["number"], despite_open_tables)


class TakeBackSeating(PlainAction):
    key = "take-back-seating"
    title = _("Take the latest seating back")
    explanation = _("This works while none of its lists has a result. You can then draw again.")
    button = _("Take it back")
    service = seating.seating_take_back
