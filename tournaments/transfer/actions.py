"""Choosing a file, and saying how its preview is to be read."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.base.names import tidy
from scorekeeper.clubs.models import NAME_LENGTH
from scorekeeper.people.queries.matching import Match
from scorekeeper.web.fields import DateField, NameField, NumberField
from scorekeeper.web.forms import Form
from scorekeeper.web.rules_field import GAME_CHOICES
from scorekeeper.web.wording import say
from tournaments.events.models import Tournament
from tournaments.money.actions.fields import AmountField
from tournaments.transfer.queries.reading.evenings import FIRST_YEAR, LAST_YEAR
from tournaments.transfer.queries.reading.grids import MAX_BYTES
from tournaments.transfer.queries.reading.headings import ROLE_LABELS, Role
from tournaments.transfer.queries.reading.results import ResultList
from tournaments.transfer.queries.reading.sign_ups import SignUpList
from tournaments.transfer.queries.reading.values import DATE_ORDERS
from tournaments.transfer.services.lists.importing import Choices, ListImport
from tournaments.transfer.services.lists.signing_up import lacks_entry_fee


class ListForm(Form):
    file = forms.FileField(
        label=_("File"), help_text=_("CSV, text, Excel or LibreOffice, up to 10 MB."), required=False
    )
    pasted = forms.CharField(
        label=_("Or paste rows from a spreadsheet"),
        widget=forms.Textarea({"rows": 6}),
        required=False,
        strip=False,
    )

    def clean(self) -> dict[str, Any]:
        file, pasted = self.cleaned_data.get("file"), self.cleaned_data.get("pasted", "")
        if not self.errors and bool(file) == bool(pasted.strip()):
            raise ValidationError(gettext("Choose a file or paste rows, one of the two."))
        name = tidy(PurePath(file.name).stem)[:NAME_LENGTH] if file else ""
        return {"content": file.read(MAX_BYTES + 1) if file else pasted, "name": name}


class ExportForm(Form):
    file = forms.FileField(label=_("The exported file"))
    slug = forms.SlugField(
        label=_("Address"),
        help_text=_("Left empty, it keeps the one that it had."),
        required=False,
        max_length=60,
    )


class RestoreForm(Form):
    file = forms.FileField(label=_("The backup"))
    sure = forms.BooleanField(
        label=_("Replace all tournaments, players and passwords with those of the backup"),
        error_messages={"required": _("Tick this to go on.")},
    )


class PreviewForm(Form):
    """Its fields are the questions that this list raises."""

    def __init__(
        self,
        importing: ListImport,
        questions: Iterable[Match],
        seen_before: bool,
        data: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(data)
        listing = importing.listing
        self.choices = choices = importing.choices
        layout = listing.layout
        if len(listing.sheets) > 1:
            self._select("sheet", gettext("Worksheet"), {name: name for name in listing.sheets}, layout.sheet)
        if choices.dates or any(fault.code == "which-date-order" for fault in listing.faults):
            orders = {"": "–"} | {key: say(label) for key, label in DATE_ORDERS.items()}
            self._select("dates", gettext("How are the dates written?"), orders, choices.dates)
        for match in questions:
            row, _column = listing.name_cell(match.row)
            label = gettext("Row %(row)s: who is %(name)s?") % {"row": row, "name": match.person.name}
            options = {"": "–"} | {key: say(text) for key, text in match.options.items()}
            self._select(f"row-{match.row}", label, options, match.answer)
        if isinstance(listing, ResultList):
            self._ask_about_event(listing, seen_before)
        elif importing.tournament and isinstance(listing, SignUpList):
            self._ask_about_the_door(listing, importing.tournament)
        self.general = [self[name] for name in self.fields]
        roles = {str(role): say(ROLE_LABELS[role]) for role in listing.roles}
        self.columns = []
        for column in layout.columns:
            samples = [text for row in layout.rows[:50] if (text := column.text(row))][:3]
            if samples or column.heading or column.role != Role.IGNORE:
                name = f"column-{column.letter}"
                self._select(name, f"{column.letter}: {column.heading[:40]}".rstrip(": "), roles, column.role)
                self.fields[name].help_text = " · ".join(text[:24] for text in samples)
                self.columns.append(self[name])
        self.sheet = layout.sheet

    def _select(self, name: str, label: str, options: Mapping[str, str], initial: str) -> None:
        self.fields[name] = forms.ChoiceField(
            label=label, choices=list(options.items()), initial=initial, required=False
        )

    def _ask_about_the_door(self, listing: SignUpList, tournament: Tournament) -> None:
        # Who has paid is asked before the day. No column has a role of the user's until they have answered.
        is_in_advance = bool(listing.by_role[Role.PAID]) and not self.choices.columns
        self.fields["expected"] = forms.BooleanField(
            label=gettext("They are not here yet: check them in at the door"),
            required=False,
            initial=self.choices.expected or is_in_advance,
        )
        if lacks_entry_fee(listing, tournament):
            self.fields["entry_fee"] = forms.CharField(
                label=gettext("Entry fee"),
                help_text=gettext("The list says who has paid, and the tournament has no entry fee yet."),
                required=False,
                max_length=30,
                initial=self.choices.entry_fee,
                widget=AmountField.widget,
            )

    def _ask_about_event(self, listing: ResultList, seen_before: bool) -> None:
        if listing.lacks_year:
            self.fields["year"] = NumberField(
                label=gettext("Year of the first evening"),
                required=False,
                min_value=FIRST_YEAR,
                max_value=LAST_YEAR,
                initial=listing.first_year,
            )
        self.fields["name"] = NameField(
            label=gettext("The tournament's name"),
            help_text=gettext("Names in the list itself come first.") if listing.by_role[Role.EVENT] else "",
            initial=self.choices.name or gettext("Past results"),
        )
        if not listing.has_dates:
            self.fields["date"] = DateField(
                label=gettext("Date"), initial=self.choices.date or timezone.localdate()
            )
        self._select(
            "game", gettext("Game"), {key: str(name) for key, name in GAME_CHOICES}, self.choices.game
        )
        self.fields["public"] = forms.BooleanField(
            label=gettext("Publish these results"),
            help_text=gettext("Anyone can then read them, with the names. Otherwise only the club can."),
            required=False,
            initial=self.choices.public,
        )
        if seen_before or self.choices.again:
            self.fields["again"] = forms.BooleanField(
                label=gettext("They are other results with the same figures: import them too"),
                required=False,
                initial=self.choices.again,
            )

    def chosen(self) -> Choices:
        values = self.cleaned_data
        plain = {
            name: values[name]
            for name in ("dates", "expected", "entry_fee", "name", "year", "public", "again")
            if name in values
        }
        date = values["date"].isoformat() if "date" in values else ""
        choices = replace(self.choices, date=date, game=values.get("game") or self.choices.game, **plain)
        if (values.get("sheet") or self.sheet) != self.sheet:
            return replace(choices, sheet=values["sheet"], columns={}, matches={}, year=None, skip_rows=[])
        choices = replace(choices, skip_rows=self._unticked())
        return replace(choices, columns=self._named("column-"), matches=choices.matches | self._named("row-"))

    def _unticked(self) -> list[int]:
        """A browser says nothing of an unticked box, so the page lists the rows that it has shown."""
        shown = set(map(int, re.findall(r"\d{1,9}", self.data.get("rows-shown", ""), re.ASCII)))
        unticked = {row for row in shown if f"take-{row}" not in self.data}
        return sorted(unticked | (set(self.choices.skip_rows) - shown))

    def _named(self, prefix: str) -> dict[str, str]:
        answers = self.cleaned_data.items()
        return {
            name.removeprefix(prefix): value for name, value in answers if name.startswith(prefix) and value
        }


class SecondFolderForm(Form):
    folder = forms.CharField(
        label=_("Folder"),
        help_text=_("Its whole path, such as E:\\ for a stick. Leave it empty to stop the copying."),
        max_length=500,
        required=False,
    )
