"""A phone without a browser: the page's state machine, on a line to the real views that a test controls."""

import json
import re
from itertools import count
from urllib.parse import urlencode

from tests.sheets.entry.tables import submitted

_KEYS = count()
_BUTTONS = {
    "replace": 'name="choice" value="replace"',
    "insert": "data-insert>",
    "insert-all": "data-insert-all",
    "as-next": "Save mine as deal",
    "discard": "data-discard",
}


def new_entry(number, taps):
    taps = [[name, str(value)] for name, value in taps.items()]
    return {"key": f"key-{next(_KEYS)}", "number": number, "summary": "", "taps": taps}


class Phone:
    def __init__(self, scripts, person, key):
        self.scripts, self.pages, self.url = scripts, person.pages, f"/sheets/{key}/"
        self.state = {"waiting": [], "aside": []}
        self.reload()

    def reload(self, *, kept=False):
        """Only the storage outlasts it, and on https what was kept."""
        start = {part: self.state[part] for part in ("waiting", "aside", *(("list", "coming") * kept))}
        if not kept:
            page = self.pages.get(self.url).text
            start["list"] = json.loads(re.search(r'id="list-state"[^>]*>(.*?)</script>', page)[1])
            start["coming"] = self.state.get("coming") or self._coming()
        self.state = self.scripts.call("keeper.start", start)

    def _coming(self):
        return self.scripts.hold(self.pages.get(self.url + "coming-deals/").json())

    def tell(self, event, **details):
        self.state = self.scripts.call("keeper.after", self.state, {"type": event, **details})

    @property
    def shown(self):
        state = self.state
        return self.scripts.call("reckoning.reckon", state["list"], state["coming"], state["waiting"])

    def save(self, taps):
        self.tell("save", entry=new_entry(self.shown["upcoming"]["number"], taps))

    def change(self, number, choice, taps=None):
        row, entry = self.shown["rows"][number - 1], new_entry(number, taps or {})
        self.tell("save", entry=self.scripts.call("outbox.changeOf", row, choice, entry))

    def reach_server(self):
        """The answer to the request that is on its way."""
        entry, has = self.state["request"]["entry"], {"X-Has": self.state["list"]["comingStamp"]}
        if not entry:
            return {"outcome": "looked", "state": self.pages.get(f"{self.url}state/", headers=has).json()}
        body = urlencode([tuple(tap) for tap in self.scripts.call("outbox.bodyOf", entry)])
        url = f"{self.url}deals/{entry['number']}/send/"
        return self.pages.post(url, body, "application/x-www-form-urlencoded", headers=has).json()

    def catch_up(self):
        """Until all is sent, or there is a question."""
        for event in ("tick", "poll"):
            self.tell(event)
            while self.state["request"]:
                self.tell("reply", answer=self.reach_server())

    @property
    def offers(self):
        return [name for name, mark in _BUTTONS.items() if mark in self.state["question"]["html"]]

    def choose(self, offer):
        assert offer in self.offers
        if offer == "discard":
            return self.tell("discard")
        html = self.state["question"]["html"]
        numbers = re.findall(r'data-deal="(\d+)"', html)
        taps = submitted(html).dict() | ({} if offer == "as-next" else {"choice": offer.removesuffix("-all")})
        for name in ("csrfmiddlewaretoken", "request_key"):
            taps.pop(name, None)
        entry = new_entry(int(numbers[-1 if offer == "as-next" else 0]), taps)
        return self.tell("mend", entry=entry, withRun=offer == "insert-all")
