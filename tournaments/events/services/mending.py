"""Results that are right, but stand in the wrong place. None of these needs them typed again."""

from collections.abc import Sequence
from itertools import islice

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import joined
from scorekeeper.engines.rotation import Rotation
from scorekeeper.sheets.models import EntryKind, Seat, Sheet
from scorekeeper.sheets.queries.changes import Change
from scorekeeper.sheets.services.ledger import append
from scorekeeper.sheets.services.lists import NO_TOTALS, table_change
from tournaments.events.models import Attendance, Entrant, Series, Tournament
from tournaments.events.queries.captions import table_caption
from tournaments.events.services.rows import fresh
from tournaments.events.services.tables import check_in, has_left, seat_of, table_in


def _reseat(log: Journal, seats: Sequence[Seat], players: Sequence[int | None]) -> None:
    playing = {seat.player_id for seat in seats if _plays_on(seat)}
    for seat, player_id in zip(seats, players, strict=True):
        if _plays_on(seat) and player_id not in playing:
            _refuse_if_absent(Entrant.objects.get(tournament=seat.sheet.event_id, player=player_id))
    # Emptied first, since nobody may have two seats even for a moment.
    moved = {seat: player for seat, player in zip(seats, players, strict=True) if seat.player_id != player}
    for seat in moved:
        log.update(seat, player_id=None)
    for seat, player_id in moved.items():
        log.update(seat, player_id=player_id)


def _plays_on(seat: Seat) -> bool:
    return not (seat.sheet.finished or has_left(seat))


def _refuse_if_absent(entrant: Entrant) -> None:
    if not entrant.present:
        text = _(
            "%(player)s has left, and would get a seat that is still in play. "
            "If they are here, check them in first.",
            player=entrant.label,
        )
        raise Conflict("has-left", text)


def players_swap(
    *, tournament: Tournament, actor: Member, series: Series, one: Entrant, other: Entrant
) -> Step:
    """The two change places in a series, and each takes what is written there. One may have had no place."""
    if one == other:
        raise RuleError("same-player", _("Choose two different players."), "other")
    with journal(tournament, actor) as log:
        swapped = {one.player_id: other.player_id, other.player_id: one.player_id}
        seats = list(Seat.objects.filter(sitting=series.pk, player__in=swapped))
        if not seats:
            raise RuleError(
                "not-seated", _("Neither has a seat in series %(number)s.", number=series.number), "series"
            )
        byes = list(series.byes.filter(entrant__in=[one, other]))
        if len(seats) + len(byes) == 1:
            _swap_in(log, series, *((other, one) if seats[0].player_id == one.player_id else (one, other)))
        _reseat(log, seats, [swapped[seat.player_id or 0] for seat in seats])
        for bye in byes:
            log.update(bye, entrant_id=other.pk if bye.entrant_id == one.pk else one.pk)
        text = _(
            "Series %(series)s: %(one)s and %(other)s swap places, with what is written there.",
            series=series.number,
            one=one.label,
            other=other.label,
        )
        return log.step(text)


def _swap_in(log: Journal, series: Series, newcomer: Entrant, replaced: Entrant) -> None:
    """Whoever gets a seat is here, unless it is in a series that they played before they left."""
    seat = seat_of(series, replaced)
    is_past = seat and seat.sheet.finished and series != series.tournament.series.exclude(seating="").last()
    if not (is_past and fresh(newcomer).attendance == Attendance.LEFT):
        check_in(log, newcomer)
    log.mention(
        _("%(player)s has no seat in series %(series)s.", player=replaced.label, series=series.number)
    )


def table_reorder(
    *, tournament: Tournament, actor: Member, series: Series, entrants: Sequence[Entrant], results_follow: str
) -> Step:
    """`entrants` is one table, in the order in which it really sits.

    What is written follows the `seats`, if the list was kept by position, or the `players`, if by name.
    """
    with journal(tournament, actor) as log:
        first = seat_of(series, entrants[0])
        seats = first.sheet.seat_list if first else []
        numbers = {seat.player_id: seat.number for seat in seats}
        if not first or sorted(entrant.player_id for entrant in entrants) != sorted(
            key or 0 for key in numbers
        ):
            raise RuleError("not-one-table", _("Name all the players of one table, each once."), "players")
        sheet = first.sheet
        if results_follow == "seats" or not sheet.contents:
            _reseat(log, seats, [entrant.player_id for entrant in entrants])
        else:
            order = {
                "deal": sheet.deals_played + 1,
                "order": [numbers[entrant.player_id] for entrant in entrants],
            }
            changes = sheet.contents.get("changes", [])
            if sheet.finished:
                text = _("This list is complete, so the order of dealing changes nothing.")
                raise Conflict("list-over", text, "results_follow")
            if order["order"] != _order_at(sheet):
                table_change(sheet, actor, log, changes=[*changes, order])
        if not log.changes:
            raise Conflict("same-order", _("The table sits in this order already."), "players")
        names = joined(entrant.name for entrant in entrants)
        return log.step(
            _("%(table)s sits in this order: %(names)s.", table=table_caption(sheet.table), names=names)
        )


def _order_at(sheet: Sheet) -> list[int]:
    """The seats, clockwise, for the next deal."""
    rotation = Rotation.read(
        sheet.contents.get("changes", []), len(sheet.names), sheet.table.series.table_range
    )
    return list(next(islice(rotation.companies(), sheet.deals_played, None)).order)


def lists_swap(*, tournament: Tournament, actor: Member, series: Series, one: int, other: int) -> Step:
    """For a list that was typed against the wrong table. Who joined or left stays with each table."""
    with journal(tournament, actor) as log:
        sheets = [table_in(series, one, "one").sheet, table_in(series, other, "other").sheet]
        if one == other or len(sheets[0].names) != len(sheets[1].names):
            raise RuleError("tables-differ", _("Choose two different tables of the same size."), "other")
        written = [[sheet.contents.get(name) for name in ("deals", *NO_TOTALS)] for sheet in sheets]
        if written[0] == written[1]:
            raise Conflict(
                "same-lists", _("The two lists are the same, so there is nothing to swap."), "other"
            )
        for sheet, contents in zip(sheets, [sheets[1].contents, sheets[0].contents], strict=True):
            fields = {name: contents.get(name) for name in NO_TOTALS}
            change = Change.on(
                sheet.contents, remove=sheet.deals_played, add=contents.get("deals", []), **fields
            )
            append(sheet, EntryKind.TABLE, change, actor=actor, log=log)
        text = _(
            "Series %(series)s: tables %(one)s and %(other)s swap their lists.",
            series=series.number,
            one=one,
            other=other,
        )
        return log.step(text)
