"""Sums of money: whole cents, or whatever a currency's smallest coin is. Never floats."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from scorekeeper.base.numbers import LONGEST, plain_figures, read_decimal, read_fraction, two_readings
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _

MOST = 10_000_000


@dataclass(frozen=True)
class Currency:
    code: str
    symbol: str
    name: Text
    decimals: int = 2

    def decimal(self, amount: int) -> Decimal:
        return Decimal(amount).scaleb(-self.decimals)

    def read(self, typed: str) -> int:
        """
        >>> [EURO.read(typed) for typed in ("0,50", "0.5", "０．５０", "1.000,00", "5,- €")]
        [50, 50, 50, 100000, 500]
        """
        signs = "|".join(map(re.escape, (self.code, self.symbol, "円" if self.code == "JPY" else self.code)))
        bare = re.sub(rf"^(?:{signs})|(?:{signs})$", "", plain_figures(typed), flags=re.IGNORECASE)
        amount = read_amount(bare, whole=not self.decimals) * 10**self.decimals
        if amount.denominator != 1:
            text = _("“%(typed)s” cannot be paid: there is no coin that small.", typed=bare.strip())
            raise RuleError("too-fine", text)
        return int(amount)


EURO = Currency("EUR", "€", _("Euro"))
CURRENCIES = {
    currency.code: currency
    for currency in (
        EURO,
        Currency("JPY", "¥", _("Japanese yen"), decimals=0),
        Currency("CHF", "CHF", _("Swiss franc")),
        Currency("GBP", "£", _("Pound sterling")),
        Currency("USD", "$", _("US dollar")),
        Currency("CAD", "$", _("Canadian dollar")),
        Currency("AUD", "$", _("Australian dollar")),
        Currency("DKK", "kr", _("Danish krone")),
        Currency("PLN", "zł", _("Polish złoty")),
    )
}


def read_amount(typed: str, *, whole: bool = False) -> Fraction:
    """Only where a `whole` number is expected is 1.000 surely a thousand."""
    shown = plain_figures(typed)[:LONGEST]
    if readings := two_readings(typed):
        large, small = readings
        if whole:
            return Fraction(large)
        text = _(
            "Is “%(typed)s” %(large)s, or about %(small)s? Type it without a mark for thousands, "
            "and with two decimals at most.",
            typed=shown,
            large=large,
            small=small,
        )
        raise RuleError("ambiguous-amount", text)
    number = read_decimal(typed)
    if number is None:
        text = _("“%(typed)s” is not an amount. Type one such as 5 or 0.50.", typed=shown)
        raise RuleError("not-an-amount", text)
    if number > MOST:
        raise RuleError("too-much", _("An amount can be %(limit)s at most.", limit=MOST))
    return number


def read_stake(typed: str) -> Fraction:
    """What a point is worth, in cents.

    >>> [str(read_stake(typed)) for typed in ("¼", "1/10", "0,25", "1½")]
    ['1/4', '1/10', '1/4', '3/2']
    """
    fraction = read_fraction(typed)
    return read_amount(typed) if fraction is None else fraction


def round_together(exact: Sequence[Fraction]) -> list[int]:
    """Each goes up or down to a whole number, and their whole sum is kept. Of two alike, the first goes up.

    >>> round_together([Fraction(10, 3)] * 3)
    [4, 3, 3]
    """
    rounded = [each.numerator // each.denominator for each in exact]
    nearest_first = sorted(range(len(exact)), key=lambda index: rounded[index] - exact[index])
    for index in nearest_first[: int(sum(exact) - sum(rounded))]:
        rounded[index] += 1
    return rounded


def share_out(amount: int, weights: Sequence[int], step: int = 1) -> list[int]:
    """All of it, in multiples of `step`. What is less than a step goes to the first.

    >>> share_out(4730, [50, 30, 20], step=100)
    [2430, 1400, 900]
    """
    steps, odd = divmod(amount, step)
    whole = sum(weights)
    shares = [step * each for each in round_together([Fraction(steps * each, whole) for each in weights])]
    shares[0] += odd
    return shares
