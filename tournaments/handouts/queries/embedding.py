"""The standings in a frame on the club's own site."""

from urllib.parse import urljoin

from django.conf import settings
from django.utils.html import format_html

from scorekeeper.web.live import Context
from scorekeeper.web.offsite import ASSETS
from tournaments.events.models import Tournament
from tournaments.events.queries.online import online_address
from tournaments.events.queries.standings import Standings, first_places
from tournaments.seasons.models import Season
from tournaments.seasons.queries.grid import Grid

FITTING_SCRIPT = "js/fit-frame.js"
# Pasted lines hold this address, so it must stay.
FITTING_SCRIPT_PATH = ASSETS + FITTING_SCRIPT
# A site that strips the script keeps this height, and the standings scroll inside. One that strips the
# frame too keeps the link in it.
_LINE = (
    '<iframe src="{page}embed/{query}" title="{name}" width="100%" height="600" frameborder="0"'
    ' data-scorekeeper><a href="{page}">{name}</a></iframe><script async src="{script}"></script>'
)


def standings_address(shown: Tournament | Season, site: str) -> str:
    """Where a visitor of the club's site finds them. Nobody reaches a laptop, so it names its destination."""
    return (not settings.IS_SERVER and online_address(shown)) or site + shown.get_absolute_url()


def embed_snippet(shown: Tournament | Season, page: str, query: str = "") -> str:
    """`page` is the address of the standings, on a Scorekeeper or among static pages."""
    script = urljoin(page, f"../../{FITTING_SCRIPT_PATH}")
    # A plain string, since it is shown as text and must be escaped once more for that.
    return "".join(format_html(_LINE, page=page, query=query, name=shown.name, script=script))


def embed_context(standings: Standings, key: str = "players", places: int | None = None) -> Context:
    ranking = standings.ranking(key)
    lines = first_places(ranking.lines, places)
    shown = {"title": standings.tournament.name, "tournament": standings.tournament}
    return shown | {"standings": standings, "ranking": ranking, "lines": lines}


def season_embed_context(grid: Grid, places: int | None = None) -> Context:
    season = grid.standings.season
    return {"title": season.name, "season": season, "grid": grid, "lines": grid.top(places)}
