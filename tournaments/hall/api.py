"""The desk's monitor through the API."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.sheets.models import Acceptance
from scorekeeper.web.action_routes import JSONObject
from scorekeeper.web.addresses import site_url
from scorekeeper.web.api import documented
from tournaments.events.queries.access import own_tournament
from tournaments.events.queries.schedule import Schedule
from tournaments.hall.models import PhoneSettings
from tournaments.hall.queries.progress import Progress, series_in_play
from tournaments.hall.services.late_deals import late_lists
from tournaments.hall.views import link_url


class TablePace(serializers.Serializer[Any]):
    number = serializers.IntegerField(source="view.table.number")
    sheet = serializers.CharField(source="sheet.key")
    version = serializers.IntegerField(source="sheet.version")
    link = serializers.SerializerMethodField(help_text="The address in the table's code. Keep it secret.")
    deals_played = serializers.IntegerField(source="sheet.deals_played")
    length = serializers.IntegerField(source="sheet.length", allow_null=True)
    last_entry = serializers.DateTimeField(allow_null=True)
    behind = serializers.BooleanField()
    finished = serializers.BooleanField(source="sheet.finished")
    confirmed = serializers.BooleanField(source="sheet.confirmed")
    acceptance = serializers.ChoiceField(Acceptance.values, source="sheet.acceptance")

    def get_link(self, pace: Any) -> str:
        return link_url(self.context["request"], pace.sheet)


class SeriesProgress(serializers.Serializer[Any]):
    number = serializers.IntegerField(source="series.number")
    minutes = serializers.IntegerField(source="clock.minutes")
    seconds_left = serializers.IntegerField()
    running = serializers.BooleanField(source="clock.running")
    tables = TablePace(many=True, help_text="The slow ones first.")


class LateDealAnswer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    deal = JSONObject()


class LateListAnswer(serializers.Serializer[Any]):
    sheet = serializers.CharField(source="key")
    version = serializers.CharField()
    deals = LateDealAnswer(many=True)
    totals = serializers.ListField(child=JSONObject(), help_text="By seat: player, now, if_taken.")


class HallAnswer(serializers.Serializer[Any]):
    address = serializers.CharField(help_text="The standings, as a phone in the hall reaches them.")
    phone_entry = serializers.BooleanField(source="phones.phone_entry")
    desk_accepts = serializers.BooleanField(source="phones.desk_accepts")
    in_play = serializers.IntegerField(allow_null=True, help_text="The series that is being played.")
    series = SeriesProgress(many=True)
    late_deals = LateListAnswer(many=True, help_text="By list, the deals that wait for the desk.")


class HallRoute(APIView):
    @documented("hall", "The tables' progress and links, and the clocks", HallAnswer)
    def get(self, request: Request, slug: str) -> Response:
        tournament = own_tournament(require(request, Role.DESK), slug)
        schedule = Schedule(tournament)
        in_play = series_in_play(schedule)
        answer = {
            "address": site_url(request) + tournament.get_absolute_url(),
            "phones": PhoneSettings.of(tournament),
            "in_play": in_play and in_play.series.number,
            "series": [Progress(view) for view in schedule.seated],
            "late_deals": late_lists(tournament),
        }
        return Response(HallAnswer(answer, context={"request": request}).data)
