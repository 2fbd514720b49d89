"""Money as JSON, for the API and for reports. Amounts are decimal strings, such as "0.50"."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from tournaments.money.models import CashKind, Destination, Purpose
from tournaments.money.queries.accounts import Accounts
from tournaments.money_rules.amounts import CURRENCIES, EURO

Answer = serializers.Serializer[Any]


@extend_schema_field({"type": "string", "format": "decimal"})
class Amount(serializers.CharField):
    def to_representation(self, value: Any) -> str:
        return str(self.context["currency"].decimal(value))


class PrizeRowAnswer(Answer):
    players = serializers.IntegerField()
    prizes = serializers.ListField(child=Amount())


class PrizeTableShape(Answer):
    name = serializers.CharField()
    kind = serializers.ChoiceField(["percent", "fixed"])
    currency = serializers.CharField(allow_null=True)
    sizes = PrizeRowAnswer(many=True)


@extend_schema_field(PrizeTableShape)
class PrizeTableField(serializers.JSONField):
    def to_representation(self, value: Any) -> Any:
        code = value["currency"]
        table = {"name": value["name"], "kind": "fixed" if code else "percent", "currency": code or None}
        # Percentages are kept in hundredths, as euros are.
        context = {"currency": CURRENCIES.get(code, EURO)}
        return PrizeTableShape(table | {"sizes": value["rows"]}, context=context).data


class ClubMoneyAnswer(Answer):
    currency = serializers.CharField()
    prize_tables = serializers.ListField(child=PrizeTableField())


class CategoryPrizesAnswer(Answer):
    category = serializers.CharField()
    prizes = serializers.ListField(child=Amount())


class TermsAnswer(Answer):
    entry_fee = Amount()
    entry_fee_to = serializers.ChoiceField(Destination.choices)
    no_shows_refunded = serializers.BooleanField()
    stake = Amount()
    stake_to = serializers.ChoiceField(Destination.choices)
    lost_games = serializers.ListField(child=Amount())
    lost_games_to = serializers.ChoiceField(Destination.choices)
    passed_deal = Amount()
    absence = Amount()
    guest_entry_fee = Amount(allow_null=True)
    guest_stake = Amount(allow_null=True)
    guest_lost_games = serializers.ListField(child=Amount())
    event_prizes = PrizeTableField(allow_null=True)
    series_prizes = PrizeTableField(allow_null=True)
    series_percent = serializers.IntegerField()
    rounding = Amount()
    category_prizes = CategoryPrizesAnswer(many=True)
    one_prize_each = serializers.BooleanField()
    goods_after_money = serializers.BooleanField()


class ItemAnswer(Answer):
    purpose = serializers.ChoiceField(Purpose.choices)
    series = serializers.IntegerField(help_text="0 for the event as a whole.")
    table = serializers.IntegerField(allow_null=True)
    lost = serializers.IntegerField(allow_null=True, help_text="Null where the list gives the total alone.")
    due = Amount()
    paid = Amount()


class AccountAnswer(Answer):
    start_number = serializers.IntegerField(source="entrant.start_number")
    player = serializers.CharField(source="entrant.name")
    plays_free = serializers.BooleanField(source="concession.plays_free")
    no_prize = serializers.BooleanField(source="concession.no_prize")
    due = Amount(source="fees.due")
    paid = Amount(source="fees.paid")
    open = Amount(source="fees.open", help_text="Below zero, the player gets money back.")
    items = ItemAnswer(source="fees.items", many=True)


class MoneyAnswer(Answer):
    currency = serializers.CharField(source="currency.code")
    terms = TermsAnswer()
    players = AccountAnswer(many=True)


class PrizeAnswer(Answer):
    series = serializers.IntegerField(help_text="0 for the event as a whole.")
    category = serializers.CharField()
    place = serializers.IntegerField()
    amount = Amount()
    goods = serializers.CharField(help_text="A prize in kind.")
    team = serializers.CharField(allow_null=True, help_text="Of a team's prize, which has no `player`.")
    start_number = serializers.IntegerField(source="winner.start_number", allow_null=True)
    player = serializers.CharField(source="winner.name", allow_null=True)
    provisional = serializers.BooleanField()


class CashFigures(Answer):
    entry_fees = Amount()
    stakes = Amount()
    lost_games = Amount()
    passed_deals = Amount()
    absences = Amount()
    fees = Amount()
    pot = Amount()
    prizes = Amount()
    left_in_pot = Amount()
    shortfall = Amount()
    income = Amount()
    costs = Amount()
    for_club = Amount()
    received = Amount()
    paid_out = Amount()
    put_in = Amount()
    taken_out = Amount()
    in_box = Amount()
    to_collect = Amount()
    to_pay_back = Amount()
    prizes_to_pay = Amount()
    prizes_to_get_back = Amount(help_text="Paid out, and then taken away by a correction.")


class DebtsAnswer(Answer):
    to_collect = Amount(source="debts.to_collect")
    to_pay_back = Amount(source="debts.to_pay_back")
    prizes_to_pay = Amount(source="debts.prizes_to_pay")
    prizes_to_get_back = Amount(source="debts.prizes_to_get_back")


class WholeAccountAnswer(AccountAnswer, DebtsAnswer):
    pass


class CashEntryAnswer(Answer):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(CashKind.choices)
    text = serializers.CharField()
    amount = Amount()
    pot = serializers.BooleanField()


class CashAnswer(MoneyAnswer):
    players = WholeAccountAnswer(many=True)
    cash = CashFigures()
    prizes = PrizeAnswer(many=True)
    entries = CashEntryAnswer(many=True)


def cash_json(accounts: Accounts) -> object:
    return CashAnswer(accounts, context={"currency": accounts.currency}).data
