"""Noting what players pay and are paid. Money changes hands after the last deal too."""

from collections.abc import Iterable, Mapping, Sequence

from django.db.models import Max

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import Text, joined
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Attendance, Entrant, Tournament
from tournaments.events.services.rows import fresh
from tournaments.money.models import Payment, Purpose
from tournaments.money.queries.accounts import Accounts, Item
from tournaments.money.queries.currency import shown
from tournaments.money.queries.selection import Selection
from tournaments.money.services.bookkeeping import terms_write
from tournaments.money_rules.prizes import EVENT

_NAMES_IN_LOG = 5


def _tick(log: Journal, tournament: Tournament, amounts: Sequence[tuple[Item, int]]) -> None:
    tick = (tournament.payments.aggregate(last=Max("tick"))["last"] or 0) + 1
    log.create_all(
        [
            Payment(
                tournament=tournament,
                entrant=item.entrant,
                purpose=item.purpose,
                series=item.series,
                amount=amount,
                tick=tick,
            )
            for item, amount in amounts
            if amount
        ]
    )


def _in_words(cents: int, entrants: Iterable[Entrant], accounts: Accounts) -> Text:
    amount, names = shown(abs(cents), accounts.currency), _names(entrants)
    if cents < 0:
        return _("%(amount)s paid out to: %(names)s.", amount=amount, names=names)
    return _("%(amount)s received from: %(names)s.", amount=amount, names=names)


def _nothing_open() -> Conflict:
    return Conflict("nothing-open", _("No such payment is open, so nothing is noted."))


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
        bill = whole.unsettled
        if whole.last_tick and not bill.items:
            return None
        if refunds or not selection.entrant:
            bill = bill.one_way(inwards=(selection.purpose == Purpose.PRIZE) == refunds)
        if not bill.items:
            raise _nothing_open()
        _check_expected(bill.open, expected, accounts)
        _tick(log, tournament, [(item, item.open) for item in bill.items])
        if bill.fees.open and bill.prizes.open:
            fees, prizes = (shown(each, accounts.currency) for each in (bill.fees.open, -bill.prizes.open))
            log.mention(
                _("That sets fees of %(fees)s against prizes of %(prizes)s.", fees=fees, prizes=prizes)
            )
        return log.step(_in_words(bill.open, (item.entrant for item in bill.items), accounts))


def part_payment_note(
    *, tournament: Tournament, actor: Member, entrant: Entrant, purpose: str, amount: int
) -> Step:
    """Towards what is open with one player, whichever way that goes: the entry fee first, then by series."""
    with journal(tournament, actor, even_if_finished=True) as log:
        accounts = Accounts(tournament)
        accounts.charge_in_advance(fresh(entrant))
        bill = Selection(purpose, entrant=entrant).bill(accounts)
        if not bill.open:
            raise _nothing_open()
        if amount > abs(bill.open):
            text = _("Only %(amount)s is open.", amount=shown(abs(bill.open), accounts.currency))
            raise RuleError("more-than-open", text, "amount")
        sign, left, amounts = (1 if bill.open > 0 else -1), amount, []
        for item in sorted(bill.items, key=lambda item: item.series):
            part = min(max(sign * item.open, 0), left)
            amounts.append((item, sign * part))
            left -= part
        _tick(log, tournament, amounts)
        if rest := abs(bill.open) - amount:
            log.mention(_("Still open: %(amount)s.", amount=shown(rest, accounts.currency)))
        return log.step(_in_words(sign * amount, [entrant], accounts))


def entrant_admit(
    *, tournament: Tournament, actor: Member, entrant: Entrant, expected: int | None = None
) -> Step | None:
    """At the door: they are checked in, and pay what is open of the entry fee. None if both are done."""
    with journal(tournament, actor) as log:
        entrant = fresh(entrant)
        if entrant.attendance == Attendance.EXPECTED:
            log.update(entrant, attendance=Attendance.PRESENT)
        elif not entrant.present:
            text = _("%(player)s is not expected. An organiser can check them in.", player=entrant.label)
            raise Conflict("not-expected", text, "player")
        accounts = Accounts(tournament)
        bill = Selection(Purpose.ENTRY, entrant=entrant).bill(accounts)
        if not (log.changes or bill.open > 0):
            return None
        _check_expected(max(bill.open, 0), expected, accounts)
        if bill.open > 0:
            _tick(log, tournament, [(item, item.open) for item in bill.items])
            amount = shown(bill.open, accounts.currency)
            return log.step(
                _("%(player)s is checked in and has paid %(amount)s.", player=entrant.label, amount=amount)
            )
        return log.step(_("%(player)s is checked in, with nothing to pay.", player=entrant.label))


def entry_fees_note(log: Journal, tournament: Tournament, paid: Mapping[Entrant, int | None]) -> None:
    """From a list of sign-ups, where None is the whole fee. Whoever has paid any of it is passed over."""
    if not paid:
        return
    terms_write(log, tournament)
    accounts, amounts = Accounts(tournament), []
    for entrant, amount in paid.items():
        account = accounts.by_entrant[entrant.pk]
        if not account.fees.of(Purpose.ENTRY).last_tick:
            fee = accounts.rate(account).entry_fee
            amounts.append((Item(entrant, Purpose.ENTRY, EVENT), fee if amount is None else amount))
    _tick(log, tournament, amounts)
    if received := sum(amount for _item, amount in amounts):
        log.mention(_in_words(received, (item.entrant for item, amount in amounts if amount), accounts))


def payments_take_back(
    *, tournament: Tournament, actor: Member, selection: Selection, expected: int | None = None
) -> Step:
    """The last tick of the selection, and no earlier one. The log keeps the sum."""
    with journal(tournament, actor, even_if_finished=True) as log:
        accounts = Accounts(tournament)
        bill = selection.bill(accounts)
        if not (taken := bill.last_tick):
            raise Conflict("nothing-paid", _("No such payment is noted, so nothing is taken back."))
        _check_expected(bill.last_tick_sum, expected, accounts)
        amount = shown(abs(bill.last_tick_sum), accounts.currency)
        for payment in taken:
            log.delete(payment)
        names = _names(accounts.roster.by_id[payment.entrant_id] for payment in taken)
        return log.step(_("Payments of %(amount)s are taken back: %(names)s.", amount=amount, names=names))


def _check_expected(cents: int, expected: int | None, accounts: Accounts) -> None:
    if expected not in (None, cents):
        amount = shown(abs(cents), accounts.currency)
        text = _("The sum has changed: it is now %(amount)s. Look at the page again.", amount=amount)
        raise Conflict("amount-changed", text)


def _names(entrants: Iterable[Entrant]) -> Text:
    labels = list(dict.fromkeys(entrant.label for entrant in entrants))
    return _("%(count)s players", count=len(labels)) if len(labels) > _NAMES_IN_LOG else joined(labels)
