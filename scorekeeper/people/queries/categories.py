"""The categories that a club ranks apart."""

from datetime import date
from typing import Protocol

from django.utils.translation import gettext as _

from scorekeeper.clubs.models import Club

JUNIORS_UNDER = 21
SENIORS_FROM = 60


def category_names(club: Club) -> dict[str, str]:
    built_in = {"women": _("Women"), "juniors": _("Juniors"), "seniors": _("Seniors")}
    return built_in | {name: name for name in club.categories if name not in built_in}


class Categorised(Protocol):
    """A `Player`, or a plain row with these of its columns."""

    @property
    def born(self) -> date | None: ...
    @property
    def categories(self) -> list[str]: ...


def categories_of(player: Categorised, year: int) -> set[str]:
    """Those ticked for the player, and those of their age on 1 January."""
    categories = set(player.categories)
    if player.born:
        age = year - player.born.year - ((player.born.month, player.born.day) > (1, 1))
        categories -= {"juniors", "seniors"}
        if age < JUNIORS_UNDER:
            categories.add("juniors")
        if age >= SENIORS_FROM:
            categories.add("seniors")
    return categories
