"""A list that has begun gets other names, rules or players."""

import datetime
from collections.abc import Mapping, Sequence
from typing import Any

from scorekeeper.base.errors import Conflict
from scorekeeper.casual.queries.company import last_move, staying, with_move
from scorekeeper.casual.queries.previews import preview_of
from scorekeeper.casual.services.starting import regular_round_join
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Seat as Seated
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import EntryKind, Seat, Sheet
from scorekeeper.sheets.queries.changes import Change
from scorekeeper.sheets.queries.newcomers import Changes
from scorekeeper.sheets.services.ledger import append, reload, sheet_locked

# Columns of one list, with all who came and went.
MOST_SEATS = 12


def casual_change(
    *,
    sheet: Sheet,
    actor: Member | None,
    players: Sequence[str],
    rules: Mapping[str, object],
    date: datetime.date,
    note: str,
    same_round_as: Sheet | None,
) -> None:
    """Every deal is scored again. Nothing is stored if one of them breaks the new rules."""
    with sheet_locked(sheet, actor):
        preview = preview_of(sheet, players, rules)
        sheet.rules, sheet.date, sheet.note = rules, date, note
        sheet.save(update_fields=["rules", "date", "note"])
        regular_round_join(sheet, same_round_as)
        for seat, name in zip(sheet.seat_list, players, strict=True):
            seat.guest = name
        Seat.objects.bulk_update(sheet.seat_list, ["guest"])
        if preview.differs:
            _note(sheet, actor)


def player_join(*, sheet: Sheet, actor: Member | None, name: str, in_place_of: int | None = None) -> Text:
    """In somebody's place from the next deal on, or else in a chair of their own from the next round."""
    with sheet_locked(sheet, actor):
        _check_open(sheet)
        if in_place_of:
            _check_present(sheet, in_place_of, "in_place_of")
        if in_place_of and _is_blank(sheet):
            sheet.seats.filter(number=in_place_of).update(guest=name)
            _note(sheet, actor)
            return _("%(player)s plays from deal %(deal)s.", player=Seated(in_place_of), deal=1)
        seat, deal = len(sheet.seat_list) + 1, sheet.deals_played + 1
        if seat > MOST_SEATS:
            text = _("A list has room for %(limit)s names. Start another.", limit=MOST_SEATS)
            raise RuleError("too-many-seats", text, "name")
        Seat.objects.create(sheet=sheet, number=seat, guest=name)
        reload(sheet)
        changes: Changes = []
        if in_place_of:
            move = [{"deal": deal, "leaves": in_place_of}, {"deal": deal, "joins": seat, "for": in_place_of}]
            changes = with_move(sheet, move)
        elif not _is_blank(sheet):
            changes = with_move(sheet, [{"deal": deal, "joins": seat}])
            deal = changes[-1]["deal"]
        _note(sheet, actor, changes=changes or None)
        if deal > min(sheet.length or deal, sheet.contents.get("closes_after", deal)):
            text = _("This is the last round. Take somebody's place, or add a round to the rules first.")
            raise Conflict("last-round", text, "in_place_of")
        return _("%(player)s plays from deal %(deal)s.", player=Seated(seat), deal=deal)


def player_leave(*, sheet: Sheet, actor: Member | None, seat: int) -> Text:
    """They keep their column and their total, unless the list has not begun."""
    with sheet_locked(sheet, actor):
        _check_open(sheet)
        _check_present(sheet, seat, "seat")
        name = staying(sheet)[seat]
        try:
            if _is_blank(sheet):
                _remove_seat(sheet, seat)
                _note(sheet, actor)
            else:
                move = [{"deal": sheet.deals_played + 1, "leaves": seat}]
                _note(sheet, actor, changes=with_move(sheet, move))
        except RuleError as error:
            if error.code != "player-count":
                raise
            text = _("%(reason)s Let somebody take their place, or close the list.", reason=error.text)
            raise RuleError(error.code, text, "seat") from None
        return _("%(player)s has left before deal %(deal)s.", player=name, deal=sheet.deals_played + 1)


def move_take_back(*, sheet: Sheet, actor: Member | None) -> None:
    with sheet_locked(sheet, actor):
        move = last_move(sheet)
        if move is None:
            raise Conflict("cannot-undo", _("This step cannot be undone."))
        before = move.before["changes"] or []
        if any("joins" in each for each in move.after["changes"][len(before) :]):
            _remove_seat(sheet, len(sheet.seat_list))
            reload(sheet)
        append(sheet, EntryKind.UNDO, move.reversed(), actor=actor)


def _is_blank(sheet: Sheet) -> bool:
    return not sheet.has_results and "changes" not in sheet.contents


def _check_open(sheet: Sheet) -> None:
    if sheet.finished:
        raise Conflict("list-over", _("This list is complete."))


def _check_present(sheet: Sheet, seat: int, field: str) -> None:
    if seat not in staying(sheet):
        raise Conflict("not-present", _("%(player)s is not at the table.", player=Seated(seat)), field)


def _remove_seat(sheet: Sheet, number: int) -> None:
    sheet.seats.filter(number=number).delete()
    for later in sheet.seats.filter(number__gt=number):
        sheet.seats.filter(pk=later.pk).update(number=later.number - 1)


def _note(sheet: Sheet, actor: Member | None, **fields: Any) -> None:
    """Scores the list again, and tells its history and its phones."""
    reload(sheet)
    append(sheet, EntryKind.TABLE, Change.on(sheet.contents, **fields), actor=actor)
