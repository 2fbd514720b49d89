"""Nonsense in an address, a query or a form gets a refusal, never a server error."""

import re
from random import Random
from urllib.parse import quote, urlencode
from uuid import UUID

from scorekeeper.engines.games import GAMES
from tests.access.effort import EFFORT
from tests.access.forms import forms_on
from tests.access.routes import PAGES, ROUTES
from tests.support.days import Day

NONSENSE = ["a\0b", "9" * 30, "", "2147483648", "999999999", "-1", "0", "²", "9" * 5000, "1e999", "NaN"]
NONSENSE += ["0001-01-01", "9999-12-31", "\u200b", "[{}]", "%(x)s\r\n{x}", "1/0", "ß" * 100]
QUERIES = ["deal", "step", "game", "kind", "next", "page", "places", "ranking", "record", "series", "table"]
QUERIES += [
    "stake",
    "currency",
    "internal",
    "version",
    "lang",
    "format",
    "name",
    "player",
    "house_rules",
    "season",
]
IN_PATH = {
    "int": ["0", "2147483648", "9" * 30],
    "slug": ["x" * 300],
    "str": ["%00"],
    "path": ["%00", "../README.md"],
    "uuid": [str(UUID(int=0))],
}


def server_errors(world, requests):
    faults = {}
    for method, url, body in requests:
        answer = world.ask(world.organiser, method, url, body)
        if answer.status >= 500:
            faults.setdefault((method, url.partition("?")[0], answer.error), f"{url[-80:]} {body[:200]}")
    return "\n".join(f"{fault} {request}" for fault, request in faults.items())


def test_numbers_and_names_in_the_path(world):
    requests = [
        (method, world.url(route, **{name: value}), "")
        for route in ROUTES
        for name, converter in route.parameters.items()
        if name != "slug"
        for value in IN_PATH[converter]
        for method in route.methods
    ]
    assert len(requests) > 200
    assert not (errors := server_errors(world, requests)), errors


def test_queries(world):
    random, requests = Random(1), []
    for route in ROUTES:
        if "GET" in route.methods and route.name != "api:schema":
            for value in [NONSENSE[0], *random.sample(NONSENSE[1:], min(EFFORT, len(NONSENSE)) - 1)]:
                query = "&".join(f"{name}={quote(value)}" for name in QUERIES)
                requests.append(("GET", f"{world.url(route)}?{query}", ""))
    assert not (errors := server_errors(world, requests)), errors


def test_a_tournament_and_a_season_with_nothing_in_them(world):
    Day(world.organiser, 0, "new")
    world.do("club/new-season", name="New", slug="new")
    routes = [route for route in ROUTES if "slug" in route.parameters]
    requests = [(method, world.url(route, slug="new"), "") for route in routes for method in route.methods]
    assert not (errors := server_errors(world, requests)), errors


def all_forms(world):
    urls = [world.url(route) for route in PAGES]
    urls += ["/t/cup/desk/paper/?series=3&table=2", f"/sheets/{world.other_sheet}/record/"]
    for game in GAMES:
        key = world.do("sheets", game=game, players=["Anna", "Bert", "Cleo"])["sheet"]
        urls.append(f"/sheets/{key}/")
    forms = {}
    for url in urls:
        for form in forms_on(url, world.ask(world.organiser, "GET", url).text):
            forms.setdefault((form.method, re.sub(r"/\d+/", "/", form.url), *form.names), form)
    return list(forms.values())


def test_forms(world):
    """One field at a time, so that the others lead on into the service."""
    random, forms, requests = Random(1), all_forms(world), []
    assert len(forms) > 80
    for form in forms:
        slips = [{name: value} for name in form.names for value in NONSENSE]
        slips = random.sample(slips, min(len(slips), EFFORT))
        for slip in [dict.fromkeys(form.names, ""), *slips]:
            sent = urlencode(slip | {name: value for name, value in form.values.items() if name not in slip})
            if form.method == "GET":
                requests.append(("GET", f"{form.url.partition('?')[0]}?{sent}", ""))
            else:
                requests.append(("POST", form.url, sent))
    assert not (errors := server_errors(world, requests)), errors
