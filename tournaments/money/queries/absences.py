"""Fees for missed evenings. Whoever is away cannot pay, so they are charged when they next come."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models.functions import Coalesce

from tournaments.events.models import Attendance, Entrant, Tournament
from tournaments.events.signals import answer_to
from tournaments.money.models import Terms
from tournaments.money.signals import absences_counting


class Missed(NamedTuple):
    evenings: int
    amount: int


def missed_since_last_there(evenings: Sequence[int], currency: str) -> dict[int, Missed]:
    """By player, of the members who came to one of these evenings. Each evening costs its own fee."""
    played = Terms.objects.filter(tournament__in=evenings, tournament__sheets__isnull=False)
    charged = played.filter(currency=currency, absence__gt=0).distinct()
    fees = dict(charged.values_list("tournament", "absence"))
    if not fees:
        return {}
    came = Entrant.objects.filter(tournament__in=evenings).exclude(attendance=Attendance.EXPECTED)
    visits = came.values_list("tournament", "player", Coalesce("concession__guest", "player__guest"))
    position = {evening: index for index, evening in enumerate(evenings)}
    in_order = sorted((position[evening], player, guest) for evening, player, guest in visits)
    last_there = {player: (index, guest) for index, player, guest in in_order}
    missed = {}
    for player, (index, guest) in last_there.items():
        owed = [fees[evening] for evening in evenings[index + 1 :] if evening in fees]
        if owed and not guest:
            missed[player] = Missed(len(owed), sum(owed))
    return missed


def missed_before(tournament: Tournament, currency: str) -> dict[int, Missed]:
    return missed_since_last_there(answer_to(absences_counting, tournament=tournament) or [], currency)
