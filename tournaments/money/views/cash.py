"""A cash sheet, with the files that were made of it."""

from collections.abc import Callable

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.live import Context
from tournaments.events.models import Tournament
from tournaments.events.queries.access import at_the_desk
from tournaments.money.queries.accounts import Accounts
from tournaments.money.queries.cash_sheets import evening_sheet
from tournaments.money.services.cash_reports import EVENING, FORMATS, CashReportForm, cash_report_request
from tournaments.money.views.desk import desk_context
from tournaments.reports.models import Report
from tournaments.reports.queries.documents import Column, Document, Section, Value
from tournaments.reports.views import reports_page


def _row(section: Section, row: list[Value]) -> tuple[list[tuple[Column, Value]], bool]:
    """Its cells, and whether it holds a total."""
    cells = list(zip(section.columns, row, strict=True))
    return cells, any(column.strong and value is not None for column, value in cells)


def cash_page(
    request: HttpRequest,
    reports: QuerySet[Report],
    ask: Callable[[dict[str, str]], Report],
    page: str,
    sheet: Callable[[], tuple[Document, Context]],
) -> HttpResponse:
    form = CashReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        ask(form.cleaned_data)
        return redirect(f"{request.path}#files")
    context: Context = {}
    # A poll asks only for the state of the files.
    if "X-Live" not in request.headers:
        document, more = sheet()
        sections = [(section, [_row(section, row) for row in section.rows]) for section in document.sections]
        context = more | {"document": document, "sections": sections, "form": form, "formats": FORMATS}
    return reports_page(request, reports, page, context)


@require_http_methods(["GET", "HEAD", "POST"])
@at_the_desk(Role.ORGANISER)
def evening(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    def sheet() -> tuple[Document, Context]:
        accounts = Accounts(tournament)
        return evening_sheet(accounts), desk_context(accounts) | {"tab": "cash"}

    return cash_page(
        request,
        tournament.reports.filter(kind=EVENING),
        lambda asked: cash_report_request(tournament=tournament, asked=asked),
        "money/cash.html",
        sheet,
    )
