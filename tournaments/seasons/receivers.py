from itertools import takewhile

from django.dispatch import receiver

from scorekeeper.audit.journal import Journal
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Player
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Entrant, Tournament
from tournaments.events.signals import entrant_removing, entrants_merging, guest_changing, players_merging
from tournaments.money.signals import absences_counting
from tournaments.seasons.models import Season
from tournaments.seasons.services.guests import spare_seasons_that_are_over
from tournaments.seasons.services.stand_ins import lists_hand_over


@receiver(guest_changing)
def keep_past_guests(*, log: Journal, player: Player, **_signal: object) -> None:
    spare_seasons_that_are_over(log=log, player=player)


@receiver(entrants_merging)
def keep_stand_ins(*, log: Journal, keep: Entrant, double: Entrant, **_signal: object) -> None:
    lists_hand_over(log, double.stand_ins.all(), entrant=keep)


@receiver(players_merging)
def keep_lists_ahead(*, log: Journal, keep: Player, double: Player, **_signal: object) -> None:
    lists_hand_over(log, double.lists_ahead.all(), player=keep)


@receiver(entrant_removing)
def refuse_with_a_list(*, entrant: Entrant, **_signal: object) -> None:
    if (
        entrant.stand_ins.exists()
        and Season.objects.filter(evenings__tournament=entrant.tournament_id).exists()
    ):
        text = _(
            "%(player)s has played a list on another day. Remove that at the season's desk.",
            player=entrant.label,
        )
        raise Conflict("has-a-list", text, "player")


@receiver(absences_counting)
def earlier_evenings(*, tournament: Tournament, **_signal: object) -> list[int]:
    season = Season.objects.filter(evenings__tournament=tournament).first()
    evenings = list(season.tournaments.values_list("pk", flat=True)) if season else []
    return list(takewhile(lambda pk: pk != tournament.pk, evenings))
