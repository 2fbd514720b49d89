"""Whether a list can have changed, in one plain query: most of a hall's requests ask only that."""

from django.db import connection

from scorekeeper.audit.journal import STAMP_HEAD
from scorekeeper.clubs.models import Event
from scorekeeper.sheets.models import LateDeal, Sheet

# All else that a list's page shows changes only with a step, which gives the event's stamp a new head.
_GLANCE = f"""
    SELECT sheet.id, sheet.link_key, sheet.version, sheet.confirmed, sheet.acceptance, sheet.date, sheet.note,
        SUBSTR(event.stamp, 1, {STAMP_HEAD}), event.deleted,
        (SELECT COUNT(*) FROM {LateDeal._meta.db_table} late WHERE late.sheet_key = sheet.key)
    FROM {Sheet._meta.db_table} sheet LEFT JOIN {Event._meta.db_table} event ON event.id = sheet.event_id
    WHERE sheet.key = %s
"""


def glance_at(key: str) -> str | None:
    """None for an address that is not a list's own."""
    with connection.cursor() as cursor:
        cursor.execute(_GLANCE, [key])
        row = cursor.fetchone()
    return row and repr(row)
