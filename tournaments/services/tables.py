"""Tables after the seating is posted: players who come and go."""

from collections.abc import Mapping, Sequence
from typing import Any

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.errors import Conflict
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import score_record
from scorekeeper.engines.rotation import Rotation
from scorekeeper.sheets.ledger import reload, rescore, take_result
from scorekeeper.sheets.models import Seat, Sheet
from scorekeeper.sheets.services import table_change
from tournaments.hosts import table_caption
from tournaments.models import Attendance, Entrant, Series, Table, Tournament
from tournaments.services.rows import fresh


def sheet_for(series: Series, players: Sequence[Player], contents: dict[str, Any]) -> Sheet:
    """A table's list with its seats, scored but not yet stored."""
    event = series.tournament
    sheet = Sheet(club_id=event.club_id, event=event, game=series.game, rules=series.rules, contents=contents)
    sheet.seat_list = [
        Seat(sheet=sheet, number=number, player=player, sitting=series.pk)
        for number, player in enumerate(players, 1)
    ]
    take_result(sheet, sheet.seat_list, score_record(sheet.record))
    return sheet


def tables_create(log: Journal, series: Series, tables: Mapping[int, Sequence[Entrant]]) -> list[Sheet]:
    sheets = [sheet_for(series, [each.player for each in entrants], {}) for entrants in tables.values()]
    log.create_all(sheets)
    log.create_all([seat for sheet in sheets for seat in sheet.seat_list])
    log.create_all(
        [
            Table(series=series, number=number, sheet=sheet)
            for number, sheet in zip(tables, sheets, strict=True)
        ]
    )
    return sheets


def table_in(series: Series, number: int, field: str = "table") -> Table:
    table = series.tables.select_related("sheet").filter(number=number).first()
    if table is None:
        text = _("Series %(series)s has no table %(table)s.", series=series.number, table=number)
        raise RuleError("no-such-table", text, field)
    return table


def seat_of(series: Series, entrant: Entrant) -> Seat | None:
    return Seat.objects.filter(sitting=series.pk, player=entrant.player_id).first()


def make_available(log: Journal, series: Series, entrant: Entrant, field: str) -> None:
    """Before a player is given a seat: they must have none, are checked in by it, and give up a bye."""
    if seat := seat_of(series, entrant):
        text = _(
            "%(player)s has a seat already: %(table)s.",
            player=entrant.label,
            table=table_caption(seat.sheet.table),
        )
        raise Conflict("seated-already", text, field)
    log.update(fresh(entrant), attendance=Attendance.PRESENT)
    for bye in series.byes.filter(entrant=entrant):
        log.delete(bye)


def table_add(
    *,
    tournament: Tournament,
    actor: Member,
    series: Series,
    entrants: Sequence[Entrant],
    number: int | None = None,
) -> tuple[Step, Sheet]:
    """For a table that drew seat cards, or for late arrivals who make a table of their own."""
    with journal(tournament, actor) as log:
        series = fresh(series)
        if not series.seating:
            raise Conflict(
                "not-seated", _("Series %(number)s is not seated yet.", number=series.number), "series"
            )
        taken = set(series.tables.values_list("number", flat=True))
        if number in taken:
            raise Conflict("table-taken", _("There is a table %(number)s already.", number=number), "table")
        for seat, entrant in enumerate(entrants, 1):
            if entrant in entrants[: seat - 1]:
                raise RuleError(
                    "seated-twice", _("%(player)s is named twice.", player=entrant.label), f"players.{seat}"
                )
            make_available(log, series, entrant, f"players.{seat}")
        (sheet,) = tables_create(log, series, {number or max(taken, default=0) + 1: entrants})
        return log.step(_("%(table)s is seated.", table=table_caption(sheet.table))), sheet


def table_dissolve(*, tournament: Tournament, actor: Member, series: Series, number: int) -> Step:
    with journal(tournament, actor) as log:
        table = table_in(series, number)
        log.delete(table.sheet)
        return log.step(
            _("%(table)s is broken up; its players can join other tables.", table=table_caption(table))
        )


