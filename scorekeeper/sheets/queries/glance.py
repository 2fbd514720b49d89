"""Whether a list can have changed, in one plain query: most of a hall's requests ask only that."""

from django.db import connection

from scorekeeper.audit.journal import STAMP_HEAD
from scorekeeper.clubs.models import Event
from scorekeeper.sheets.models import LateDeal, Sheet

# All else that a list's page shows changes only with a step, which gives the event's stamp a new head.
_GLANCE = f"""
    SELECT sheet.id, sheet.link_key, sheet.version, sheet.acceptance, sheet.date, sheet.note,
        SUBSTR(event.stamp, 1, {STAMP_HEAD}), event.deleted,
        (SELECT COUNT(*) FROM {LateDeal._meta.db_table} late WHERE late.sheet_key = sheet.key),
        sheet.confirmed
    FROM {Sheet._meta.db_table} sheet LEFT JOIN {Event._meta.db_table} event ON event.id = sheet.event_id
    WHERE sheet.key = %s
"""


def glance_at(key: str) -> str | None:
    """None for an address that is not a list's own."""
    with connection.cursor() as cursor:
        cursor.execute(_GLANCE, [key])
        row = cursor.fetchone()
    return row and _spelt(*row)


def glance_expected(sheet: Sheet, event_stamp: str) -> str:
    """What a glance at this list gives if it has no late deals, and no step has come since that stamp."""
    own = (sheet.pk, sheet.link_key, sheet.version, sheet.acceptance, sheet.date, sheet.note)
    return _spelt(*own, event_stamp[:STAMP_HEAD], None, 0, sheet.confirmed)


def _spelt(*columns: object) -> str:
    return repr([str(int(each) if isinstance(each, bool) else each) for each in columns])
