"""What happens on a real day, and undoing it."""

import pytest

from tests.deleted.emptying import delete_for_good
from tests.support.days import CLUBS_LOST, GRAND_WON, Day

PASSED = {"passed": True}
TWO_FOURS = [[1, 2, 3, 4], [5, 6, 7, 8]]


def test_only_those_checked_in_are_seated(organiser):
    day = Day(organiser, players=0)
    day.do("enter-players", names=list("ABCDE"), expected=True)
    day.do("check-in", players=[1, "C", "e"])
    day.seat()
    assert sorted(day.seating(1)[0]) == [1, 3, 5]
    assert sorted(day.points()) == [1, 3, 5]


def test_a_late_arrival_joins_a_three_before_it_begins(organiser):
    day = Day(organiser, players=3)
    (sheet,) = day.seat([[1, 2, 3]])
    day.do("enter-players", names=["Late"])
    day.do("join-table", player="Late", table=1)
    day.deal(sheet, CLUBS_LOST, declarer=2)
    assert day.points() == {1: 30, 2: -98, 3: 30, 4: 30}


def test_a_late_arrival_joins_between_rounds_with_no_dummy_scores(organiser):
    day = Day(organiser, players=3, rules={"rounds": 2})
    (sheet,) = day.seat([[1, 2, 3]])
    day.deal(sheet, CLUBS_LOST, declarer=1)
    day.do("enter-players", names=["Late"])
    joined = day.do("join-table", player=4, table=1)
    assert joined["message"] == "Series 1, table 1: Late (4) joins from deal 4."
    for deal in (PASSED, PASSED, CLUBS_LOST | {"declarer": 4}, PASSED, PASSED, PASSED):
        last = day.deal(sheet, deal)
    assert last["result"]["finished"]
    assert day.points() == {1: -98 + 30, 2: 40 + 30, 3: 40 + 30, 4: -98}
    day.organiser.refusal("POST", f"steps/{joined['step']}/undo/", status=409)


def test_a_leaver_keeps_their_points_and_the_table_goes_on_as_three(day):
    first, _second = day.seat(TWO_FOURS)
    day.deal(first, GRAND_WON, declarer=2)
    day.do("leave", player=2, their_table="goes-on")
    day.deal(first, CLUBS_LOST, declarer=3)
    assert day.sheet(first)["result"]["totals"] == [40, 98, -98, 40]
    day.seat(despite_open_tables=True)
    assert sorted(number for table in day.seating(2) for number in table) == [1, 3, 4, 5, 6, 7, 8]
    assert [(line["total"], line["left"]) for line in day.standings()["standings"][:2]] == [
        (98, True),
        (40, False),
    ]


def test_a_table_that_loses_a_player_can_close_early(organiser):
    day = Day(organiser, players=3)
    (sheet,) = day.seat([[1, 2, 3]])
    day.deal(sheet, GRAND_WON, declarer=2)
    assert "3 to 5 players" in day.refused("leave", player=1, their_table="goes-on")["message"]
    left = day.do("leave", player=1, their_table="closes")
    assert day.sheet(sheet)["result"]["finished"]
    day.undo(left)
    assert not day.sheet(sheet)["result"]["finished"]
    assert not any(line["left"] for line in day.standings()["standings"])


def test_a_leaver_from_a_list_on_paper_is_asked_about(day):
    day.seat(TWO_FOURS)
    assert day.refused("leave", player=2, their_table="goes-on")["field"] == "after_deal"
    day.do("leave", player=2, their_table="goes-on", after_deal=0)
    assert day.seating(1)[0] == [1, 3, 4]


def test_each_series_stays_credited_to_who_played_it(day):
    day.do("add-team", name="Buben", players=[1, 5])
    day.do("add-team", kind="pair", players=[1, 2])
    for sheet, totals in zip(day.seat(TWO_FOURS), [(100, 7, 0, 0), (20, 0, 0, 0)], strict=True):
        day.totals(sheet, *totals)
    first, second = day.seat(TWO_FOURS)
    day.do("enter-players", names=["Sub"])
    team = day.standings()["teams"][0]["id"]
    day.do("substitute", team=team, player=1, substitute="Sub", series=2)
    day.totals(first, 3000, 8, 0, 0)
    day.totals(second, 40, 0, 0, 0)
    standings = day.standings()
    assert (day.points()[1], day.points()[9]) == (100, 3000)
    assert standings["teams"][0]["series"] == [120, 3040]
    assert (standings["pairs"][0]["team"], standings["pairs"][0]["total"]) == ("Player A / Player B", 115)


