"""What a report says, apart from its format."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal

from django.utils import formats, timezone
from django.utils.translation import gettext as _

Value = str | int | Decimal | datetime.date | None


def day_in_a_cell(day: datetime.date) -> str:
    return formats.date_format(day, "SHORT_DATE_FORMAT")


@dataclass(frozen=True)
class Column:
    """`wide` takes the room that is left. `strong` is the figure that the table is about."""

    heading: str
    numeric: bool = False
    wide: bool = False
    strong: bool = False


@dataclass(frozen=True)
class Section:
    title: str
    columns: list[Column]
    rows: list[list[Value]]
    notes: list[str] = field(default_factory=list)
    # On paper it moves to the next page rather than be split, if it fits one.
    keep_together: bool = False


@dataclass(frozen=True)
class Document:
    """The first section is the main one, and all that a CSV holds. `as_json` makes the JSON report.

    `details` makes more sections, for look-up on a screen. They are left off paper.
    """

    title: str
    club: str
    date: datetime.date
    status: str
    sections: list[Section]
    as_json: Callable[[], object]
    details: Callable[[], list[Section]] = list

    @property
    def made(self) -> str:
        return _("As of %(time)s") % {"time": formats.date_format(timezone.localtime(), "DATETIME_FORMAT")}
