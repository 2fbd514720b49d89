"""Money through the API. What changes it is in the actions."""

from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scorekeeper.clubs.access import require
from scorekeeper.clubs.models import Role
from scorekeeper.web.action_routes import form_refusal
from scorekeeper.web.api import Serializer, documented
from tournaments.events.models import Tournament
from tournaments.events.queries.access import own_tournament
from tournaments.money.actions.settlement import StakeForm, casual_sheet
from tournaments.money.queries import shapes
from tournaments.money.queries.accounts import Accounts
from tournaments.money.queries.currency import club_currency
from tournaments.money.services.cash_reports import CashReportForm, cash_report_request
from tournaments.money_rules.amounts import CURRENCIES
from tournaments.reports.models import DOCUMENT_FORMATS
from tournaments.reports.queries.kinds import PAPERS
from tournaments.reports.queries.shapes import ReportAnswer


def _tournament(request: Request, slug: str) -> Tournament:
    return own_tournament(require(request, Role.ORGANISER), slug)


class ClubMoneyRoute(APIView):
    @documented("money", "The club's currency and prize tables", shapes.ClubMoneyAnswer)
    def get(self, request: Request) -> Response:
        club = require(request, Role.ORGANISER).club
        found = {"currency": club_currency(club.pk).code, "prize_tables": club.prize_tables.values()}
        return Response(shapes.ClubMoneyAnswer(found).data)


class MoneyRoute(APIView):
    @documented("money", "The fees, and what each player owes and has paid", shapes.MoneyAnswer)
    def get(self, request: Request, slug: str) -> Response:
        accounts = Accounts(own_tournament(require(request, Role.DESK), slug))
        return Response(shapes.MoneyAnswer(accounts, context={"currency": accounts.currency}).data)


class CashRoute(APIView):
    @documented("money", "The cash sheet, with the prizes", shapes.CashAnswer)
    def get(self, request: Request, slug: str) -> Response:
        return Response(shapes.cash_json(Accounts(_tournament(request, slug))))


class NewCashReport(Serializer):
    format = serializers.ChoiceField(DOCUMENT_FORMATS)
    paper = serializers.ChoiceField(PAPERS, required=False)
    separator = serializers.ChoiceField([",", ";"], required=False)


def asked_for(request: Request) -> dict[str, str]:
    """A `NewCashReport`, with the form's defaults."""
    return {field.name: field.initial for field in CashReportForm()} | NewCashReport.read(request.data)


class CashReportRoute(APIView):
    @documented("money", "Ask for the cash sheet as a file", ReportAnswer, 202, request=NewCashReport)
    def post(self, request: Request, slug: str) -> Response:
        report = cash_report_request(tournament=_tournament(request, slug), asked=asked_for(request))
        return Response(ReportAnswer(report).data, 202)


class SeatPayment(shapes.Answer):
    payer = serializers.IntegerField(help_text="A seat.")
    payee = serializers.IntegerField(help_text="A seat.")
    amount = shapes.Amount()


class SettlementAnswer(shapes.Answer):
    currency = serializers.CharField()
    gains = serializers.ListField(child=shapes.Amount(), help_text="By seat.")
    payments = SeatPayment(many=True)


class SettlementRoute(APIView):
    permission_classes = [AllowAny]

    @documented(
        "money",
        "Who pays whom at a casual table",
        SettlementAnswer,
        parameters=[
            OpenApiParameter("stake", required=True, description="Cents for a point, such as 1/4 or 0.25."),
            OpenApiParameter("cap", description="The most that one player pays, such as 5.00."),
            OpenApiParameter("currency", enum=list(CURRENCIES)),
        ],
    )
    def get(self, request: Request, key: str) -> Response:
        form = StakeForm(request.query_params, casual_sheet(request, key))
        if not form.is_valid():
            raise form_refusal(form)
        settlement = form.settle()
        found = {
            "currency": settlement.currency.code,
            "gains": [gain for _seat, gain in settlement.gains],
            "payments": [
                {"payer": payer.number, "payee": payee.number, "amount": amount}
                for payer, payee, amount in settlement.payments
            ],
        }
        return Response(SettlementAnswer(found, context={"currency": settlement.currency}).data)
