"""The evenings of a season's list, as headings name them: “10.01.2025”, “Fr 10.01.”, “Jan” or “Abend 3”."""

import datetime
import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from scorekeeper.base.names import fold
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.transfer.queries.reading import values
from tournaments.transfer.queries.reading.headings import bare

FIRST_YEAR, LAST_YEAR = 1900, 2999

_MONTH = (
    "(?:jan(?:uary?)?|jän(?:ner)?|feb(?:ruary?)?|mar(?:ch)?|märz?|mrz|apr(?:il)?|ma[iy]|jun[ei]?|jul[iy]?"
    r"|aug(?:ust)?|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?)\.?"
)
_WEEKDAY = re.compile(r"^(?:mo|di|mi|do|fr|sa|so|tu|we|th|su)[a-z]*[., ]+(?=\d)| ?\([月火水木金土日]\)$")
# It stands in for a year that is not written, and has a 29 February.
_NO_YEAR = 1904
# Each short form, and the whole date that it stands for. A month's evening is dated its first day.
_SHORT_FORMS = {
    r"(\d\d?)\. ?(\d\d?)\.?": rf"\1.\2.{_NO_YEAR}",
    r"(\d\d?)/(\d\d?)": rf"\1/\2/{_NO_YEAR}",
    rf"(\d\d?)[-. ]*({_MONTH})": rf"\1 \2 {_NO_YEAR}",
    rf"({_MONTH})[- ]?(\d\d?)": rf"\2 \1 {_NO_YEAR}",
    rf"({_MONTH})": rf"1 \1 {_NO_YEAR}",
    rf"({_MONTH})[- ]?(\d{{4}})": r"1 \1 \2",
    r"(\d\d?)[./](\d{4})": r"1.\1.\2",
    r"(\d{4})[-/年](\d\d?)月?": r"\1-\2-1",
    r"(\d\d?)月(\d\d?)日": rf"{_NO_YEAR}-\1-\2",
    r"(\d\d?)月": rf"{_NO_YEAR}-\1-1",
}
_MONTH_AND_NUMBER = re.compile(rf"({_MONTH})[- ]?(\d\d)")
_EVENING = "abend|spielabend|spieltag|woche|evening|week|例会"
_NUMBERED = re.compile(rf"(?:{_EVENING})(\d{{1,3}})|第?(\d{{1,3}})(?:st|nd|rd|th|回)?(?:{_EVENING})")
# A column that is out of order by no more months than this is an evening made up for, in the same year.
_MONTHS_OUT_OF_ORDER = 3


def evening_number(heading: str) -> str:
    match = _NUMBERED.fullmatch(bare(heading))
    return match[1] or match[2] if match else ""


def names_a_day(heading: str) -> bool:
    return values.looks_like_date(_whole_date(heading))


def whole_dates(headings: Sequence[str]) -> list[str]:
    """As `values.read_date` takes them. “Jan 25, Feb 25” is how Excel writes months, so 25 is their year."""
    months = [_MONTH_AND_NUMBER.fullmatch(fold(heading)) for heading in headings]
    if len(months) > 1 and None not in months:
        numbers = [int(month[2]) for month in months if month]
        if max(numbers) - min(numbers) <= 1 and len(set(numbers)) < len(numbers):
            return [f"1 {month[1]} {month[2]}" for month in months if month]
    return list(map(_whole_date, headings))


def _whole_date(heading: str) -> str:
    text = _WEEKDAY.sub("", fold(heading[:60]))
    for form, whole in _SHORT_FORMS.items():
        if match := re.fullmatch(form, text):
            return match.expand(whole)
    return text


def read_day(whole_date: str, order: str) -> datetime.date:
    """One of `whole_dates`. A refusal does not show the year that stands in for none."""
    try:
        return values.read_date(whole_date, order)
    except RuleError as error:
        if error.code == "which-date-order":
            text = _("Say whether the day or the month is first.")
        else:
            text = _("There is no such day.")
        raise RuleError(error.code, text) from None


def lacks_year(day: datetime.date) -> bool:
    return day.year == _NO_YEAR


def with_years(
    days: Sequence[datetime.date], first_year: int | None, titles: Iterable[str]
) -> list[datetime.date]:
    """Dates in the order of play, or the reverse. The year is given, or that of the first title that fits."""
    turns = _new_years([day.month for day in days])
    fitting = (years[0] for title in titles if len(years := _years(title)) == max(turns) + 1)
    if not (year := first_year or next(fitting, None)):
        raise RuleError(
            "which-year", _("The evenings have no year. Say in which year the first one was."), "year"
        )
    return [
        values.read_date(f"{day.day}.{day.month}.{year + turn}", "")
        for day, turn in zip(days, turns, strict=True)
    ]


def _new_years(months: Sequence[int]) -> list[int]:
    """For each, how often the year has turned since the earliest."""
    steps = [later - earlier for earlier, later in pairwise(months)]
    if sum(step < 0 for step in steps) > max(1, sum(step > 0 for step in steps)):
        return _new_years(months[::-1])[::-1]
    return list(accumulate((step < -_MONTHS_OUT_OF_ORDER for step in steps), initial=0))


def _years(title: str) -> list[int]:
    """Of “Liga 2025” or “Saison 2025/26”. The day on which a list was printed says nothing."""
    words = re.sub(r"\b(stand|as of)\b.*|\d+[-./年]\d+[-./月]\d+", "", fold(title))
    found = re.findall(r"(?<!\d)((?:19|20)\d\d)(?!\d)(?: ?[-/–_] ?(\d\d)(?!\d))?", words)
    years = {int(year) for year, _then in found}
    years |= {int(year) + 1 for year, then in found if then and int(then) == (int(year) + 1) % 100}
    return sorted(years) if years and max(years) - min(years) < len(years) else []
