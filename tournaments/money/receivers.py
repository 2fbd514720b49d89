"""Money follows what happens to players and evenings."""

from operator import itemgetter

from django.dispatch import receiver

from scorekeeper.audit.journal import Journal
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Player
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.organisations.signals import organisation_founded
from tournaments.events.models import Entrant, Tournament
from tournaments.events.services.facts import DependentRows, register_dependent_rows
from tournaments.events.signals import (
    entrant_removing,
    entrants_merging,
    evening_started,
    guest_changing,
    tournament_deleting,
)
from tournaments.money.models import Concession, Payment, Terms
from tournaments.money.queries.accounts import Accounts, terms_of
from tournaments.money.queries.currency import club_currency, shown
from tournaments.money.services.bookkeeping import concession_grant, currency_preset, guest_rate_keep
from tournaments.money_rules.amounts import CURRENCIES


@receiver(evening_started)
def copy_terms(*, previous: Tournament, tournament: Tournament, log: Journal, **_signal: object) -> None:
    """Not if the club has changed its currency since: the sums would mean something else."""
    terms = Terms.objects.filter(tournament=previous, currency=club_currency(tournament.club_id).code).first()
    if terms:
        terms.pk, terms.tournament_id = None, tournament.pk
        log.create(terms)


@receiver(entrants_merging)
def move_to_the_kept(*, log: Journal, keep: Entrant, double: Entrant, **_signal: object) -> None:
    for payment in double.payments.all():
        log.update(payment, entrant_id=keep.pk)
    if granted := list(Concession.objects.filter(entrant__in=[keep, double])):
        concession_grant(
            log,
            keep,
            plays_free=any(each.plays_free for each in granted),
            no_prize=any(each.no_prize for each in granted),
            excused=any(each.excused for each in granted),
        )


@receiver(guest_changing)
def keep_past_rates(*, log: Journal, player: Player, **_signal: object) -> None:
    guest_rate_keep(log, player)


@receiver(entrant_removing)
def refuse_while_paid(*, log: Journal, entrant: Entrant, **_signal: object) -> None:
    payments = list(entrant.payments.all())
    if paid := sum(payment.amount for payment in payments):
        text = _(
            "%(player)s has paid %(amount)s. Give it back and untick it under “Money” first.",
            player=entrant.label,
            amount=shown(paid, CURRENCIES[terms_of(entrant.tournament).currency]),
        )
        raise Conflict("has-payments", text, "player")
    for payment in payments:
        log.delete(payment)


@receiver(tournament_deleting)
def log_what_was_paid(*, log: Journal, tournament: Tournament, **_signal: object) -> None:
    """The tournament's own log goes with it, so the club's keeps the sums."""
    amounts = [payment.amount for payment in tournament.payments.all()]
    amounts += (entry.into_box for entry in tournament.cash_entries.all())
    if amounts:
        currency = CURRENCIES[terms_of(tournament).currency]
        text = _(
            "At “%(name)s”, %(received)s had gone into the cash box and %(paid)s out of it.",
            name=tournament.name,
            received=shown(sum(amount for amount in amounts if amount > 0), currency),
            paid=shown(-sum(amount for amount in amounts if amount < 0), currency),
        )
        log.step(text)


def _bills(tournament: Tournament) -> dict[tuple[int, str, int], tuple[int, int]]:
    """By entrant, purpose and series: what is due, and what is paid."""
    items = Accounts(tournament).items
    return {(item.entrant.pk, item.purpose, item.series): (item.due, item.paid) for item in items}


# An undo must not change a bill that has been paid since.
register_dependent_rows(DependentRows(Payment, _bills, itemgetter("entrant_id", "purpose", "series")))


@receiver(organisation_founded)
def preset_currency(*, club: Club, **_signal: object) -> None:
    currency_preset(club=club)
