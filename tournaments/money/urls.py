from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.organisations.api import club_action_routes
from scorekeeper.organisations.urls import club_action_pages
from scorekeeper.web.action_routes import action_route
from tournaments.events.queries.access import own_tournament
from tournaments.events.views.desk import tournament_action
from tournaments.money import api
from tournaments.money.actions.club import CLUB_ACTIONS
from tournaments.money.actions.desk import TERMS_ACTIONS
from tournaments.money.actions.payments import PAYMENT_ACTIONS
from tournaments.money.views import cash, club, desk, settle

ACTIONS = TERMS_ACTIONS + PAYMENT_ACTIONS

at_the_desk = [
    path("", desk.players, name="money"),
    path("entry-fees/", desk.entry_fees, name="money-entry"),
    path("series/<int:number>/", desk.series, name="money-series"),
    path("prizes/", desk.prizes, name="money-prizes"),
    path("cash/", cash.evening, name="money-cash"),
    *(path(f"{each.key}/", tournament_action, {"action": each}, name=f"do-{each.key}") for each in ACTIONS),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("club/money/", club.club_money, name="club-money"),
    *club_action_pages(CLUB_ACTIONS),
    path("t/<slug:slug>/desk/money/", include(at_the_desk)),
    path("sheets/<slug:key>/settle/", settle.settle, name="sheet-settle"),
]

one_tournament = [
    path("money/", api.MoneyRoute.as_view(), name="money"),
    path("cash/", api.CashRoute.as_view(), name="cash"),
    path("cash/reports/", api.CashReportRoute.as_view(), name="cash-reports"),
    *(action_route("", action, own_tournament, "money") for action in ACTIONS),
]

api_patterns: list[URLPattern | URLResolver] = [
    path("club/money/", api.ClubMoneyRoute.as_view(), name="club-money"),
    *club_action_routes(CLUB_ACTIONS),
    path("tournaments/<slug:slug>/", include(one_tournament)),
    path("sheets/<slug:key>/settlement/", api.SettlementRoute.as_view(), name="sheet-settlement"),
]
