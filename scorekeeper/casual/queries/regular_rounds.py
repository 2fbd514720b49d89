"""The lists of people who meet again and again, added up by name."""

from collections import defaultdict
from dataclasses import dataclass

from scorekeeper.base.names import name_key, told_apart
from scorekeeper.casual.queries.recent import casual_sheets
from scorekeeper.engines.games import GAMES
from scorekeeper.engines.phrases import Text
from scorekeeper.sheets.models import Seat, Sheet


@dataclass
class Regular:
    name: str
    lists: int = 0
    lists_won: int = 0
    total: int = 0
    place: int = 0

    @property
    def average(self) -> int:
        """For a list. Halves go up."""
        return (2 * self.total + self.lists) // (2 * self.lists)


@dataclass(frozen=True)
class GameTotals:
    """Points of different games cannot be added up."""

    game: str
    regulars: list[Regular]

    @property
    def name(self) -> Text:
        return GAMES[self.game].name


def named_seats(sheet: Sheet) -> list[tuple[str, Seat]]:
    seats = list(sheet.seats.all())
    return list(zip(told_apart([seat.guest for seat in seats]), seats, strict=True))


def lists_of_round(sheet: Sheet) -> list[Sheet]:
    """The newest first, without their deals."""
    which = {"regular_round": sheet.regular_round} if sheet.regular_round else {"pk": sheet.pk}
    sheets = casual_sheets().filter(**which).defer("contents").prefetch_related("seats")
    return sorted(sheets, key=lambda each: (each.played_on, each.pk), reverse=True)


def totals_of(lists: list[Sheet]) -> list[GameTotals]:
    """A list counts from its first deal on. A name is spelt as in the first list that has it."""
    games: dict[str, dict[str, Regular]] = defaultdict(dict)
    for sheet in (each for each in lists if each.has_results):
        for name, seat in named_seats(sheet):
            regular = games[sheet.game].setdefault(name_key(name), Regular(name))
            regular.lists += 1
            regular.lists_won += seat.won_sheet
            regular.total += seat.total
    return [GameTotals(game, _placed(list(regulars.values()))) for game, regulars in games.items()]


def _placed(regulars: list[Regular]) -> list[Regular]:
    for regular in regulars:
        regular.place = 1 + sum(other.total > regular.total for other in regulars)
    return sorted(regulars, key=lambda each: each.place)
