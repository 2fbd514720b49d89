"""Other organisations name the first club's rows in requests to their own addresses."""

import json
import re
from urllib.parse import urlencode

import pytest
from django.apps import apps
from django.urls import resolve

from scorekeeper.clubs.models import Club, Player
from scorekeeper.web.actions import Action
from scorekeeper.web.fields import RowField
from tests.access import features
from tests.access.forms import forms_on
from tests.access.routes import PAGES, ROUTES
from tests.access.test_walk import OF_THE_CLUB, OF_THE_EVENT
from tests.access.world import HIDDEN, shown
from tests.support.days import Day
from tests.support.people import PASSWORD
from tournaments.events.models import Tournament

# Sessions and receipts belong to no club.
MODELS = [each for each in apps.get_models() if each._meta.app_label not in ("sessions", "web")]
# These pick from a club's own seating or list by position, or from what is public.
NO_IDS = {"series", "association"}
REQUIRED = {"name": "Nina", "names": ["Nina"], "password": PASSWORD, "reason": "Late", "confirmed": True}
REQUIRED |= {"players": [1, 2, 3], "table": 1, "one": 1, "other": 4, "substitute": 4, "format": "json"}


def foreign_ids(world):
    """For each field that can name a row, one of the first club's."""
    cup, hidden = Tournament.objects.get(slug="cup"), Player.objects.get(name=HIDDEN)
    prizes = shown("Prizesname")
    return dict.fromkeys(["player", "keep", "double", "one", "other", "substitute"], hidden.pk) | {
        "members": [hidden.pk],
        "guests": [hidden.pk],
        **dict.fromkeys(["season", "like"], "year"),
        **dict.fromkeys(["event_prizes", "series_prizes"], prizes),
        "name": prizes,
        "member": "Olga",
        "house_rules": shown("Rulesname"),
        "tournament": "cup",
        "tournaments": ["cup"],
        "table": world.table,
        "sheet": world.sheet,
        "team": cup.teams.get().pk,
        "adjustment": cup.adjustments.get().pk,
        "organisation": world.organiser.member.club.slug,
        "opened_as": world.organiser.member.pk,
        "uuid": str(hidden.uuid),
        "pass_number": hidden.pass_number,
        **features.merged("foreign_ids", world),
    }


def rows_of(model):
    return {row[0]: row for row in model._base_manager.values_list("pk", *_columns(model))}


def _columns(model):
    return [field.attname for field in model._meta.concrete_fields]


class Neighbour:
    """Has an evening and a season of its own. All that was there before is the first club's."""

    def __init__(self, world, organiser):
        self.world = world
        world.do("club/edit-player", player=world.hidden, pass_number="4711")
        Day(world.organiser, 0, "gone", name=shown("Cupname")).do("delete", name=shown("Cupname"))
        world.go_private()
        self.ids = foreign_ids(world) | {"item": world.organiser.api("GET", "club/deleted/")[0]["item"]}
        self.foreign = {model: rows_of(model) for model in MODELS}
        own = organiser.member.club
        del self.foreign[Club][own.pk]
        Club.objects.filter(pk=own.pk).update(slug="own")
        for member in own.members.all():
            for row in (member, member.user, *member.tokens.all()):
                del self.foreign[type(row)][row.pk]
        self.sheet = Day(organiser, slug="own").seat()[0]
        organiser.api("POST", "club/new-season/", {"name": "Own", "slug": "own"})
        organiser.api("POST", "seasons/own/add-evenings/", {"tournaments": ["own"]})
        self.table = organiser.api("GET", "seasons/own/")["tables"][0]["id"]
        self.features = [furnish(organiser) for furnish in features.defined("furnish_neighbour")]
        first, second = own.players.order_by("pk")[:2]
        self.required = REQUIRED | {"player": first.pk, "keep": first.pk, "double": second.pk}

    def url(self, route):
        own = {"slug": "own", "key": self.sheet, "sheet": self.sheet, "table": self.table}
        for values_for in self.features:
            own |= values_for(route)
        return self.world.url(route, **own)

    def harm_done(self, writes):
        found = []
        for model in MODELS:
            if not any(f'"{model._meta.db_table}"' in sql for sql in writes):
                continue
            rows, foreign = rows_of(model), self.foreign[model]
            if any(rows.get(key) != row for key, row in foreign.items()):
                found.append(f"changes {model._meta.label}")
            for place, field in enumerate(model._meta.concrete_fields, 1):
                theirs = self.foreign.get(field.related_model)
                if theirs and any(row[place] in theirs for key, row in rows.items() if key not in foreign):
                    found.append(f"points {model._meta.label}.{field.name} at the first club")
        return found

    def faults(self, person, method, url, values):
        body = json.dumps(values) if url.startswith("/api/") else urlencode(values, doseq=True)
        if method == "GET":
            url, body = f"{url}?{urlencode(values, doseq=True)}", ""
        answer = self.world.ask(person, method, url, body, inspect=self.harm_done)
        # What was sent may be said back.
        secrets = [each for each in (*OF_THE_CLUB, *OF_THE_EVENT, "Helpername") if each not in str(values)]
        found = answer.found + [f"shows {each}" for each in secrets if each in answer.text]
        found += [answer.error] if answer.status >= 500 else []
        return answer, [f"{method} {url[:70]} {body[:150]}: {each}" for each in found]


