"""The standings in a frame on the club's own site."""

from django.templatetags.static import static
from django.utils.html import format_html

from scorekeeper.web.live import Context
from tournaments.events.models import Tournament
from tournaments.events.queries.standings import Standings

FITTING_SCRIPT = "js/fit-frame.js"
# A site that strips the script keeps this height, and the standings scroll inside. One that strips the
# frame too keeps the link in it.
_LINE = (
    '<iframe src="{page}embed/" title="{name}" width="100%" height="600" frameborder="0" data-scorekeeper>'
    '<a href="{page}">{name}</a></iframe><script async src="{script}"></script>'
)


def embed_snippet(tournament: Tournament, *, page: str, script: str) -> str:
    """`page` is the address of the standings, and `script` that of `FITTING_SCRIPT`."""
    # A plain string, since it is shown as text and must be escaped once more for that.
    return "".join(format_html(_LINE, page=page, name=tournament.name, script=script))


def live_snippet(tournament: Tournament, site: str) -> str:
    return embed_snippet(
        tournament, page=site + tournament.get_absolute_url(), script=site + static(FITTING_SCRIPT)
    )


def embed_context(standings: Standings, key: str = "players", places: int | None = None) -> Context:
    ranking = standings.ranking(key)
    lines = [line for line in ranking.lines if line.rank][:places]
    return {"tournament": standings.tournament, "standings": standings, "ranking": ranking, "lines": lines}
