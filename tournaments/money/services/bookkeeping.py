"""Setting the terms, and noting payments. Money changes hands after the last deal too."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Max

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Entrant, Tournament
from tournaments.events.services.rows import fresh
from tournaments.money.models import Concession, Payment, PrizeTable, Purpose, Treasury
from tournaments.money.queries.accounts import Accounts, Bill, Item, terms_of
from tournaments.money.queries.currency import shown, usual_currency
from tournaments.money_rules.amounts import CURRENCIES

MAX_PRIZE_TABLES = 100
_NAMES_IN_LOG = 5


def currency_preset(*, club: Club) -> None:
    """At the set-up. A club that has chosen already, by the API, keeps its choice."""
    Treasury.objects.get_or_create(club=club, defaults={"currency": usual_currency().code})


def currency_set(*, club: Club, actor: Member, currency: str) -> Step:
    with journal(club, actor) as log:
        log.update(Treasury.objects.get_or_create(club=club)[0], currency=currency)
        return log.step(_("The club's currency is now: %(currency)s.", currency=CURRENCIES[currency].name))


def prize_table_save(*, club: Club, actor: Member, name: str, currency: str, rows: list[Any]) -> Step:
    with journal(club, actor) as log:
        if table := club.prize_tables.filter(name=name).first():
            log.update(table, currency=currency, rows=rows)
        elif club.prize_tables.count() >= MAX_PRIZE_TABLES:
            raise RuleError("too-many", _("A club can have %(limit)s prize tables.", limit=MAX_PRIZE_TABLES))
        else:
            log.create(PrizeTable(club=club, name=name, currency=currency, rows=rows))
        return log.step(_("The prize table “%(name)s” is saved.", name=name))


def prize_table_delete(*, club: Club, actor: Member, table: PrizeTable) -> Step:
    with journal(club, actor) as log:
        log.delete(fresh(table))
        return log.step(_("The prize table “%(name)s” is deleted.", name=table.name))


def terms_set(*, tournament: Tournament, actor: Member, text: Text, **settings: Any) -> Step:
    with journal(tournament, actor, even_if_finished=True) as log:
        terms = terms_of(tournament)
        log.update(terms if terms.pk else log.create(terms), **settings)
        return log.step(text)


def terms_clear(*, tournament: Tournament, actor: Member) -> Step:
    with journal(tournament, actor, even_if_finished=True) as log:
        terms = terms_of(tournament)
        if not terms.pk:
            raise Conflict("no-terms", _("This event has no fees or prizes to clear."))
        log.delete(terms)
        return log.step(_("The fees and prizes are cleared."))


def concession_grant(log: Journal, entrant: Entrant, *, plays_free: bool, no_prize: bool) -> None:
    granted = Concession.objects.filter(entrant=entrant).first()
    log.update(granted or log.create(Concession(entrant=entrant)), plays_free=plays_free, no_prize=no_prize)


def concession_set(
    *, tournament: Tournament, actor: Member, entrant: Entrant, plays_free: bool, no_prize: bool
) -> Step:
    with journal(tournament, actor, even_if_finished=True) as log:
        concession_grant(log, fresh(entrant), plays_free=plays_free, no_prize=no_prize)
        texts = {
            (True, True): _("%(player)s plays free, and for no prize.", player=entrant.label),
            (True, False): _("%(player)s plays free.", player=entrant.label),
            (False, True): _("%(player)s plays for no prize.", player=entrant.label),
            (False, False): _("%(player)s pays and wins like everyone else.", player=entrant.label),
        }
        return log.step(texts[plays_free, no_prize])


@dataclass(frozen=True)
class Selection:
    """Which items are meant. What is left out narrows nothing, but prizes are never among the fees."""

    purpose: str = ""
    series: int | None = None
    table: int | None = None
    entrant: Entrant | None = None

    def covers(self, item: Item) -> bool:
        return (
            (item.purpose == self.purpose if self.purpose else item.purpose != Purpose.PRIZE)
            and self.series in (None, item.series)
            and self.table in (None, item.table)
            and self.entrant in (None, item.entrant)
        )

    def bill(self, accounts: Accounts) -> Bill:
        return Bill([item for item in accounts.items if self.covers(item)])


def payments_note(
    *,
    tournament: Tournament,
    actor: Member,
    selection: Selection,
    refunds: bool = False,
    expected: int | None = None,
) -> Step | None:
    """What is open changes hands; None if it has already. `expected` is the sum that the desk was shown.

    One player settles either way. For several, fees come in and prizes go out, or as `refunds` the reverse.
    """
    with journal(tournament, actor, even_if_finished=True) as log:
        accounts = Accounts(tournament)
        if selection.entrant and not refunds:
            accounts.charge_in_advance(fresh(selection.entrant))
        whole = selection.bill(accounts)
        bill = Bill([item for item in whole.items if item.due != item.paid])
        if whole.last_tick and not bill.items:
            return None
        if refunds or not selection.entrant:
            bill = bill.one_way(inwards=(selection.purpose == Purpose.PRIZE) == refunds)
        if not bill.items:
            raise Conflict("nothing-open", _("No such payment is open, so nothing is noted."))
        amount = _as_expected(bill.open, expected, accounts)
        tick = (tournament.payments.aggregate(last=Max("tick"))["last"] or 0) + 1
        log.create_all(
            [
                Payment(
                    tournament=tournament,
                    entrant=item.entrant,
                    purpose=item.purpose,
                    series=item.series,
                    amount=item.due - item.paid,
                    tick=tick,
                )
                for item in bill.items
            ]
        )
        names = _names(item.entrant for item in bill.items)
        if bill.open < 0:
            return log.step(_("%(amount)s paid out to: %(names)s.", amount=amount, names=names))
        return log.step(_("%(amount)s received from: %(names)s.", amount=amount, names=names))


def payments_take_back(
    *, tournament: Tournament, actor: Member, selection: Selection, expected: int | None = None
) -> Step:
    """The last tick of the selection, and no earlier one. The log keeps the sum."""
    with journal(tournament, actor, even_if_finished=True) as log:
        accounts = Accounts(tournament)
        bill = selection.bill(accounts)
        if not (taken := bill.last_tick):
            raise Conflict("nothing-paid", _("No such payment is noted, so nothing is taken back."))
        amount = _as_expected(bill.last_tick_sum, expected, accounts)
        for payment in taken:
            log.delete(payment)
        names = _names(accounts.roster.by_id[payment.entrant_id] for payment in taken)
        return log.step(_("Payments of %(amount)s are taken back: %(names)s.", amount=amount, names=names))


def _as_expected(cents: int, expected: int | None, accounts: Accounts) -> str:
    """The sum in words, provided that it is the one that the desk was shown."""
    amount = shown(abs(cents), accounts.currency)
    if expected not in (None, cents):
        text = _("The sum has changed: it is now %(amount)s. Look at the page again.", amount=amount)
        raise Conflict("amount-changed", text)
    return amount


def _names(entrants: Iterable[Entrant]) -> Text:
    labels = list(dict.fromkeys(entrant.label for entrant in entrants))
    return _("%(count)s players", count=len(labels)) if len(labels) > _NAMES_IN_LOG else joined(labels)
