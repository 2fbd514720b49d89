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


class EmbedAnswer(serializers.Serializer[Any]):
    url = serializers.URLField(help_text="On a Scorekeeper it takes `ranking` and `places` in its query.")
    html = serializers.CharField(help_text="One line to paste into a page.")


class EmbedRoute(APIView):
    @documented("reports", "The standings for another site", EmbedAnswer)
    def get(self, request: Request, slug: str) -> Response:
        tournament, site = own_tournament(require(request, Role.ORGANISER), slug), site_url(request)
        if not tournament.public:
            raise Conflict("private", _("Only a public tournament can be shown on another site."))
        page = standings_address(tournament, site)
        return Response({"url": f"{page}embed/", "html": embed_snippet(tournament, page)})
