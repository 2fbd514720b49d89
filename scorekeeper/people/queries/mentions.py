"""Where a typed text may name a person. A search cannot be sure, so it says how likely that is."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cached_property, lru_cache

from scorekeeper.base.names import JAPANESE, plain, surname_first

# Japanese has no spaces between words, so only other letters join a name to its neighbours.
_JOINING = rf"[^\W_{JAPANESE}]"
_WORD = re.compile(r"[^\W_]+")
_TELLING_WORD = re.compile(rf"[{JAPANESE}]{{2,}}|[^\W\d_]{{3,}}")
_JAPANESE_FULL_NAME = re.compile(f"[{JAPANESE}]{{3,}}")
_PARTICLES = {"von", "vom", "van", "der", "den", "dem", "zum", "zur", "und", "jun", "sen", "del", "the"}


class Found(Enum):
    FULL_NAME = auto()
    # A name of one word, which may be an everyday word too.
    NICKNAME = auto()
    PART_OF_NAME = auto()
    # "Weiß" in "Schwarz-Weiß".
    PART_OF_COMPOUND = auto()


class Likelihood(IntEnum):
    POSSIBLE = auto()
    LIKELY = auto()
    SURE = auto()


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    found: Found

    def covers(self, other: "Mention") -> bool:
        return self.start <= other.start and other.end <= self.end

    def likelihood(self, *, in_their_event: bool, close_to_them: bool) -> Likelihood:
        """Close to a person are the name of their own team, and the reasons for their event's penalties."""
        if self.found is Found.FULL_NAME or (self.found is Found.NICKNAME and in_their_event):
            return Likelihood.SURE
        if self.found is Found.PART_OF_NAME and close_to_them:
            return Likelihood.LIKELY
        return Likelihood.POSSIBLE


@lru_cache(maxsize=8192)
def _searchable(text: str) -> tuple[str, tuple[int, ...]]:
    """The plain spelling, and for each of its letters the place in the text."""
    letters = [" " if each.isspace() else plain(each) for each in text]
    return "".join(letters), tuple(place for place, each in enumerate(letters) for _letter in each)


def _words(name: str) -> list[str]:
    return _WORD.findall(_searchable(name)[0])


class _Name:
    def __init__(self, name: str) -> None:
        self.name = name
        self.words = _words(name)
        is_full = len(self.words) > 1 or _JAPANESE_FULL_NAME.fullmatch(name)
        self.whole = Found.FULL_NAME if is_full else Found.NICKNAME
        self.parts = {word for word in self.words if _TELLING_WORD.fullmatch(word)} - _PARTICLES
        if _JAPANESE_FULL_NAME.fullmatch(name) and self.words:
            # Most surnames have two characters.
            self.parts = {self.words[0][:2], self.words[0][2:]} - {self.words[0][-1], ""}

    @cached_property
    def _orders(self) -> str:
        parts = surname_first(self.name)
        orders = (self.words, _words(" ".join(parts)), _words(" ".join(reversed(parts))))
        return "|".join(r"[\W_]*".join(order) for order in orders if order)

    def wholly_in(self, text: str) -> Iterator[Mention]:
        searchable = _searchable(text)[0]
        if any(word in searchable for word in self.words):
            yield from (Mention(*span, self.whole) for span in _spans(self._orders, text))

    def partly_in(self, text: str, but_for: Sequence[str]) -> Iterator[Mention]:
        searchable = _searchable(text)[0]
        for part in self.parts:
            for start, end in _spans(part, text) if part in searchable and part not in but_for else ():
                joined = re.search(r"\w-$", text[:start]) or re.match(r"-\w", text[end:])
                yield Mention(start, end, Found.PART_OF_COMPOUND if joined else Found.PART_OF_NAME)


_name = lru_cache(maxsize=8192)(_Name)


def _spans(pattern: str, text: str) -> Iterator[tuple[int, int]]:
    """Whole words, or ones with the s of a genitive."""
    searchable, places = _searchable(text)
    start = rf"(?:(?<!{_JOINING})|(?=[{JAPANESE}]))"
    end = rf"(?:(?=s?(?!{_JOINING}))|(?<=[{JAPANESE}]))"
    for match in re.finditer(f"{start}(?:{pattern}){end}", searchable):
        yield places[match.start()], places[match.end() - 1] + 1


def mentions(
    text: str, names: Iterable[str], *, others: Iterable[str] = (), shown: str = ""
) -> list[Mention]:
    """Of any of one person's names, in the text's order.

    None lies inside the full name of one of the `others`, or is a word that is `shown` anyway.

    >>> found = mentions("Käthe Berg saw OEZTUERK's cards", ["Käthe Öztürk"], others=["Käthe Berg"])
    >>> [(each.start, each.end, each.found.name) for each in found]
    [(15, 23, 'PART_OF_NAME')]
    """
    sought, shown_words = [_name(name) for name in names if name != shown], _words(shown)
    found = [each for name in sought for each in name.wholly_in(text)]
    found += [each for name in sought for each in name.partly_in(text, shown_words)]
    if not found:
        return []
    theirs = [each for other in others for each in _name(other).wholly_in(text)]
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda each: (each.start, -each.end, each.found.value)):
        is_anothers = any(each.found is Found.FULL_NAME and each.covers(mention) for each in theirs)
        if not is_anothers and not (kept and mention.start < kept[-1].end):
            kept.append(mention)
    return kept


class NameIndex:
    """Narrows a thousand people down to the few who are worth searching a text for. Names come with ids."""

    def __init__(self, names: Iterable[tuple[int, str]]) -> None:
        self._ids: dict[str, list[int]] = defaultdict(list)
        for key, name in names:
            for word in {*_name(name).parts, max(_name(name).words, key=len, default="")} - {""}:
                self._ids[word].append(key)

    def candidates(self, text: str) -> set[int]:
        searchable = _searchable(text)[0]
        return {key for word, keys in self._ids.items() if word in searchable for key in keys}


def replaced(text: str, stand_ins: Iterable[tuple[Mention, str]]) -> str:
    """Of mentions that overlap, the first is replaced, and of those that start together the longest."""
    parts, done = [], 0
    for mention, stand_in in sorted(stand_ins, key=lambda each: (each[0].start, -each[0].end)):
        if mention.start >= done:
            parts += [text[done : mention.start], stand_in]
        done = max(done, mention.end)
    return "".join([*parts, text[done:]])
