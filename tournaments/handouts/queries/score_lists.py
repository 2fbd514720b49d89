"""Score lists on paper: blank ones for the tables, and filled ones to sign."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from django.db.models import Prefetch
from django.urls import reverse
from django.utils.translation import gettext as _

from scorekeeper.engines.columns import Columns, Written
from scorekeeper.engines.rotation import Rotation
from scorekeeper.sheets.models import Check, Seat, Sheet
from scorekeeper.sheets.queries.listing import Listing
from scorekeeper.web.addresses import on_this_computer_only
from scorekeeper.web.wording import say
from tournaments.events.models import Series, Table
from tournaments.events.queries.captions import table_caption
from tournaments.events.queries.list_codes import barcode_drawing
from tournaments.hall.models import PhoneSettings
from tournaments.handouts.queries.list_columns import bottom_lines, headings, passed_box
from tournaments.handouts.queries.list_fees import ListFees
from tournaments.handouts.queries.printing import (
    NothingToPrint,
    chosen_series,
    code_drawing,
    in_pages,
    print_pages,
    tournament_of,
    warn,
)
from tournaments.reports.models import Report

DEALS_A_PAGE = 48
# A list that ends at a target has no length; this many rows leave room to write.
_OPEN_ENDED_DEALS = 30


@dataclass(frozen=True)
class Deal:
    """One row. `idle` are the seats that get no cards. `written` is empty on a blank list."""

    number: int
    round: int
    dealer: int
    idle: list[int]
    written: list[Written]


@dataclass(frozen=True)
class ScoreList:
    """A spare list has no `table`, and a blank one no `listing`."""

    series: Series
    seats: int
    table: Table | None = None
    listing: Listing | None = None

    @property
    def columns(self) -> Columns:
        return self.series.engine.columns(self.series.rules_in_force, self.seats)

    def deals(self) -> list[Deal]:
        if self.listing is None:
            return list(self._deals_to_come())
        columns = self.columns
        return [
            Deal(
                at.number,
                at.round,
                at.dealer,
                self._idle(at.playing),
                columns.written(row.scored, row.outcome, line.cells),
            )
            for line in self.listing.lines()
            for row, at in [(line.row, line.row.position)]
        ]

    def _deals_to_come(self) -> Iterator[Deal]:
        changes = self.table.sheet.contents.get("changes", []) if self.table else []
        rotation = Rotation.read(changes, self.seats, self.series.table_range)
        rounds = self.series.rules_in_force.rounds or _OPEN_ENDED_DEALS // self.seats
        dealer = None
        for number, company in enumerate(islice(rotation.companies(), rotation.length(rounds)), 1):
            dealer = company.next_dealer(dealer)
            playing = self.series.engine.playing(company.present_after(dealer))
            yield Deal(number, company.round, dealer, self._idle(playing), [])

    def _idle(self, playing: Sequence[int]) -> list[int]:
        return [seat for seat in range(1, self.seats + 1) if seat not in playing]

    @property
    def remark(self) -> str:
        if not (self.listing and self.table):
            return ""
        sheet = self.table.sheet
        remarks = {
            _("not finished"): not sheet.finished,
            _("totals from paper"): sheet.from_paper,
            str(Check.TO_CHECK.label): sheet.checking == Check.TO_CHECK,
        }
        return ", ".join(remark for remark, applies in remarks.items() if applies)


@dataclass(frozen=True)
class Page:
    of: ScoreList
    deals: Sequence[Deal]
    number: int
    count: int


def _pages(score_list: ScoreList) -> list[Page]:
    """A long list is shared out evenly over its pages, in whole rounds."""
    deals, seats = score_list.deals(), score_list.seats
    size = DEALS_A_PAGE
    if len(deals) > DEALS_A_PAGE:
        rounds = math.ceil(len(deals) / seats)
        size = seats * math.ceil(rounds / math.ceil(rounds / (DEALS_A_PAGE // seats)))
    parts = in_pages(deals, size) or [[]]
    return [Page(score_list, part, number, len(parts)) for number, part in enumerate(parts, 1)]


def _tables(report: Report, series: Series) -> list[Table]:
    seats = Prefetch("sheet__seats", Seat.objects.select_related("player"), to_attr="seats_read")
    tables = list(series.tables.select_related("sheet").prefetch_related(seats))
    wanted = set(report.options.get("tables") or ())
    if unknown := wanted - {table.number for table in tables}:
        raise NothingToPrint(_("This series has no table %(number)s.") % {"number": min(unknown)})
    for table in tables:
        table.sheet.seat_list = vars(table.sheet)["seats_read"]
    # An imported result whose table is unknown has a sheet of one seat, which was never a list.
    played = [table for table in tables if len(table.sheet.seat_list) > 1]
    return [table for table in played if not wanted or table.number in wanted]


def _site_for_codes(report: Report) -> str:
    """Empty if the lists get no codes."""
    site: str = report.options.get("site", "")
    if not PhoneSettings.of(tournament_of(report)).phone_entry:
        return ""
    if on_this_computer_only(site):
        warning = _(
            "No phone can open these QR codes: they lead to this computer alone. For entry by phone, "
            "click “Let phones in” in Scorekeeper's window, or start it with --lan, and make the lists again."
        )
        warn(report, warning)
    return site


def _code(site: str, sheet: Sheet) -> str:
    return code_drawing(site + reverse("table-link", args=[sheet.link_key]))


def _print(report: Report, lists: Sequence[ScoreList], site: str = "") -> bytes:
    # Those at a table must find their own names, so these lists are never for the wall.
    report.internal = True
    report.save(update_fields=["internal"])
    start_numbers = dict(tournament_of(report).entrants.values_list("player", "start_number"))
    fees = ListFees(lists[0].series, filled=lists[0].listing is not None)

    def describe(page: Page) -> dict[str, object]:
        table, series, seats, columns = page.of.table, page.of.series, page.of.seats, page.of.columns
        unnumbered = _("Series %(series)s, table %(table)s") % {"series": series.number, "table": "____"}
        seated = table.sheet.seat_list if table else []
        players = [{"name": seat.name, "number": start_numbers[seat.player_id or 0]} for seat in seated]
        return {
            "caption": say(table_caption(table)) if table else unnumbered,
            "remark": page.of.remark,
            "part": f"{page.number} / {page.count}" if page.count > 1 else "",
            "code": _code(site, table.sheet) if site and table and page.number == 1 else None,
            "barcode": barcode_drawing(table) if table else None,
            "players": players or [{"name": "", "number": None}] * seats,
            **headings(columns),
            "deals": list(map(vars, page.deals)),
            "bottom": bottom_lines(columns, seats, page.of.listing) if page.number == page.count else [],
            "fees": fees.line(table, seats) if page.number == page.count else None,
            "passed": passed_box(columns, page.of.listing),
        }

    words = {
        "scan": _("Scan to keep this list on a phone"),
        "number": _("No."),
        "signatures": _("Signatures"),
        "dealer": _("The dot marks the dealer."),
        "idle": _("Whoever has a grey field sits out."),
    }
    pages = [page for score_list in lists for page in _pages(score_list)]
    return print_pages(report, "score_list.typ", pages, describe, {"words": words, **_rules(lists[0].series)})


def _rules(series: Series) -> dict[str, str]:
    game, target = say(series.engine.name), series.rules_in_force.target
    return {
        "game": _("%(game)s, to %(target)s points") % {"game": game, "target": target} if target else game
    }


def blank_lists(report: Report) -> bytes:
    series = chosen_series(report)
    tables = [] if report.options.get("spare") else _tables(report, series)
    if tables:
        lists = [ScoreList(series, len(table.sheet.seat_list), table) for table in tables]
        return _print(report, lists, _site_for_codes(report))
    if not report.options.get("spare"):
        warn(report, _("This series has no tables yet, so these are spare lists without names."))
    usual = series.engine.table_size(series.rules_in_force)
    return _print(
        report, [ScoreList(series, seats) for seats in (usual, usual - 1) if seats in series.table_range]
    )


def filled_lists(report: Report) -> bytes:
    series = chosen_series(report)
    lists = [
        ScoreList(series, len(table.sheet.seat_list), table, Listing(table.sheet, "french", internal=True))
        for table in _tables(report, series)
        if table.sheet.has_results
    ]
    if not lists:
        raise NothingToPrint(_("None of these lists has results yet."))
    return _print(report, lists)
