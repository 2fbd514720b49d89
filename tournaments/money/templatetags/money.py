"""Amounts on pages."""

import datetime
from decimal import Decimal

from django import template
from django.utils.formats import number_format

from tournaments.money.queries.currency import prize_in_words, shown, shown_scale
from tournaments.money_rules.amounts import Currency
from tournaments.reports.queries.documents import day_in_a_cell

register = template.Library()
register.filter("money", shown)
register.filter("scale", shown_scale)
register.simple_tag(prize_in_words)


@register.filter
def negated(amount: int) -> int:
    return -amount


@register.filter
def unsigned_money(amount: int, currency: Currency) -> str:
    """Where the words beside it say which way it goes."""
    return shown(abs(amount), currency)


@register.filter
def figure(value: object) -> object:
    """A cell of a cash sheet."""
    if isinstance(value, Decimal):
        return number_format(value, force_grouping=True).replace("-", "−")
    if isinstance(value, datetime.date):
        return day_in_a_cell(value)
    return "" if value is None else value
