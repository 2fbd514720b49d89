"""This week's evening."""

import datetime
import zlib
from collections.abc import Mapping
from typing import Any

from django import forms
from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.base.names import player_sort_key, tidy
from scorekeeper.clubs.models import NAME_LENGTH, Player
from scorekeeper.people.queries.doubles import perhaps_meant
from scorekeeper.web.fields import DateField, LinesField, NameField, PlayerNameField, RowField
from scorekeeper.web.wording import say
from tournaments.events.actions.base import TournamentAction
from tournaments.events.actions.club import NewTournament
from tournaments.events.actions.entering import namesakes_notice
from tournaments.events.models import Attendance, Entrant, Tournament
from tournaments.events.queries.seating_json import preview_json, tournament_json
from tournaments.events.queries.shapes import PreviewAnswer, TournamentAnswer
from tournaments.events.services.seating import current_preview
from tournaments.reports.queries.documents import day_in_a_cell
from tournaments.seasons.actions.base import TicksField, offer_ticks, player_label
from tournaments.seasons.models import SeasonTable
from tournaments.seasons.queries.stand_ins import lists_waiting
from tournaments.seasons.services import evenings
from tournaments.seasons.services.organising import evenings_add

LOT, LAST_WEEK, SEASON, LATER = "lot", "last-week", "season", "later"
_WAYS = {
    LOT: _("By lot"),
    LAST_WEEK: _("By last week's result"),
    SEASON: _("By the season's ranking"),
    LATER: _("Not yet: more players may come"),
}
_STAYED_AWAY = (Attendance.EXPECTED, Attendance.ELSEWHERE)
_MOST_SUGGESTED = 8


def _seating_field(*ways: str) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Seat the first series"),
        choices=[(way, _WAYS[way]) for way in ways],
        initial=ways[0],
        widget=forms.RadioSelect,
    )


def _label(player: Player) -> str:
    name = player_label(player)
    return gettext("%(name)s (guest)") % {"name": name} if player.guest else name


class NamesField(LinesField):
    widget = forms.Textarea({"rows": 2})
    max_lines = 200
    line_field = PlayerNameField()


class SeatingFromOutside(TournamentAction):
    last_week: Tournament | None

    table = RowField(label=_("Ranking"), required=False)

    def offer_seatings(self, last_week: Tournament | None) -> None:
        self.last_week = last_week
        self.own_season = evenings.season_of(self.subject)
        tables = list(self.own_season.tables.all()) if self.own_season else []
        self.rows("table").offer({table.pk: (table.name, table) for table in tables})
        self.first_table = tables[0] if tables else None
        possible = {LAST_WEEK: last_week, SEASON: tables}
        ways = self.fields["seating"].choices  # type: ignore[attr-defined]
        self.set_choices("seating", [(way, label) for way, label in ways if possible.get(way, True)])

    def draw(self, tournament: Tournament, seating: str, table: SeasonTable | None) -> None:
        order, table = None, table or self.first_table
        if seating == LAST_WEEK and self.last_week:
            order = evenings.order_of_evening(self.last_week)
        elif seating == SEASON and table:
            order = evenings.order_of_table(table)
        evenings.preview_draw(tournament=tournament, order=order)


