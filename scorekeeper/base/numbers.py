"""Numbers as people type them and spreadsheets write them. What is no such number reads as None."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

# So many fit every column of the database.
_MOST_DIGITS = 9
LONGEST = 30

_MARKS = str.maketrans(dict.fromkeys("−–—‐ー", "-") | {"。": "."})
_GROUPED = r"[1-9]\d{0,2}(?P<group>[., '’])\d{3}(?:(?P=group)\d{3})*"
_WHOLE = re.compile(rf"(?P<before>[+-]?) ?(?P<whole>\d+|{_GROUPED})(?P<after>-?)", re.ASCII)
_DECIMAL = re.compile(rf"(?P<whole>\d*|{_GROUPED})(?:(?P<point>[.,])(?P<part>\d+|-+))?", re.ASCII)
_FRACTION = re.compile(r"(?:(\d{1,4}) +)?(\d{1,4}) ?[/⁄] ?([1-9]\d{0,3})", re.ASCII)
_THOUSANDS_OR_NOT = re.compile(r"([1-9]\d{0,2})[.,](\d{3})", re.ASCII)
_SCIENTIFIC = re.compile(r"-?\d(\.\d{1,15})?e[+-]?0?\d", re.ASCII | re.IGNORECASE)


def plain_figures(typed: str) -> str:
    """With the digits, dots and minus signs of any keyboard as ASCII has them, and nothing unseen."""
    typed = "".join(each for each in typed if unicodedata.category(each) != "Cf")
    # Without the space, 1½ would become 11⁄2.
    spaced = re.sub("([¼-¾⅐-⅞])", r" \1", typed)
    return " ".join(unicodedata.normalize("NFKC", spaced).translate(_MARKS).split())


def _digits(figures: str | None) -> str:
    return re.sub(r"\D", "", figures or "")


def _read_digits(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else None


def number_in(values: Mapping[str, Any], name: str) -> int | None:
    """From the pages' own links and buttons, so all but bare digits counts as left out."""
    return _read_digits(values.get(name, ""))


def read_whole_number(typed: str) -> int | None:
    """A dot, comma or space before three digits groups thousands.

    >>> [read_whole_number(typed) for typed in ("−96", "96-", "１２０", "1.071", "1.5")]
    [-96, -96, 120, 1071, None]
    """
    match = _WHOLE.fullmatch(plain_figures(typed))
    if not match or (match["before"] and match["after"]):
        return None
    number = _read_digits(_digits(match["whole"]))
    return -number if number and "-" in (match["before"], match["after"]) else number


def read_whole_cell(text: str) -> int | None:
    """A whole number in a spreadsheet, which has more ways to write one.

    >>> [read_whole_cell(text) for text in ("12,0", "1.071E+03", "(96)", "▲96", "12.5")]
    [12, 1071, -96, -96, None]
    """
    if (bare := _read_digits(text)) is not None:
        return bare
    text = re.sub(r"^\((.*)\)$|^[▲△](.*)", r"-\1\2", plain_figures(text))
    if _SCIENTIFIC.fullmatch(text):
        number = Decimal(text)
        return int(number) if number == int(number) else None
    return read_whole_number(re.sub(r"[.,]00?$", "", text))


def two_readings(typed: str) -> tuple[int, int] | None:
    """Where a mark may group thousands or begin decimals: the number then, and its whole part otherwise.

    >>> two_readings("1.250"), two_readings("1.25")
    ((1250, 1), None)
    """
    match = _THOUSANDS_OR_NOT.fullmatch(plain_figures(typed))
    return (int(match[1] + match[2]), int(match[1])) if match else None


def read_decimal(typed: str) -> Fraction | None:
    """Without a sign, and with a decimal comma or point. One that has `two_readings` is not guessed at.

    >>> [str(read_decimal(typed)) for typed in ("0,5", "1.000,25", "5,-", "1.250")]
    ['1/2', '4001/4', '5', 'None']
    """
    figures = plain_figures(typed)
    match = _DECIMAL.fullmatch(figures) if len(figures) <= LONGEST and _digits(figures) else None
    if not match or two_readings(figures) or (match["point"] and match["point"] == match["group"]):
        return None
    part = _digits(match["part"])
    return Fraction(int(_digits(match["whole"]) + part), 10 ** len(part))


def read_fraction(typed: str) -> Fraction | None:
    """
    >>> [str(read_fraction(typed)) for typed in ("¼", "1/10", "1½", "1/0")]
    ['1/4', '1/10', '3/2', 'None']
    """
    match = _FRACTION.fullmatch(plain_figures(typed))
    return int(match[1] or 0) + Fraction(int(match[2]), int(match[3])) if match else None
