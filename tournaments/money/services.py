"""Setting the terms, and noting payments. Money changes hands after the last deal too."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.clubs.errors import Conflict
from scorekeeper.clubs.models import Club, Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from tournaments.models import Entrant, Tournament
from tournaments.money.accounts import Accounts, Bill, Item, terms_of
from tournaments.money.currency import shown
from tournaments.money.models import Concession, Payment, PrizeTable, Purpose, Treasury
from tournaments.services.rows import fresh
from tournaments.standings.amounts import CURRENCIES

MAX_PRIZE_TABLES = 100
_NAMES_IN_LOG = 5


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


def terms_clear(*, tournament: Tournament, actor: Member) -> Step | None:
    with journal(tournament, actor, even_if_finished=True) as log:
        terms = terms_of(tournament)
        if not terms.pk:
            return None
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


def payments_note(
    *, tournament: Tournament, actor: Member, selection: Selection, expected: int | None = None
) -> Step | None:
    """Whatever is open changes hands, either way. `expected` is the sum that the desk was shown."""
    with journal(tournament, actor, even_if_finished=True) as log:
        accounts = Accounts(tournament)
        bill = Bill([item for item in accounts.items if selection.covers(item) and item.due != item.paid])
        if not bill.items:
            return None
        amount = shown(abs(bill.open), accounts.currency)
        if expected not in (None, bill.open):
            text = _("The sum has changed: it is now %(amount)s. Look at the page again.", amount=amount)
            raise Conflict("amount-changed", text)
        log.create_all(
            [
                Payment(
                    tournament=tournament,
                    entrant=item.entrant,
                    purpose=item.purpose,
                    series=item.series,
                    amount=item.due - item.paid,
                )
                for item in bill.items
            ]
        )
        if bill.open < 0:
            return log.step(_("%(amount)s paid out to: %(names)s.", amount=amount, names=_names(bill.items)))
        return log.step(_("%(amount)s received from: %(names)s.", amount=amount, names=_names(bill.items)))


def payments_take_back(*, tournament: Tournament, actor: Member, selection: Selection) -> Step | None:
    """For a tick in the wrong place. The log keeps the sum."""
    with journal(tournament, actor, even_if_finished=True) as log:
        accounts = Accounts(tournament)
        items = {(each.entrant.pk, each.purpose, each.series): each for each in accounts.items}
        taken = []
        for payment in tournament.payments.all():
            item = items[payment.entrant_id, payment.purpose, payment.series]
            if selection.covers(item):
                log.delete(payment)
                taken.append((item, payment.amount))
        if not taken:
            return None
        text = _(
            "Payments of %(amount)s are taken back: %(names)s.",
            amount=shown(abs(sum(amount for _item, amount in taken)), accounts.currency),
            names=_names([item for item, _amount in taken]),
        )
        return log.step(text)


def _names(items: Sequence[Item]) -> Text:
    labels = list(dict.fromkeys(item.entrant.label for item in items))
    return _("%(count)s players", count=len(labels)) if len(labels) > _NAMES_IN_LOG else joined(labels)
