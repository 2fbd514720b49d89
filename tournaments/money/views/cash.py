"""The cash sheets, each with the files that were made of it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from scorekeeper.clubs.access import signed_in
from scorekeeper.clubs.models import Member, Role
from scorekeeper.web.live import Context
from tournaments.events.access import at_the_desk
from tournaments.events.models import Tournament
from tournaments.events.views.reports import reports_page
from tournaments.money.accounts import Accounts
from tournaments.money.cash_reports import FORMATS, CashReportForm, cash_report_request, cash_reports
from tournaments.money.cash_sheets import evening_sheet, season_sheet
from tournaments.money.season_accounts import season_books
from tournaments.money.views.desk import desk_context
from tournaments.reports.documents import Document
from tournaments.seasons.access import own_season
from tournaments.seasons.models import Season


def _page(
    request: HttpRequest,
    subject: Tournament | Season,
    page: str,
    sheet: Callable[[], tuple[Document, Context]],
) -> HttpResponse:
    form = CashReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        cash_report_request(subject=subject, asked=form.cleaned_data)
        return redirect(f"{request.path}#files")
    context: Context = {}
    # A poll asks only for the state of the files.
    if "X-Live" not in request.headers:
        document, more = sheet()
        sections = [
            (section, [list(zip(section.columns, row, strict=True)) for row in section.rows])
            for section in document.sections
        ]
        context = more | {"document": document, "sections": sections, "form": form, "formats": FORMATS}
    return reports_page(request, cash_reports(subject), page, context)


@require_http_methods(["GET", "HEAD", "POST"])
@at_the_desk(Role.ORGANISER)
def evening(request: HttpRequest, member: Member, tournament: Tournament) -> HttpResponse:
    def sheet() -> tuple[Document, Context]:
        accounts = Accounts(tournament)
        season = Season.objects.filter(evenings__tournament=tournament).first()
        return evening_sheet(accounts), desk_context(accounts) | {"tab": "cash", "season": season}

    return _page(request, tournament, "money/cash.html", sheet)


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in(Role.ORGANISER)
def season(request: HttpRequest, member: Member, slug: str) -> HttpResponse:
    found = own_season(member, slug)

    def sheet() -> tuple[Document, Context]:
        books = season_books(found)
        return season_sheet(found, books), {"season": found, "books": books, "section": "season-cash"}

    return _page(request, found, "money/season.html", sheet)
