from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.base.names import told_apart
from scorekeeper.casual.queries.company import staying
from scorekeeper.casual.queries.previews import Preview, preview_of
from scorekeeper.casual.queries.recent import same_people, started_just_now
from scorekeeper.casual.services.changing import casual_change, player_join, player_leave
from scorekeeper.casual.services.starting import casual_open
from scorekeeper.clubs.models import Member
from scorekeeper.engines.phrases import Text
from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.queries.access import Visit
from scorekeeper.web.fields import DateField, LinesField, NameField, RowField
from scorekeeper.web.forms import Form
from scorekeeper.web.rules_field import GAME_CHOICES, GameChoice
from scorekeeper.web.wording import wording

NOTE_LENGTH = Sheet._meta.get_field("note").max_length or 0


class NamesField(LinesField):
    # Well above any table, so that it is the game that says how many can play.
    max_lines = 50


class NewTable(GameChoice):
    in_tournament = False
    field_order = ["players"]

    players = NamesField(
        label=_("Players"), help_text=_("One name a line, in the order of the seats. The first name deals.")
    )
    # For programs, and for a phone that has started the list without a line.
    date = DateField(required=False, widget=forms.HiddenInput)
    note = NameField(required=False, max_length=NOTE_LENGTH, widget=forms.HiddenInput)

    def __init__(self, data: Mapping[str, Any] | None, member: Member | None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.club = member.club if member else None
        self.fields["players"].widget.attrs["rows"] = 4
        self.offer_house_rules(self.club)
        if data and "request_key" in data:
            # Whoever knows it can write on the list, so it must be as hard to guess as the list's key.
            self.fields["request_key"] = forms.CharField(
                min_length=16, max_length=200, widget=forms.HiddenInput
            )

    def running(self, recent: Sequence[Sheet], secret: str, after: Sheet | None) -> Sheet | None:
        """The list that this very form has started already, if the browser has gone back to it."""
        values = self.cleaned_data
        if "request_key" in values:
            return None
        wanted = values["game"], values["rules"], values["players"]
        running = (each for each in started_just_now(recent, secret) if not after or each.pk > after.pk)
        return next((each for each in running if (each.game, each.rules, each.names) == wanted), None)

    def open(self, secret: str, follows: Sheet | None = None, recent: Sequence[Sheet] = ()) -> Sheet:
        follows = follows or same_people(recent, self.cleaned_data["players"])
        return casual_open(club=self.club, secret=secret, follows=follows, **self.cleaned_data)


class ChangeTable(GameChoice):
    in_tournament = False
    field_order = ["players", "date", "note", "same_round_as"]

    players = NamesField(label=_("Players"), help_text=_("One name a line. The points stay with the line."))
    date = DateField(label=_("Date"))
    note = NameField(label=_("Note"), required=False, max_length=NOTE_LENGTH)
    same_round_as = RowField(label=_("Regular round"), required=False)

    def __init__(self, data: Mapping[str, Any] | None, visit: Visit, others: Sequence[Sheet]) -> None:
        """It can join the round of any of the `others`."""
        sheet = visit.sheet
        super().__init__(data, initial=self.current(sheet), words=wording(told_apart(sheet.names)))
        self.visit = visit
        self.fields["players"].widget.attrs["rows"] = len(sheet.names)
        self.set_choices("game", [choice for choice in GAME_CHOICES if choice[0] == sheet.game])
        self.fields["game"].widget = forms.HiddenInput()
        self.offer_house_rules(visit.actor.club if visit.actor else None)
        self._offer_rounds(sheet, others)

    @staticmethod
    def current(sheet: Sheet) -> dict[str, Any]:
        return {
            "players": sheet.names,
            "game": sheet.game,
            "rules": sheet.rules,
            "date": sheet.played_on,
            "note": sheet.note,
            "same_round_as": sheet.key if sheet.regular_round else "",
        }

    def _offer_rounds(self, sheet: Sheet, others: Sequence[Sheet]) -> None:
        rounds = {sheet.key: (gettext("The one that it is in"), sheet)} if sheet.regular_round else {}
        known = {sheet.regular_round or sheet.pk}
        for other in others:
            if (other.regular_round or other.pk) not in known:
                known.add(other.regular_round or other.pk)
                names = ", ".join(seat.guest for seat in other.seats.all())
                rounds[other.key] = (f"{names} · {date_format(other.played_on)}", other)
        self.rows("same_round_as").offer(rounds, blank=gettext("None"))
        if not rounds:
            self.fields["same_round_as"].widget = forms.HiddenInput()

    def clean(self) -> dict[str, Any]:
        values, game = super().clean(), self.visit.sheet.game
        if values.pop("game", game) != game:
            self.add_error("house_rules", gettext("These house rules are for another game."))
        return values

    def preview(self) -> Preview:
        return preview_of(self.visit.sheet, self.cleaned_data["players"], self.cleaned_data["rules"])

    def save(self) -> None:
        casual_change(sheet=self.visit.sheet, actor=self.visit.actor, **self.cleaned_data)


class Move(Form):
    def __init__(self, data: Mapping[str, Any] | None, visit: Visit) -> None:
        super().__init__(data, words=wording(told_apart(visit.sheet.names)))
        self.visit = visit

    def offer_seats(self, name: str, blank: str) -> None:
        seats = {seat: (player, seat) for seat, player in staying(self.visit.sheet).items()}
        self.rows(name).offer(seats, blank=blank)

    def save(self) -> Text:
        raise NotImplementedError


class Join(Move):
    name = NameField(label=_("Name"))
    in_place_of = RowField(
        label=_("In place of"),
        required=False,
        help_text=_("In somebody's place they play at once. Otherwise they begin with the next round."),
    )

    def __init__(self, data: Mapping[str, Any] | None, visit: Visit) -> None:
        super().__init__(data, visit)
        self.offer_seats("in_place_of", gettext("nobody"))

    def save(self) -> Text:
        return player_join(sheet=self.visit.sheet, actor=self.visit.actor, **self.cleaned_data)


class Leave(Move):
    seat = RowField(label=_("Player"), help_text=_("They keep their total."))

    def __init__(self, data: Mapping[str, Any] | None, visit: Visit) -> None:
        super().__init__(data, visit)
        self.offer_seats("seat", "–")

    def save(self) -> Text:
        return player_leave(sheet=self.visit.sheet, actor=self.visit.actor, **self.cleaned_data)
