"""Every route, as each of those who may come by: on a page signed in, and in the API with their token."""

import pytest
from django.test import Client

from tests.access import features
from tests.access.rights import CLUB, EVERYBODY, RIGHTS, who_may
from tests.access.routes import METHODS, PAGES, ROUTES
from tests.access.world import BORN, HELD_BACK, HELD_BACK_ON_A_PAGE, HIDDEN, PLAYERS

OF_THE_CLUB = [
    *HIDDEN.split(),
    BORN,
    "Rulesname",
    "Prizesname",
    "Importname",
    HELD_BACK_ON_A_PAGE,
    f"{HELD_BACK},",
    *features.texts("SECRETS"),
]
OF_THE_EVENT = [*PLAYERS, "Cupname", "Teamname", "Reasonname", "Homename", "Seasonname", "Rankingname"]
OF_THE_EVENT += features.texts("PRIVATE")


def is_refusal(answer):
    return answer.status in (401, 403, 404) or answer.headers.get("Location", "").startswith("/sign-in/")


def secrets_in(world, answer, who, *, private):
    secrets = list(OF_THE_CLUB)
    if who != "link":
        secrets += [world.link_key, "Helpername"]
    if private:
        at_the_table = [*PLAYERS[:3], "Cupname"] if who == "link" else []
        secrets += [secret for secret in OF_THE_EVENT if secret not in at_the_table]
    return [secret for secret in secrets if secret in answer.text + str(answer.headers)]


def faults_of(world, route, method, who, *, private):
    answer = world.visit(getattr(world, who), method, route)
    may = who in who_may(route, method, private=private)
    if answer.status >= 500:
        yield answer.error
    if "script>" in str(answer.headers):
        yield "has a name in a header"
    if who not in CLUB and (secrets := secrets_in(world, answer, who, private=private)):
        yield f"shows {secrets}"
    if answer.writes and (not may or method in ("GET", "HEAD", "OPTIONS")):
        yield f"writes {answer.writes[0][:60]}"
    if not may and not (is_refusal(answer) or answer.status == 405 or method == "OPTIONS"):
        yield f"is let in with {answer.status}"
    if may and method in route.methods and is_refusal(answer):
        yield f"is refused with {answer.status}"
    is_for_some = who_may(route, method, private=True) != EVERYBODY
    caching = answer.headers.get("Cache-Control", "")
    if answer.status == 200 and is_for_some and not ("private" in caching and "no-cache" in caching):
        yield "may be kept by a cache"


def test_every_route_has_its_place_in_the_table_of_rights():
    names = {route.name for route in ROUTES}
    assert names == {name.rpartition("/")[2] for name in RIGHTS}
    assert len(names) == len(ROUTES)


@pytest.mark.parametrize("who", sorted(EVERYBODY))
def test_every_route_lets_in_those_who_may_and_nobody_else(world, who):
    """The public walk comes first, so that the private one meets whatever that left in a cache."""
    faults = []
    for private in (False, True):
        if private:
            world.go_private()
        for route in ROUTES:
            if route.name == "api:schema" and who != "stranger":
                continue
            # Where nothing turns on the event being private, members are walked once.
            if who in CLUB | {"other_helper"} and not private:
                continue
            every_method = private and who == "outsider"
            for method in METHODS if every_method else route.methods:
                found = faults_of(world, route, method, who, private=private)
                faults += [f"{method} {route.name} ({private=}) {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_a_form_from_another_site_is_refused(world):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = world.organiser.pages.cookies
    assert [route.name for route in PAGES if browser.post(world.url(route)).status_code != 403] == []
    assert browser.post("/api/v1/club/make-token/").status_code == 401
