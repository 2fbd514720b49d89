from django import template

from tournaments.models import Entrant
from tournaments.people.drawings import places_chart
from tournaments.queries.standings import Standings

register = template.Library()
register.simple_tag(places_chart)


@register.filter
def has_record(entrant: Entrant, standings: Standings) -> bool:
    """Whether this event alone gives the player a public page."""
    cells = (cells.get(entrant.pk) for cells in standings.cells.values())
    has_results = any(cell and cell.has_results for cell in cells)
    return has_results and standings.tournament.public and not entrant.player.hidden
