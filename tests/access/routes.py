"""Every route of the site, read from its URL patterns."""

import re
from dataclasses import dataclass

from django.urls import get_resolver

METHODS = ("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE")
_PARAMETER = re.compile(r"<(\w+):(\w+)>")


@dataclass(frozen=True)
class Route:
    name: str
    pattern: str
    # A page does not say which methods it has, so it is asked for both that a browser sends.
    methods: tuple

    @property
    def is_api(self):
        return self.name.startswith("api:")

    @property
    def parameters(self):
        """Each one's converter, by name."""
        return {name: converter for converter, name in _PARAMETER.findall(self.pattern)}

    def url(self, values):
        return "/" + _PARAMETER.sub(lambda found: str(values[found[2]]), self.pattern)


def _routes(patterns, prefix="", namespace=""):
    for each in patterns:
        pattern = prefix + str(each.pattern)
        if hasattr(each, "url_patterns"):
            yield from _routes(
                each.url_patterns, pattern, f"{each.namespace}:" if each.namespace else namespace
            )
        elif each.callback.__name__ != "no_such_route":
            view = getattr(each.callback, "cls", None)
            methods = [name for name in ("GET", *METHODS[3:]) if hasattr(view, name.lower())]
            yield Route(f"{namespace}{each.name}", pattern, tuple(methods or ("GET", "POST")))


ROUTES = list(_routes(get_resolver().url_patterns))
PAGES = [route for route in ROUTES if not route.is_api]
