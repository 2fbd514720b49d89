"""Tags and filters that every template has."""

from functools import cache

from django import template
from django.templatetags.static import static as static_url
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from scorekeeper.engines.phrases import Text, Wording
from scorekeeper.faces.sprite import suit_symbols
from scorekeeper.web import offsite
from scorekeeper.web.form_roles import ROLE_FIELD
from scorekeeper.web.static_files import JOINED_LIST_SCRIPT, LIST_SCRIPT, imports_of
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
    page = offsite.current_offsite()
    return page.asset(path) if page else static_url(path)


@register.simple_tag
def module(path: str, *, can_wait: bool = False) -> SafeString:
    """A script with its imports, which a slow line would otherwise fetch one after the other."""
    return _module(path, can_wait)


@register.simple_tag
def list_script() -> SafeString:
    address = static_url(LIST_SCRIPT).replace(LIST_SCRIPT, JOINED_LIST_SCRIPT)
    # Else it is asked for only once the styles have come.
    return format_html('<script type="module" src="{}" fetchpriority="high"></script>', address)


@cache
def _module(path: str, can_wait: bool) -> SafeString:
    imports = [(static_url(each),) for each in imports_of(path)]
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', imports)
    script = '<script type="module" src="{}"{}></script>{}'
    return format_html(script, static_url(path), " async" * can_wait, preloads)


@register.filter
def href(url: str) -> SafeString:
    """`<a{{ url|href }}>`, for a page that destinations get too."""
    return mark_safe(offsite.href(url))


@register.simple_tag
def href_to(name: str, *args: object) -> SafeString:
    return href(reverse(name, args=args))


@register.simple_tag
def suit_sign(suit: str, faces: str) -> str:
    """Decoration only: the suit's name stands beside it."""
    return format_html(
        '<svg class="suit" aria-hidden="true"><use href="{}#suit-{}"/></svg>',
        "" if offsite.current_offsite() else reverse("faces-sprite", args=[faces]),
        suit,
    )


@register.simple_tag
def own_suit_signs(faces: str) -> str:
    """A page that is opened from a disk cannot take them from another file."""
    return format_html('<svg class="unseen" aria-hidden="true">{}</svg>', mark_safe(suit_symbols(faces)))
