"""A sheet's entries in words: who entered, corrected or took back what."""

from dataclasses import dataclass
from typing import Any

from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Seat, Text, joined
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import score_record
from scorekeeper.sheets.models import Entry, Sheet
from scorekeeper.sheets.queries.changes import Change


@dataclass(frozen=True)
class Happening:
    entry: Entry
    before: Text | None
    after: Text | None


def history_of(sheet: Sheet) -> list[Happening]:
    """Newest first."""
    happenings = []
    after: Text | None
    contents: dict[str, Any] = {}
    for entry in sheet.entries.all():
        change = Change(**entry.change)
        changed = change.applied_to(contents)
        if entry.deal_number:
            gained = len(change.added) - len(change.removed)
            before = _deal(sheet, contents, change.at) if gained <= 0 else None
            # Several deals can be put in at once.
            rows = range(change.at, change.at + max(gained, 1)) if gained >= 0 else ()
            deals = [text for index in rows if (text := _deal(sheet, changed, index))]
            after = joined(deals, "; ") if deals else None
        else:
            before, after = _totals(change.before), _totals(change.after)
        happenings.append(Happening(entry, before, after))
        contents = changed
    return happenings[::-1]


def _deal(sheet: Sheet, contents: dict[str, Any], index: int) -> Text | None:
    try:
        row = score_record(sheet.record_with({**contents, "deals": contents["deals"][: index + 1]})).rows[
            index
        ]
    except RuleError:
        # The table has had other seats since, so the deal no longer reads as it did.
        return None
    points = [
        joined([Seat(seat), points], " ") for seat, points in enumerate(row.scored.game_points, 1) if points
    ]
    return (
        _("%(deal)s (%(points)s)", deal=row.scored.explanation, points=joined(points))
        if points
        else row.scored.explanation
    )


def _totals(fields: dict[str, Any]) -> Text | None:
    lines = [
        joined([Seat(seat), joined((value for value in line.values() if value is not None), " / ")], " ")
        for seat, line in enumerate(fields.get("totals") or [], 1)
    ]
    return joined(lines, "; ") if lines else None
