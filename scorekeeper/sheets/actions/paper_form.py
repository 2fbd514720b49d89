"""Typing in the bottom lines of a paper list."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scorekeeper.engines.game import Game
from scorekeeper.engines.records import mismatch_text, score_record
from scorekeeper.engines.results import Result
from scorekeeper.sheets.models import Sheet
from scorekeeper.sheets.services.lists import totals_change
from scorekeeper.web.fields import NumberField
from scorekeeper.web.forms import Form
from scorekeeper.web.wording import wording

_LABELS = {"game_points": _("Game points"), "won": _("Won"), "lost": _("Lost"), "total": _("Total")}


class PaperForm(Form):
    """A row of figures for each seat. Rows that are left empty count as such, for a table of unknown size."""

    version = NumberField(required=False, widget=forms.HiddenInput)

    def __init__(
        self, data: Mapping[str, Any] | None, *, game: Game[Any], names: Sequence[str], resized: bool = False
    ) -> None:
        """At a table that was `resized`, bonuses do not follow from the counts, so its own totals count."""
        super().__init__(data, words=wording(names))
        self.columns = list(_LABELS) if game.counts_games else ["total"]
        self.resized = resized and game.counts_games
        if self.resized:
            self.columns.remove("game_points")
        self.result: Result | None = None
        for seat in range(1, len(names) + 1):
            for column in self.columns:
                field = NumberField(label=_LABELS[column], required=self.resized)
                field.widget.attrs["aria-label"] = f"{names[seat - 1]}: {_LABELS[column]}"
                self.fields[f"{column}_{seat}"] = field
        if game.counts_games:
            self.fields["passed"] = NumberField(label=_("Passed deals"), required=False, min_value=0)

    @classmethod
    def for_sheet(cls, data: Mapping[str, Any] | None, sheet: Sheet, names: Sequence[str]) -> "PaperForm":
        resized = any("order" not in change for change in sheet.contents.get("changes", []))
        form = cls(data, game=sheet.engine, names=names, resized=resized)
        if data is None and sheet.from_paper:
            form.result = score_record(sheet.record)
        form.initial = {"version": sheet.version, "passed": sheet.contents.get("passed")}
        for seat, line in enumerate(sheet.contents.get("totals", []), 1):
            shown = {"total": sheet.seat_list[seat - 1].total, **line} if form.resized else line
            form.initial |= {f"{column}_{seat}": value for column, value in shown.items()}
        return form

    def field_at_fault(self, path: str) -> str | None:
        match path.split("."):
            case ["totals", seat, column]:
                return super().field_at_fault(f"{column}_{seat}")
        return super().field_at_fault(path)

    def line(self, seat: int) -> dict[str, int]:
        typed = {column: self.cleaned_data[f"{column}_{seat}"] for column in self.columns}
        return {column: value for column, value in typed.items() if value is not None}

    def totals(self, seats: int) -> list[dict[str, int]]:
        return [self.line(seat) for seat in range(1, seats + 1)]

    def try_on(self, sheet: Sheet) -> Result:
        """What the sheet would come to, with totals that differ shown rather than refused."""
        totals, passed = self.totals(len(sheet.names)), self.cleaned_data.get("passed")
        contents = totals_change(sheet, totals, passed, to_check=True).applied_to(sheet.contents)
        self.result = score_record(sheet.record_with(contents))
        return self.result

    def headings(self) -> list[object]:
        return [_LABELS[column] for column in self.columns]

    def lines(self) -> list[dict[str, object]]:
        tallies = dict(enumerate(self.result.tallies, 1)) if self.result else {}
        return [
            {
                "seat": seat,
                "name": name,
                "player": self[f"player_{seat}"] if f"player_{seat}" in self.fields else None,
                "fields": [self[f"{column}_{seat}"] for column in self.columns],
                "who": getattr(self, "cleaned_data", {}).get(f"player_{seat}"),
                "has_errors": any(f"{column}_{seat}" in self.errors for column in self.columns),
                "tally": tallies.get(seat),
            }
            for seat, name in enumerate(self.words.players, 1)
        ]

    def mismatches(self) -> list[str]:
        tallies = enumerate(self.result.tallies if self.result else (), 1)
        return [mismatch_text(seat, tally).render(self.words) for seat, tally in tallies if tally.mismatch]

    def games_counted(self) -> int:
        return sum(tally.won + tally.lost for tally in self.result.tallies) if self.result else 0
