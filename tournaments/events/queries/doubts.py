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


def _is_kept(typed: Tally, stored: Tally) -> bool:
    """One more lost game moves everybody's total, but not the others' game points."""
    return typed.total == stored.total or typed.game_points == stored.game_points is not None


def doubts_about(typed: Result, sheet: Sheet, view: SeriesView, *, counts_confirmed: bool) -> Iterator[Text]:
    """`counts_confirmed`: the passed deals or the table's own totals were typed too."""
    if typed.totals == [seat.total for seat in sheet.seat_list]:
        return
    if sheet.has_results and not any(map(_is_kept, typed.tallies, score_record(sheet.record).tallies)):
        yield _("This replaces every player's result at this table. Is it the right table and series?")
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
