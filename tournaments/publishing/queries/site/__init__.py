"""The public view as static files."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial

import orjson

from scorekeeper.clubs.models import Club
from tournaments.events.models import Tournament
from tournaments.events.queries.standings import Standings
from tournaments.events.queries.standings_json import standings_json
from tournaments.publishing.queries.site.parts import File, Part, Urgency


@dataclass(frozen=True)
class Site:
    """All that a club has made public, or only what `slugs` name. `address` is where visitors find it."""

    club: Club
    slugs: Collection[str] | None = None
    language: str = "en"
    address: str = ""

    def parts(self, there: Collection[str]) -> list[Part]:
        """In the order of sending. `there` is a live view of the paths that the destination holds.

        A page links only to what is there, and its stamp changes when more arrives. So ask again until
        no stamp is new.
        """
        events = Tournament.objects.filter(club=self.club, public=True)
        if self.slugs is not None:
            events = events.filter(slug__in=self.slugs)
        return [Part(f"t/{each.slug}", each.stamp, Urgency.NOW, partial(_files, each)) for each in events]

    def dated(self, content: bytes, when: datetime) -> bytes:
        """A file as it is sent. Compare files before this, or every page would always differ."""
        return content


def _files(tournament: Tournament) -> Iterator[File]:
    content = orjson.dumps(standings_json(Standings(tournament)))
    yield File(f"t/{tournament.slug}/standings.json", content)
