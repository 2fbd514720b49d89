"""Storing the places of past events, so that a player's page need not rank them again."""

from contextlib import suppress

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from scorekeeper.audit.journal import STAMP_HEAD, stamp_tail
from tournaments.events.models import Tournament
from tournaments.records.models import Finish
from tournaments.records.queries.results import placings_in


def finishes_store(club_id: int | None = None) -> None:
    """For each past event, of one club or of all, that has changed since it was stored.

    It locks no event. If one changes meanwhile, its stamp has moved on, and what is stored is not used.
    """
    past = Tournament.objects.filter(Q(finished=True) | Q(date__lt=timezone.localdate()))
    if club_id is not None:
        past = past.filter(club=club_id)
    stored = Finish.objects.filter(tournament=OuterRef("pk"), stamp_tail=OuterRef("tail"))
    for tournament in past.annotate(tail=stamp_tail()).exclude(Exists(stored)).defer("plan"):
        _store(tournament)


def _store(tournament: Tournament) -> None:
    players = list(tournament.entrants.values_list("player", flat=True))
    if not players:
        return
    placings, tail = placings_in(tournament), tournament.stamp[STAMP_HEAD:]
    # Another process may be storing the same, or have deleted a player.
    with suppress(IntegrityError), transaction.atomic():
        Finish.objects.filter(tournament=tournament).delete()
        Finish.objects.bulk_create(
            Finish(tournament=tournament, player_id=player, stamp_tail=tail, placing=placings.get(player))
            for player in players
        )