def test_a_player_is_in_one_team_at_most(day):
    day.do("add-team", name="Buben", players=[1, 2])
    assert (
        day.refused("add-team", 409, players=[2, 3])["message"] == "Player B (2) plays for “Buben” already."
    )


def test_totals_typed_against_the_wrong_player_are_swapped(day):
    day.totals(day.seat(TWO_FOURS)[0], 10, 20, 30, 40)
    swapped = day.do("swap-players", one=1, other=4)
    assert (day.points()[1], day.points()[4]) == (40, 10)
    day.undo(swapped)
    assert (day.points()[1], day.points()[4]) == (10, 40)


def test_a_list_typed_against_the_wrong_table_is_moved(day):
    first, second = day.seat(TWO_FOURS)
    day.totals(first, 10, 20, 30, 40)
    day.deal(second, GRAND_WON, declarer=2)
    day.do("swap-lists", one=1, other=2)
    assert day.points() == {1: 0, 2: 98, 3: 0, 4: 0, 5: 10, 6: 20, 7: 30, 8: 40}


def test_a_table_in_another_order_keeps_results_under_the_names(day, organiser):
    sheet = day.seat(TWO_FOURS)[0]
    day.deal(sheet, GRAND_WON, declarer=2)
    day.do("reorder-table", players=[1, 3, 2, 4])
    second_deal = {"number": 2, "deal": GRAND_WON | {"declarer": 3}}
    assert (
        organiser.refusal("POST", f"sheets/{sheet}/deals/", second_deal)["message"]
        == "Player C sits out this deal."
    )
    assert day.deal(sheet, GRAND_WON, declarer=2)["result"]["totals"] == [0, 196, 0, 0]


def test_a_table_in_another_order_gets_the_right_names_above_its_columns(day):
    day.deal(day.seat(TWO_FOURS)[0], GRAND_WON, declarer=2)
    day.do("reorder-table", players=[1, 3, 2, 4], results_follow="seats")
    assert (day.seating(1)[0], day.points()[3], day.points()[2]) == ([1, 3, 2, 4], 98, 0)


def test_a_correction_moves_the_standings_and_leaves_the_seating(day):
    first, second = day.seat(TWO_FOURS)
    day.totals(first, 8, 7, 6, 5)
    day.totals(second, 4, 3, 2, 1)
    day.seat(seating="standing")
    day.totals(second, 4, 3, 2, 100)
    assert (day.order()[0], day.seating(2)) == (8, TWO_FOURS)


def test_a_series_set_to_zero_leaves_the_list_as_it_was(day):
    sheet = day.seat(TWO_FOURS)[0]
    day.deal(sheet, GRAND_WON, declarer=2)
    day.do("adjust", player=2, series=1, zeroes=True, reason="Wrong seat")
    day.do("adjust", player=2, points=5, reason="Fair play")
    line = day.standings()["standings"][0]
    assert (line["start_number"], line["total"], line["won"]) == (2, 5, 0)
    assert day.sheet(sheet)["result"]["totals"] == [0, 98, 0, 0]


def test_at_the_time_limit_each_list_takes_one_more_deal(day, organiser):
    phone, paper = day.seat(TWO_FOURS)
    day.deal(phone, PASSED)
    day.do("time-is-up")
    assert not day.sheet(phone)["result"]["finished"]
    assert day.deal(phone, GRAND_WON, declarer=3)["result"]["finished"]
    organiser.refusal("POST", f"sheets/{phone}/deals/", {"number": 3, "deal": PASSED})
    short = {"totals": [{"game_points": 48, "won": 1, "lost": 0}] * 4, "passed": 1}
    assert organiser.api("PUT", f"sheets/{paper}/totals/", short)["result"]["totals"] == [98] * 4


