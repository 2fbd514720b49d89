"""Each player's record over the years."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from django.urls import reverse

from tournaments.publishing.queries.site.parts import File, Part, Urgency
from tournaments.publishing.queries.site.press import Press, digest
from tournaments.publishing.queries.site.stamps import PublicEvent
from tournaments.records.queries.pages import record_context
from tournaments.records.queries.record import Record


def record_parts(press: Press, events: Sequence[PublicEvent], wanted: Collection[int]) -> Iterator[Part]:
    """An event counts once its play is over, or each deal would change the pages of the whole field."""
    in_play = [event.pk for event in events if event.in_play]
    rests_on = defaultdict(list)
    for event in events:
        if not event.in_play:
            rivals = [f"players/{player}.html" in press.there for player in event.players]
            stamp = digest(event.stamp, rivals, press.arrived_in(f"t/{event.slug}/players"))
            for player in event.players:
                rests_on[player].append(stamp)
    for player, stamps in rests_on.items():
        if player in wanted:
            yield press.part(
                f"players/{player}", Urgency.LATER, stamps, partial(_page, press, player, in_play)
            )


def _page(press: Press, player_id: int, without: Collection[int]) -> Iterator[File]:
    player = press.club.players.filter(pk=player_id, hidden=False).first()
    if player and (record := Record(player, without=without)).outings:
        yield press.page(reverse("person", args=[player_id]), "records/person.html", record_context(record))
