"""Styles and scripts have their contents' stamp in their address, so a browser fetches each of them once."""

import hashlib
import re
from functools import cache
from pathlib import Path, PurePosixPath

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

from scorekeeper.web.caching import Handler

# A list's scripts, and the name under which they are served as one file.
LIST_SCRIPT, JOINED_LIST_SCRIPT = "js/list.js", "js/list.joined.js"
SERVICE_WORKER = "js/service-worker.js"
_STAMPED = re.compile(r"([0-9a-f]{8})/(.+)")
_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"\./([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) (\w+))", re.MULTILINE)
_COMMENT_LINE = re.compile(r"^ *//.*\n", re.MULTILINE)
_FOR_GOOD = "public, max-age=31536000, immutable"


def _digest(files: list[Path]) -> str:
    return hashlib.sha256(b"".join(each.read_bytes() for each in files)).hexdigest()[:8]


@cache
def stamp_of(name: str) -> str:
    """Modules import each other by their bare names, so those of one folder share a stamp."""
    if not (found := finders.find(name)):
        return ""
    file = Path(found)
    return _digest(sorted(file.parent.glob("*.js")) if name.startswith("js/") else [file])


@cache
def edition() -> str:
    """Changes with any of the site's own styles and scripts."""
    files = sorted(file for folder in settings.STATICFILES_DIRS for file in Path(folder).glob("*/*"))
    return _digest(files)


def _source(name: str) -> str:
    return Path(str(finders.find(name))).read_text(encoding="utf-8")


@cache
def imports_of(module: str) -> tuple[str, ...]:
    """All that a module needs, however indirectly."""
    found = [module]
    for name in found:
        source = _source(name)
        paths = (str(PurePosixPath(name).with_name(each)) for _names, each in _IMPORT.findall(source))
        found += (path for path in paths if path not in found)
    return tuple(found[1:])


@cache
def joined(module: str) -> str:
    """A module with all its imports as one file. On http a browser fetches only six files at a time.

    It knows `import { a, b } from`, and `export` before a declaration. No two modules may import each other.
    """
    parts: dict[str, str] = {}

    def add(name: str) -> None:
        source = _COMMENT_LINE.sub("", _source(f"js/{name}"))
        for _names, needed in _IMPORT.findall(source):
            if needed not in parts:
                add(needed)
        body = _IMPORT.sub(lambda use: f'const {use[1] or "{}"} = modules["{use[2]}"];', source)
        exports = ", ".join(_EXPORT.findall(body))
        parts[name] = f'modules["{name}"] = (() => {{\n{_EXPORT.sub("", body)}return {{ {exports} }};\n}})();'

    add(module.removeprefix("js/"))
    return "\n".join(["const modules = {};", *parts.values()])


class StampedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        # At its start WhiteNoise asks about names that no file has.
        stamp = stamp_of(name) if name else ""
        return super().url(f"{stamp}/{name}" if stamp else name)


def cached_by_stamp(get_response: Handler) -> Handler:
    """WhiteNoise knows the files by their plain names. Its look at each of them waits until one is wanted."""
    whitenoise = cache(lambda: WhiteNoiseMiddleware(get_response))

    def serve(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith(settings.STATIC_URL):
            return get_response(request)
        stamp, name = "", request.path_info.removeprefix(settings.STATIC_URL)
        if stamped := _STAMPED.fullmatch(name):
            stamp, name = stamped.groups()
            request.path_info = settings.STATIC_URL + name
        # Compression marks an ETag as weak, and WhiteNoise compares it letter by letter.
        if etag := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")
        if name == JOINED_LIST_SCRIPT and request.method in ("GET", "HEAD"):
            name = LIST_SCRIPT
            response = HttpResponse(joined(name), content_type="text/javascript; charset=utf-8")
        else:
            response = whitenoise()(request)
        if response.status_code in (200, 304):
            response["Cache-Control"] = _FOR_GOOD if stamp and stamp == stamp_of(name) else "no-cache"
        if name == SERVICE_WORKER:
            response["Service-Worker-Allowed"] = "/"
        return response

    return serve
