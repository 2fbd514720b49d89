from django import template

from scorekeeper.recording.models import Recording
from scorekeeper.sheets.models import Sheet

register = template.Library()


@register.filter
def deal_being_recorded(sheet: Sheet) -> int | None:
    return Recording.objects.filter(sheet=sheet).values_list("number", flat=True).first()
