"""While a page is rendered as a file for another host, its links lead to other such files."""

import hashlib
import posixpath
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from html import escape
from urllib.parse import parse_qsl, urljoin, urlsplit

from django.utils.text import slugify

ASSETS = "scorekeeper-assets/"
INDEX = "index.html"


def path_of(url: str, moved: Mapping[str, str]) -> str:
    """The file for a page of this site. `moved` has those that lie elsewhere, by their address.

    Few get a folder of their own, since each folder costs a round trip.

    >>> [path_of(url, {}) for url in ("/t/cup/", "/t/cup/embed/", "/t/cup/series/2/", "/players/7/")]
    ['t/cup/index.html', 't/cup/embed/index.html', 't/cup/series/2.html', 'players/7.html']
    >>> path_of("/s/year/?table=3", {}), path_of("/s/year/?table=3", {"/s/year/": "index.html"})
    ('s/year/table-3.html', 'table-3.html')
    """
    if url in moved:
        return moved[url]
    parts = urlsplit(url)
    names = parts.path.strip("/").split("/")
    # Events, seasons and leagues, whose addresses people pass on; and the page that is framed.
    has_folder = (len(names) == 2 and len(names[0]) == 1) or names[-1] == "embed"
    path = moved.get(parts.path) or "/".join(names) + (f"/{INDEX}" if has_folder else ".html")
    if not parts.query:
        return path
    asked = "-".join(word for pair in parse_qsl(parts.query) for word in pair)
    return posixpath.join(posixpath.dirname(path), f"{_file_name(asked)}.html")


def _file_name(text: str) -> str:
    """One that any disk and web server takes, and that no other text gets."""
    plain = slugify(text)[:40]
    return plain if plain == text else f"{plain}-{hashlib.sha256(text.encode()).hexdigest()[:8]}"


@dataclass(frozen=True)
class Offsite:
    """The page at `url` as a file. `there` has the files that it may link to, and `address` is their root."""

    url: str
    there: Container[str]
    moved: Mapping[str, str]
    address: str = ""

    @cached_property
    def path(self) -> str:
        return path_of(self.url, self.moved)

    def way_to(self, path: str) -> str:
        own, other = self.path.split("/")[:-1], path.split("/")
        shared = len(posixpath.commonprefix([own, other[:-1]]))
        return "../" * (len(own) - shared) + "/".join(other[shared:])

    def asset(self, name: str) -> str:
        return self.way_to(ASSETS + name)

    def link(self, url: str) -> str:
        """Empty if that page is not there."""
        path = path_of(urljoin(self.url, url), self.moved)
        return self.way_to(path) if path in self.there or path == self.path else ""


_current: ContextVar[Offsite | None] = ContextVar("offsite", default=None)


def current_offsite() -> Offsite | None:
    return _current.get()


@contextmanager
def rendering(offsite: Offsite) -> Iterator[None]:
    token = _current.set(offsite)
    try:
        yield
    finally:
        _current.reset(token)


def href(url: str) -> str:
    """The attribute for a link on a public page. Without it, an `<a>` is plain text."""
    offsite = _current.get()
    target = offsite.link(url) if offsite and url else url
    return f' href="{escape(target)}"' if target else ""
