"""The desk types paper lists in, one after another, by keyboard alone."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from scorekeeper.base.errors import Conflict
from scorekeeper.base.numbers import number_in, read_whole_number
from scorekeeper.clubs.models import Member, Role
from scorekeeper.engines import phrases
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from scorekeeper.sheets.actions.paper_form import PaperForm
from scorekeeper.sheets.models import Check, Sheet
from scorekeeper.sheets.services.lists import totals_enter
from scorekeeper.web.actions import announce
from scorekeeper.web.templatetags.scorekeeper import points
from scorekeeper.web.wording import say, wording
from tournaments.events.actions.base import EntrantField
from tournaments.events.models import MAX_ENTRANTS, SeatingWay, Table, Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.events.queries.doubts import doubts_about
from tournaments.events.queries.list_codes import code_in_picture, table_scanned
from tournaments.events.queries.schedule import Schedule, SeriesView
from tournaments.events.services.tables import table_add, table_in
from tournaments.events.services.typists import typist_note


class SeatCardsForm(PaperForm):
    """For a table that drew seat cards: who sat there is typed with their totals."""

    def __init__(self, data: Any, schedule: Schedule, view: SeriesView) -> None:
        self.seats = range(1, view.series.table_range[-1] + 1)
        names = [_("Seat %(number)s") % {"number": seat} for seat in self.seats]
        super().__init__(data, game=view.series.engine, names=names)
        for seat in self.seats:
            field = self.fields[f"player_{seat}"] = EntrantField(required=False, help_text="")
            field.roster = schedule.roster
            field.widget.attrs |= {"aria-label": names[seat - 1], "placeholder": gettext_lazy("Start number")}
            # A list of suggestions would take the Enter key.
            del field.widget.attrs["list"]

    def field_at_fault(self, path: str) -> str | None:
        return super().field_at_fault(path.replace("players.", "player_"))

    def entrants(self) -> list[Any]:
        last = max(
            (seat for seat in self.seats if self.cleaned_data[f"player_{seat}"] or self.line(seat)), default=1
        )
        for seat in range(1, last + 1):
            if self.cleaned_data[f"player_{seat}"] is None:
                raise RuleError(
                    "missing", phrases.gettext("Who sat here? Type the start number."), f"players.{seat}"
                )
        entrants = [self.cleaned_data[f"player_{seat}"] for seat in range(1, last + 1)]
        names = [entrant.name for entrant in entrants]
        self.words = wording([*names, *self.words.players[last:]])
        return entrants


@dataclass
class Typing:
    """One list being typed. `sheet` is None for a table that has yet to be made from its seat cards."""

    member: Member
    schedule: Schedule
    view: SeriesView
    number: int
    sheet: Sheet | None
    form: PaperForm
    doubts: Sequence[Text] = ()

    def store(self, request: HttpRequest) -> bool:
        """False if the form is to be shown again: a preview, or figures that need a second look."""
        with transaction.atomic():
            sheet = self.sheet or self._new_table()
            typed, values = self.form.try_on(sheet), self.form.cleaned_data
            mismatched = typed.check == Check.TO_CHECK
            if values["version"] in (None, sheet.version):
                confirmed = values.get("passed") is not None or all(
                    "total" in line for line in self.form.totals(len(sheet.names))
                )
                self.doubts = list(doubts_about(typed, sheet, self.view, counts_confirmed=confirmed))
            if "HX-Request" in request.headers or (
                (mismatched or self.doubts) and "sure" not in request.POST
            ):
                transaction.set_rollback(True)
                return False
            step = totals_enter(
                sheet=sheet,
                actor=self.member,
                totals=self.form.totals(len(sheet.names)),
                passed=self.form.cleaned_data.get("passed"),
                to_check=mismatched,
                version=self.form.cleaned_data["version"],
            )
        announce(request, step)
        totals = ", ".join(f"{seat.name} {points(seat.total)}" for seat in sheet.seat_list)
        check = "" if sheet.checking == Check.CHECKED else f" ({sheet.get_checking_display()})"
        messages.info(request, totals + check)
        return True

    def _new_table(self) -> Sheet:
        assert isinstance(self.form, SeatCardsForm)
        return table_add(
            tournament=self.schedule.tournament,
            actor=self.member,
            series=self.view.series,
            entrants=self.form.entrants(),
            number=self.number,
        )[1]


def _series(schedule: Schedule, typed: str) -> SeriesView | None:
    asked = [view for view in schedule.seated if str(view.series.number) == typed]
    return next(iter(asked or schedule.unfinished), schedule.latest)


def _typing(request: HttpRequest, member: Member, schedule: Schedule, view: SeriesView) -> Typing:
    number = read_whole_number(request.GET["table"])
    if number is None or not 1 <= number <= MAX_ENTRANTS:
        raise RuleError("bad-number", phrases.gettext("Type the table's number."))
    data = request.POST if request.method == "POST" else None
    is_new = all(table.table.number != number for table in view.tables) or "player_1" in request.POST
    if is_new and view.series.seating == SeatingWay.CARDS:
        return Typing(member, schedule, view, number, None, SeatCardsForm(data, schedule, view))
    sheet = table_in(view.series, number).sheet
    labels = [schedule.roster.by_player[seat.player_id or 0].label for seat in sheet.seat_list]
    return Typing(member, schedule, view, number, sheet, PaperForm.for_sheet(data, sheet, labels))


def _others_at(
    request: HttpRequest, member: Member, tournament: Tournament, place: tuple[int, int] | None
) -> list[str]:
    """A desk may share one account, and a match's host has none. So the browser's cookie tells them apart."""
    get_token(request)
    device = hashlib.sha256(request.META["CSRF_COOKIE"].encode()).hexdigest()
    return typist_note(tournament, device, member.name, place)


def _still_typing(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    """An open list asks this every few seconds."""
    series, number = (number_in(request.GET, name) or 0 for name in ("series", "table"))
    tables = Table.objects.filter(series__tournament=tournament, series__number=series, number=number)
    context = {
        "others": _others_at(request, member, tournament, (series, number)),
        "is_overtaken": tables.values_list("sheet__version", flat=True).first()
        != number_in(request.GET, "version"),
    }
    return render(request, "events/desk/paper_others.html", context)


@require_http_methods(["GET", "POST"])
@at_the_desk(Role.DESK)
def paper(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    if request.content_type == "image/jpeg":
        return JsonResponse({"code": code_in_picture(request.body)})
    if "X-Live" in request.headers:
        return _still_typing(request, member, tournament)
    schedule = Schedule(tournament)
    view = _series(schedule, request.GET.get("series", ""))
    context: dict[str, Any] = {
        "tournament": tournament,
        "schedule": schedule,
        "view": view,
        "section": "paper",
    }
    if view is None or "table" not in request.GET:
        _others_at(request, member, tournament, None)
        return render(request, "events/desk/paper.html", context)
    try:
        if table := table_scanned(tournament, request.GET["table"]):
            return redirect(f"{request.path}?series={table.series.number}&table={table.number}")
        typing = _typing(request, member, schedule, view)
    except RuleError as error:
        typed = "" if error.code == "other-list" else request.GET["table"]
        context |= {"table_error": say(error.text), "typed_table": typed}
        return render(request, "events/desk/paper.html", context, status=400)
    form = typing.form
    if form.is_valid():
        with form.showing_refusals():
            if typing.store(request):
                # After a correction in an old series, the next list belongs to the running one.
                stays = f"?series={view.series.number}" if view in schedule.unfinished else ""
                return redirect(reverse("paper", args=[tournament.slug]) + stays)
    context |= {"typing": typing, "form": form, "sheet": typing.sheet}
    if "HX-Request" in request.headers:
        return render(request, "events/desk/paper_sums.html", context)
    context["others"] = _others_at(request, member, tournament, (view.series.number, typing.number))
    status = 409 if isinstance(form.refusal, Conflict) else 400 if form.is_bound else 200
    return render(request, "events/desk/paper_list.html", context, status=status)
