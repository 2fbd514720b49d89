"""Where a sheet is played, as its event tells it."""

from dataclasses import dataclass

from django.conf import settings
from django.utils.module_loading import import_string

from scorekeeper.engines.phrases import Text
from scorekeeper.sheets.models import Sheet


@dataclass(frozen=True)
class EventTable:
    """`caption` is such as "Series 2, table 5". `tools_template` adds the event's own steps to the page.

    `over` is set once the event has moved on, so that the table's link no longer writes.
    """

    caption: Text
    name: str
    public: bool
    public_url: str
    desk_url: str
    tools_template: str
    phone_entry: bool
    desk_accepts: bool
    over: bool


def event_table_of(sheet: Sheet) -> EventTable | None:
    event_table: EventTable | None = (
        import_string(settings.EVENT_TABLE_OF_SHEET)(sheet) if sheet.event_id else None
    )
    return event_table
