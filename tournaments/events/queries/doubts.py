"""Paper totals that the rules allow, but that are more likely a slip of a tired desk."""

from collections.abc import Iterator

from scorekeeper.engines.paper import Tally
from scorekeeper.engines.phrases import Text
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.records import score_record
from scorekeeper.engines.results import Result
from scorekeeper.sheets.models import Sheet
from tournaments.events.queries.schedule import SeriesView

# Tables seldom pass more than one deal in eight.
_DEALS_FOR_A_PASS = 8
# In Skat, hardly anybody makes 2,880 points in 12 rounds, and few games are worth more than 120.
_MOST_IN_A_ROUND = 240
_MOST_FOR_A_GAME = 120
# One grand ouvert, doubled, fits any list.
_ROOM_FOR_LUCK = 600
# In the other games a figure stands out beside the rest of the series. A digit too many makes it tenfold.
_TIMES_THE_NEXT = 4
_USUAL_DEALS = 48


def _is_kept(typed: Tally, stored: Tally) -> bool:
    """One more lost game moves everybody's total, but not the others' game points."""
    return typed.total == stored.total or typed.game_points == stored.game_points is not None


def _unlikely_figures(typed: Result, view: SeriesView) -> Iterator[tuple[int, int]]:
    """Each with its seat."""
    elsewhere = [abs(chair.seat.total) for table in view.tables for chair in table.chairs]
    for seat, tally in enumerate(typed.tallies, 1):
        if typed.game.counts_games:
            rounds = (typed.length or _USUAL_DEALS) / len(typed.tallies)
            most = rounds * _MOST_IN_A_ROUND * (1 if tally.total > 0 else 0.5)
        else:
            beside = [abs(total) for other, total in enumerate(typed.totals, 1) if other != seat]
            most = _TIMES_THE_NEXT * max([0, *beside, *elsewhere])
        # A lost game counts twice.
        games = tally.won if (tally.game_points or 0) > 0 else 2 * tally.lost
        if tally.game_points and abs(tally.game_points) > _ROOM_FOR_LUCK + games * _MOST_FOR_A_GAME:
            yield seat, tally.game_points
        elif abs(tally.total) > max(most, _ROOM_FOR_LUCK):
            yield seat, tally.total


def doubts_about(typed: Result, sheet: Sheet, view: SeriesView, *, counts_confirmed: bool) -> Iterator[Text]:
    """`counts_confirmed`: the passed deals or the table's own totals were typed too."""
    if typed.totals == [seat.total for seat in sheet.seat_list]:
        return
    if sheet.has_results and not any(map(_is_kept, typed.tallies, score_record(sheet.record).tallies)):
        yield _("This replaces every player's result at this table. Is it the right table and series?")
    for seat, figure in _unlikely_figures(typed, view):
        yield _(
            "%(name)s: %(points)s is far beyond the usual. Is there a digit too many?",
            name=sheet.names[seat - 1],
            points=figure,
        )
    # In the other games, totals are small enough to repeat by chance.
    for other in view.tables if typed.game.counts_games else ():
        if other.table.sheet.has_results and typed.totals == [chair.seat.total for chair in other.chairs]:
            yield _(
                "Table %(table)s has just the same totals. Is this the right paper?", table=other.table.number
            )
    games = sum(tally.won + tally.lost for tally in typed.tallies)
    if games and typed.length and not counts_confirmed and "closes_after" not in sheet.contents:
        passed = typed.length - games
        if passed > max(typed.length // _DEALS_FOR_A_PASS, 2):
            yield _(
                "%(games)s games leave %(passed)s deals passed. Is a count too low?",
                games=games,
                passed=passed,
            )
