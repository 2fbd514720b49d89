"""Names as people type them."""

import unicodedata
from functools import cache

from pyuca import Collator


def tidy(name: str) -> str:
    """One line, single spaces, and no characters that cannot be seen."""
    visible = "".join(
        " " if character.isspace() else character
        for character in unicodedata.normalize("NFC", name)
        if character.isspace() or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return " ".join(visible.split())


def fold(name: str) -> str:
    """Equal for two spellings that differ only in letter case, width or spacing."""
    return tidy(unicodedata.normalize("NFKC", name)).casefold()


@cache
def _collator() -> Collator:
    return Collator()


def sort_key(name: str) -> tuple[int, ...]:
    return tuple(_collator().sort_key(name))
