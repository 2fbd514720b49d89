"""Bringing back what was deleted, or deleting it for good."""

from contextlib import suppress

from django.utils import timezone

from scorekeeper.audit.journal import Journal, journal, stamp_all_events
from scorekeeper.audit.models import Step
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.phrases import gettext as _
from tournaments.deleted.queries import KEPT_FOR, Kept, deleted_where
from tournaments.events.models import Bye, Tournament
from tournaments.events.services.players import players_invented, players_only_named
from tournaments.events.signals import tournament_deleting
from tournaments.leagues.models import League


def _still_deleted(kept: Kept) -> Kept:
    current = type(kept).with_deleted.filter(pk=kept.pk, deleted__isnull=False).first()
    if current is None:
        raise Conflict(
            "not-deleted", _("“%(name)s” has been brought back or deleted for good.", name=kept.name)
        )
    return current


def _matches_in(kept: Kept) -> list[Tournament]:
    return list(Tournament.with_deleted.filter(match__day__league=kept)) if isinstance(kept, League) else []


def kept_bring_back(*, actor: Member, kept: Kept) -> Step:
    with journal(actor.club, actor) as log:
        for row in (_still_deleted(kept), *_matches_in(kept)):
            log.update(row, deleted=None)
        # It has missed the stamps of all that was done meanwhile, such as hiding a name.
        stamp_all_events(kept.club_id)
        return log.step(_("“%(name)s” is back.", name=kept.name))


def kept_delete_for_good(*, actor: Member | None, kept: Kept) -> Step:
    with journal(kept.club, actor) as log:
        kept = _still_deleted(kept)
        if isinstance(kept, Tournament):
            _tournament_destroy(log, kept)
        else:
            for tournament in _matches_in(kept):
                _tournament_destroy(log, tournament)
            its_own = {f"options__{kept._meta.model_name}": kept.pk}
            kept.club.reports.filter(tournament=None, **its_own).delete()
            kept.delete()
        return log.step(_("“%(name)s” is deleted for good.", name=kept.name))


def _tournament_destroy(log: Journal, tournament: Tournament) -> None:
    """The club keeps its players, but for invented ones and mere names that are nowhere else."""
    players = players_invented(tournament) | players_only_named(tournament)
    tournament_deleting.send(Tournament, log=log, tournament=tournament)
    tournament_rows_delete(tournament)
    Player.objects.filter(pk__in=players, entrants=None, seats=None, squad_places=None).delete()


def tournament_rows_delete(tournament: Tournament) -> None:
    # A bye holds on to its series and its entrant, and nothing else would delete it.
    Bye.objects.filter(series__tournament=tournament).delete()
    tournament.delete()


def overdue_delete() -> None:
    """Of every club. Safe at any time from any process."""
    for kept in deleted_where(deleted__lte=timezone.now() - KEPT_FOR):
        with suppress(Conflict):
            kept_delete_for_good(actor=None, kept=kept)
