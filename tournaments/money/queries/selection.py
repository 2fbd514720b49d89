"""Which of an event's items a button or a call means."""

from dataclasses import dataclass

from tournaments.events.models import Entrant
from tournaments.money.models import Purpose
from tournaments.money.queries.accounts import Account, Accounts, Bill, Item

# In place of a purpose: fees and prizes, set against each other.
NET = "net"


@dataclass(frozen=True)
class Selection:
    """What is left out narrows nothing, but prizes are never among the fees.

    `NET` has all the fees, and the prize of `series`, or without one all prizes that are certain.
    """

    purpose: str = ""
    series: int | None = None
    table: int | None = None
    entrant: Entrant | None = None

    def covers(self, item: Item) -> bool:
        if self.entrant not in (None, item.entrant):
            return False
        if self.purpose == NET:
            meant = not item.provisional if self.series is None else item.series == self.series
            return item.purpose != Purpose.PRIZE or meant
        return (
            (item.purpose == self.purpose if self.purpose else item.purpose != Purpose.PRIZE)
            and self.series in (None, item.series)
            and self.table in (None, item.table)
        )

    def bill(self, accounts: Accounts) -> Bill:
        return Bill([item for item in accounts.items if self.covers(item)])

    def bill_of(self, account: Account) -> Bill:
        return Bill([item for item in account.fees.items + account.prizes.items if self.covers(item)])
