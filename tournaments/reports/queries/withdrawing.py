"""A finished file cannot be corrected, so it is withdrawn while it shows what has been concealed since."""

import zlib
from collections.abc import Iterator

from django.db.models import Q

from scorekeeper.clubs.models import Club, Player
from tournaments.events.models import Entrant, Series, Tournament


def concealed_now(club_id: int, tournament_id: int | None) -> set[str]:
    """A mark for each thing that the public must not see. With no tournament, in any of the club's."""
    scope = Q(tournament=tournament_id) if tournament_id else Q(tournament__club=club_id)
    # A team's name or a penalty's reason can name any player of the club.
    players = Player.objects.filter(club=club_id, hidden=True).values_list(
        "pk", "name", "other_names", "approved_texts"
    )
    # A merge can give an entrant to a player who was hidden before.
    entrants = Entrant.objects.filter(scope, player__hidden=True).values_list("pk", flat=True)
    series = Series.objects.filter(scope, held_back=True).values_list("pk", flat=True)
    return {
        *(() if tournament_id else _of_events_handed_in(club_id)),
        *(f"player {pk} {_short_digest(names)}" for pk, *names in players),
        *(f"entrant {pk}" for pk in entrants),
        *(f"series {pk}" for pk in series),
        *(["full names"] if Club.objects.filter(pk=club_id, short_names=True).exists() else []),
    }


def _of_events_handed_in(association: int) -> Iterator[str]:
    """Its ranking lists show other clubs' people."""
    handed = Q(hand_ins__season__club=association)
    columns = "pk", "public", "deleted", "club__short_names"
    events = list(Tournament.with_deleted.filter(handed).values_list(*columns))
    for pk, public, deleted, short_names in events:
        if deleted or not public:
            yield f"event {pk}"
        if short_names:
            yield f"full names in {pk}"
    ids = [row[0] for row in events]
    for pk in Entrant.objects.filter(tournament__in=ids, player__hidden=True).values_list("pk", flat=True):
        yield f"entrant {pk}"
    for pk in Series.objects.filter(tournament__in=ids, held_back=True).values_list("pk", flat=True):
        yield f"series {pk}"


def _short_digest(names: object) -> int:
    """Enough to notice a change, and too little to find an erased name by."""
    return zlib.crc32(ascii(names).encode()) % 2**16
