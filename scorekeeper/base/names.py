"""Names as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Protocol

from django.utils.translation import get_language
from pyuca import Collator

# For use inside a character class.
JAPANESE = "\u2e80-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
_EMOJI = "\u2190-\u2bff\U0001f000-\U0001faff"
_ARABIC_AND_INDIC = "\u0600-\u0dff"
_SHAPING = re.compile(
    f"((?<=[{_EMOJI}\ufe0f])\u200d(?=[{_EMOJI}])"
    f"|(?<=[{_ARABIC_AND_INDIC}])[\u200c\u200d](?=[{_ARABIC_AND_INDIC}])"
    # The tags that make a black flag a region's.
    "|(?<=\U0001f3f4)[\U000e0020-\U000e007e]+\U000e007f)"
)
# All but the compatibility ideographs: NFC would swap those, and families tell themselves apart by them.
_COMPOSABLE = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")
_VARIATION_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_COMMA = re.compile("[,\uff0c\u3001]")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
# What follows a name to tell two people apart: "(Kiel)", "jun.", "II".
_ADDITION = re.compile(r"( \(.*\)|,? (?i:jun|sen|jr|sr)\.?| (?i:junior|senior)| [IVX]{2,4}| \d+)+$")
# Such as "12. ", "12) ", "12<tab>" or a bullet, from a list in a mail or a spreadsheet.
_LIST_MARK = re.compile(r"^\s*(?:\d+\s*[.):;\t]\s*|[-–•*]\s+|(?P<bare>\d+\s+))(?=[^\s\d]|\d+ \D)")
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "æ": "ae", "ł": "l"})
_ACCENT = re.compile("[\u0300-\u036f]")
_APOSTROPHES = dict.fromkeys(map(ord, "\u2018\u2019\u02bc\u00b4`"), "'")


def is_marked_list(lines: Sequence[str]) -> bool:
    filled = [line for line in lines if line.strip()]
    return len(filled) > 1 and all(map(_LIST_MARK.match, filled))


def without_list_mark(line: str, in_marked_list: bool = False) -> str:
    """A number alone may begin a name, so it goes only where every line has a mark.

    >>> without_list_mark("3. Ida"), without_list_mark("88 Keys"), without_list_mark("3 Ida", True)
    ('Ida', '88 Keys', 'Ida')
    """
    mark = _LIST_MARK.match(line)
    return line[mark.end() :] if mark and (in_marked_list or not mark["bare"]) else line


def tidy(name: str) -> str:
    """One line, single spaces, and nothing unseen but what shapes its neighbours."""
    visible = "".join(
        part if index % 2 else _without_unseen(part) for index, part in enumerate(_SHAPING.split(name))
    )
    composed = _COMPOSABLE.sub(lambda run: unicodedata.normalize("NFC", run[0]), visible)
    return " ".join(composed.split())


def _without_unseen(text: str) -> str:
    return "".join(
        each for each in text if each.isspace() or unicodedata.category(each) not in ("Cc", "Cf", "Cs")
    )


def fold(name: str) -> str:
    """Equal for spellings that differ only in letter case, width, spacing or a character's shape."""
    plain = _without_unseen(_VARIATION_SELECTOR.sub("", name)).translate(_APOSTROPHES)
    return " ".join(unicodedata.normalize("NFKC", plain).split()).casefold()


def told_apart(names: Sequence[str]) -> list[str]:
    """A table's names. Those that read alike get the numbers of their seats.

    >>> told_apart(["Hans", "Ute", "hans"]), told_apart(["Jo", "Jo", "Jo (1)"])
    (['Hans (1)', 'Ute', 'hans (3)'], ['Jo (1) (1)', 'Jo (2)', 'Jo (1) (3)'])
    """
    folded = [fold(name) for name in names]
    if len(set(folded)) == len(folded):
        return list(names)
    seats = enumerate(zip(names, folded, strict=True), 1)
    return told_apart([f"{name} ({seat})" if folded.count(key) > 1 else name for seat, (name, key) in seats])


def given_name_first(name: str) -> str:
    """A name that a list has as "surname, given name", as it is said. Japanese is said surname first.

    >>> [given_name_first(name) for name in ("Meier, Hans", "Ott jun., Jan", "Jan Ott, jun.", "山田, 花子")]
    ['Hans Meier', 'Jan Ott jun.', 'Jan Ott, jun.', '山田 花子']
    """
    bare = _ADDITION.sub("", name)
    parts = [part.strip() for part in _COMMA.split(bare)]
    if len(parts) != 2 or not all(parts):
        return name
    said = parts if re.match(f"[{JAPANESE}]", bare) else reversed(parts)
    return " ".join(said) + name[len(bare) :]


@lru_cache(maxsize=8192)
def name_key(name: str) -> str:
    """Equal for two spellings of one person's name. Japanese ones are written with and without a space.

    >>> {name_key(name) for name in ("Hans Meier", "hans  meier", "Meier, Hans")}
    {'hansmeier'}
    """
    return _COMMA.sub("", fold(given_name_first(tidy(name)))).replace(" ", "")


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Folded, and as a keyboard without umlauts and accents has it.

    >>> plain("Dörte WEIß"), plain("Doerte Weiss"), plain("René"), plain("ゴトウ")
    ('doerte weiss', 'doerte weiss', 'rene', 'ごとう')
    """
    unaccented = _ACCENT.sub("", unicodedata.normalize("NFD", fold(text).translate(_SPELT_OUT)))
    return unicodedata.normalize("NFC", unaccented).translate(_TO_HIRAGANA)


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
    if _COMMA.search(name):
        return [part.strip() for part in _COMMA.split(name, maxsplit=1)]
    rest, _space, surname = name.rpartition(" ")
    return [surname, rest] if rest and not surname.endswith(".") else [name]


class Sortable(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def reading(self) -> str: ...


def player_sort_key(player: Sortable) -> tuple[tuple[int, ...], ...]:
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
