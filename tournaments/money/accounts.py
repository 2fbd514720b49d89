"""An event's money: what each player owes, has won and has paid, and what that leaves in the cash box."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property

from scorekeeper.sheets.models import Seat
from tournaments.models import Entrant, Tournament
from tournaments.money.currency import club_currency
from tournaments.money.models import Concession, Destination, Purpose, Terms
from tournaments.money.prize_list import Prize, prize_list, series_with_money
from tournaments.queries.standings import Standings
from tournaments.standings.amounts import CURRENCIES
from tournaments.standings.fees import lost_games_fee
from tournaments.standings.prizes import EVENT


def terms_of(tournament: Tournament) -> Terms:
    """Unsaved, and with nothing to pay, until an organiser has set fees or prizes."""
    stored = Terms.objects.filter(tournament=tournament).first()
    return stored or Terms(tournament_id=tournament.pk, currency=club_currency(tournament.club_id).code)


@dataclass
class Item:
    """One thing to be paid by a player, or below zero to them. `stake` is a part of `due`."""

    entrant: Entrant
    purpose: str
    series: int
    due: int = 0
    paid: int = 0
    stake: int = 0
    table: int | None = None
    seat: int = 0
    # None where the list gives the total alone.
    lost: int | None = 0
    list_open: bool = False


@dataclass
class Bill:
    """Some items that are settled together."""

    items: list[Item] = field(default_factory=list)

    @property
    def due(self) -> int:
        return sum(item.due for item in self.items)

    @property
    def paid(self) -> int:
        return sum(item.paid for item in self.items)

    @property
    def losses_unknown(self) -> bool:
        return any(item.lost is None for item in self.items)

    @property
    def open(self) -> int:
        return self.due - self.paid


@dataclass
class Account:
    entrant: Entrant
    concession: Concession
    fees: Bill = field(default_factory=Bill)
    prizes: Bill = field(default_factory=Bill)


@dataclass(frozen=True)
class Cash:
    """The first five figures follow from the terms and the lists, and the others from the payments."""

    entry_fees: int = 0
    stakes: int = 0
    lost_games: int = 0
    pot: int = 0
    prizes: int = 0
    received: int = 0
    paid_out: int = 0
    to_collect: int = 0
    to_pay_back: int = 0

    @classmethod
    def sum(cls, sheets: Iterable["Cash"]) -> "Cash":
        listed = list(sheets)
        return cls(*(sum(getattr(each, figure.name) for each in listed) for figure in fields(cls)))

    @property
    def fees(self) -> int:
        return self.entry_fees + self.stakes + self.lost_games

    @property
    def for_club(self) -> int:
        return self.fees - self.prizes

    @property
    def left_in_pot(self) -> int:
        return max(self.pot - self.prizes, 0)

    @property
    def shortfall(self) -> int:
        return max(self.prizes - self.pot, 0)

    @property
    def in_box(self) -> int:
        return self.received - self.paid_out

    @property
    def prizes_to_pay(self) -> int:
        return self.prizes - self.paid_out

    @property
    def in_box_when_settled(self) -> int:
        return self.in_box + self.to_collect - self.to_pay_back - self.prizes_to_pay


class Accounts:
    """The club's own view, with held-back series and all names."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.terms = terms_of(tournament)
        self.currency = CURRENCIES[self.terms.currency]
        self.standings = Standings(tournament, internal=True)
        self.roster = self.standings.roster
        granted = {
            each.entrant_id: each for each in Concession.objects.filter(entrant__tournament=tournament)
        }
        ordinary = Concession()
        self.by_entrant = {
            entrant.pk: Account(entrant, granted.get(entrant.pk, ordinary))
            for entrant in self.roster.entrants
        }
        self._items: dict[tuple[int, str, int], Item] = {}
        self._series = [each for each in series_with_money(self.standings) if each in self.standings.series]
        self._charge_series()
        self._charge_entry()
        self.takings = self._takings()
        no_prize = {key for key, each in granted.items() if each.no_prize}
        self.prizes: list[Prize] = prize_list(self.terms, self.standings, self.takings, no_prize)
        for prize in self.prizes:
            if prize.winner:
                self._item(prize.winner.pk, Purpose.PRIZE, prize.series).due -= prize.amount
        for payment in tournament.payments.all():
            self._item(payment.entrant_id, payment.purpose, payment.series).paid += payment.amount

    def _item(self, entrant_id: int, purpose: str, series: int) -> Item:
        key = (entrant_id, purpose, series)
        if key not in self._items:
            account = self.by_entrant[entrant_id]
            self._items[key] = Item(account.entrant, purpose, series)
            (account.prizes if purpose == Purpose.PRIZE else account.fees).items.append(self._items[key])
        return self._items[key]

    def _charge_series(self) -> None:
        """From the lists as the tables kept them: a penalty takes no lost game away."""
        counted = {series.pk: series for series in self._series}
        seats = Seat.objects.filter(sitting__in=counted).order_by()
        columns = ("sitting", "player_id", "number", "lost", "sheet__contents__totals")
        for series_id, player_id, seat, lost, totals in seats.values_list(*columns):
            entrant, series = self.roster.by_player[player_id], counted[series_id]
            cell = self.standings.cells[series_id][entrant.pk]
            if not (cell.has_results or cell.open):
                continue
            item = self._item(entrant.pk, Purpose.SERIES, series.number)
            item.table, item.seat, item.list_open = cell.table, seat, cell.open
            unknown = series.engine.counts_games and totals and totals[seat - 1].get("lost") is None
            item.lost = None if unknown else lost
            if not self.by_entrant[entrant.pk].concession.plays_free:
                item.stake = self.terms.stake
                item.due = item.stake + lost_games_fee(lost, self.terms.lost_games)

    def _charge_entry(self) -> None:
        """Owed by whoever is here to play, and kept only from those who did."""
        with_bye = {
            key
            for series in self._series
            for key, cell in self.standings.cells[series.pk].items()
            if cell.bye
        }
        for key, account in self.by_entrant.items():
            waiting = account.entrant.present and not self.tournament.finished
            if waiting or account.fees.items or key in with_bye:
                fee = 0 if account.concession.plays_free else self.terms.entry_fee
                self._item(key, Purpose.ENTRY, EVENT).due = fee

    def _takings(self) -> dict[int, int]:
        """What goes into the pot, by series."""
        takings: dict[int, int] = defaultdict(int)
        for item in self.items:
            rest_to = self.terms.entry_fee_to if item.purpose == Purpose.ENTRY else self.terms.lost_games_to
            for amount, destination in ((item.stake, self.terms.stake_to), (item.due - item.stake, rest_to)):
                if destination == Destination.POT:
                    takings[item.series] += amount
        return dict(takings)

    @property
    def items(self) -> list[Item]:
        return list(self._items.values())

    @property
    def players(self) -> list[Account]:
        return list(self.by_entrant.values())

    def of(self, purpose: str) -> Bill:
        return Bill([item for item in self.items if item.purpose == purpose])

    @property
    def unknown_losses(self) -> list[tuple[int, int]]:
        """The series and table of each list whose lost games cannot be charged."""
        unknown = {(item.series, item.table) for item in self.items if item.table and item.lost is None}
        return sorted(unknown) if any(self.terms.lost_games) else []

    @cached_property
    def cash(self) -> Cash:
        stakes = sum(item.stake for item in self.items)
        balances = [account.fees.open for account in self.players]
        return Cash(
            entry_fees=self.of(Purpose.ENTRY).due,
            stakes=stakes,
            lost_games=self.of(Purpose.SERIES).due - stakes,
            pot=sum(self.takings.values()),
            prizes=sum(prize.amount for prize in self.prizes),
            received=sum(account.fees.paid for account in self.players),
            paid_out=-self.of(Purpose.PRIZE).paid,
            to_collect=sum(max(balance, 0) for balance in balances),
            to_pay_back=sum(max(-balance, 0) for balance in balances),
        )
