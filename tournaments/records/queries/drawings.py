"""The charts of a list, of a day, and of a player's years."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from scorekeeper.sheets.queries.listing import Listing
from scorekeeper.web.wording import say
from tournaments.events.queries.standings import Standings
from tournaments.events.queries.start_list import ShownEntrant
from tournaments.records.queries.charts import line_chart
from tournaments.records.queries.record import FORM_EVENTS, GameRecord
from tournaments.standings.ranking import rank


def running_totals_chart(listing: Listing) -> str:
    """With the tournament bonus, so that each line ends at the player's total."""
    totals = [(0,) * len(listing.names), *(row.totals for row in listing.result.rows)]
    lines = list(zip(listing.names, zip(*totals, strict=True), strict=True))
    return line_chart(_("Running totals"), _("Deal"), range(len(totals)), lines)


def places_chart(standings: Standings, entrant: ShownEntrant) -> str:
    """Nothing until two series have results."""
    lines = {line.entrant: line for line in standings.players.lines if line.entrant and line.rank}
    lots = {each: line.lot for each, line in lines.items()}
    numbers, overall, in_series = [], [], []
    for count, series in enumerate(standings.series, 1):
        cells = standings.cells[series.pk]
        if not any(cell.has_results for cell in cells.values()):
            continue
        # What belongs to no one series counts throughout, so that the line ends at the standings' place.
        totals = standings.totals_after(count)
        so_far = {
            each: totals.of(line.key, line.adjustment)
            for each, line in lines.items()
            if line.adjustment or any(line.key in column.counted for column in line.columns[:count])
        }
        unknown = {each for each, total in so_far.items() if total.games_unknown}
        places = {place.key: place.rank for place in rank(so_far, lots, standings.order, unknown)}
        own = {line.entrant: line.rank for line in standings.of_series(series).lines}
        numbers.append(series.number)
        overall.append(places.get(entrant))
        in_series.append(own[entrant] if entrant in own and cells[entrant.pk].has_results else None)
    if len(numbers) < 2:
        return ""
    drawn = [(_("Overall"), overall), (_("In that series"), in_series)]
    return line_chart(_("Places by series"), _("Series"), numbers, drawn, places=True)


def form_chart(record: GameRecord) -> str:
    """Nothing until there are two events."""
    if len(record.form) < 2:
        return ""
    lines = [
        (_("Points per series"), [point.average for point in record.form]),
        (_("Over the last %(count)s events") % {"count": FORM_EVENTS}, [point.form for point in record.form]),
    ]
    dates = [date_format(point.outing.date, "SHORT_DATE_FORMAT") for point in record.form]
    return line_chart(_("Form in %(game)s") % {"game": say(record.name)}, _("Date"), dates, lines)
