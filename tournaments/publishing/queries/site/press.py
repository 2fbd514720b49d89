"""Makes parts of pages: the live pages' templates, with no reader and with relative links."""

import hashlib
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial

from django.conf import settings
from django.db.models import Q
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import mark_safe

from scorekeeper.clubs.models import Club, Event
from scorekeeper.letterheads.queries import letterhead_of
from scorekeeper.web.live import Context
from scorekeeper.web.offsite import INDEX, Offsite, path_of, rendering
from tournaments.leagues.models import League
from tournaments.publishing.queries.site.parts import File, Part, Urgency
from tournaments.reports.queries.withdrawing import concealed_now
from tournaments.seasons.models import Season

# The time goes between these. No typed text can hold them, since it is escaped.
BEFORE_TIME, AFTER_TIME = "<!--updated-->", "<!--/updated-->"
FILES_BETWEEN_LOOKS = 20
_POLL_SECONDS = 10


def digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Press:
    """`front_url` is the live page that lies at the root, if any does."""

    club: Club
    language: str
    address: str
    front_url: str
    there: Collection[str]
    moved: Mapping[str, str]

    @cached_property
    def _on_every_page(self) -> str:
        club, letterhead = self.club, letterhead_of(self.club.pk)
        look = (letterhead.logo_name, letterhead.wording, self.language, self.address, settings.VERSION)
        rows = (club.name, club.short_names, club.categories, club.place_points)
        return digest(look, rows, self.front_url, bool(self.front_url) and INDEX in self.there)

    @cached_property
    def _folders(self) -> Counter[str]:
        sums = Counter[str]()
        for path in self.there:
            sums[path.rpartition("/")[0]] += zlib.crc32(path.encode())
        return sums

    def arrived_in(self, *folders: str) -> list[int]:
        """For the stamp of a part that links into these folders. It changes with the names in them."""
        return [self._folders[folder] for folder in folders]

    def has(self, url: str) -> bool:
        return self.path_of(url) in self.there

    def path_of(self, url: str) -> str:
        return path_of(url, self.moved)

    def moving(self, moved: Mapping[str, str]) -> "Press":
        return replace(self, moved={**self.moved, **moved})

    def part(self, key: str, urgency: Urgency, rests_on: object, files: Callable[[], Iterator[File]]) -> Part:
        """`rests_on` is all that the files show, or stamps of it, and which of their links have arrived."""
        return Part(key, digest(self._on_every_page, rests_on), urgency, partial(self._while_public, files))

    def _while_public(self, files: Callable[[], Iterator[File]]) -> Iterator[File]:
        """A long part takes minutes to send. If something is concealed meanwhile, the rest is read afresh."""
        concealed, given = self._concealed(), set[str]()
        made = self._in_language(files)
        while file := next(made, None):
            if file.path not in given:
                given.add(file.path)
                yield file
                if len(given) % FILES_BETWEEN_LOOKS == 0 and concealed != (now := self._concealed()):
                    concealed, made = now, self._in_language(files)

    def _concealed(self) -> object:
        withdrawn = (
            set(rows.filter(Q(public=False) | ~Q(deleted=None), club=self.club).values_list("pk"))
            for rows in (Event.with_deleted, Season.with_deleted, League.with_deleted)
        )
        return concealed_now(self.club.pk, None), *withdrawn

    def _in_language(self, files: Callable[[], Iterator[File]]) -> Iterator[File]:
        """Whoever takes the files keeps their own language in between."""
        with translation.override(self.language):
            made = files()
        while True:
            with translation.override(self.language):
                file = next(made, None)
            if file is None:
                return
            yield file

    def offsite(self, url: str) -> Offsite:
        return Offsite(url, self.there, self.moved, self.address)

    def page(self, url: str, template: str, context: Context) -> File:
        """The page that this site serves at `url`."""
        offsite = self.offsite(url)
        shared = {
            "offsite": offsite,
            "club": self.club,
            "front_url": self.front_url,
            "layout": "base.html",
            "seconds": _POLL_SECONDS,
            "updated": mark_safe(BEFORE_TIME + AFTER_TIME),
        }
        with rendering(offsite):
            html = render_to_string(template, shared | context)
        # Indentation is a fifth of a page's bytes.
        return File(offsite.path, "\n".join(filter(None, map(str.strip, html.split("\n")))).encode())
