"""Signing up and cancelling, and what the organiser makes of sign-ups."""

import datetime
from collections.abc import Collection

from django.conf import settings

from scorekeeper.audit.journal import journal
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.phrases import gettext as _
from scorekeeper.engines.phrases import ngettext
from tournaments.events.models import Attendance, Tournament
from tournaments.events.services.entrants import entrants_lacking
from tournaments.signups.models import MAX_OPEN_SIGN_UPS, SignUp, SignUpTerms
from tournaments.signups.queries import Queue, identities


def terms_set(
    *, tournament: Tournament, actor: Member, open: bool, limit: int | None, closes: datetime.date | None
) -> Step | None:
    with journal(tournament, actor) as log:
        if open and not settings.IS_SERVER:
            raise Conflict("no-server", _("Only a Scorekeeper on a server can take sign-ups."))
        if open and not tournament.public:
            raise Conflict("private", _("Only a public tournament can take sign-ups."))
        _promise_places(tournament)
        terms = SignUpTerms.of(tournament)
        if terms.pk:
            log.update(terms, open=open, limit=limit, closes=closes)
        else:
            log.create(SignUpTerms(tournament=tournament, open=open, limit=limit, closes=closes))
        return log.step_if_changed(_("Sign-ups are open.") if open else _("Sign-ups are closed."))


def sign_up_add(*, tournament: Tournament, name: str, home_club: str, pass_number: str) -> SignUp:
    """It reads no player, so neither its answer nor its time tells whom the club knows."""
    # The event's lock puts sign-ups that come at once into one order.
    with journal(tournament, None, results_only=True):
        queue = Queue(tournament)
        if not queue.is_open:
            raise Conflict("closed", _("Sign-ups are closed."))
        if len(queue.all) >= MAX_OPEN_SIGN_UPS:
            raise Conflict("full", _("The waiting list is full."))
        sign_up = tournament.sign_ups.create(name=name, home_club=home_club, pass_number=pass_number)
        _promise_places(tournament)
        return sign_up


def sign_up_cancel(*, sign_up: SignUp) -> None:
    """By its own link. A stranger never removes an entrant: the desk is asked to."""
    with journal(sign_up.tournament, None, results_only=True):
        row = SignUp.objects.filter(pk=sign_up.pk)
        row.filter(entrant=None).delete()
        row.update(cancelled=True)
        _promise_places(sign_up.tournament)


def _promise_places(tournament: Tournament) -> None:
    new = [each.pk for each in Queue(tournament).placed if not each.promised]
    SignUp.objects.filter(pk__in=new).update(promised=True)


def sign_ups_enter(*, tournament: Tournament, actor: Member, ids: Collection[int]) -> Step | None:
    """Only those that the organiser has seen. A known player's record gains nothing from them."""
    with journal(tournament, actor) as log:
        players: dict[SignUp, Player] = {}
        for each in identities(tournament.club_id, _chosen(tournament, ids)):
            typed = each.sign_up
            players[typed] = (players[each.repeats] if each.repeats else each.player) or log.create(
                Player(
                    club_id=tournament.club_id,
                    name=typed.name,
                    home_club=typed.home_club,
                    pass_number="" if each.number_is_taken else typed.pass_number,
                )
            )
        new = log.create_all(entrants_lacking(tournament, players.values(), Attendance.EXPECTED))
        entrants = dict(tournament.entrants.values_list("player", "pk"))
        for sign_up, player in players.items():
            log.update(sign_up, entrant_id=entrants[player.pk])
        text = ngettext(
            "%(count)s player is entered from the sign-ups.",
            "%(count)s players are entered from the sign-ups.",
            len(new),
        )
        return log.step_if_changed(text)


def sign_ups_strike(*, tournament: Tournament, actor: Member, ids: Collection[int]) -> Step | None:
    with journal(tournament, actor) as log:
        struck = _chosen(tournament, ids)
        for sign_up in struck:
            log.update(sign_up, cancelled=True)
        text = ngettext("%(count)s sign-up is struck off.", "%(count)s sign-ups are struck off.", len(struck))
        return log.step_if_changed(text)


def _chosen(tournament: Tournament, ids: Collection[int]) -> list[SignUp]:
    """One that has been cancelled since the page was opened is passed over."""
    return [each for each in Queue(tournament).all if each.pk in ids]
