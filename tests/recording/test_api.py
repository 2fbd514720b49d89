from random import Random

import pytest

from scorekeeper.engines.games import GAMES
from tests.engines.skat.lists import PASSED, moves
from tests.recording.tables import (
    NULL_LOST,
    NULL_LOST_POINTS,
    PAGE_ONE_HANDS,
    PAGE_ONE_MOVES,
    PAGE_ONE_TYPED,
    Table,
)


@pytest.fixture
def table(stranger):
    return Table.casual(stranger).begin()


def test_a_deal_is_recorded_and_counts_only_once_it_is_saved(table):
    assert table.state["legal_moves"] == ["2 declare", "3 declare", "1 declare", "2 all-pass"]
    assert table.refused("save")["code"] == "unfinished"
    table.play(NULL_LOST)
    assert (table.state["turn"], table.state["points"]) == (None, NULL_LOST_POINTS)
    assert table.sheet["record"]["deals"] == []
    saved = table.do("save")
    assert saved["record"]["deals"] == [{"moves": NULL_LOST}]
    assert saved["result"]["totals"] == NULL_LOST_POINTS
    assert table.person.refusal("GET", table.route, status=409)["code"] == "no-recording"


def test_each_step_sent_twice_counts_once(table):
    for step, body in [("moves", {"move": "2 declare"}), ("moves", {"move": "2 23"}), ("undo", {})]:
        version = table.state["version"]
        assert table.do(step, version=version, **body) == table.do(step, version=version, **body)
    assert table.state["moves"] == ["2 declare"]
    save = {"version": table.play(NULL_LOST[1:]).state["version"]}
    for _attempt in range(2):
        assert len(table.person.api("POST", table.route + "save/", save)["record"]["deals"]) == 1


def test_a_second_phone_that_is_behind_changes_nothing(table):
    stale = table.state["version"]
    table.play(["2 declare"])
    assert table.refused("moves", 409, version=stale, move="3 declare")["code"] == "recording-changed"
    assert table.person.refusal("POST", table.route, {"way": "typed"}, 409)["code"] == "being-recorded"
    assert table.state["moves"] == ["2 declare"]


@pytest.mark.parametrize(
    ("move", "said"), [("3 S9", "♠9 has been played"), ("1 SA", "turn of Cleo"), ("x", "not a move")]
)
def test_an_illegal_move_is_named_and_changes_nothing(table, move, said):
    before = table.play(NULL_LOST[:6]).state
    assert said in table.refused("moves", move=move)["message"]
    assert table.state == before


def test_a_typed_deal_becomes_the_start_and_can_be_reopened_down_to_its_hands(stranger):
    table = Table.casual(stranger, "page-one", 2).begin("typed").play(PAGE_ONE_TYPED[:1])
    assert "♠4 is there twice" in table.refused("moves", move="2 gets S4")["message"]
    saved = table.play(PAGE_ONE_TYPED[1:] + PAGE_ONE_MOVES).do("save")
    assert saved["record"]["deals"] == [{"start": {"hands": PAGE_ONE_HANDS}, "moves": PAGE_ONE_MOVES}]
    assert saved["result"]["totals"] == [2, 0]

    table.begin("reopened", number=1).do("undo", keep=3)
    assert table.play(["2 gets CQ"]).do("redo")["turn"] is None
    assert table.do("save")["record"]["deals"][0]["start"]["hands"][1] == ["S4", "S9", "D9", "CQ"]


def test_redo_stops_at_the_first_move_that_no_longer_fits(table):
    table.play(NULL_LOST).do("undo", keep=5)
    state = table.play(["2 S7"]).do("redo")
    assert (state["moves"][5:], state["undone"]) == (["2 S7", "3 S8"], ["1 S7"])


def test_a_deal_entered_meanwhile_is_replaced_only_when_it_was_seen(table):
    seen = table.sheet["version"]
    table.play(NULL_LOST).enter(PASSED)
    assert table.state["clashes"]
    assert table.refused("save", 409)["code"] == "deal-taken"
    assert table.refused("save", 409, sheet_version=seen)["code"] == "deal-taken"
    assert table.do("save", sheet_version=table.sheet["version"])["result"]["totals"] == NULL_LOST_POINTS


def test_a_recording_replaces_an_earlier_deal(stranger):
    table = Table.casual(stranger).enter(PASSED).enter(PASSED).begin(number=1).play(NULL_LOST)
    assert table.do("save")["record"]["deals"] == [{"moves": NULL_LOST}, PASSED]


def test_a_recording_keeps_its_dealer_when_an_earlier_deal_is_taken_back(stranger):
    table = Table.casual(stranger).enter(PASSED).begin().play(["3 all-pass"])
    stranger.api("DELETE", f"sheets/{table.key}/deals/1/")
    assert table.do("save")["record"]["deals"] == [{"moves": ["3 all-pass"], "dealer": 2}]


def test_a_reopened_deal_keeps_what_the_cards_cannot_show(stranger):
    table = Table.casual(stranger, preset="pub").enter({"moves": NULL_LOST, "bock": 1})
    table.begin("reopened", number=1).do("undo")
    saved = table.play(moves("1 SA, 3 resign, 1 resign")).do("save")
    assert saved["result"]["totals"] == [0, 2 * 23, 0]


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        ({"way": "as-they-fall"}, 400, "bad-way"),
        ({"way": "reopened"}, 400, "bad-way"),
        ({"way": "typed", "number": 2}, 409, "no-such-deal"),
        ({"way": "typed", "dealer": 9}, 400, "bad-number"),
        ({"way": "typed", "start": {"hands": [["SA"], ["SK"]]}}, 400, "hand-size"),
    ],
)
def test_a_recording_that_cannot_begin(stranger, body, status, code):
    table = Table.casual(stranger, "imohori", 2)
    assert stranger.refusal("POST", table.route, body, status)["code"] == code
    assert table.begin("shuffled").state["turn"] == 2


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", ["typed", "shuffled"])
def test_every_game_can_be_dealt_and_its_page_shown(stranger, game, way):
    table, random = Table.casual(stranger, game).begin(way), Random(1)
    state = table.state
    while state["start"] is None:
        state = table.do("moves", move=random.choice(state["legal_moves"]))
    assert any(zone["cards"] for zone in state["zones"])
    assert "#card-" in stranger.page(table.url)


def test_only_the_club_records_on_a_tournaments_list(day, desk_helper, outsider, stranger):
    key = day.seat()[0]
    table = Table(desk_helper, key).begin()
    for person in (outsider, stranger):
        assert person.call("GET", table.route).status_code in (401, 403, 404)
        assert person.call("DELETE", table.route).status_code in (401, 403, 404)
        for page in ("", "save/", "discard/"):
            assert person.pages.post(table.url + page, {"move": "2 all-pass"}).status_code in (403, 404)
    assert table.play(["2 all-pass"]).do("save")["result"]["deals"][0]["explanation"] == "Passed"


def test_an_ending_that_would_not_score_is_refused_and_the_recording_goes_on(stranger):
    table = Table.casual(stranger, preset="pub").enter({"moves": NULL_LOST, "kontra": True})
    table.begin("reopened", number=1).do("undo", keep=0)
    assert table.refused("moves", move="2 all-pass")["field"] == "kontra"
    assert table.do("redo")["points"] == [0, -2 * 46, 0]
