from django import template
from django.conf import settings

from scorekeeper.sheets.models import Sheet
from scorekeeper.web.static_files import SERVICE_WORKER
from scorekeeper.webapp.queries import Blank

register = template.Library()


@register.filter
def blank(sheet: Sheet, faces: str) -> Blank:
    return Blank.of(sheet.game, sheet.rules, faces)


@register.simple_tag
def service_worker_url() -> str:
    """With no stamp: a browser looks for a newer one at the same address."""
    return f"{settings.STATIC_URL}{SERVICE_WORKER}"
