from django import template

from scorekeeper.base.prepared import Prepared
from scorekeeper.recording.models import Recording
from scorekeeper.sheets.models import Sheet

register = template.Library()

_RECORDINGS = Prepared(Recording.objects.only("number"), "sheet")


@register.filter
def deal_being_recorded(sheet: Sheet) -> int | None:
    recording = _RECORDINGS.first(sheet=sheet.pk)
    return recording.number if recording else None
