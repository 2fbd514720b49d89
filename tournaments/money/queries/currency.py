"""Which currency holds, and amounts in the reader's own way of writing them."""

from collections.abc import Iterable
from decimal import Decimal

from django.utils.formats import number_format
from django.utils.translation import get_language, gettext, pgettext

from tournaments.money.models import Treasury
from tournaments.money_rules.amounts import CURRENCIES, EURO, Currency


def usual_currency() -> Currency:
    """For the reader's language."""
    return CURRENCIES["JPY"] if get_language() == "ja" else EURO


def club_currency(club_id: int | None) -> Currency:
    if club_id is None:
        return usual_currency()
    treasury = Treasury.objects.filter(club=club_id).first()
    return CURRENCIES[treasury.currency] if treasury else EURO


def with_symbol(number: Decimal, currency: Currency) -> str:
    parts = {"symbol": currency.symbol, "number": number_format(abs(number), force_grouping=True)}
    if currency.symbol.isalpha():
        text = "{number}\N{NO-BREAK SPACE}{symbol}".format_map(parts)
    else:
        text = pgettext("an amount of money", "%(symbol)s%(number)s") % parts
    return f"−{text}" if number < 0 else text


def shown(amount: int, currency: Currency) -> str:
    return with_symbol(currency.decimal(amount), currency)


def shown_scale(amounts: Iterable[int], currency: Currency) -> str:
    """The fees for lost games, whose last goes on."""
    return " · ".join(shown(each, currency) for each in amounts) + " …"


def prize_in_words(amount: int, goods: str, currency: Currency) -> str:
    if amount and goods:
        return gettext("%(amount)s and %(goods)s") % {"amount": shown(amount, currency), "goods": goods}
    return goods or shown(amount, currency)


def typed(amount: int, currency: Currency) -> str:
    """As a form offers it for editing."""
    return number_format(currency.decimal(amount))


def percent(hundredths: int) -> str:
    return number_format(Decimal(hundredths) / 100)