def table_join(
    *,
    tournament: Tournament,
    actor: Member,
    series: Series,
    number: int,
    entrant: Entrant,
    after_deal: int | None = None,
) -> Step:
    """At once if the table has not begun, or else from its next round. `after_deal` is for a paper list."""
    with journal(tournament, actor) as log:
        table = table_in(series, number)
        sheet = table.sheet
        if sheet.finished:
            raise Conflict("list-over", _("That table's list is complete."), "table")
        seats, changes = len(sheet.names), sheet.contents.get("changes", [])
        make_available(log, series, entrant, "player")
        log.create(Seat(sheet=sheet, number=seats + 1, player=entrant.player, sitting=series.pk))
        played = max(after_deal or 0, sheet.deals_played)
        if not played:
            rescore(sheet)
            return log.step(
                _("%(table)s: %(player)s joins.", table=table_caption(table), player=entrant.label)
            )
        first = Rotation.read(changes, seats, series.table_range).next_round_start(played)
        if first > min(sheet.length or first, sheet.contents.get("closes_after", first)):
            raise Conflict("last-round", _("That table is in its last round."), "table")
        reload(sheet)
        table_change(sheet, actor, log, changes=[*changes, {"deal": first, "joins": seats + 1}])
        text = _(
            "%(table)s: %(player)s joins from deal %(deal)s.",
            table=table_caption(table),
            player=entrant.label,
            deal=first,
        )
        return log.step(text)


def seat_remove(log: Journal, seat: Seat) -> None:
    """From a list that has not begun. A table that would be too small is broken up."""
    sheet = Sheet.objects.get(pk=seat.sheet_id)
    if len(sheet.names) - 1 not in sheet.table.series.table_range:
        log.delete(sheet)
        return
    log.delete(seat)
    for later in sheet.seats.filter(number__gt=seat.number):
        log.update(later, number=later.number - 1)
    rescore(sheet)


def entrant_leave(
    *,
    tournament: Tournament,
    actor: Member,
    entrant: Entrant,
    their_table: str,
    after_deal: int | None = None,
) -> Step:
    """They keep their points, and are not seated again.

    `their_table` says what the list in play does: it `finishes` with them, `closes`, `goes-on` without
    them, or has `not-begun`.
    """
    with journal(tournament, actor) as log:
        entrant = fresh(entrant)
        log.update(entrant, attendance=Attendance.LEFT)
        for bye in entrant.byes.all():
            if not any(sheet.has_results for sheet in Sheet.objects.filter(table__series=bye.series_id)):
                log.delete(bye)
        open_seats = entrant.seats.filter(sheet__finished=False, sheet__table__series__dropped=False)
        seats = list(open_seats.order_by("sheet__table__series__number"))
        in_play = seats[0] if seats else None
        for ahead in seats[1:]:
            _go_on_without(log, ahead, ahead.sheet.deals_played)
        text: Text = _("%(player)s has left.", player=entrant.label)
        if in_play and their_table == "finishes":
            table = table_caption(in_play.sheet.table)
            text = _(
                "%(player)s leaves after finishing their list: %(table)s.", player=entrant.label, table=table
            )
        elif in_play and their_table == "closes":
            # With no deal entered the list is on paper, and has yet to be handed in.
            table_change(in_play.sheet, actor, log, closes_after=max(in_play.sheet.deals_played, 1))
            text = _("%(player)s has left; their table closes its list.", player=entrant.label)
        elif in_play:
            if their_table == "goes-on" and after_deal is None and not in_play.sheet.deals_played:
                ask = _("Their table has no deal entered. Type how many it has played: 0 if none.")
                raise RuleError("missing", ask, "after_deal")
            _go_on_without(log, in_play, max(after_deal or 0, in_play.sheet.deals_played))
            text = _("%(player)s has left; their table goes on without them.", player=entrant.label)
        return log.step(text)


def _go_on_without(log: Journal, seat: Seat, played: int) -> None:
    changes = seat.sheet.contents.get("changes", [])
    if not played and not changes:
        seat_remove(log, seat)
    elif not any(change.get("leaves") == seat.number for change in changes):
        table_change(
            seat.sheet, log.actor, log, changes=[*changes, {"deal": played + 1, "leaves": seat.number}]
        )
