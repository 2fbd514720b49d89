"""Cards and moves in templates."""

from django import template
from django.urls import reverse
from django.utils.html import format_html

from scorekeeper.engines.cards import Card, CardName
from scorekeeper.engines.phrases import Seat, Wording
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.play import Offer

register = template.Library()


@register.simple_tag
def card_face(card: Card, words: Wording) -> str:
    """Where its box is too low for the whole card, the top shows."""
    return format_html(
        '<svg class="face" role="img" aria-label="{}" viewBox="0 0 60 84" '
        'preserveAspectRatio="xMidYMin slice"><use href="{}#card-{}"/></svg>',
        CardName(card).render(words),
        reverse("faces-sprite", args=[words.faces]),
        card,
    )


@register.filter
def seat_name(seat: int, words: Wording) -> str:
    return Seat(seat).render(words)


@register.filter
def with_player(offer: Offer, words: Wording) -> str:
    return _("%(player)s %(does)s", player=Seat(offer.seat), does=offer.label).render(words)
