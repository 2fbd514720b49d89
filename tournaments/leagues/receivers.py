"""A league's rows follow what is done to players and tournaments."""

from django.dispatch import receiver

from scorekeeper.audit.journal import Journal
from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import Player
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.models import Tournament
from tournaments.events.signals import players_merging, ranking_changing, tournament_putting_away
from tournaments.leagues.models import Match


@receiver(players_merging)
def hand_on_squad_places(*, log: Journal, keep: Player, double: Player, **_signal: object) -> None:
    """Nobody is in two squads of one league."""
    for place in double.squad_places.select_related("squad"):
        if keep.squad_places.filter(squad__league=place.squad.league_id).exists():
            log.delete(place)
        else:
            log.update(place, player_id=keep.pk)


@receiver(tournament_putting_away)
def keep_match(*, tournament: Tournament, **_signal: object) -> None:
    if match := Match.objects.filter(tournament=tournament).first():
        text = _(
            "This is a match of the league “%(name)s”, and can only be deleted with it.",
            name=match.day.league.name,
        )
        raise Conflict("league-match", text)


@receiver(ranking_changing)
def rank_match_by_its_league(*, tournament: Tournament, **_signal: object) -> None:
    if match := Match.objects.filter(tournament=tournament).first():
        text = _(
            "This is a match of the league “%(name)s”, and is ranked by the league's rules.",
            name=match.day.league.name,
        )
        raise Conflict("league-match", text)
