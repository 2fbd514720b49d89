from django import template

from scorekeeper.clubs.lookups import values_by
from scorekeeper.recording.models import Recording
from scorekeeper.sheets.models import Sheet

register = template.Library()


@register.filter
def deal_being_recorded(sheet: Sheet) -> int | None:
    return next((number for (number,) in values_by(Recording, "number", sheet_id=sheet.pk)), None)
