from django import template
from django.utils.safestring import SafeString, mark_safe

from scorekeeper.people.queries.privacy import public_name
from scorekeeper.web.templatetags.scorekeeper import points
from tournaments.events.models import Tournament
from tournaments.seasons.queries.evenings import next_evening_url, running_season
from tournaments.seasons.queries.grid import Cell, Row
from tournaments.seasons.queries.stand_ins import counting_stand_ins

register = template.Library()


@register.inclusion_tag("seasons/stand_ins.html")
def stand_ins(tournament: Tournament) -> dict[str, object]:
    """As the public may read them."""
    rows = counting_stand_ins([tournament], internal=False).select_related("entrant__player")
    return {"rows": [(public_name(each.player, tournament.club), each) for each in rows]}


@register.inclusion_tag("seasons/on_the_front_page.html")
def season_in_play(club_id: int) -> dict[str, object]:
    season = running_season(club_id)
    return {"season": season, "next_evening_url": season and next_evening_url(season)}


@register.filter
def grid_cells(row: Row) -> SafeString:
    """In Python, since a year has thousands of them. They hold only numbers."""
    return mark_safe("".join(f"<td>{_cell(cell) if cell else ''}</td>" for cell in row.cells))


def _cell(cell: Cell) -> str:
    figures = [*[points(cell.counted)] * cell.counts, *(f"<s>{points(each)}</s>" for each in cell.struck)]
    marks = "*" * cell.on_another_day + "°" * cell.has_credit
    return " ".join(figures) + (f"<sup>{marks}</sup>" if marks else "")
