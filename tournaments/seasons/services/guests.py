"""Who is a guest in a season. One that is running follows the player's record; one that is over does not."""

from collections.abc import Collection

from django.db.models import Max, Min
from django.utils import timezone

from scorekeeper.audit.journal import Journal, journal, stamp_all_events
from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Member, Player
from scorekeeper.engines.phrases import gettext as _
from tournaments.events.signals import guest_changing
from tournaments.seasons.models import Season, Status
from tournaments.seasons.queries.standings import entrants_of, guests_of


def _seasons_over(club_id: int) -> set[int]:
    """Those whose last evening lies in an earlier year, or that another season has followed."""
    date = "evenings__tournament__date"
    seasons = list(Season.with_deleted.filter(club=club_id).annotate(first=Min(date), last=Max(date)))
    others = [each for each in seasons if not each.deleted]
    return {
        season.pk
        for season in seasons
        if season.last
        and (
            season.last.year < timezone.localdate().year
            or any(each.first > season.last if each.first else each.pk > season.pk for each in others)
        )
    }


def spare_seasons_that_are_over(*, log: Journal, player: Player) -> None:
    over = player.entrants.filter(tournament__evening__season__in=_seasons_over(player.club_id))
    log.create_all([Status(entrant=entrant, guest=player.guest) for entrant in over.filter(status=None)])
    for status in Status.objects.filter(entrant__player=player).exclude(entrant__in=over):
        log.delete(status)


def guest_set(log: Journal, player: Player, *, guest: bool) -> None:
    """On the record, and so in the seasons that are running."""
    guest_changing.send(Player, log=log, player=player)
    log.update(player, guest=guest)
    stamp_all_events(player.club_id)


def guests_set(*, season: Season, actor: Member, guests: Collection[Player]) -> Step | None:
    """Of the season's players these are guests, and all others members."""
    with journal(season.club, actor) as log:
        is_over, entrants = season.pk in _seasons_over(season.club_id), entrants_of(season)
        wanted = {player.pk for player in guests}
        for player in Player.objects.filter(pk__in=wanted ^ guests_of(season)):
            latest = player.entrants.order_by("tournament__date", "tournament").last()
            # A season that is over speaks for the record only of those who have not played since.
            if not is_over or (latest and entrants.contains(latest)):
                guest_set(log, player, guest=player.pk in wanted)
            for entrant in entrants.filter(player=player) if is_over else ():
                status = Status.objects.filter(entrant=entrant).first()
                log.update(
                    status or log.create(Status(entrant=entrant, guest=False)), guest=player.pk in wanted
                )
        return log.step_if_changed(_("The list of guests is changed."))
