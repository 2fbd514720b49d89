"""Numbers, dates and categories as lists spell them."""

import datetime
import re
from collections.abc import Iterable

from scorekeeper.base.names import fold, tidy
from scorekeeper.base.numbers import read_whole_cell
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.fields import quoted
from scorekeeper.engines.phrases import gettext as _

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"
DATE_ORDERS = {DAY_FIRST: _("Day first: 03/04 is 3 April"), MONTH_FIRST: _("Month first: 03/04 is 4 March")}

_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
# A player of this age or less could as well have been born a century earlier.
_TOO_YOUNG = 4
_ERAS = {"大正": 1911, "昭和": 1925, "平成": 1988, "令和": 2018, "t": 1911, "s": 1925, "h": 1988, "r": 2018}
_MONTHS = "jan|jän feb mar|mär|mrz apr may|mai jun jul aug sep oct|okt nov dec|dez".split()
_TIME = re.compile(r"[ t]\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]m|z)?$")
_YEAR_FIRST = re.compile(
    rf"(?:(\d{{4}})|({'|'.join(_ERAS)}) ?(\d\d?|元))[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)日?", re.ASCII
)
_DOTTED = re.compile(r"(\d\d?)\. ?(\d\d?)\. ?(\d{4}|\d\d)", re.ASCII)
_SLASHED = re.compile(r"(\d\d?)[-/](\d\d?)[-/](\d{4}|\d\d)", re.ASCII)
_NAMED = re.compile(r"(\d\d?)?[-. ]*([a-zä]{3})[a-z]*[-. ]*(?(1)|(\d\d?),? )(\d{4}|\d\d)", re.ASCII)

_FORMULA_ERROR = re.compile(
    r"#(N/A|NV|GETTING_DATA|NAME\?|(NULL|DIV/0|VALUE|REF|NUM|SPILL|CALC|ERROR|WERT|BEZUG|ZAHL|ÜBERLAUF|KALK|スピル)!)"
    r"|(Err|Fehler|エラー): ?5\d\d"
)

_ABSENT = re.compile(
    r"[x×/]|\./\.|krank|urlaub|fehlt|entsch(\.|uldigt)|fällt aus|ausgefallen|absent|away|欠席?|休み?"
)

_CATEGORY_WORDS = {
    "women": "w f female woman women ladies lady weiblich frau frauen dame damen 女 女性 女子",
    "juniors": "junior juniors youth jugend junioren juniorin ジュニア",
    "seniors": "senior seniors senioren seniorin シニア",
    "": "m d x - male man men männlich mann herr herren divers 男 男性 男子 一般",
}
_CATEGORIES = {word: key for key, words in _CATEGORY_WORDS.items() for word in words.split()}


def is_formula_error(text: str) -> bool:
    return _FORMULA_ERROR.fullmatch(text) is not None


def is_blank(text: str) -> bool:
    return not text.strip("-–—−ー－ ")


def is_absent(text: str) -> bool:
    """What stands in place of the points of somebody who did not play."""
    return is_blank(text) or _ABSENT.fullmatch(fold(text[:30])) is not None


def read_number(text: str, low: int, high: int) -> int:
    number = read_whole_cell(text)
    if number is None or not low <= number <= high:
        fault = _(
            "%(value)s is not a whole number from %(low)s to %(high)s.",
            value=quoted(text),
            low=low,
            high=high,
        )
        raise RuleError("bad-number", fault)
    return number


def read_categories(text: str) -> list[str]:
    """The built-in ones by their keys, and any other as it is written."""
    words = (tidy(word) for word in re.split(r"[,;/、]", text))
    return [category for word in words if (category := _CATEGORIES.get(fold(word), word))]


def date_order(texts: Iterable[str]) -> str:
    """The order of day and month, if the dates of a column leave only one."""
    orders = set()
    for match in filter(None, (_SLASHED.fullmatch(_without_time(text)) for text in texts)):
        orders |= {order for order, day in ((DAY_FIRST, 1), (MONTH_FIRST, 2)) if int(match[day]) > 12}
    return orders.pop() if len(orders) == 1 else ""


def looks_like_date(text: str) -> bool:
    text = _without_time(text)
    return not text.isdigit() and _parts(text, DAY_FIRST) is not None


def read_date(text: str, order: str, *, birth: bool = False) -> datetime.date:
    """A year of two digits is the latest that has begun."""
    today = datetime.date.today()
    year, month, day = _parts(_without_time(text), order) or (-1, 0, 0)
    if 0 <= year < 100:
        year = today.year - (today.year - year) % 100
        if birth and today.year - year <= _TOO_YOUNG:
            raise RuleError("which-century", _("%(value)s: write the year in full.", value=quoted(text)))
    try:
        date = datetime.date(year, month, day)
    except ValueError:
        fault = _("%(value)s is not a date. Write it as 1957-03-24 or 24.03.1957.", value=quoted(text))
        raise RuleError("bad-date", fault) from None
    if date.year < 1900 or (birth and date > today):
        raise RuleError("bad-date", _("%(value)s is not between 1900 and today.", value=quoted(text)))
    return date


def _without_time(text: str) -> str:
    return _TIME.sub("", fold(text[:60]))


def _parts(text: str, order: str) -> tuple[int, int, int] | None:
    """Year, month and day."""
    if match := _YEAR_FIRST.fullmatch(text):
        year = int(match[1]) if match[1] else _ERAS[match[2]] + int(match[3].replace("元", "1"))
        return year, int(match[4]), int(match[5])
    if match := _DOTTED.fullmatch(text):
        return int(match[3]), int(match[2]), int(match[1])
    if match := _SLASHED.fullmatch(text):
        first, second, year = map(int, match.groups())
        if not order and first != second and max(first, second) <= 12:
            fault = _(
                "%(value)s can be read in two ways. Say whether the day or the month is first.",
                value=quoted(text),
            )
            raise RuleError("which-date-order", fault)
        month_first = order == MONTH_FIRST if order else second > 12
        return (year, first, second) if month_first else (year, second, first)
    if match := _NAMED.fullmatch(text):
        months = [number for number, names in enumerate(_MONTHS, 1) if match[2] in names.split("|")]
        return (int(match[4]), months[0], int(match[1] or match[3])) if months else None
    if re.fullmatch(r"[0-9]{8}", text):
        return int(text[:4]), int(text[4:6]), int(text[6:])
    if re.fullmatch(r"[0-9]{5}", text):
        date = _SPREADSHEET_EPOCH + datetime.timedelta(int(text))
        return date.year, date.month, date.day
    return None
