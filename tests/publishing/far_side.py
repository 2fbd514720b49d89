"""Looking at a destination's folder as a visitor would."""

import contextlib
import io
import posixpath
import re
import threading

from pypdf import PdfReader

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


class Visitor(threading.Thread):
    """Reads each file whenever it has changed, while it is used in `with`."""

    def __init__(self, folder):
        super().__init__(daemon=True)
        self.folder, self.seen, self.done = folder, {}, threading.Event()

    def run(self):
        while not self.done.wait(0.02):
            # Files come and go meanwhile.
            with contextlib.suppress(OSError):
                for file in self.folder.rglob("*.*"):
                    status = file.stat()
                    version = (str(file), status.st_mtime_ns, status.st_size)
                    if version not in self.seen:
                        self.seen[version] = file.read_bytes()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.done.set()
        self.join()

    def half_written(self):
        endings = {".html": b"</html>", ".json": b"}", ".pdf": b"%%EOF"}
        return [
            path
            for (path, *_version), content in self.seen.items()
            if not content.rstrip().endswith(endings.get(posixpath.splitext(path)[1], b""))
        ]

    def all_text(self):
        return "\n".join(path + _text_of(path, content) for (path, *_), content in self.seen.items())


def _text_of(path, content):
    if path.endswith(".pdf"):
        return "".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)
    return content.decode(errors="replace")
