"""Names as people type them."""

import re
import unicodedata
from functools import cache, lru_cache

from django.utils.translation import get_language
from pyuca import Collator

from scorekeeper.clubs.models import Player

_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
# What follows a name to tell two people apart: "(Kiel)", "jun.", "II".
_ADDITION = re.compile(r"( \(.*\)|,? (?i:jun|sen|jr|sr)\.?| (?i:junior|senior)| [IVX]{2,4}| \d+)+$")
# Such as "12. ", "12) ", "12<tab>" or a bullet, from a list in a mail or a spreadsheet.
_LIST_MARK = re.compile(r"^\s*(?:\d+\s*[.):;\t]\s*|\d+\s+|[-–•*]\s+)(?=[^\s\d])")
_APOSTROPHES = dict.fromkeys(map(ord, "\u2018\u2019\u02bc\u00b4`"), "'")


def without_list_mark(line: str) -> str:
    return _LIST_MARK.sub("", line)


def tidy(name: str) -> str:
    """One line, single spaces, and no characters that cannot be seen."""
    visible = "".join(
        " " if character.isspace() else character
        for character in unicodedata.normalize("NFC", name)
        if character.isspace() or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return " ".join(visible.split())


def fold(name: str) -> str:
    """Equal for spellings that differ only in letter case, width, spacing or an apostrophe's shape."""
    return tidy(unicodedata.normalize("NFKC", name.translate(_APOSTROPHES))).casefold()


def name_key(name: str) -> str:
    """Equal for two spellings of one person's name. Japanese ones are written with and without a space."""
    return fold(name).replace(" ", "")


@cache
def _collator() -> Collator:
    return Collator()


@lru_cache(maxsize=8192)
def sort_key(name: str) -> tuple[int, ...]:
    return tuple(_collator().sort_key(name))


def surname_first(name: str) -> list[str]:
    """The surname and the rest. A name with a comma is in that order already; an initial is no surname.

    >>> [surname_first(name) for name in ("Hartmann von der Aue", "Müller, Anna", "Jan Ott jun.")]
    [['Aue', 'Hartmann von der'], ['Müller', 'Anna'], ['Ott', 'Jan']]
    """
    name = _ADDITION.sub("", name)
    if "," in name:
        return [part.strip() for part in name.split(",", 1)]
    rest, _space, surname = name.rpartition(" ")
    return [surname, rest] if rest and not surname.endswith(".") else [name]


def player_sort_key(player: Player) -> tuple[tuple[int, ...], ...]:
    """As the current language lists people: German by surname, Japanese by reading, English as written."""
    language = (get_language() or "")[:2]
    if language == "de":
        parts = surname_first(player.name)
    elif language == "ja":
        parts = fold(player.reading or player.name).translate(_TO_HIRAGANA).split()
    else:
        parts = [player.name]
    # The empty key puts a name that has fewer parts first, whatever follows it.
    return (*map(sort_key, parts), (), sort_key(player.name))
