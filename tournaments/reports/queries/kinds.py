"""The kinds of report. An app adds its own in a module called `report_kinds`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.formats import get_format
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from scorekeeper.web.forms import Form
from tournaments.events.models import Tournament
from tournaments.reports.models import DOCUMENT_FORMATS, Report
from tournaments.reports.queries.documents import Document

PAPERS = [("a4", "A4"), ("us-letter", _("Letter"))]


class OptionsForm(Form):
    """What a kind asks before it is made. The cleaned values become `Report.options`, so they are JSON."""

    paper = forms.ChoiceField(label=_("Paper"), choices=PAPERS, initial="a4")

    def __init__(self, tournament: Tournament, data: Mapping[str, Any] | None = None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.tournament = tournament
        self.prepare()

    def prepare(self) -> None:
        """Fill in the choices and initial values that depend on the tournament."""


def usual_separator() -> str:
    """Excel splits at semicolons wherever the comma is the decimal sign."""
    return ";" if get_format("DECIMAL_SEPARATOR") == "," else ","


class DocumentOptions(OptionsForm):
    separator = forms.ChoiceField(
        label=_("CSV columns are parted by"),
        choices=[(",", _("commas")), (";", _("semicolons, for a German Excel"))],
        initial=usual_separator,
    )


class SheetOptions(DocumentOptions):
    """For what is never printed."""

    paper = None  # type: ignore[assignment]


@dataclass(frozen=True)
class Kind:
    """`make` gives a document for the report's format to be written from, or else the file itself.

    A kind with a `form` is offered for each tournament, on its reports page and in the API.
    """

    key: str
    title: StrOrPromise
    make: Callable[[Report], Document | bytes]
    formats: tuple[str, ...] = DOCUMENT_FORMATS
    form: type[OptionsForm] | None = DocumentOptions


KINDS: dict[str, Kind] = {}


def register(*kinds: Kind) -> None:
    KINDS.update((kind.key, kind) for kind in kinds)
