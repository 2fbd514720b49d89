from django import template
from django.http import HttpRequest
from django.urls import reverse
from rest_framework.request import Request

from scorekeeper.sheets.models import Sheet
from scorekeeper.web.addresses import site_url

register = template.Library()


@register.simple_tag
def share_link(request: HttpRequest | Request, sheet: Sheet) -> str:
    return site_url(request) + reverse("casual-join", args=[sheet.key])
