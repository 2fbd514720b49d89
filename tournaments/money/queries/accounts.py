"""An event's money: what each player owes, has won and has paid, and what that leaves in the cash box."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import NamedTuple

from scorekeeper.sheets.models import Seat
from tournaments.events.models import Attendance, Entrant, Tournament
from tournaments.events.queries.roster import Roster
from tournaments.events.queries.standings import Standings
from tournaments.money.models import Concession, Destination, Payment, Purpose, Terms
from tournaments.money.queries.currency import club_currency
from tournaments.money.queries.prize_list import Prize, prize_list, series_with_money
from tournaments.money_rules.amounts import CURRENCIES
from tournaments.money_rules.fees import lost_games_fee
from tournaments.money_rules.prizes import EVENT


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
    stake: int = 0
    table: int | None = None
    seat: int = 0
    # None where the list gives the total alone.
    lost: int | None = 0
    list_open: bool = False
    # An entry fee that may yet have to go back, and so is not in the pot.
    refundable: bool = False
    payments: list[Payment] = field(default_factory=list)

    @property
    def paid(self) -> int:
        return sum(payment.amount for payment in self.payments)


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

    def one_way(self, *, inwards: bool) -> "Bill":
        """The items of the players who must pay, or of those who must be paid."""
        balances: dict[int, int] = defaultdict(int)
        for item in self.items:
            balances[item.entrant.pk] += item.due - item.paid
        return Bill([item for item in self.items if (balances[item.entrant.pk] >= 0) == inwards])

    @property
    def owed_by_players(self) -> int:
        return self.one_way(inwards=True).open

    @property
    def owed_to_players(self) -> int:
        return -self.one_way(inwards=False).open

    @property
    def last_tick(self) -> list[Payment]:
        payments = [payment for item in self.items for payment in item.payments]
        last = max(payments, key=lambda payment: (payment.tick, payment.pk), default=None)
        return [each for each in payments if last and (each is last or 0 < each.tick == last.tick)]

    @property
    def last_tick_sum(self) -> int:
        return sum(payment.amount for payment in self.last_tick)


class Debts(NamedTuple):
    """What is open between a player and the club. Neither way is set against the other."""

    to_collect: int = 0
    to_pay_back: int = 0
    prizes_to_pay: int = 0
    prizes_to_get_back: int = 0

    def plus(self, other: "Debts") -> "Debts":
        return Debts(*map(sum, zip(self, other, strict=True)))


@dataclass
class Account:
    """`advance` is the entry fee that someone who is not checked in may pay now, and does not owe yet."""

    entrant: Entrant
    concession: Concession
    fees: Bill = field(default_factory=Bill)
    prizes: Bill = field(default_factory=Bill)
    advance: int = 0

    @property
    def debts(self) -> Debts:
        fees, prizes = self.fees, self.prizes
        return Debts(
            fees.owed_by_players, fees.owed_to_players, prizes.owed_to_players, prizes.owed_by_players
        )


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
    prizes_to_pay: int = 0
    prizes_to_get_back: int = 0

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
    def in_box_when_settled(self) -> int:
        return self.in_box + self.to_collect - self.to_pay_back - self.prizes_to_pay + self.prizes_to_get_back


class Accounts:
    """The club's own view, with held-back series and all names."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.terms = terms_of(tournament)
        self.currency = CURRENCIES[self.terms.currency]
        self.standings = Standings(tournament, internal=True)
        self.roster = Roster(tournament)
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
        payments = list(tournament.payments.all())
        self._charge_entry(payments)
        self.takings = self._takings()
        no_prize = {key for key, each in granted.items() if each.no_prize}
        self.prizes: list[Prize] = prize_list(self.terms, self.standings, self.takings, no_prize)
        for prize in self.prizes:
            if prize.winner:
                self._item(prize.winner.pk, Purpose.PRIZE, prize.series).due -= prize.amount
        for payment in payments:
            self._item(payment.entrant_id, payment.purpose, payment.series).payments.append(payment)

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
        seats = Seat.objects.filter(sitting__in=counted).order_by("sheet__table__series__number", "pk")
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

    def _charge_entry(self, payments: list[Payment]) -> None:
        """Owed by whoever is here to play, or did. What the others have paid is held, kept or paid back."""
        paid: dict[int, int] = defaultdict(int)
        for payment in payments:
            if payment.purpose == Purpose.ENTRY:
                paid[payment.entrant_id] += payment.amount
        with_bye = {
            key
            for series in self._series
            for key, cell in self.standings.cells[series.pk].items()
            if cell.bye
        }
        for key, account in self.by_entrant.items():
            fee = 0 if account.concession.plays_free else self.terms.entry_fee
            attendance = None if self.tournament.finished else account.entrant.attendance
            if attendance == Attendance.PRESENT or account.fees.items or key in with_bye:
                self._item(key, Purpose.ENTRY, EVENT).due = fee
            elif attendance == Attendance.EXPECTED and paid[key] > 0:
                item = self._item(key, Purpose.ENTRY, EVENT)
                item.due, item.refundable = fee, self.terms.no_shows_refunded
            elif attendance == Attendance.EXPECTED:
                account.advance = fee
            elif paid[key] > 0 and not self.terms.no_shows_refunded:
                self._item(key, Purpose.ENTRY, EVENT).due = min(fee, paid[key])

    def _takings(self) -> dict[int, int]:
        """What goes into the pot, by series."""
        takings: dict[int, int] = defaultdict(int)
        for item in (each for each in self.items if not each.refundable):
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

    @property
    def fees(self) -> Bill:
        return Bill([item for item in self.items if item.purpose != Purpose.PRIZE])

    def charge_in_advance(self, entrant: Entrant) -> None:
        if advance := self.by_entrant[entrant.pk].advance:
            self._item(entrant.pk, Purpose.ENTRY, EVENT).due = advance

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
        not_yet_won = sum(prize.amount for prize in self.prizes if prize.winner is None)
        return Cash(
            entry_fees=self.of(Purpose.ENTRY).due,
            stakes=stakes,
            lost_games=self.of(Purpose.SERIES).due - stakes,
            pot=sum(self.takings.values()),
            prizes=sum(prize.amount for prize in self.prizes),
            received=sum(account.fees.paid for account in self.players),
            paid_out=-self.of(Purpose.PRIZE).paid,
            to_collect=self.fees.owed_by_players,
            to_pay_back=self.fees.owed_to_players,
            prizes_to_pay=self.of(Purpose.PRIZE).owed_to_players + not_yet_won,
            prizes_to_get_back=self.of(Purpose.PRIZE).owed_by_players,
        )