def test_series_are_added_and_dropped(day, organiser):
    day.totals(day.seat(TWO_FOURS)[0], 10, 20, 30, 40)
    day.do("add-series")
    day.do("set-game", series=4, game="casino")
    day.do("drop-series", series=2)
    assert [each["game"] for each in organiser.api("GET", day.route + "series/")] == [
        "skat",
        "skat",
        "casino",
    ]
    dropped = day.do("drop-series", series=1)
    assert set(day.points().values()) == {0}
    day.undo(dropped)
    assert day.order()[0] == 4


def test_a_finished_tournament_takes_nothing_until_it_is_opened_again(day, organiser):
    sheet = day.seat(TWO_FOURS)[0]
    assert day.refused("finish", 409)["message"] == "Still out: series 1, tables 1, 2."
    day.do("finish", despite_open_tables=True)
    organiser.refusal("POST", f"sheets/{sheet}/deals/", {"number": 1, "deal": PASSED}, 409)
    day.do("reopen")
    assert day.deal(sheet, PASSED)["record"]["deals"] == [PASSED]


def test_two_players_of_one_name_are_told_apart_by_start_number(organiser):
    day = Day(organiser, players=["Hans Müller"])
    day.do("enter-players", names=["hans  müller", "Eva Müller"], namesake=True)
    assert day.refused("leave", player="Hans Müller")["message"] == (
        "That could be Hans Müller (1), hans müller (2). Give the start number."
    )
    assert day.do("leave", player="hans müller (2)")["message"] == "hans müller (2) has left."
    assert day.do("leave", player="Eva")["message"] == "Eva Müller (3) has left."


def test_a_player_entered_twice_is_merged_and_the_empty_chair_goes(day):
    first, second = day.seat(TWO_FOURS)
    day.totals(second, 50, 60, 70, 80)
    merged = day.do("merge", keep=1, double=8)
    assert day.seating(1) == [[2, 3, 4], [5, 6, 7, 1]]
    assert (day.points()[1], 8 in day.points()) == (80, False)
    day.undo(merged)
    assert (day.seating(1), day.points()[8]) == (TWO_FOURS, 80)
    day.totals(first, 1, 2, 3, 4)
    assert day.refused("merge", 409, keep=1, double=8)["code"] == "both-played"


def test_two_records_from_two_events_are_merged(organiser):
    earlier, later = (
        Day(organiser, ["J. Müßig", "B", "C"], "earlier"),
        Day(organiser, ["Jürgen Müßig", "B"], "later"),
    )
    earlier.totals(earlier.seat([[1, 2, 3]])[0], 900, 0, 0)
    players = {each["name"]: each["id"] for each in organiser.api("GET", "club/players/")}
    assert sorted(players) == ["B", "C", "J. Müßig", "Jürgen Müßig"]
    organiser.api(
        "POST", "club/merge-players/", {"keep": players["Jürgen Müßig"], "double": players["J. Müßig"]}
    )
    assert earlier.standings()["standings"][0]["player"] == later.standings()["standings"][0]["player"]
    assert len(organiser.api("GET", "club/players/")) == 3


def test_an_undo_is_logged_and_can_be_undone(day, organiser, desk_helper):
    adjusted = day.do("adjust", player=1, points=-50, reason="Phone rang")
    desk_helper.refusal("POST", f"steps/{adjusted['step']}/undo/", status=403)
    undone = day.undo(adjusted)
    organiser.refusal("POST", f"steps/{adjusted['step']}/undo/", status=409)
    assert day.points()[1] == 0
    day.undo(undone)
    assert day.points()[1] == -50
    assert [(step["author"], step["message"]) for step in organiser.api("GET", day.route + "log/")[:3]] == [
        ("Olga", "Done again: Player A (1) gets −50 points: Phone rang"),
        ("Olga", "Undone: Player A (1) gets −50 points: Phone rang"),
        ("Olga", "Player A (1) gets −50 points: Phone rang"),
    ]


