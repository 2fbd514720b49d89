"""A season's money: that of its evenings, added up for each currency."""

from collections import defaultdict
from dataclasses import dataclass, field

from scorekeeper.clubs.models import Player
from tournaments.events.models import Tournament
from tournaments.money.queries.accounts import Accounts, Bill, Cash, Debts
from tournaments.money_rules.amounts import CURRENCIES, Currency
from tournaments.seasons.models import Season


@dataclass
class SeasonAccount:
    player: Player
    fees: Bill = field(default_factory=Bill)
    won: int = 0
    debts: Debts = field(default_factory=Debts)


@dataclass(frozen=True)
class Book:
    """The evenings that were played in one currency."""

    currency: Currency
    evenings: list[Accounts]

    @property
    def cash(self) -> Cash:
        return Cash.sum(evening.cash for evening in self.evenings)

    @property
    def players(self) -> list[SeasonAccount]:
        """Those who owe most come first."""
        players: dict[int, SeasonAccount] = {}
        for account in (account for evening in self.evenings for account in evening.players):
            player = account.entrant.player
            if account.fees.items or account.prizes.items:
                whole = players.setdefault(player.pk, SeasonAccount(player))
                whole.fees.items += account.fees.items
                whole.won -= account.prizes.due
                whole.debts = whole.debts.plus(account.debts)
        return sorted(
            players.values(), key=lambda each: (-each.debts.to_collect, each.player.name.casefold())
        )


def season_books(season: Season) -> list[Book]:
    """Evenings without fees or prizes are left out."""
    tournaments = Tournament.objects.filter(evening__season=season, terms__isnull=False)
    evenings = defaultdict(list)
    for tournament in tournaments.select_related("club").order_by("date", "pk"):
        accounts = Accounts(tournament)
        evenings[accounts.currency.code].append(accounts)
    return [Book(CURRENCIES[code], each) for code, each in evenings.items()]
