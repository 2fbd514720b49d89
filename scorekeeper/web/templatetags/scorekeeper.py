"""Tags and filters that every template has."""

from django import template
from django.templatetags.static import static as static_url
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from scorekeeper.engines.phrases import Text, Wording
from scorekeeper.web.form_roles import ROLE_FIELD
from scorekeeper.web.wording import wording

register = template.Library()


@register.filter
def say(text: Text | str, words: Wording | None = None) -> str:
    """An engine's phrase. Give a sheet's wording to have its players' names and the chosen faces."""
    return text.render(words or wording()) if isinstance(text, Text) else text


@register.filter
def points(value: object) -> str:
    """With a real minus sign, which is wide enough to be seen."""
    return "" if value is None else str(value).replace("-", "−")


@register.filter
def signed(value: int) -> str:
    return points(f"{value:+d}") if value else "0"


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """In place of Django's tag, so that no form can forget to say which role it was opened in."""
    member = context.get("member")
    hidden = {"csrfmiddlewaretoken": context.get("csrf_token"), ROLE_FIELD: member and member.pk}
    filled = [(name, str(value)) for name, value in hidden.items() if value]
    return format_html_join("", '<input type="hidden" name="{}" value="{}">', filled)


@register.simple_tag
def static(path: str) -> str:
    return static_url(path)


@register.simple_tag
def suit_sign(suit: str, faces: str) -> str:
    """Decoration only: the suit's name stands beside it."""
    return format_html(
        '<svg class="suit" aria-hidden="true"><use href="{}#suit-{}"/></svg>',
        reverse("faces-sprite", args=[faces]),
        suit,
    )