@pytest.mark.parametrize("later", ["a deal", "the next series"])
def test_a_seating_that_is_built_on_cannot_be_undone(day, organiser, later):
    seated = day.do("series", seating="lot")
    if later == "a deal":
        day.deal(seated["tables"][1]["sheet"], PASSED)
    else:
        day.seat(despite_open_tables=True)
    organiser.refusal("POST", f"steps/{seated['step']}/undo/", status=409)
    assert len(day.seating(1)) == 2


def test_deleting_a_tournament_takes_its_name_and_spares_other_events(day, organiser):
    other = Day(organiser, ["Player A", "Zita"], "other")
    day.totals(day.seat()[0], 1, 2, 3, 4)
    day.do("add-team", players=[1, 2])
    day.do("adjust", player=1, series=1, points=5, reason="Bonus")
    assert day.refused("delete", name="Summer Cup")["field"] == "name"
    day.do("delete", name="winter cup")
    delete_for_good(organiser)
    assert [each["slug"] for each in organiser.api("GET", "tournaments/")] == [other.slug]
    assert [each["name"] for each in organiser.api("GET", "club/players/")] == ["Player A", "Zita"]


@pytest.mark.parametrize(
    ("action", "body"),
    [
        ("leave", {"player": 1, "their_table": "not-begun"}),
        ("swap-players", {"one": 2, "other": 8}),
        ("reorder-table", {"players": [4, 3, 2, 1]}),
    ],
)
def test_seats_are_not_changed_back_under_later_results(day, organiser, action, body):
    sheet = day.seat(TWO_FOURS)[0]
    step = day.do(action, **body)["step"]
    day.deal(sheet, GRAND_WON, declarer=2)
    points = day.points()
    organiser.refusal("POST", f"steps/{step}/undo/", status=409)
    assert day.points() == points


def test_an_undo_takes_no_later_work_with_it(day, organiser):
    entered = day.do("enter-players", names=["Late"])
    edited = day.do("edit-player", player="Late", born="1950-01-01")
    organiser.refusal("POST", f"steps/{entered['step']}/undo/", status=409)
    day.undo(edited)
    day.undo(entered)
    assert len(day.points()) == 8


def test_rules_are_not_changed_back_under_a_seating(day, organiser):
    shortened = day.do("set-game", series=1, rules={"rounds": 9})
    day.seat()
    organiser.refusal("POST", f"steps/{shortened['step']}/undo/", status=409)


def test_a_desk_helper_cannot_undo_the_time_limit(day, desk_helper):
    day.seat()
    desk_helper.refusal("POST", f"steps/{day.do('time-is-up')['step']}/undo/", status=403)


def test_a_substitute_does_not_take_a_list_that_is_complete(day):
    day.do("add-team", players=[1, 5])
    day.totals(day.seat(TWO_FOURS)[0], 900, 0, 0, 0)
    day.do("enter-players", names=["Sub"])
    team = day.standings()["teams"][0]["id"]
    assert day.refused("substitute", 409, team=team, player=1, substitute=9, series=1)["field"] == "series"


def test_a_penalty_in_a_series_needs_a_place_in_it_and_outlives_its_seating(day):
    day.seat(TWO_FOURS)
    day.do("enter-players", names=["Late"])
    assert day.refused("adjust", player=9, series=1, points=-50, reason="Late")["field"] == "series"
    day.do("adjust", player=1, series=1, points=-50, reason="Late")
    day.do("take-back-seating")
    day.do("drop-series", series=1)
    assert day.points()[1] == -50


def test_a_leaver_gives_up_a_bye_in_a_series_that_has_not_begun(organiser):
    day = Day(organiser, players=3, game="casino")
    day.seat([[1, 2], [3]], bye=True)
    day.do("leave", player=3)
    assert day.points() == {1: 0, 2: 0}


def test_swapped_lists_leave_the_leaver_at_their_table(day):
    first, second = day.seat(TWO_FOURS)
    day.do("leave", player=1, their_table="goes-on", after_deal=8)
    day.totals(first, 1, 2, 3, 4)
    day.do("swap-lists", one=1, other=2)
    assert ["changes" in day.sheet(sheet)["record"] for sheet in (first, second)] == [True, False]
    assert day.points()[8] == 4
