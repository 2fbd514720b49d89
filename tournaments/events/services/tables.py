"""Tables after the seating is posted: who has a seat, and who gets one."""

from collections.abc import Mapping, Sequence
from typing import Any

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined, ngettext
from scorekeeper.engines.records import score_record
from scorekeeper.engines.rotation import Rotation
from scorekeeper.sheets.models import Seat, Sheet
from scorekeeper.sheets.services.ledger import reload, rescore, take_result
from scorekeeper.sheets.services.lists import table_change
from tournaments.events.models import Attendance, Bye, Entrant, Series, Table, Tournament
from tournaments.events.queries.captions import table_caption
from tournaments.events.services.rows import fresh


def sheet_for(series: Series, players: Sequence[Player], contents: dict[str, Any]) -> Sheet:
    """A table's list with its seats, scored but not yet stored."""
    event = series.tournament
    sheet = Sheet(club_id=event.club_id, event=event, game=series.game, rules=series.rules, contents=contents)
    sheet.seat_list = [
        Seat(sheet=sheet, number=number, player=player, sitting=series)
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
    check_in(log, entrant)
    for bye in series.byes.filter(entrant=entrant):
        bye_remove(log, bye)


def check_in(log: Journal, entrant: Entrant) -> None:
    """For somebody whom a step shows to be here."""
    entrant = fresh(entrant)
    if not entrant.present:
        log.update(entrant, attendance=Attendance.PRESENT)
        log.mention(ngettext("%(names)s is checked in.", "%(names)s are checked in.", 1, names=entrant.label))


def bye_remove(log: Journal, bye: Bye) -> None:
    log.delete(bye)
    log.mention(
        _(
            "%(player)s gives up their bye in series %(series)s.",
            player=bye.entrant.label,
            series=bye.series.number,
        )
    )


def has_left(seat: Seat) -> bool:
    """Whether its table goes on without this seat."""
    return any(change.get("leaves") == seat.number for change in seat.sheet.contents.get("changes", []))


def check_deals_played(sheet: Sheet, typed: int | None) -> None:
    """Of a paper list, where the desk says how far it has got."""
    if typed and sheet.length and typed > sheet.length:
        text = _(
            "%(table)s has only %(length)s deals, so it cannot have played %(typed)s. Check the figure.",
            table=table_caption(sheet.table),
            length=sheet.length,
            typed=typed,
        )
        raise RuleError("list-over", text, "after_deal")


def refuse_if_dropped(series: Series) -> None:
    if fresh(series).dropped:
        text = _("Series %(number)s has been dropped, and counts for nothing.", number=series.number)
        raise Conflict("dropped", text, "series")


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
        refuse_if_dropped(series)
        _mention_players(log, [entrant.label for entrant in entrants])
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


def _mention_players(log: Journal, labels: Sequence[str]) -> None:
    log.mention(_("Its players: %(names)s.", names=joined(labels)))


def table_dissolve(*, tournament: Tournament, actor: Member, series: Series, number: int) -> Step:
    with journal(tournament, actor) as log:
        table = table_in(series, number)
        _mention_players(log, [_label(seat) for seat in table.sheet.seat_list])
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
        refuse_if_dropped(series)
        table = table_in(series, number)
        sheet = table.sheet
        if sheet.finished:
            raise Conflict("list-over", _("That table's list is complete."), "table")
        check_deals_played(sheet, after_deal)
        seats, changes = len(sheet.names), sheet.contents.get("changes", [])
        make_available(log, series, entrant, "player")
        log.create(Seat(sheet=sheet, number=seats + 1, player=entrant.player, sitting=series))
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
    """From a list that has not begun. Everybody else keeps a seat, even if that takes another table."""
    sheet = Sheet.objects.get(pk=seat.sheet_id)
    table = sheet.table
    log.mention(
        _("%(table)s: %(player)s gives up their seat.", table=table_caption(table), player=_label(seat))
    )
    if len(sheet.names) - 1 in table.series.table_range:
        _close_ranks(log, seat)
    else:
        _regroup(log, table, seat)


def _label(seat: Seat) -> str:
    return Entrant.objects.get(tournament=seat.sheet.event_id, player=seat.player_id).label


def _close_ranks(log: Journal, seat: Seat) -> None:
    log.delete(seat)
    for later in seat.sheet.seats.filter(number__gt=seat.number):
        log.update(later, number=later.number - 1)
    rescore(seat.sheet)


def _regroup(log: Journal, table: Table, empty: Seat) -> None:
    """Once a series has results, a list without any may be under way on paper, so nobody is moved."""
    series, caption = table.series, table_caption(table)
    others = list(Sheet.objects.filter(table__series=series).exclude(table=table).order_by("-table__number"))
    if any(sheet.contents for sheet in others):
        raise _too_few(table)
    if bye := series.byes.filter(entrant__attendance=Attendance.PRESENT).first():
        make_available(log, series, bye.entrant, "player")
        log.update(empty, player_id=bye.entrant.player_id)
        log.mention(_("%(table)s: %(player)s joins.", table=caption, player=bye.entrant.label))
        return
    staying = [seat for seat in table.sheet.seat_list if seat != empty]
    usual, allowed = series.engine.table_size(series.rules_in_force), series.table_range
    sizes = {sheet: len(sheet.names) for sheet in others}
    movable = series.tournament.entrants.filter(attendance=Attendance.PRESENT, tied_table=None)
    lenders = sorted(
        (sheet for sheet in others if sizes[sheet] - 1 in allowed), key=lambda each: -sizes[each]
    )
    lent = (sheet.seats.filter(player__in=movable.values("player")).last() for sheet in lenders)

    def room_for_all(limit: int) -> bool:
        return sum(max(limit - size, 0) for size in sizes.values()) >= len(staying)

    if not room_for_all(usual) and (mover := next(filter(None, lent), None)):
        _close_ranks(log, mover)
        log.update(empty, player_id=mover.player_id)
        _mention_move(log, _label(mover), mover.sheet.table, table)
    elif room_for_all(allowed[-1]):
        labels = [_label(seat) for seat in staying]
        log.delete(table.sheet)
        log.mention(_("%(table)s is broken up.", table=caption))
        for seat, label in zip(staying, labels, strict=True):
            host = min(sizes, key=sizes.__getitem__)
            sizes[host] += 1
            log.create(Seat(sheet=host, number=sizes[host], player_id=seat.player_id, sitting=series))
            rescore(host)
            _mention_move(log, label, table, host.table)
    else:
        raise _too_few(table)


def _mention_move(log: Journal, label: str, old: Table, new: Table) -> None:
    log.mention(
        _(
            "%(player)s moves from table %(old)s to table %(new)s.",
            player=label,
            old=old.number,
            new=new.number,
        )
    )


def _too_few(table: Table) -> Conflict:
    text = _(
        "%(table)s would have too few players. Let somebody join it, or break it up, first.",
        table=table_caption(table),
    )
    return Conflict("too-few", text)
