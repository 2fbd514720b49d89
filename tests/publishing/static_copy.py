"""A destination in memory, which takes a site's parts as a sender does and watches each file arrive."""

import io
import json
import posixpath
from html.parser import HTMLParser

from pypdf import PdfReader

from tests.support.leaks import tells
from tournaments.publishing.queries.site import Site


class _Links(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.links, self.ids = [], set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        assert tag != "form"
        self.links += [value for name, value in attributes if name in ("href", "src")]
        self.ids |= {value for name, value in attributes if name == "id"}


def links_of(path, content):
    """The paths that a file leads to. A link that is not relative gives none of the site's."""
    if path.endswith(".html"):
        page = _Links(content.decode())
    elif "/cards-" in path:
        page = _Links("".join(json.loads(content).values()))
    else:
        return set()
    assert {link[1:] for link in page.links if link.startswith("#")} <= page.ids
    folder = posixpath.dirname(path)
    return {
        posixpath.normpath(posixpath.join(folder, link)) for link in page.links if not link.startswith("#")
    }


def dead_links(files):
    return {(path, link) for path in files for link in links_of(path, files[path]) if link not in files}


class StaticCopy:
    """Setting a PDF takes a second, so they are left out unless they are asked for."""

    def __init__(self, club, *, pdfs=False, **settings):
        self.site, self.pdfs = Site(club, **settings), pdfs
        self.files, self.stamps, self.paths = {}, {}, {}

    def parts(self):
        return [each for each in self.site.parts(self.files.keys()) if self.pdfs or ":pdf" not in each.key]

    def due(self):
        return [part for part in self.parts() if self.stamps.get(part.key) != part.stamp]

    def take(self, part):
        sent, paths = [], set()
        for path, content in part.files():
            paths.add(path)
            if self.files.get(path) != content:
                self.files[path] = content
                assert links_of(path, content) <= self.files.keys()
                sent.append(path)
        self.drop(self.paths.get(part.key, set()) - paths)
        self.stamps[part.key], self.paths[part.key] = part.stamp, paths
        return sent

    def drop(self, paths):
        for path in paths:
            del self.files[path]

    def update(self):
        """Returns the paths that were sent."""
        sent = []
        for key in self.paths.keys() - {part.key for part in self.parts()}:
            self.drop(self.paths.pop(key))
            del self.stamps[key]
        for _round in range(3):
            for part in self.due():
                sent += self.take(part)
        assert self.due() == []
        assert dead_links(self.files) == set()
        return sent

    def stale(self):
        """The paths that differ from what their parts give, whatever the stamps say."""
        fresh = {path: content for part in self.parts() for path, content in part.files()}
        return {path for path in fresh | self.files if fresh.get(path) != self.files.get(path)}

    def text(self, path):
        if path.endswith(".pdf"):
            return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(self.files[path])).pages)
        return self.files[path].decode(errors="replace")

    def holding(self, *words):
        """The files that have any of the words in their text or their name, in any case."""
        texts = {path: f"{path} {self.text(path)}" for path in self.files}
        return {path for path, text in texts.items() if any(tells(text, word) for word in words)}

    def write_to(self, folder, when):
        for path, content in self.files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(self.site.dated(content, when))
