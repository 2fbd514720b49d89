"""Lists that went with their table, as the log remembers them. A phone may still hold deals for one."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Player
from scorekeeper.sheets.models import LINK_DAYS, Seat, Sheet

_SHEET_FIELDS = ("id", "key", "link_key", "club_id", "event_id", "game", "rules", "contents", "version")


@dataclass(frozen=True)
class Removal:
    """`sheet` and its seats are not stored."""

    step: Step
    sheet: Sheet

    def row(self, model: str) -> dict[str, Any]:
        """The row of that model which hung on the sheet."""
        return next(row for row in _deleted(self.step, model) if row["sheet_id"] == self.sheet.pk)


def removal_of(key: str, steps: QuerySet[Step] | None = None) -> Removal | None:
    """The latest among `steps`, or else among those that a phone's link can have outlasted."""
    if Sheet.objects.filter(key=key).exists():
        return None
    for step, row in _deleted_sheets("key", key, _recent_steps() if steps is None else steps):
        sheet = Sheet(**{name: row[name] for name in _SHEET_FIELDS})
        seats = [seat for seat in _deleted(step, "sheets.seat") if seat["sheet_id"] == sheet.pk]
        players = Player.objects.in_bulk([seat["player_id"] for seat in seats])
        sheet.seat_list = [
            # A player may have been merged or removed since.
            Seat(sheet=sheet, number=seat["number"], player=players.get(seat["player_id"]), guest="?")
            for seat in sorted(seats, key=lambda seat: seat["number"])
        ]
        return Removal(step, sheet)
    return None


def removed_sheet_by_link(link_key: str) -> Sheet | None:
    for _step, row in _deleted_sheets("link_key", link_key, _recent_steps()):
        removal = removal_of(row["key"])
        return removal.sheet if removal and removal.sheet.link_key == link_key else None
    return None


def _recent_steps() -> QuerySet[Step]:
    since = timezone.now() - timedelta(days=LINK_DAYS)
    return Step.objects.filter(event__isnull=False, event__deleted=None, created__gt=since)


def _deleted_sheets(field: str, value: str, steps: QuerySet[Step]) -> Iterator[tuple[Step, dict[str, Any]]]:
    for step in steps.filter(changes__icontains=f'"{field}": "{value}"').order_by("-pk"):
        yield from ((step, row) for row in _deleted(step, "sheets.sheet") if row[field] == value)


def _deleted(step: Step, model: str) -> list[dict[str, Any]]:
    return [each["before"] for each in step.changes if each.get("model") == model and each["after"] is None]
