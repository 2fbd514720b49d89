"""Looking at a destination's folder as a visitor would."""

import posixpath
import re

from tournaments.publishing.services.kinds.holdings import LIST_NAME

_TIME = re.compile(rb"<!--updated-->.*?<!--/updated-->")
_LINK = re.compile(r'(?:href|src)="([^"#?:]+)(?:[#?][^"]*)?"')


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def pages_in(folder):
    """Without the list of files, and without the time that each page names."""
    pages = files_in(folder)
    pages.pop(LIST_NAME, None)
    return {path: _TIME.sub(b"<!--updated--><!--/updated-->", content) for path, content in pages.items()}


def dead_links(folder):
    dead = []
    for page in folder.rglob("*.html"):
        for link in set(_LINK.findall(page.read_text())):
            target = posixpath.normpath(page.parent / link) + ("/index.html" if link.endswith("/") else "")
            if not posixpath.isfile(target):
                dead.append((str(page.relative_to(folder)), link))
    return dead