@pytest.fixture(scope="module")
def bodies(_module_world, django_db_blocker):
    """The schema of each route's JSON, by route and method."""
    with django_db_blocker.unblock():
        schema = _module_world.stranger.api("GET", "schema/?format=json")
    found = {}
    for path, operations in schema["paths"].items():
        name = resolve(re.sub(r"{\w+}", "1", path)).view_name
        for method, operation in operations.items():
            sent = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
            if reference := sent.get("schema", {}).get("$ref"):
                found[name, method.upper()] = schema["components"]["schemas"][reference.rpartition("/")[2]]
    return found


def api_requests(neighbour, bodies):
    for route in ROUTES:
        for method in route.methods:
            shape = bodies.get((route.name, method), {})
            required = {name: neighbour.required.get(name, 1) for name in shape.get("required", [])}
            for name in sorted(shape.get("properties", {}).keys() & neighbour.ids.keys()):
                yield method, neighbour.url(route), required | {name: neighbour.ids[name]}


@pytest.mark.parametrize(
    ("who", "organiser"),
    [("outsider", "outsider"), ("other_helper", "outsider"), ("association", "association")],
)
def test_nothing_of_the_first_club_shows_or_changes(world, bodies, who, organiser):
    person, neighbour = getattr(world, who), Neighbour(world, getattr(world, organiser))
    faults, requests = [], {}
    # The role in a form is tried once here: it stops a request before its view.
    in_forms = {name: value for name, value in neighbour.ids.items() if name != "opened_as"}
    for route in PAGES:
        url = neighbour.url(route)
        answer, found = neighbour.faults(person, "GET", url, in_forms)
        faults += found
        for form in forms_on(url, answer.text):
            for name in form.names.keys() & in_forms.keys():
                values = form.values | {name: in_forms[name]}
                requests[form.url, name] = form.method, form.url.partition("?")[0], values
    tried = [*requests.values(), *api_requests(neighbour, bodies)]
    tried.append(("POST", "/club/settings/", {"name": "Taken", "opened_as": neighbour.ids["opened_as"]}))
    assert len(tried) > 60
    for method, url, values in tried:
        faults += neighbour.faults(person, method, url, values)[1]
    assert not faults, "\n".join(faults)


def test_the_neighbour_has_a_row_behind_every_address(world):
    """A 404 would keep the foreign ids from the view. `furnish_neighbour` in `features` makes the row."""
    neighbour = Neighbour(world, world.outsider)
    one_of_each = {
        route.pattern.partition(">")[0]: route for route in reversed(ROUTES) if "<" in route.pattern
    }
    lacking = [
        route.name
        for route in one_of_each.values()
        if list(route.parameters) == ["slug"]
        and world.ask(world.outsider, route.methods[0], neighbour.url(route)).status == 404
    ]
    assert lacking == []


def test_the_check_sees_a_change_to_the_first_club(world):
    neighbour = Neighbour(world, world.outsider)
    edit = "POST", "/api/v1/club/edit-player/", {"player": world.hidden, "home_club": "Elsewhere"}
    faults = " ".join(neighbour.faults(world.organiser, *edit)[1])
    assert "changes clubs.Player" in faults
    assert "points audit.Step.club" in faults


def _actions(base=Action):
    for action in base.__subclasses__():
        yield action
        yield from _actions(action)


def test_every_field_that_picks_a_row_is_tried(world):
    picking = {
        name
        for action in _actions()
        for name, field in action.base_fields.items()
        if isinstance(field, RowField)
    }
    assert picking - NO_IDS <= Neighbour(world, world.outsider).ids.keys()
