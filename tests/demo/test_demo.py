import io

import pytest
from django.core.management import CommandError, call_command

from scorekeeper.engines.games import GAMES
from scorekeeper.engines.records import score_record


def demo(stranger, slug, *options):
    call_command("demo", "--slug", slug, *options, stdout=io.StringIO())
    return stranger.api("GET", f"tournaments/{slug}/standings/")


@pytest.mark.parametrize("game", GAMES)
def test_a_demo_is_finished_and_its_standings_are_its_lists(stranger, game):
    standings = demo(stranger, "demo", "--game", game, "--players", "7", "--series", "2")
    totals = {}
    for series in stranger.api("GET", "tournaments/demo/series/"):
        for table in series["tables"]:
            record = stranger.api("GET", f"sheets/{table['sheet']}/")["record"]
            result = score_record(record)
            assert (result.finished, bool(record["deals"])) == (True, True)
            for name, total in zip(record["players"], result.totals, strict=True):
                totals[name] = totals.get(name, 0) + total
    assert {line["player"]: line["total"] - line["conversion"] for line in standings["standings"]} == totals
    assert (len(totals), standings["finished"], any(totals.values())) == (7, True, True)


def test_the_seed_decides_a_demo(stranger):
    def places(slug, seed):
        lines = demo(stranger, slug, "--players", "9", "--series", "1", "--seed", seed)["standings"]
        return [(line["player"], line["total"]) for line in lines]

    assert places("a", "5") == places("b", "5") != places("c", "6")


def test_a_demo_that_cannot_be_seated_leaves_nothing(stranger):
    with pytest.raises(CommandError, match="at least 3 players"):
        demo(stranger, "demo", "--players", "2")
    assert stranger.call("GET", "tournaments/demo/").status_code == 404
