"""Sending to another Scorekeeper, and comparing what the two show."""

import gzip
import json

from scorekeeper.audit.stored_text import load_text
from tests.support.people import Person
from tournaments.publishing.models import Destination
from tournaments.publishing.services.rounds import round_run

# Each installation counts its own rows, and has its own keys and addresses.
_OWN = {"id", "player_id", "slug", "tournament", "sheet", "version"}


def comparable(value):
    if isinstance(value, dict):
        return {key: comparable(inner) for key, inner in value.items() if key not in _OWN}
    return [comparable(each) for each in value] if isinstance(value, list) else value


def public_view(get, slug):
    """All that a stranger's calls tell of a tournament. Of a series that is held back, only its seating."""
    route = f"tournaments/{slug}/"
    all_series, lists = get(route + "series/"), []
    for series in all_series:
        if series["held_back"]:
            series["tables"] = [(each["players"], each["start_numbers"]) for each in series["tables"]]
        else:
            lists += [get(f"sheets/{each['sheet']}/") for each in series["tables"]]
    return comparable([get(route), get(route + "standings/"), all_series, lists])


class Link:
    def __init__(self, organiser, far):
        self.far = far
        self.token = far.headers["Authorization"].split()[1]
        self.destination = Destination.objects.create(club=organiser.member.club, url="https://far.invalid")
        self.bodies = []
        self.loses_answers = False

    def round(self, **settings):
        """The code of its problem, if any."""
        row = Destination.objects.filter(pk=self.destination.pk)
        row.update(**settings)
        self.bodies.clear()
        round_run(row.get(), self.token)
        self.destination = row.first() or self.destination
        return self.destination.problem_code

    @property
    def problem(self):
        return self.destination.problem and str(load_text(self.destination.problem))

    def send(self, **settings):
        assert not self.round(**settings), self.problem
        return self.sent

    @property
    def sent(self):
        return [json.loads(gzip.decompress(body)) for body in self.bodies if body]

    def path(self, path):
        return self.destination.moved_paths[path]

    def slug(self, slug, kind="t"):
        return self.path(f"/{kind}/{slug}/").split("/")[2]

    def view(self, slug):
        return public_view(lambda route: Person().api("GET", route), slug)

    def assert_alike(self, slug):
        assert self.view(self.slug(slug)) == self.view(slug)

    def assert_seasons_alike(self, slug):
        here, there = (Person().api("GET", f"seasons/{each}/") for each in (slug, self.slug(slug, "s")))
        assert comparable(there) == comparable(here)

    def copies(self):
        """The names of those that are shown."""
        return sorted(each["name"] for each in self.far.api("GET", "copies/")["copies"] if each["path"])
