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
from tournaments.money.models import CashKind, Concession, Destination, Payment, Purpose, Rate, Terms
from tournaments.money.queries.absences import missed_before
from tournaments.money.queries.currency import club_currency
from tournaments.money.queries.passed_deals import passed_deals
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
    """To be paid by a player, or below zero to them. `stake` and `for_passed` are parts of `due`."""

    entrant: Entrant
    purpose: str
    series: int
    due: int = 0
    stake: int = 0
    for_passed: int = 0
    table: int | None = None
    seat: int = 0
    # None where the list gives the total alone.
    lost: int | None = 0
    # Counted only where they cost something. None where the list does not tell.
    passed: int | None = 0
    missed_evenings: int = 0
    list_open: bool = False
    # A prize that may yet go to someone else.
    provisional: bool = False
    # An entry fee that may yet have to go back, and so is not in the pot.
    refundable: bool = False
    payments: list[Payment] = field(default_factory=list)

    @property
    def paid(self) -> int:
        return sum(payment.amount for payment in self.payments)

    @property
    def open(self) -> int:
        return self.due - self.paid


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

    @property
    def unsettled(self) -> "Bill":
        return Bill([item for item in self.items if item.open])

    def of(self, purpose: str) -> "Bill":
        return Bill([item for item in self.items if item.purpose == purpose])

    @property
    def prizes(self) -> "Bill":
        return self.of(Purpose.PRIZE)

    @property
    def fees(self) -> "Bill":
        return Bill([item for item in self.items if item.purpose != Purpose.PRIZE])

    @property
    def is_net(self) -> bool:
        """Whether it has both fees and prizes, so that its sums are of neither."""
        return all(part.due or part.paid for part in (self.fees, self.prizes))

    @property
    def missed_evenings(self) -> int:
        return sum(item.missed_evenings for item in self.items)

    def one_way(self, *, inwards: bool) -> "Bill":
        """The items of the players who must pay, or of those who must be paid."""
        balances: dict[int, int] = defaultdict(int)
        for item in self.items:
            balances[item.entrant.pk] += item.open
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
    """What is open between a player and the club."""

    to_collect: int = 0
    to_pay_back: int = 0
    prizes_to_pay: int = 0
    prizes_to_get_back: int = 0

    @property
    def net(self) -> int:
        """What the player hands over to settle it all at once, or below zero is handed."""
        return self.to_collect - self.to_pay_back - self.prizes_to_pay + self.prizes_to_get_back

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
    def guest(self) -> bool:
        return self.entrant.player.guest if self.concession.guest is None else self.concession.guest

    @property
    def debts(self) -> Debts:
        fees, prizes = self.fees, self.prizes
        return Debts(
            fees.owed_by_players, fees.owed_to_players, prizes.owed_to_players, prizes.owed_by_players
        )


