"""Records that are probably one person."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from scorekeeper.base.names import given_name_first, name_key, plain
from scorekeeper.clubs.models import Player
from scorekeeper.people.queries.matching import name_keys

# Shorter names, such as Uta and Ute, are one letter apart by chance.
_LETTERS_FOR_A_SLIP = 4


def alike_pairs(players: Sequence[Player], *, same_name_only: bool = False) -> list[tuple[int, int]]:
    """Places in `players`. Those with one name come first."""
    pairs: dict[tuple[int, int], None] = {}
    for likenesses in (name_keys,) if same_name_only else (name_keys, _likenesses):
        first_with: dict[Hashable, int] = {}
        for place, player in enumerate(players):
            earlier = {first_with.setdefault(each, place) for each in likenesses(player)} - {place}
            pairs |= dict.fromkeys((first, place) for first in sorted(earlier))
    return list(pairs)


def perhaps_meant(names: Sequence[str], players: Sequence[Player]) -> dict[str, list[Player]]:
    """For each typed name that nobody has: those whose name is like it, or has a part that is."""
    known = {key for player in players for key in name_keys(player)}
    typed = {name: set(_likenesses_of(name)) for name in names if name_key(name) not in known}
    meant = defaultdict(list)
    for player in players if typed else ():
        spellings = {player.name, *player.other_names, *re.findall(r"\w{2,}", player.name)}
        own = {each for spelling in spellings for each in _likenesses_of(spelling)}
        for name in typed:
            if not own.isdisjoint(typed[name]):
                meant[name].append(player)
    return {name: meant[name] for name in typed if meant[name]}


def _likenesses(player: Player) -> Iterator[Hashable]:
    return _likenesses_of(player.name)


def _likenesses_of(name: str) -> Iterator[Hashable]:
    """Names share one if they differ in the order of their words, in umlauts, or in one letter."""
    yield plain(name_key(name))
    words = re.findall(r"\w+", plain(given_name_first(name)))
    for order in {tuple(words), (*words[-1:], *words[:-1])}:
        yield "".join(order) or name
        yield from _with_a_letter_open(order)
    # Umlauts are also typed without their dots.
    yield re.sub("(?<=[aou])e", "", "".join(words)) or name


def _with_a_letter_open(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """What stands around a letter that is wrong, missing, or swapped with the next.

    An initial or a number is there to tell two people apart, so it is no slip.
    """
    whole, start = "".join(words), 0
    for word in words if len(whole) >= _LETTERS_FOR_A_SLIP else ():
        if len(word) > 1 and word.isalpha():
            for at in range(start, start + len(word)):
                yield whole[:at], whole[at + 1 :]
                yield whole[:at], whole[at:]
                yield whole[:at] + "".join(sorted(whole[at : at + 2])), "↔" + whole[at + 2 :]
            yield whole[: start + len(word)], whole[start + len(word) :]
        start += len(word)
