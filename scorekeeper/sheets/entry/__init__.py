"""Each game's form for entering a deal. A new game's form is registered here."""

from scorekeeper.sheets.entry.base import DealForm
from scorekeeper.sheets.entry.skat import SkatDealForm

DEAL_FORMS: dict[str, type[DealForm]] = {
    "skat": SkatDealForm,
}
