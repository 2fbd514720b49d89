"""The desk's decision on deals that came when their list took no more."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import score_record
from scorekeeper.engines.results import Result, Row
from scorekeeper.sheets.models import LateDeal, Sheet, Verdict
from scorekeeper.sheets.queries.listing import gains_of
from scorekeeper.sheets.queries.removed import Removal, removal_of
from scorekeeper.sheets.services.late import as_if_taken, deals_before_totals, write_late_deals
from scorekeeper.web.wording import wording
from tournaments.events.models import Series, Table, Tournament
from tournaments.events.queries.captions import table_caption
from tournaments.events.services.undo import step_undo


@dataclass(frozen=True)
class LateLine:
    row: Row
    gains: list[tuple[str, int]]
    replaces: Row | None


class LateList:
    """One table's waiting deals, and what taking them would do."""

    def __init__(self, tournament: Tournament, key: str, deals: list[LateDeal]) -> None:
        self.key, self.deals = key, deals
        self.removal = removal_of(key, tournament.steps.all())
        # The list that they would go on, if it exists.
        self.stored = (
            _same_company(self.removal) if self.removal else tournament.sheets.filter(key=key).first()
        )
        self.sheet = self.stored or (self.removal.sheet if self.removal else None)
        self.words = wording(self.sheet.names if self.sheet else [])

    @property
    def caption(self) -> Text:
        if self.stored:
            return table_caption(self.stored.table)
        row = self.removal.row("tournaments.table") if self.removal else {}
        series = Series.objects.filter(pk=row.get("series_id", 0)).first()
        return table_caption(Table(series=series, number=row["number"])) if series else _("A former table")

    @property
    def numbers(self) -> list[int]:
        return sorted({deal.number for deal in self.deals})

    @property
    def version(self) -> str:
        """Changes with all that the decision rests on."""
        return f"{self.deals[-1].pk}-{len(self.deals)}-{self.stored.version if self.stored else ''}"

    @cached_property
    def result(self) -> Result | None:
        """None if the list, as it stands, cannot have these deals."""
        try:
            return score_record(as_if_taken(self.sheet, self.deals).record) if self.sheet else None
        except RuleError:
            return None

    @property
    def lines(self) -> list[LateLine]:
        if not (self.sheet and self.result):
            return []
        before = score_record(as_if_taken(self.sheet, []).record).rows
        standing = deals_before_totals(self.sheet)
        taken = as_if_taken(self.sheet, self.deals).deals
        return [
            LateLine(row, gains_of(row, self.words.players), before[at] if at < len(before) else None)
            for at, row in enumerate(self.result.rows)
            if standing[at : at + 1] != [taken[at]]
        ]

    @property
    def totals(self) -> list[dict[str, object]]:
        if not (self.sheet and self.result):
            return []
        seats = zip(self.sheet.seat_list, self.result.tallies, strict=True)
        return [{"player": seat.name, "now": seat.total, "if_taken": tally.total} for seat, tally in seats]


def _same_company(removal: Removal) -> Sheet | None:
    """The list of that series at which the same players sit in the same order."""
    players = [seat.player_id for seat in removal.sheet.seat_list]
    series = removal.row("tournaments.table")["series_id"]
    sheets = Sheet.objects.filter(table__series=series, game=removal.sheet.game, seats__player=players[0])
    return next((each for each in sheets if [seat.player_id for seat in each.seat_list] == players), None)


def _waiting(tournament: Tournament) -> dict[str, list[LateDeal]]:
    by_sheet = defaultdict(list)
    for deal in tournament.late_deals.filter(verdict=Verdict.WAITING):
        by_sheet[deal.sheet_key].append(deal)
    return dict(by_sheet)


def late_lists(tournament: Tournament) -> list[LateList]:
    return [LateList(tournament, key, deals) for key, deals in _waiting(tournament).items()]


def _as_seen(tournament: Tournament, key: str, version: str) -> LateList:
    if not (deals := _waiting(tournament).get(key)):
        raise Conflict("none-waiting", _("No deals of this list wait for the desk."))
    late = LateList(tournament, key, deals)
    if version and version != late.version:
        raise Conflict("list-changed", _("The list has been changed since. Look at it again first."))
    return late


def late_deals_take(*, tournament: Tournament, actor: Member, sheet: str, version: str = "") -> Step:
    with journal(tournament, actor) as log:
        late = _as_seen(tournament, sheet, version)
        write_late_deals(log, late.stored or _bring_back(late, actor), late.deals)
        for deal in late.deals:
            log.update(deal, verdict=Verdict.TAKEN)
        text = _(
            "%(table)s: the late deals are taken (%(deals)s).", table=late.caption, deals=joined(late.numbers)
        )
        return log.step(text)


def _bring_back(late: LateList, actor: Member) -> Sheet:
    """By undoing the step that removed the table."""
    no_table = Conflict(
        "no-table",
        _(
            "These deals have no table. An organiser must first seat %(players)s together, in this order.",
            players=joined(late.words.players),
        ),
    )
    if not (late.removal and actor.is_organiser):
        raise no_table
    try:
        step_undo(actor=actor, step=late.removal.step)
    except Conflict as error:
        raise no_table from error
    return Sheet.objects.get(key=late.key)


def late_deals_refuse(*, tournament: Tournament, actor: Member, sheet: str, version: str = "") -> Step:
    with journal(tournament, actor, even_if_finished=True) as log:
        late = _as_seen(tournament, sheet, version)
        for deal in late.deals:
            log.update(deal, verdict=Verdict.REFUSED)
        text = _(
            "%(table)s: the late deals are refused (%(deals)s).",
            table=late.caption,
            deals=joined(late.numbers),
        )
        return log.step(text)
