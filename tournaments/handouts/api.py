"""The frame for the club's own site, through the API. The other handouts are kinds of report."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.web.addresses import site_url
from scorekeeper.web.api import documented
from tournaments.events.queries.access import own_tournament
from tournaments.handouts.queries.embedding import embed_snippet, standings_address
from tournaments.seasons.queries.access import own_season


class EmbedAnswer(serializers.Serializer[Any]):
    url = serializers.URLField(
        help_text="On a Scorekeeper its query takes `places`, and `ranking` or a season's `table`."
    )
    html = serializers.CharField(help_text="One line to paste into a page.")


class EmbedRoute(APIView):
    @documented("reports", "The standings for another site", EmbedAnswer)
    def get(self, request: Request, slug: str) -> Response:
        tournament, site = own_tournament(require(request, Role.ORGANISER), slug), site_url(request)
        if not tournament.public:
            raise Conflict("private", _("Only a public tournament can be shown on another site."))
        page = standings_address(tournament, site)
        return Response({"url": f"{page}embed/", "html": embed_snippet(tournament, page)})


class SeasonEmbedRoute(APIView):
    @documented("seasons", "A season's ranking for another site", EmbedAnswer)
    def get(self, request: Request, slug: str) -> Response:
        season = own_season(require(request, Role.ORGANISER), slug)
        if not season.public:
            raise Conflict("private", _("Only a public season can be shown on another site."))
        page = standings_address(season, site_url(request))
        return Response({"url": f"{page}embed/", "html": embed_snippet(season, page)})
