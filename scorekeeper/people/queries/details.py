"""What is personal: each field of a player, declared once.

Erasing, merging, the API and the export go by `DETAILS`. A test fails on a field that it lacks.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from scorekeeper.clubs.models import Player

Details = Mapping[str, Any]


def _own(own: Any, _other: Any) -> Any:
    return own


def _whichever_is_given(own: Any, other: Any) -> Any:
    return own or other


def _both(own: list[Any], other: list[Any]) -> list[Any]:
    return list(dict.fromkeys([*own, *other]))


@dataclass(frozen=True)
class Detail:
    """Unless it says otherwise, a detail is private, is erased, and fills a gap when records are merged."""

    # It is in `ShownPlayer`, which is all that the public gets.
    public: bool = False
    # Erasing sets it back to its default.
    erased: bool = True
    # From the value of the record that is kept, and that of the other.
    merged: Callable[[Any, Any], Any] = _whichever_is_given
    # The product's own bookkeeping, which no answer of the API lists.
    internal: bool = False
    # It comes with a mere name, so it is no reason to keep a record that was entered by mistake.
    incidental: bool = False


DETAILS = {
    # Erasing draws a new one, or a file that has left the site would tell who the record was.
    "uuid": Detail(merged=_own, incidental=True),
    "other_uuids": Detail(merged=_both, internal=True, incidental=True),
    "name": Detail(public=True, merged=_own, incidental=True),
    "other_names": Detail(merged=_both),
    "reading": Detail(public=True),
    "home_club": Detail(public=True, incidental=True),
    "pass_number": Detail(),
    "born": Detail(),
    # Rankings go by these two, and results stay when a person is erased.
    "categories": Detail(erased=False, merged=_both),
    "guest": Detail(erased=False, merged=_own),
    "hidden": Detail(public=True, erased=False),
    "erased": Detail(erased=False, merged=_own, internal=True),
    "approved_texts": Detail(merged=_own, internal=True, incidental=True),
}


def details_of(player: Player) -> dict[str, Any]:
    return {name: getattr(player, name) for name in DETAILS}


def details_gained(player: Player, other: Details) -> dict[str, Any]:
    """The values that change when `player` takes in what another record or a file says of that person."""
    if player.erased:
        return {}
    if other.get("uuid") not in (None, player.uuid):
        # The next file that knows them by it must find them again.
        uuids = [*other.get("other_uuids", []), str(other["uuid"])]
        other = {**other, "other_uuids": [each for each in uuids if each != str(player.uuid)]}
    merged = {name: DETAILS[name].merged(getattr(player, name), value) for name, value in other.items()}
    return {name: value for name, value in merged.items() if value != getattr(player, name)}


def details_erased() -> dict[str, Any]:
    return {name: value for name, value in details_of(Player()).items() if DETAILS[name].erased}


def details_of_a_mere_name() -> dict[str, Any]:
    return {name: value for name, value in details_of(Player()).items() if not DETAILS[name].incidental}
