from django.urls import include, path

from scorekeeper.sheets import api
from scorekeeper.sheets.views import deals, keeping, link, outbox, sheet

one_sheet = [
    path("", sheet.sheet_page, name="sheet"),
    path("history/", sheet.history, name="sheet-history"),
    path("close/", sheet.set_closed, {"closed": True}, name="sheet-close"),
    path("reopen/", sheet.set_closed, {"closed": False}, name="sheet-reopen"),
    path("confirm/", sheet.confirm, name="sheet-confirm"),
    path("accept/", sheet.accept, name="sheet-accept"),
    path("state/", keeping.state, name="sheet-state"),
    path("coming-deals/", keeping.coming_deals, name="sheet-coming-deals"),
    path("totals/take-back/", sheet.take_back_totals, name="totals-take-back"),
    path("entries/<int:number>/undo/", deals.put_back, name="deal-put-back"),
    path("deals/<int:number>/", deals.correct, name="deal"),
    path("deals/<int:number>/enter/", deals.enter, name="deal-enter"),
    path("deals/<int:number>/send/", outbox.send, name="deal-send"),
    path("deals/<int:number>/preview/", deals.preview, name="deal-preview"),
    path("deals/<int:number>/take-back/", deals.take_back, name="deal-take-back"),
]

urlpatterns = [
    path("sheets/<slug:key>/", include(one_sheet)),
    path("q/<slug:link_key>/", link.table_link, name="table-link"),
]

api_patterns = [
    path("sheets/<slug:sheet>/", api.SheetRoute.as_view(), name="sheet"),
    path("sheets/<slug:sheet>/deals/", api.DealsRoute.as_view(), name="deals"),
    path("sheets/<slug:sheet>/deals/<int:number>/", api.DealRoute.as_view(), name="deal"),
    path("sheets/<slug:sheet>/totals/", api.TotalsRoute.as_view(), name="totals"),
    path("sheets/<slug:sheet>/closed/", api.ClosedRoute.as_view(), name="closed"),
    path("sheets/<slug:sheet>/entries/", api.EntriesRoute.as_view(), name="entries"),
]
