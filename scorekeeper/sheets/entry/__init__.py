"""Each game's form for entering a deal. A new game's form is registered here."""

from scorekeeper.sheets.entry.base import DealForm
from scorekeeper.sheets.entry.casino import CasinoDealForm
from scorekeeper.sheets.entry.hands import PageOneDealForm, SevenBridgeDealForm
from scorekeeper.sheets.entry.order import OrderDealForm
from scorekeeper.sheets.entry.skat import SkatDealForm

DEAL_FORMS: dict[str, type[DealForm]] = {
    "skat": SkatDealForm,
    "page-one": PageOneDealForm,
    "imohori": OrderDealForm,
    "only-one": OrderDealForm,
    "seven-bridge": SevenBridgeDealForm,
    "casino": CasinoDealForm,
}
