"""The manager's view of the captains, and the route by which a laptop sends a match home."""

from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _
from drf_spectacular.authentication import TokenScheme
from drf_spectacular.types import OpenApiTypes
from rest_framework import authentication, exceptions, serializers
from rest_framework.permissions import BasePermission
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.web.addresses import site_url
from scorekeeper.web.api import documented
from scorekeeper.web.rates import Rate
from scorekeeper.web.wording import say
from tournaments.captains.models import Captain
from tournaments.captains.queries.line_ups import flags_of
from tournaments.captains.queries.links import Link, link_by, own_match_tournament
from tournaments.captains.queries.verdicts import outdated_agreements
from tournaments.captains.services.returning import Outcome, match_return
from tournaments.copies.api import large_body
from tournaments.leagues.queries.matches import match_result

# A round every three seconds, and one for each photo.
_SENDINGS = Rate("returned-matches", 300, 600)


class CaptainAnswer(serializers.Serializer[Any]):
    team = serializers.CharField()
    link = serializers.CharField(allow_null=True, help_text="To agree or object.")
    verdict = serializers.CharField(allow_null=True, help_text="`agreed`, `agreed-earlier` or `objected`.")
    note = serializers.CharField()


class VersionAnswer(serializers.Serializer[Any]):
    version = serializers.IntegerField()
    undecided = serializers.BooleanField()
    received = serializers.DateTimeField()


class CaptainsAnswer(serializers.Serializer[Any]):
    link = serializers.CharField(allow_null=True, help_text="The host's. Null once the match is confirmed.")
    captains = CaptainAnswer(many=True)
    flags = serializers.ListField(child=serializers.CharField())
    versions = VersionAnswer(many=True, help_text="Those that are kept beside the one that counts.")


class CaptainsRoute(APIView):
    @documented("leagues", "A match's links, verdicts, flags and versions", CaptainsAnswer)
    def get(self, request: Request, slug: str) -> Response:
        match = own_match_tournament(require(request, Role.ORGANISER), slug).match
        result = match_result(match, internal=True)
        outdated = outdated_agreements(result)

        def url(link: Link) -> str | None:
            return None if match.confirmed else site_url(request) + link.path

        captains = [
            {
                "team": each.squad.name,
                "link": url(Link(match, each.side)),
                "verdict": "agreed-earlier" if each.side.pk in outdated else each.side.verdict or None,
                "note": each.side.note,
            }
            for each in result.sides
        ]
        versions = [
            {"version": each.pk, "undecided": each.undecided, "received": each.received}
            for each in match.versions.filter(play__isnull=False).defer("play")
        ]
        flags = list(map(say, flags_of([match]).get(match.pk, [])))
        return Response(
            {"link": url(Link(match)), "captains": captains, "flags": flags, "versions": versions}
        )


class HostsLink(authentication.TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[AnonymousUser, Link]:
        link = link_by(key)
        if link is None or link.side:
            raise exceptions.AuthenticationFailed(_("This is not the host's link of a match that is open."))
        return AnonymousUser(), link


class HostsLinkScheme(TokenScheme):  # type: ignore[no-untyped-call]
    target_class = f"{__name__}.HostsLink"
    name = "matchLink"
    priority = 1


class HoldsALink(BasePermission):
    def has_permission(self, request: Request, view: APIView) -> bool:
        return isinstance(request.auth, Link)


class LinkedMatchAnswer(serializers.Serializer[Any]):
    uuid = serializers.UUIDField()
    name = serializers.CharField()


class ReturnAnswer(serializers.Serializer[Any]):
    outcome = serializers.ChoiceField(list(map(str, Outcome)))
    message = serializers.CharField()


class LinkedMatchRoute(APIView):
    """Its token is the last part of the host's link."""

    authentication_classes = [HostsLink]
    permission_classes = [HoldsALink]

    @documented("leagues", "The match that a host's link opens", LinkedMatchAnswer)
    def get(self, request: Request) -> Response:
        assert isinstance(request.auth, Link)
        tournament = request.auth.match.tournament
        return Response({"uuid": tournament.uuid, "name": tournament.name})

    @documented("leagues", "Send a match home from a laptop", ReturnAnswer, request=OpenApiTypes.OBJECT)
    def put(self, request: Request) -> Response:
        assert isinstance(request.auth, Link)
        match = request.auth.match
        if wait := _SENDINGS.count(match.pk):
            raise exceptions.Throttled(wait)
        whole = large_body(request, f"match {match.pk}")
        outcome = match_return(
            match=match, actor=Captain.of(match), whole=whole if isinstance(whole, dict) else {}
        )
        return Response({"outcome": outcome, "message": say(outcome.text)})