@dataclass(frozen=True)
class Cash:
    """Up to `prizes`, the figures follow from the terms and the lists; the others from what is noted."""

    entry_fees: int = 0
    stakes: int = 0
    lost_games: int = 0
    passed_deals: int = 0
    absences: int = 0
    pot: int = 0
    prizes: int = 0
    income: int = 0
    costs: int = 0
    put_in: int = 0
    taken_out: int = 0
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
        return self.entry_fees + self.stakes + self.lost_games + self.passed_deals + self.absences

    @property
    def for_club(self) -> int:
        return self.fees - self.prizes + self.income - self.costs

    @property
    def left_in_pot(self) -> int:
        return max(self.pot - self.prizes, 0)

    @property
    def shortfall(self) -> int:
        return max(self.prizes - self.pot, 0)

    @property
    def in_box(self) -> int:
        return self.received - self.paid_out + self.income - self.costs + self.put_in - self.taken_out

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
        self._charge_absences()
        self.entries = list(tournament.cash_entries.all())
        self.takings = self._takings()
        no_prize = {key for key, each in granted.items() if each.no_prize}
        self.prizes: list[Prize] = prize_list(self.terms, self.standings, self.takings, no_prize)
        for prize in self.prizes:
            for taker, share in prize.shares if prize.amount else ():
                item = self._item(taker.pk, Purpose.PRIZE, prize.series)
                item.due, item.provisional = item.due - share, prize.provisional
        for payment in payments:
            self._item(payment.entrant_id, payment.purpose, payment.series).payments.append(payment)

    def _item(self, entrant_id: int, purpose: str, series: int) -> Item:
        key = (entrant_id, purpose, series)
        if key not in self._items:
            account = self.by_entrant[entrant_id]
            self._items[key] = Item(account.entrant, purpose, series)
            (account.prizes if purpose == Purpose.PRIZE else account.fees).items.append(self._items[key])
        return self._items[key]

    def rate(self, account: Account) -> Rate:
        return Rate(0, 0, []) if account.concession.plays_free else self.terms.rate(guest=account.guest)

    def _charge_series(self) -> None:
        """From the lists as the tables kept them: a penalty takes no lost game away."""
        counted = {series.pk: series for series in self._series}
        seats = Seat.objects.filter(sitting__in=counted).order_by("sheet__table__series__number", "pk")
        passed = passed_deals(self.tournament) if self.terms.passed_deal else {}
        columns = ("sitting", "player_id", "number", "lost", "sheet", "sheet__contents__totals")
        for series_id, player_id, seat, lost, sheet_id, totals in seats.values_list(*columns):
            entrant, series = self.roster.by_player[player_id], counted[series_id]
            cell = self.standings.cells[series_id][entrant.pk]
            if not (cell.has_results or cell.open):
                continue
            item = self._item(entrant.pk, Purpose.SERIES, series.number)
            item.table, item.seat, item.list_open = cell.table, seat, cell.open
            unknown = series.engine.counts_games and totals and totals[seat - 1].get("lost") is None
            item.lost = None if unknown else lost
            item.passed = passed.get(sheet_id, 0)
            account = self.by_entrant[entrant.pk]
            rate = self.rate(account)
            item.stake = rate.stake
            if not account.concession.plays_free:
                item.for_passed = (item.passed or 0) * self.terms.passed_deal
            item.due = item.stake + item.for_passed + lost_games_fee(lost, rate.lost_games)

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
            fee = self.rate(account).entry_fee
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

    def _charge_absences(self) -> None:
        missed = missed_before(self.tournament, self.currency.code)
        for key, account in self.by_entrant.items():
            entrant, concession = account.entrant, account.concession
            spared = account.guest or concession.excused or concession.plays_free
            if entrant.player_id in missed and entrant.attendance != Attendance.EXPECTED and not spared:
                item = self._item(key, Purpose.ABSENCE, EVENT)
                item.missed_evenings, item.due = missed[entrant.player_id]

    def _takings(self) -> dict[int, int]:
        """What goes into the pot, by series."""
        takings: dict[int, int] = defaultdict(int)
        takings[EVENT] = sum(entry.into_box for entry in self.entries if entry.pot)
        for item in (each for each in self.items if not each.refundable and each.purpose != Purpose.ABSENCE):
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
        return Bill(self.items).fees

    def charge_in_advance(self, entrant: Entrant) -> None:
        if advance := self.by_entrant[entrant.pk].advance:
            self._item(entrant.pk, Purpose.ENTRY, EVENT).due = advance

    def of(self, purpose: str) -> Bill:
        return Bill(self.items).of(purpose)

    @property
    def unknown_losses(self) -> list[tuple[int, int]]:
        """The series and table of each list whose lost games cannot be charged."""
        unknown = {(item.series, item.table) for item in self.items if item.table and item.lost is None}
        return sorted(unknown) if self.terms.charges_lost_games else []

    @property
    def unknown_passed_deals(self) -> list[tuple[int, int]]:
        return sorted(
            {(item.series, item.table) for item in self.items if item.table and item.passed is None}
        )

    def _entered(self, kind: CashKind) -> int:
        return sum(entry.amount for entry in self.entries if entry.kind == kind)

    @cached_property
    def cash(self) -> Cash:
        stakes = sum(item.stake for item in self.items)
        not_yet_won = sum(prize.amount for prize in self.prizes if prize.line is None)
        passed = sum(item.for_passed for item in self.items)
        return Cash(
            entry_fees=self.of(Purpose.ENTRY).due,
            stakes=stakes,
            lost_games=self.of(Purpose.SERIES).due - stakes - passed,
            passed_deals=passed,
            absences=self.of(Purpose.ABSENCE).due,
            pot=max(sum(self.takings.values()), 0),
            prizes=sum(prize.amount for prize in self.prizes),
            income=self._entered(CashKind.INCOME),
            costs=self._entered(CashKind.COST),
            put_in=self._entered(CashKind.PUT_IN),
            taken_out=self._entered(CashKind.TAKEN_OUT),
            received=sum(account.fees.paid for account in self.players),
            paid_out=-self.of(Purpose.PRIZE).paid,
            to_collect=self.fees.owed_by_players,
            to_pay_back=self.fees.owed_to_players,
            prizes_to_pay=self.of(Purpose.PRIZE).owed_to_players + not_yet_won,
            prizes_to_get_back=self.of(Purpose.PRIZE).owed_by_players,
        )
