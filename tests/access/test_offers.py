"""No page offers its reader a link or a button that would turn them away."""

import re
from html import unescape
from urllib.parse import urlsplit

import pytest
from django.urls import Resolver404, resolve

from tests.access.rights import RIGHTS
from tests.access.routes import PAGES
from tests.support.days import Day

_TARGET = re.compile(r'\b(?:href|action|formaction)="(/[^"]*)"')


def route_names(html):
    for target in set(_TARGET.findall(html)):
        try:
            yield resolve(urlsplit(unescape(target)).path).view_name
        except Resolver404:
            continue


def closed_doors(world, slug):
    """By page: what it offers a helper that is not a helper's. Whether they may undo depends on the step."""
    doors = {}
    for route in PAGES:
        if slug and not route.pattern.startswith("t/"):
            continue
        answer = world.ask(world.helper, "GET", world.url(route, **({"slug": slug} if slug else {})))
        offered = set(route_names(answer.text)) - {"undo"} if answer.status == 200 else ()
        if closed := sorted(name for name in offered if "helper" not in RIGHTS[name].if_public):
            doors[route.name] = closed
    return doors


def under_way(world):
    return None


def finished(world):
    world.day.do("finish", despite_open_tables=True)


def not_begun(world):
    return Day(world.organiser, 0, slug="blank").slug


def a_match(world):
    return "cup-1-1"


@pytest.mark.parametrize("stage", [under_way, finished, not_begun, a_match])
def test_a_helper_is_shown_only_what_they_may_do(world, stage):
    assert closed_doors(world, stage(world)) == {}


def test_the_log_offers_a_helper_only_the_steps_that_they_may_undo(world):
    def offered(person):
        return set(re.findall(r'action="(/[^"]*/undo/)"', person.page("/t/cup/desk/log/")))

    world.day.totals(world.other_sheet, 40, 30, 20, 10)
    helpers, others = offered(world.helper), offered(world.organiser) - offered(world.helper)
    assert {world.ask(world.helper, "POST", url).status for url in helpers} == {302}
    assert {world.ask(world.helper, "POST", url).status for url in others} == {403}
