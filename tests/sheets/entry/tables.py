"""An entry form at a table, without a database."""

from html.parser import HTMLParser

from django.http import QueryDict
from django.template.loader import render_to_string

from scorekeeper.engines.phrases import Wording
from scorekeeper.engines.records import score_record
from scorekeeper.sheets.actions.entry import DEAL_FORMS

NAMES = ["Anke", "Bernd", "Christa", "Dieter", "Elke", "Fritz", "Gisela", "Horst"]


class _Controls(HTMLParser):
    def __init__(self):
        super().__init__()
        self.sent = QueryDict(mutable=True)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "select":
            self.select = attrs["name"]
        elif tag == "option" and (self.select not in self.sent or "selected" in attrs):
            self.sent[self.select] = attrs["value"]
        elif tag == "input" and attrs.get("type") not in ("radio", "checkbox"):
            self.sent.appendlist(attrs["name"], attrs.get("value", ""))
        elif tag == "input" and "checked" in attrs:
            self.sent.appendlist(attrs["name"], attrs.get("value", "on"))


def submitted(html):
    """What a browser would send for this page, untouched."""
    controls = _Controls()
    controls.feed(html)
    return controls.sent


def html_of(form):
    return render_to_string(form.fields_template, {"form": form, "words": form.words})


class Table:
    def __init__(self, game, seats, faces="french", changes=None, **rules):
        self.record = {"game": game, "players": NAMES[:seats], "rules": rules, "changes": changes}
        self.words = Wording(players=NAMES, faces=faces)
        self.empty = score_record(self.record | {"deals": []})

    def form(self, data=None, deal=None):
        return DEAL_FORMS[self.record["game"]](
            data, position=self.empty.upcoming, rules=self.empty.rules, words=self.words, deal=deal
        )

    def scored(self, deal):
        return score_record(self.record | {"deals": [deal]}).rows[0].scored

    def tap(self, **taps):
        """The form after these taps on a fresh page, with the engine's `points` or its refusal."""
        data = submitted(html_of(self.form()))
        for name, value in taps.items():
            data.setlist(name, [str(each) for each in (value if isinstance(value, list) else [value])])
        form = self.form(data)
        form.points = None
        if form.is_valid():
            with form.showing_refusals():
                form.points = list(self.scored(form.deal()).points)
        return form

    def refused(self, **taps):
        """The one field at fault, whose message must be on the page together with the taps."""
        form = self.tap(**taps)
        [field] = form.errors
        html = html_of(form)
        assert f'id="id_{field}_error"' in html
        assert submitted(html) == form.data
        return field

    def saved_again(self, deal):
        """The deal that a correction gives if nothing is changed."""
        form = self.form(submitted(html_of(self.form(deal=deal))), deal)
        assert form.is_valid(), form.errors
        assert form.is_as_stored()
        return form.deal()
