"""Players who go home, or make way for a substitute."""

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import Seat, Sheet
from scorekeeper.sheets.services.lists import table_change
from tournaments.events.models import Attendance, Entrant, Series, Tournament
from tournaments.events.queries.captions import table_caption
from tournaments.events.services.rows import fresh
from tournaments.events.services.tables import bye_remove, check_deals_played, has_left, seat_of, seat_remove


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
                bye_remove(log, bye)
        seats = _seats_in_play(entrant)
        text = _farewell(entrant, None)
        if seats:
            text = _leave_table(log, entrant, seats[0], their_table, after_deal)
        for ahead in seats[1:]:
            _take_off(log, entrant, ahead)
        if not log.changes:
            raise Conflict("left-already", _("%(player)s has left already.", player=entrant.label), "player")
        return log.step(text)


def _seats_in_play(entrant: Entrant) -> list[Seat]:
    seats = entrant.seats.filter(sheet__finished=False, sheet__table__series__dropped=False)
    return [seat for seat in seats.order_by("sheet__table__series__number") if not has_left(seat)]


def _farewell(entrant: Entrant, last_seat: Seat | None) -> Text:
    if last_seat is None:
        return _("%(player)s has left.", player=entrant.label)
    table = table_caption(last_seat.sheet.table)
    return _("%(player)s leaves after finishing their list: %(table)s.", player=entrant.label, table=table)


def _leave_table(
    log: Journal, entrant: Entrant, seat: Seat, their_table: str, after_deal: int | None
) -> Text:
    sheet = seat.sheet
    check_deals_played(sheet, after_deal)
    if their_table == "finishes" or (after_deal and after_deal == sheet.length):
        return _farewell(entrant, seat)
    if their_table == "closes":
        # With no deal entered the list is on paper, and has yet to be handed in.
        table_change(sheet, log.actor, log, closes_after=max(sheet.deals_played, 1))
        return _("%(player)s has left; their table closes its list.", player=entrant.label)
    if their_table == "goes-on" and after_deal is None and not sheet.deals_played:
        ask = _("Their table has no deal entered. Type how many it has played: 0 if none.")
        raise RuleError("missing", ask, "after_deal")
    played = max(after_deal or 0, sheet.deals_played)
    if _has_begun(sheet, played):
        _go_on_without(log, seat, played)
        return _("%(player)s has left; their table goes on without them.", player=entrant.label)
    if their_table == "goes-on" and len(sheet.names) - 1 not in sheet.table.series.table_range:
        text = _(
            "%(table)s has too few players to go on. Say that it has not begun, or that it closes its list.",
            table=table_caption(sheet.table),
        )
        raise Conflict("too-few", text, "their_table")
    seat_remove(log, seat)
    return _farewell(entrant, None)


def _has_begun(sheet: Sheet, played: int) -> bool:
    return played > 0 or "changes" in sheet.contents


def _go_on_without(log: Journal, seat: Seat, played: int) -> None:
    changes = [*seat.sheet.contents.get("changes", []), {"deal": played + 1, "leaves": seat.number}]
    table_change(seat.sheet, log.actor, log, changes=changes)


def _take_off(log: Journal, entrant: Entrant, seat: Seat) -> None:
    played = seat.sheet.deals_played
    if not _has_begun(seat.sheet, played):
        seat_remove(log, seat)
        return
    _go_on_without(log, seat, played)
    table = table_caption(seat.sheet.table)
    log.mention(_("%(table)s goes on without %(player)s.", table=table, player=entrant.label))


def make_way(log: Journal, leaver: Entrant, sub: Entrant, first: Series) -> None:
    """From the series `first` on. Where the substitute has a place of their own, the leaver's is given up."""
    counting = first.tournament.series.filter(dropped=False)
    if before := counting.filter(seating="", number__lt=first.number).last():
        text = _(
            "%(player)s would miss series %(series)s. Substitute once it is seated, or let them play on.",
            player=leaver.label,
            series=before.number,
        )
        raise Conflict("too-early", text, "series")
    log.update(leaver, attendance=Attendance.LEFT)
    earlier = [seat for seat in _seats_in_play(leaver) if seat.sheet.table.series.number < first.number]
    log.mention(_farewell(leaver, earlier[-1] if earlier else None))
    for series in counting.filter(number__gte=first.number).exclude(seating=""):
        _hand_over(log, leaver, sub, series)


def _hand_over(log: Journal, leaver: Entrant, sub: Entrant, series: Series) -> None:
    is_placed = seat_of(series, sub) or series.byes.filter(entrant=sub).exists()
    for bye in series.byes.filter(entrant=leaver):
        if is_placed:
            bye_remove(log, bye)
        else:
            log.update(bye, entrant_id=sub.pk)
            log.mention(
                _("%(player)s has the bye in series %(series)s.", player=sub.label, series=series.number)
            )
    seat = seat_of(series, leaver)
    if seat is None:
        return
    if seat.sheet.finished:
        text = _(
            "%(player)s has a complete list in series %(series)s. "
            "If the substitute played it, swap the two first.",
            player=leaver.label,
            series=series.number,
        )
        raise Conflict("played", text, "series")
    if has_left(seat):
        return
    if is_placed:
        _take_off(log, leaver, seat)
    else:
        log.update(seat, player_id=sub.player_id)
        table = table_caption(seat.sheet.table)
        log.mention(
            _(
                "%(table)s: %(player)s takes the seat, with what is written there.",
                table=table,
                player=sub.label,
            )
        )
