"""For terms that come from a file rather than through a form."""

from collections.abc import Callable

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from tournaments.money_rules.amounts import CURRENCIES, MOST

MAX_FIGURES = 200
MOST_CENTS = MOST * 100


def _require(sound: bool) -> None:
    if not sound:
        raise ValidationError(_("These fees or prizes are damaged."))


def _is_list(value: object, sound: Callable[[object], bool]) -> bool:
    return isinstance(value, list) and len(value) <= MAX_FIGURES and all(map(sound, value))


def _is_amount(value: object) -> bool:
    return type(value) is int and 0 <= value <= MOST_CENTS


def _is_prize_line(line: object, head: str, kind: type) -> bool:
    return (
        isinstance(line, dict)
        and type(line.get(head)) is kind
        and _is_list(line.get("prizes"), _is_amount)
        and min(line["prizes"], default=0) > 0
    )


def known_currency(code: str) -> None:
    _require(code in CURRENCIES)


def amounts(value: object) -> None:
    _require(_is_list(value, _is_amount))


def prize_table(value: object) -> None:
    _require(
        isinstance(value, dict)
        and isinstance(value.get("name"), str)
        and value.get("currency") in ("", *CURRENCIES)
        and bool(value.get("rows"))
        and _is_list(value["rows"], lambda row: _is_prize_line(row, "players", int))
    )


def category_prizes(value: object) -> None:
    _require(_is_list(value, lambda line: _is_prize_line(line, "category", str)))
