"""The standings in a frame on the club's own site."""

from django.urls import reverse
from django.utils.html import format_html

from tournaments.events.models import Tournament


def embed_url(tournament: Tournament, site: str) -> str:
    return site + reverse("embed", args=[tournament.slug])


def embed_snippet(tournament: Tournament, site: str) -> str:
    snippet = '<iframe src="{}" title="{}" width="100%" height="600" frameborder="0"></iframe>'
    # A plain string, since it is shown as text and must be escaped once more for that.
    return "".join(format_html(snippet, embed_url(tournament, site), tournament.name))
