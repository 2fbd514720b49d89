"""Exports of format 1, read by an installation that has never seen them."""

import pytest

from tests.released.formats import FORMAT_1, NOTED, assert_kept
from tests.transfer.lists import send

SLUGS = [name[len("exports/") : -len(".json")] for name in FORMAT_1.namelist() if name.startswith("exports/")]


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if not slug.startswith("last-")])
def test_it_opens_whole(organiser, slug):
    send(organiser, "import", FORMAT_1.read(f"exports/{slug}.json"), 201)
    routes = [f"tournaments/{slug}/{part}" for part in ("", "standings/?internal=true", "cash/")]
    then = {route: NOTED["answers"][route] for route in routes}
    assert_kept(then, {route: organiser.api("GET", route) for route in routes})
    # The steps come as history: under new numbers, not to be undone, and with the import after them.
    log = f"tournaments/{slug}/log/"
    history = [
        {name: step[name] for name in ("created", "author", "message")} for step in NOTED["answers"][log]
    ]
    assert_kept(history, organiser.api("GET", log)[1:])
