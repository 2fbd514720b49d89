"""The forms on a page, filled in as a browser would send them."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin

# For boxes that start empty, so that a form gets past its own checks and on to the service.
_PLAUSIBLE = {
    "password": "eichel-unter-7",
    "name": "Nina",
    "names": "Nina",
    "players": "1\n2\n3",
    "other": "4",
}
_PLAUSIBLE |= {"double": "4", "substitute": "4", "reason": "Late", "sizes": "4: 60 40"}
_PLAUSIBLE |= dict.fromkeys(["player", "one", "keep", "table", "points", "minutes"], "1")


@dataclass
class PageForm:
    method: str
    url: str
    values: dict = field(default_factory=dict)
    # All that can be sent, unticked boxes and further buttons included.
    names: dict = field(default_factory=dict)


class _Reader(HTMLParser):
    def __init__(self, url):
        super().__init__()
        self.url, self.forms, self.form, self.select = url, [], None, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, value = given.get("name"), given.get("value") or ""
        if tag == "form":
            url = urljoin(self.url, given.get("action") or "").partition("#")[0]
            self.form = PageForm(given.get("method", "get").upper(), url)
            self.forms.append(self.form)
        elif self.form and tag == "option" and self.select:
            if "selected" in given or self.select not in self.form.values:
                self.form.values[self.select] = value
        elif self.form and name and name not in ("csrfmiddlewaretoken", "opened_as"):
            self.form.names[name] = None
            self.select = name if tag == "select" else None
            if "checked" in given:
                self.form.values[name] = value or "on"
            elif tag != "select" and given.get("type") != "checkbox":
                self.form.values.setdefault(name, value or _PLAUSIBLE.get(name, ""))

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None


def forms_on(url, html):
    reader = _Reader(url)
    reader.feed(html)
    return reader.forms
