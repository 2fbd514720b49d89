"""An association's season over the events that its clubs hand in. It reads only what is public of them."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from uuid import UUID, uuid5

from django.db.models import F, QuerySet

from scorekeeper.clubs.models import Club, Player
from scorekeeper.people.queries.matching import pass_key
from scorekeeper.people.queries.privacy import ShownPlayer, full_view, public_view
from tournaments.events.models import Tournament
from tournaments.seasons.models import HandIn, Season


def ranking_lists_for(club: Club) -> QuerySet[Season]:
    """Those to which it can hand events in. The newest comes first."""
    return Season.objects.filter(club=club.association_id or 0, public=True).order_by("-pk")


def standing_hand_ins() -> QuerySet[HandIn]:
    """While the event is public, and its club belongs to the association."""
    return HandIn.objects.filter(
        tournament__public=True,
        tournament__deleted=None,
        tournament__club__association=F("season__club"),
        season__deleted=None,
    )


def handed_in(season: Season) -> QuerySet[Tournament]:
    """Those that count."""
    counting = standing_hand_ins().filter(season=season, left_out=False)
    return Tournament.objects.filter(pk__in=counting.values("tournament")).order_by("date", "pk")


def uuid_elsewhere(player: Player) -> UUID:
    """For the record that another organisation makes of this player. It does not lead back to theirs."""
    return uuid5(player.uuid, "hidden elsewhere" if player.hidden else "elsewhere")


def people_among(records: Iterable[Player], club_id: int) -> list[list[Player]]:
    """Each person's records, oldest first. A name joins nobody, and no pass number leaves this function.

    A hidden record joins only hidden ones of other clubs: beside a named one, it would be known.
    """
    people: dict[Hashable, list[Player]] = defaultdict(list)
    taken_over: dict[UUID, Hashable] = {}
    seen = Counter[Hashable]()
    for player in sorted(records, key=lambda each: (each.club_id == club_id, each.pk)):
        key: Hashable = player.pk
        is_own = player.club_id == club_id
        if is_own and player.uuid in taken_over and not player.hidden:
            key = taken_over[player.uuid]
        elif player.pass_number and not (is_own and player.hidden):
            key = pass_key(player.pass_number), player.hidden
        # Two records of one organisation are two people.
        seen[key, player.club_id] += 1
        key = player.pk if seen[key, player.club_id] > 1 else key
        if not player.hidden:
            taken_over[uuid_elsewhere(player)] = key
        people[key].append(player)
    return [sorted(person, key=lambda each: each.pk) for person in people.values()]


def shown_in(season: Season, person: list[Player], *, internal: bool) -> ShownPlayer:
    """By a club that shortens its names, if one of theirs does."""
    if len(person) == 1 and person[0].club_id == season.club_id:
        return full_view(person[0]) if internal else public_view(person[0], season.club)
    player = max(person, key=lambda each: each.club.short_names)
    shown = public_view(player, player.club if player.club.short_names else season.club)
    return shown if shown.hidden else shown._replace(home_club=shown.home_club or player.club.name)
