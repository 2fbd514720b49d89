import json

import pytest

from tests.recording.tables import NULL_LOST, NULL_LOST_POINTS, Table
from tests.support.days import Day
from tests.transfer.lists import send
from tournaments.events.models import Tournament
from tournaments.transfer.services.exports.writing import tournament_export


@pytest.fixture
def exported(organiser):
    (key,) = Day(organiser, 3).seat()
    Table(organiser, key).begin().play(NULL_LOST).do("undo", keep=6)
    whole = json.loads(tournament_export(Tournament.objects.get()))
    whole["tournament"]["slug"] = "copy"
    return whole


def test_it_goes_on_after_an_import(outsider, exported):
    send(outsider, "import", json.dumps(exported).encode(), 201)
    table = Table(outsider, outsider.api("GET", "tournaments/copy/series/")[0]["tables"][0]["sheet"])
    assert table.state["moves"] == NULL_LOST[:6]
    table.do("redo")
    assert table.do("save")["result"]["totals"] == NULL_LOST_POINTS


@pytest.mark.parametrize("damage", [{"dealer": 4}, {"number": 0}, {"moves": [7]}, {"given": []}])
def test_a_damaged_one_is_refused_at_its_place(outsider, exported, damage):
    exported["sheets"][0]["recording"] |= damage
    answer = send(outsider, "import", json.dumps(exported).encode(), 400)
    assert answer["error"]["field"] == f"sheets.1.recording.{next(iter(damage))}"
