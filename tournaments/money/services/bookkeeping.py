"""What is agreed about money, and the cash box's other income and costs."""

from collections.abc import Sequence
from typing import Any

from django.utils import timezone

from scorekeeper.audit.journal import Journal, journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Club, Member, Player
from scorekeeper.engines.errors import RuleError
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Entrant, Tournament
from tournaments.events.services.rows import fresh
from tournaments.money.models import (
    CashEntry,
    CashKind,
    Concession,
    PrizeInKind,
    PrizeTable,
    Terms,
    Treasury,
)
from tournaments.money.queries.accounts import terms_of
from tournaments.money.queries.currency import shown, usual_currency
from tournaments.money_rules.amounts import CURRENCIES

MAX_PRIZE_TABLES = 100
MAX_CASH_ENTRIES = 200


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


def terms_write(log: Journal, tournament: Tournament, **settings: Any) -> Terms:
    """Storing them fixes the event's currency, so whatever notes an amount comes by here."""
    terms = terms_of(tournament)
    log.update(terms if terms.pk else log.create(terms), **settings)
    return terms


def fees_set(*, tournament: Tournament, actor: Member, **settings: Any) -> Step:
    with journal(tournament, actor, even_if_finished=True) as log:
        terms_write(log, tournament, **settings)
        return log.step(_("The fees are set."))


def prizes_set(
    *, tournament: Tournament, actor: Member, goods: Sequence[tuple[str, str]], **settings: Any
) -> Step:
    """`goods` are the prizes in kind, each with its category."""
    with journal(tournament, actor, even_if_finished=True) as log:
        terms_write(log, tournament, **settings)
        _goods_write(log, tournament, goods)
        return log.step(_("The prizes are set."))


def _goods_write(log: Journal, tournament: Tournament, goods: Sequence[tuple[str, str]]) -> None:
    stored = list(tournament.prizes_in_kind.all())
    if [(each.category, each.text) for each in stored] != list(goods):
        for each in stored:
            log.delete(each)
        log.create_all([PrizeInKind(tournament=tournament, category=key, text=text) for key, text in goods])


def terms_clear(*, tournament: Tournament, actor: Member) -> Step:
    with journal(tournament, actor, even_if_finished=True) as log:
        terms = terms_of(tournament)
        if not terms.pk:
            raise Conflict("no-terms", _("This event has no fees or prizes to clear."))
        log.delete(terms)
        _goods_write(log, tournament, [])
        return log.step(_("The fees and prizes are cleared."))


def concession_grant(log: Journal, entrant: Entrant, **terms: bool | None) -> None:
    granted = Concession.objects.filter(entrant=entrant).first()
    log.update(granted or log.create(Concession(entrant=entrant)), **terms)


def concession_set(
    *, tournament: Tournament, actor: Member, entrant: Entrant, plays_free: bool, no_prize: bool, **more: bool
) -> Step:
    """`more` can have `guest` and `excused`."""
    with journal(tournament, actor, even_if_finished=True) as log:
        entrant = fresh(entrant)
        concession_grant(log, entrant, plays_free=plays_free, no_prize=no_prize)
        if "guest" in more:
            concession_grant(
                log, entrant, guest=None if more["guest"] == entrant.player.guest else more["guest"]
            )
            if more["guest"]:
                log.mention(_("The guests' rate applies."))
        if "excused" in more:
            concession_grant(log, entrant, excused=more["excused"])
            if more["excused"]:
                log.mention(_("The evenings missed before this one are excused."))
        texts = {
            (True, True): _("%(player)s plays free, and for no prize.", player=entrant.label),
            (True, False): _("%(player)s plays free.", player=entrant.label),
            (False, True): _("%(player)s plays for no prize.", player=entrant.label),
            (False, False): _("%(player)s pays and wins like everyone else.", player=entrant.label),
        }
        return log.step(texts[plays_free, no_prize])


def guest_rate_keep(log: Journal, player: Player) -> None:
    """Before a guest becomes a member or the reverse: earlier evenings stay as they were charged."""
    entrants = player.entrants.filter(
        tournament__date__lt=timezone.localdate(), tournament__terms__isnull=False, concession__guest=None
    )
    for entrant in entrants.select_related("tournament__terms"):
        if entrant.tournament.terms.guest_rate or entrant.tournament.terms.absence:
            concession_grant(log, entrant, guest=player.guest)


def cash_entry_add(
    *, tournament: Tournament, actor: Member, kind: str, text: str, amount: int, pot: bool
) -> Step:
    if pot and kind not in (CashKind.INCOME, CashKind.COST):
        raise RuleError("not-for-the-pot", _("Only income and costs can change the pot."), "pot")
    with journal(tournament, actor, even_if_finished=True) as log:
        if tournament.cash_entries.count() >= MAX_CASH_ENTRIES:
            raise RuleError("too-many", _("There can be %(limit)s of these.", limit=MAX_CASH_ENTRIES))
        currency = CURRENCIES[terms_write(log, tournament).currency]
        entry = log.create(CashEntry(tournament=tournament, kind=kind, text=text, amount=amount, pot=pot))
        sum_ = shown(entry.into_box, currency)
        return log.step(_("In the cash sheet: %(amount)s, %(reason)s.", amount=sum_, reason=text))


def cash_entry_remove(*, tournament: Tournament, actor: Member, entry: CashEntry) -> Step:
    with journal(tournament, actor, even_if_finished=True) as log:
        log.delete(fresh(entry))
        sum_ = shown(entry.into_box, CURRENCIES[terms_of(tournament).currency])
        return log.step(_("Out of the cash sheet: %(amount)s, %(reason)s.", amount=sum_, reason=entry.text))
