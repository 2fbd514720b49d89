"""Who comes and goes at a casual table."""

from scorekeeper.base.names import told_apart
from scorekeeper.engines.phrases import Seat, Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.sheets.models import EntryKind, Sheet
from scorekeeper.sheets.queries.changes import Change
from scorekeeper.sheets.queries.newcomers import Changes, with_newcomers_placed


def _changes(sheet: Sheet) -> Changes:
    return list(sheet.contents.get("changes", []))


def staying(sheet: Sheet) -> dict[int, str]:
    """By seat: all who have not left, also those who wait for the next round."""
    gone = {change.get("leaves") for change in _changes(sheet)}
    return {seat: name for seat, name in enumerate(told_apart(sheet.names), 1) if seat not in gone}


def with_move(sheet: Sheet, move: Changes) -> Changes:
    return with_newcomers_placed(sheet, [*_changes(sheet), *move], sheet.deals_played)


def last_move(sheet: Sheet) -> Change | None:
    """A joining or leaving that nothing has followed, so that it can be taken back."""
    entry = sheet.entries.last()
    if entry and entry.kind == EntryKind.TABLE and "changes" in entry.change.get("after", {}):
        return Change(**entry.change)
    return None


def moves_in_words(sheet: Sheet) -> list[Text]:
    return [
        _("%(player)s plays from deal %(deal)s.", player=Seat(change["joins"]), deal=change["deal"])
        if "joins" in change
        else _(
            "%(player)s has left before deal %(deal)s.", player=Seat(change["leaves"]), deal=change["deal"]
        )
        for change in _changes(sheet)
        if "order" not in change
    ]
