"""Exports of format 1, read by an installation that has never seen them."""

import json

import pytest

from tests.released.formats import FORMAT_1, NOTED, assert_kept
from tests.transfer.lists import send

SLUGS = [name[len("exports/") : -len(".json")] for name in FORMAT_1.namelist() if name.startswith("exports/")]


def without_ids(answer):
    """An import numbers its rows anew, and its steps are history, which cannot be undone."""
    own = ("id", "step", "undoes", "can_undo")
    return json.loads(
        json.dumps(answer), object_hook=lambda each: {name: each[name] for name in each if name not in own}
    )


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if not slug.startswith("last-")])
def test_it_opens_whole(organiser, slug):
    send(organiser, "import", FORMAT_1.read(f"exports/{slug}.json"), 201)
    routes = [f"tournaments/{slug}/{part}" for part in ("", "standings/?internal=true", "cash/", "log/")]
    then = {route: without_ids(NOTED["answers"][route]) for route in routes}
    assert_kept(then, {route: organiser.api("GET", route) for route in routes})