class NextEvening(SeatingFromOutside):
    key = "next-evening"
    title = _("Start the next evening")
    explanation = _("It gets the series, rules and fees of the last one. You see the seating as a preview.")
    button = _("Start the evening")
    creates = True
    answer_shape = TournamentAnswer
    has_current = ("name", "date")
    template_name = "seasons/next_evening_form.html"

    name = NameField(label=_("Name"))
    date = DateField(label=_("Date"))
    season = RowField(label=_("Season"), required=False)
    players = TicksField(label=_("Who came?"), help_text=_("Last time's members are ticked."), required=False)
    guests = NamesField(label=_("New guests"), help_text=_("One name a line."), required=False)
    members = NamesField(label=_("New members"), help_text=_("One name a line."), required=False)
    seating = _seating_field(LOT, LAST_WEEK, SEASON, LATER)

    def prepare(self) -> None:
        self.offer_seatings(self.subject)
        club = self.subject.club
        seasons = club.seasons.order_by("-pk")
        self.rows("season").offer({each.slug: (each.name, each) for each in seasons}, blank=gettext("None"))
        entered = Q(tournament=self.subject)
        if self.own_season:
            entered |= Q(tournament__in=self.own_season.tournaments)
        self.regulars = set(Entrant.objects.filter(entered).values_list("player", flat=True))
        self.known = sorted(
            club.players.filter(erased=False), key=lambda each: (each.guest, player_sort_key(each))
        )
        labels = {each.pk: _label(each) for each in self.known}
        ahead = self.own_season.lists_ahead.filter(date__gt=self.subject.date) if self.own_season else []
        for player, date in sorted({(each.player_id, each.date) for each in ahead}):
            if player in labels:
                labels[player] += " · " + gettext("played ahead for %(date)s") % {"date": day_in_a_cell(date)}
        offer_ticks(self, "players", {each.pk: (labels[each.pk], each) for each in self.known})
        self.questions: dict[str, str] = {}
        # Only the page sends this: a program's names are taken as they are.
        if "suggest" in self.data:
            self._ask_who_is_meant()

    def _ask_who_is_meant(self) -> None:
        typed = [tidy(line) for box in ("guests", "members") for line in self.data.get(box, "").splitlines()]
        typed = [name[:NAME_LENGTH] for name in typed if name][: 2 * NamesField.max_lines]
        for name, players in perhaps_meant(typed, self.known).items():
            field = RowField(
                label=gettext("Who is “%(name)s”?") % {"name": name},
                widget=forms.RadioSelect,
                error_messages={"required": gettext("The club knows a name like this. Say who is meant.")},
            )
            offered = {each.pk: (_label(each), each) for each in players[:_MOST_SUGGESTED]}
            field.offer({**offered, "new": (gettext("a new player"), None)})
            key = f"who-{zlib.crc32(name.encode())}"
            self.fields[key], self.questions[key] = field, name

    @property
    def asked(self) -> list[forms.BoundField]:
        return [self[key] for key in self.questions]

    @property
    def ticks(self) -> tuple[list[Any], list[Any]]:
        """The boxes of those who have played this season or are ticked, and of all others."""
        regulars: list[Any] = []
        others: list[Any] = []
        for player, box in zip(self.known, self["players"].subwidgets, strict=True):
            (regulars if player.pk in self.regulars or box.data["selected"] else others).append(box)
        return regulars, others

    def clean(self) -> dict[str, Any]:
        values = self.cleaned_data
        for key, name in self.questions.items() if not self.errors else ():
            if player := values.pop(key):
                values["players"] = list(dict.fromkeys([*values["players"], player]))
                for box in ("guests", "members"):
                    values[box] = [each for each in values[box] if each != name]
        return values

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        last, today = self.subject, timezone.localdate()
        date = (
            today if today > last.date else last.date + min(datetime.timedelta(7), last.date.max - last.date)
        )
        if isinstance(given.get("date"), datetime.date):
            date = given["date"]
        came = last.entrants.filter(player__guest=False).exclude(attendance__in=_STAYED_AWAY)
        if self.own_season:
            came = came.exclude(player__in=[each.player for each in lists_waiting(self.own_season, date)])
        return super().current(given) | {
            "name": evenings.next_name(last.name, last.date, date),
            "date": date,
            "season": self.own_season and self.own_season.slug,
            "players": [each.player_id for each in came.select_related("player") if not each.player.erased],
        }

    @transaction.atomic
    def perform(self, **values: Any) -> None:
        self.seating_way, table = values.pop("seating"), values.pop("table")
        self.made, self.changed = evenings.evening_start(previous=self.subject, actor=self.actor, **values)
        if self.seating_way != LATER:
            self.draw(self.made, self.seating_way, table)

    def notice(self) -> str:
        namesakes = namesakes_notice(self.made, self.made.entrants.select_related("player"))
        return " ".join(filter(None, [self._changes_said(), namesakes, self._played_ahead()]))

    def _played_ahead(self) -> str:
        entrants = self.made.entrants.filter(stand_ins__isnull=False).distinct().select_related("player")
        texts = {
            False: gettext("Played ahead for this evening: %(names)s."),
            True: gettext(
                "Played ahead, and ticked all the same: %(names)s. A series played today counts instead."
            ),
        }
        names = {here: ", ".join(each.name for each in entrants if each.present == here) for here in texts}
        return " ".join(texts[here] % {"names": names[here]} for here in texts if names[here])

    def _changes_said(self) -> str:
        return " ".join(say(step.text) for step in self.changed)

    def answer(self) -> dict[str, object]:
        return tournament_json(self.made) | {"message": self._changes_said() or None}

    def back_url(self) -> str:
        return self.own_season.desk_url if self.own_season else self.subject.desk_url

    def done_url(self) -> str:
        return reverse("desk" if self.seating_way == LATER else "seating", args=[self.made.slug])


class FirstEvening(NewTournament):
    """For a club that has no evening to start from."""

    key = "first-evening"
    title = _("Start the first evening")
    explanation = _("Later evenings take their series, rules and fees from this one.")
    button = _("Start the evening")
    field_order = ["season", *NewTournament.field_order]

    season = RowField(label=_("Season"))

    def prepare(self) -> None:
        super().prepare()
        self.rows("season").offer(
            {each.slug: (each.name, each) for each in self.subject.seasons.order_by("-pk")}
        )

    def current(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return super().current(given) | {"name": gettext("Evening 1")}

    @transaction.atomic
    def perform(self, **values: Any) -> None:
        season = values.pop("season")
        super().perform(**values)
        evenings_add(season=season, actor=self.actor, tournaments=[self.made])

    def back_url(self) -> str:
        return reverse("seasons")

    def done_url(self) -> str:
        return reverse("players", args=[self.made.slug])


class SeatEvening(SeatingFromOutside):
    key = "seat-evening"
    section = "seating"
    title = _("Seat by last week or by the season")
    explanation = _("The best sit at table 1, and players without a standing at the last tables.")
    button = _("Show a preview")
    answer_shape = PreviewAnswer
    template_name = "seasons/seating_form.html"

    seating = _seating_field(LAST_WEEK, SEASON, LOT)

    def prepare(self) -> None:
        self.offer_seatings(evenings.evening_before(self.subject))
        self.fields["seating"].label = _("How")

    def perform(self, **values: Any) -> None:
        self.draw(self.subject, **values)

    def answer(self) -> dict[str, object]:
        return preview_json(current_preview(self.subject))


ACTIONS: list[type[TournamentAction]] = [NextEvening, SeatEvening]
