"""The public view as static files."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from django.db.models import Exists, OuterRef
from django.urls import reverse
from django.utils import formats, timezone, translation
from django.utils.html import escape
from django.utils.translation import gettext as _

from scorekeeper.clubs.models import Club
from scorekeeper.web.offsite import INDEX
from tournaments.events.models import Series
from tournaments.events.queries.programme import club_context
from tournaments.leagues.models import Match
from tournaments.publishing.queries.site.assets import assets
from tournaments.publishing.queries.site.events import event_parts
from tournaments.publishing.queries.site.leagues import league_parts
from tournaments.publishing.queries.site.parts import File, Part, Urgency
from tournaments.publishing.queries.site.players import record_parts
from tournaments.publishing.queries.site.press import AFTER_TIME, BEFORE_TIME, Press
from tournaments.publishing.queries.site.seasons import season_parts
from tournaments.publishing.queries.site.stamps import public_events

_BEFORE, _AFTER = BEFORE_TIME.encode(), AFTER_TIME.encode()
# Sixty years of weekly evenings: the front page has no second page.
_PAST_EVENTS = 3000
_BEGUN = Exists(Series.objects.filter(tournament=OuterRef("tournament")).exclude(seating=""))


@dataclass(frozen=True)
class Site:
    """All that a club has made public, or only what `slugs` name. `address` is where visitors find it.

    A season brings its evenings and its players' records, and a league its matches. With `exported_season`,
    that season's page lies at the root of a copy that nobody keeps current.
    """

    club: Club
    slugs: Collection[str] | None = None
    language: str = "en"
    address: str = ""
    exported_season: str = ""

    def parts(self, there: Collection[str]) -> list[Part]:
        """In the order of sending. `there` is a live view of the paths that the destination holds.

        A page links only to what is there, and its stamp changes when more arrives. So ask again until
        no stamp is new.
        """
        press = self._press(there)
        club, slugs = press.club, self.slugs
        all_events = public_events(club)
        if self.exported_season:
            all_events = [replace(event, in_play=False) for event in all_events]
        seasons = [each for each in club.seasons.order_by("-pk") if each.public and self._names(each.slug)]
        leagues = [each for each in club.leagues.order_by("-pk") if each.public and self._names(each.slug)]
        if self.exported_season:
            leagues = []
        of_leagues = Match.objects.filter(day__league__in=leagues).values_list("tournament", _BEGUN)
        matches = dict(of_leagues)
        events = [
            each
            for each in all_events
            # Until a match is seated, the league's own page for it says all.
            if matches.get(each.pk, self._names(each.slug) or self._names(each.season))
        ]
        players = {player for each in events if self._names(each.season) for player in each.players}

        parts = [
            each for event in events for each in event_parts(press, event, with_pdf=not self.exported_season)
        ]
        parts += season_parts(press, seasons, events)
        parts += league_parts(press, leagues)
        parts += record_parts(press, all_events, players)
        if slugs is None:
            listed = (
                [(each.listed_as, f"t/{each.slug}/{INDEX}" in there) for each in events],
                [(each.slug, each.name, f"s/{each.slug}/{INDEX}" in there) for each in seasons],
                [(each.slug, each.name, f"l/{each.slug}/{INDEX}" in there) for each in leagues],
            )
            parts.append(press.part("front", Urgency.NOW, listed, partial(_front_page, press)))
        if not parts:
            return []
        styles = press.part("assets", Urgency.NOW, None, partial(assets, club.pk))
        return [styles, *sorted(parts, key=lambda part: part.urgency)]

    def _names(self, slug: str | None) -> bool:
        return self.slugs is None or slug in self.slugs

    def _press(self, there: Collection[str]) -> Press:
        # Afresh, since the club may have come to shorten its names.
        club, front = Club.objects.get(pk=self.club.pk), ""
        if self.exported_season:
            front = reverse("season", args=[self.exported_season])
        elif self.slugs is None:
            front = reverse("club-page", args=[club.slug])
        return Press(club, self.language, self.address, front, there, {front: INDEX} if front else {})

    def dated(self, content: bytes, when: datetime) -> bytes:
        """A file as it is sent. Compare files before this, or every page would always differ."""
        if not _is_page(content):
            return content
        with translation.override(self.language):
            time = formats.date_format(timezone.localtime(when), "DATETIME_FORMAT")
            words = escape(_("Last brought up to date: %(time)s") % {"time": time})
        return content.replace(_BEFORE + _AFTER, _BEFORE + words.encode() + _AFTER)

    def undated(self, content: bytes) -> bytes:
        """A file that was sent, as its part gave it."""
        if not _is_page(content):
            return content
        before, mark, rest = content.partition(_BEFORE)
        return before + mark + _AFTER + rest.partition(_AFTER)[2] if mark else content

    def all_files(self) -> dict[str, bytes]:
        """What a destination holds once nothing is left to send, undated."""
        files: dict[str, bytes] = {}
        stamps: dict[str, str] = {}
        # The second time round, every link has its target.
        for _round in range(2):
            for part in self.parts(files.keys()):
                if stamps.get(part.key) != part.stamp:
                    stamps[part.key] = part.stamp
                    files.update(list(part.files()))
        return files


def _is_page(content: bytes) -> bool:
    """JSON holds typed text unescaped."""
    return content.startswith(b"<!doctype html>")


def _front_page(press: Press) -> Iterator[File]:
    yield press.page(
        press.front_url, "front/club.html", club_context(press.club, _PAST_EVENTS, with_copies=False)
    )
