"""Each game's form for entering a deal. A new game's form is registered here."""

from scorekeeper.sheets.actions.entry.base import DealForm
from scorekeeper.sheets.actions.entry.casino import CasinoDealForm
from scorekeeper.sheets.actions.entry.hands import PageOneDealForm, SevenBridgeDealForm
from scorekeeper.sheets.actions.entry.order import OrderDealForm
from scorekeeper.sheets.actions.entry.skat import SkatDealForm

DEAL_FORMS: dict[str, type[DealForm]] = {
    "skat": SkatDealForm,
    "page-one": PageOneDealForm,
    "imohori": OrderDealForm,
    "only-one": OrderDealForm,
    "seven-bridge": SevenBridgeDealForm,
    "casino": CasinoDealForm,
}
