"""The rule of a season's table, and the rule in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from scorekeeper.engines.phrases import Text, joined, ngettext
from scorekeeper.engines.phrases import gettext as _


class Unit(StrEnum):
    SERIES = "series"
    EVENINGS = "evenings"


class Method(StrEnum):
    TOTAL = "total"
    PLACE_POINTS = "place-points"
    AVERAGE = "average"


class BelowMinimum(StrEnum):
    UNRANKED = "unranked"
    ZERO = "zero"


class Keep(StrEnum):
    ALL = "all"
    BEST = "best"
    STRIKE_WORST = "strike-worst"


class Credit(StrEnum):
    NONE = "none"
    FIXED = "fixed"
    LOWEST = "lowest"
    AVERAGE = "average"


@dataclass(frozen=True, kw_only=True)
class Rule:
    """A result is one `unit`. `series` are the numbers that count on each evening; empty means all."""

    unit: str = Unit.SERIES
    series: Sequence[int] = ()
    method: str = Method.TOTAL
    place_points: Sequence[int] = ()
    minimum: int = 0
    below_minimum: str = BelowMinimum.UNRANKED
    keep: str = Keep.ALL
    # How many are kept, or struck.
    count: int = 0
    bonus: int = 0
    credit: str = Credit.NONE
    credit_points: int = 0
    credit_limit: int | None = None
    without_guests: bool = False
    # On in a new ranking. A stored rule that does not say so has always added up plain points.
    compare_games: bool = False

    def takes(self, series_number: int) -> bool:
        return not self.series or series_number in self.series

    def kept_of(self, results: int) -> int:
        """How many of so many results may count. Striking always leaves one."""
        if self.keep == Keep.STRIKE_WORST:
            return max(results - self.count, 1)
        return self.count if self.keep == Keep.BEST else results

    @property
    def sentences(self) -> list[Text]:
        return [*self._what_counts(), *self._what_is_struck(), *self._extras()]

    def _what_counts(self) -> Iterator[Text]:
        yield _("Each series is a result.") if self.unit == Unit.SERIES else _("Each evening is a result.")
        if self.series:
            yield ngettext(
                "Only series %(numbers)s of each evening counts.",
                "Only series %(numbers)s of each evening count.",
                len(self.series),
                numbers=joined(self.series),
            )
        if self.method == Method.TOTAL:
            yield _("The points are added up.")
        elif self.method == Method.PLACE_POINTS:
            yield _("From the first place down, a result earns %(points)s.", points=joined(self.place_points))
        else:
            yield _("The average decides.")
            if self.minimum > 1 and self.below_minimum == BelowMinimum.UNRANKED:
                yield _("A player needs %(count)s results to be ranked.", count=self.minimum)
            elif self.minimum > 1:
                yield _("With fewer than %(count)s results, the missing ones count zero.", count=self.minimum)

    def _what_is_struck(self) -> Iterator[Text]:
        if self.keep == Keep.BEST:
            yield ngettext(
                "The best %(count)s result counts.", "The best %(count)s results count.", self.count
            )
        elif self.keep == Keep.STRIKE_WORST:
            yield ngettext(
                "The worst %(count)s result is struck.", "The worst %(count)s results are struck.", self.count
            )
            if self.method != Method.AVERAGE:
                yield _("An absence is struck first.")

    def _extras(self) -> Iterator[Text]:
        if self.bonus:
            yield _("Each evening attended adds %(points)s.", points=self.bonus)
        if self.credit == Credit.FIXED:
            yield _("An absence is credited with %(points)s.", points=self.credit_points)
        elif self.credit == Credit.LOWEST:
            yield _("An absence is credited with the lowest result of those who played.")
        elif self.credit == Credit.AVERAGE:
            yield _("An absence is credited with the average of those who played.")
        if self.credit != Credit.NONE and self.credit_limit:
            yield ngettext(
                "At most %(count)s absence is credited.",
                "At most %(count)s absences are credited.",
                self.credit_limit,
            )
        if self.without_guests:
            yield _("Guests are left out.")
