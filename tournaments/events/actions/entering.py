"""Entering players into a tournament."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from scorekeeper.audit.models import Step
from scorekeeper.base.names import is_marked_list, without_list_mark
from scorekeeper.engines.errors import RuleError
from scorekeeper.web.fields import LinesField, NameField, NumberField, PlayerNameField
from tournaments.events.actions.base import TournamentAction
from tournaments.events.models import Entrant, Tournament
from tournaments.events.services import entrants
from tournaments.events.services.players import MAX_START_NUMBER
from tournaments.events.signals import columns_pasted

_COLUMNS = re.compile(r"\S *\t[\t ]*\S|;[^;\n]*;")
_START_NUMBER = re.compile(r"^ *(\d+) *;", re.MULTILINE)


def _has_columns(typed: object) -> bool:
    """More than a start number, a name and a home club: rows from a spreadsheet."""
    return isinstance(typed, str) and bool(_COLUMNS.search(_START_NUMBER.sub("", typed)))


class NewcomersField(LinesField):
    def to_python(self, value: Any) -> list[Any]:
        if _has_columns(value):
            return [value]
        lines = self.split(value) if isinstance(value, str) else list(map(str, value or []))
        marked = is_marked_list(lines)
        return super().to_python(
            [line if _START_NUMBER.match(line) else without_list_mark(line, marked) for line in lines]
        )

    def clean_line(self, line: Any) -> entrants.Newcomer:
        number = _START_NUMBER.match(line)
        name, _semicolon, home_club = line[number.end() if number else 0 :].partition(";")
        return entrants.Newcomer(
            PlayerNameField().clean(name),
            NameField(required=False).clean(home_club.strip("; ")),
            start_number=number and NumberField(min_value=1, max_value=MAX_START_NUMBER).clean(number[1]),
        )


def namesakes_notice(tournament: Tournament, entered: Iterable[Entrant]) -> str:
    shared = entrants.names_in_doubt(tournament, entered)
    message = gettext(
        "More than one player is now called %(names)s. If that is a slip, undo it or merge them."
    )
    return message % {"names": ", ".join(shared[:10])} if shared else ""


class EnterPlayers(TournamentAction):
    key = "enter-players"
    section = "players"
    title = _("Enter players")
    button = _("Enter")
    creates = True

    names = NewcomersField(
        label=_("Names"),
        help_text=_(
            "One a line, typed or pasted. With a start number or a home club: 17; Ida Lau; Herz Bube"
        ),
        error_messages={"required": _("Type at least one name.")},
    )
    namesake = forms.BooleanField(
        label=_("This is another person of the same name"),
        help_text=_("If it is the same person, take the name out above."),
        required=False,
    )
    expected = forms.BooleanField(label=_("They are not here yet: check them in at the door"), required=False)

    preview_url = ""
    entered: Sequence[Entrant] = ()

    def prepare(self) -> None:
        if not self.data.get("namesake"):
            self.fields["namesake"].widget = forms.HiddenInput()

    def refuse(self, error: RuleError) -> None:
        if isinstance(error, entrants.EnteredAlready):
            self.fields["namesake"].widget = forms.CheckboxInput()
            error.field = "names"
        super().refuse(error)

    def perform(self, **values: Any) -> Step | None:
        pasted = self.data["names"]
        if _has_columns(pasted):
            [(_receiver, url)] = columns_pasted.send(Tournament, tournament=self.subject, text=pasted)
            self.preview_url = str(url)
            return None
        newcomers = [replace(each, namesake=values["namesake"]) for each in values["names"]]
        step, self.entered = entrants.entrants_enter(
            **self.context, newcomers=newcomers, present=not values["expected"]
        )
        return step

    def done_url(self) -> str:
        return self.preview_url or super().done_url()

    def notice(self) -> str:
        return namesakes_notice(self.subject, self.entered)
