"""No step takes a seat from somebody who is here, or leaves one to somebody who is gone, and each says so."""

import pytest

from tests.support.days import GRAND_WON, Day

TWO_FOURS = [[1, 2, 3, 4], [5, 6, 7, 8]]


def attendance(day):
    entrants = day.organiser.api("GET", day.route + "entrants/")
    return {each["start_number"]: each["attendance"] for each in entrants}


def seated_next(day):
    tables = day.do("series", seating="lot", despite_open_tables=True)["tables"]
    return sorted(number for table in tables for number in table["start_numbers"])


def test_a_table_of_three_cannot_go_on_as_two(organiser):
    day = Day(organiser, players=7)
    day.seat([[1, 2, 3, 4], [5, 6, 7]])
    assert day.refused("leave", 409, player=5, their_table="goes-on", after_deal=0)["code"] == "too-few"
    assert (day.seating(1), attendance(day)[5]) == ([[1, 2, 3, 4], [5, 6, 7]], "present")


@pytest.mark.parametrize(
    ("game", "before", "after", "said"),
    [
        ("skat", [[1, 2, 3], [4, 5, 6, 7]], [[7, 2, 3], [4, 5, 6]], "G (7) moves from table 2 to table 1."),
        ("skat", [[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[4, 5, 6, 3], [7, 8, 9, 2]], "table 1 is broken up."),
        ("skat", [[1, 2, 3], [4, 5, 6]], [[4, 5, 6, 2, 3]], "C (3) moves from table 1 to table 2."),
        ("casino", [[1, 2], [3, 4], [5]], [[5, 2], [3, 4]], "E (5) gives up their bye in series 1."),
        ("casino", [[1, 2], [3, 4]], [[3, 4, 2]], "B (2) moves from table 1 to table 2."),
    ],
)
def test_before_play_a_table_that_falls_short_is_made_up(organiser, game, before, after, said):
    day = Day(organiser, players=sum(map(len, before)), game=game)
    day.seat(before, bye=[5] in before)
    posted = day.seating(1)
    left = day.do("leave", player=1, their_table="not-begun")
    assert (day.seating(1), said in left["message"]) == (after, True)
    day.undo(left)
    assert day.seating(1) == posted


def test_nobody_is_moved_once_the_series_is_under_way(organiser):
    day = Day(organiser, players=11)
    day.deal(day.seat([*TWO_FOURS, [9, 10, 11]])[0], GRAND_WON, declarer=2)
    assert day.refused("leave", 409, player=9, their_table="not-begun")["message"] == (
        "Series 1, table 3 would have too few players. Let somebody join it, or break it up, first."
    )
    assert day.do("dissolve-table", table=3)["message"].endswith(
        "Player I (9), Player J (10), Player K (11)."
    )


def test_the_empty_chair_of_a_double_costs_nobody_their_seat(organiser):
    day = Day(organiser, players=7)
    day.seat([[1, 2, 3, 4], [5, 6, 7]])
    merged = day.do("merge", keep=1, double=7)
    assert day.seating(1) == [[1, 2, 3], [5, 6, 4]]
    assert "Player D (4) moves from table 1 to table 2." in merged["message"]


def test_a_leaving_names_the_seat_that_goes_in_a_later_series(day):
    day.deal(day.seat(TWO_FOURS)[0], GRAND_WON, declarer=2)
    day.seat(TWO_FOURS, despite_open_tables=True)
    assert day.do("leave", player=1)["message"] == (
        "Player A (1) leaves after finishing their list: Series 1, table 1. "
        "Series 2, table 1: Player A (1) gives up their seat."
    )


def test_whoever_is_swapped_in_is_checked_in(day):
    day.totals(day.seat(TWO_FOURS)[0], 900, 0, 0, 0)
    day.do("enter-players", names=["Late"], expected=True)
    message = day.do("swap-players", one=9, other=1)["message"]
    assert message.endswith("Late (9) is checked in. Player A (1) has no seat in series 1.")
    assert (day.points()[9], 9 in seated_next(day)) == (900, True)


def test_a_leaver_is_not_swapped_into_a_seat_that_plays_on(day):
    day.deal(day.seat(TWO_FOURS)[0], GRAND_WON, declarer=2)
    day.do("leave", player=1, their_table="goes-on")
    assert day.refused("swap-players", 409, one=1, other=5)["code"] == "has-left"
    assert (
        day.refused("reorder-table", 409, players=[2, 1, 3, 4], results_follow="seats")["code"] == "has-left"
    )


def test_a_late_arrival_who_gets_a_seat_is_said_to_be_checked_in(day):
    day.seat(TWO_FOURS)
    day.do("enter-players", names=["Late"], expected=True)
    joined = day.do("join-table", player=9, table=1)
    assert joined["message"] == "Series 1, table 1: Late (9) joins. Late (9) is checked in."


def test_a_seating_taken_back_names_the_penalties_that_go_with_it(day):
    day.seat(TWO_FOURS)
    day.do("adjust", player=1, series=1, zeroes=True, reason="Wrong seat")
    assert day.do("take-back-seating")["message"].endswith("Lifted for Player A (1): Wrong seat")


def substitute(day, **body):
    day.do("add-team", name="Buben", players=[1, 2])
    return {"team": day.standings()["teams"][0]["id"], "player": 1, "substitute": 5, "series": 1} | body


def test_a_substitute_with_a_seat_of_their_own_frees_the_replaced_player(day):
    day.seat(TWO_FOURS)
    message = day.do("substitute", **substitute(day))["message"]
    assert (day.seating(1), attendance(day)[1]) == ([[2, 3, 4], [5, 6, 7, 8]], "left")
    assert message.endswith("Player A (1) has left. Series 1, table 1: Player A (1) gives up their seat.")


def test_a_list_under_way_goes_on_without_the_replaced_player(day):
    sheet = day.seat(TWO_FOURS)[0]
    day.deal(sheet, GRAND_WON, declarer=2)
    day.do("substitute", **substitute(day))
    assert day.sheet(sheet)["record"]["changes"] == [{"deal": 2, "leaves": 1}]


def test_a_substitute_takes_a_bye(organiser):
    day = Day(organiser, players=3, game="casino")
    day.seat([[2, 3], [1]], bye=True)
    day.do("enter-players", names=["Sub"])
    day.do("substitute", **substitute(day, substitute=4))
    assert day.points() == {4: 21, 2: 0, 3: 0}


def test_a_substitution_booked_ahead_costs_no_series_before_it(day):
    assert day.refused("substitute", 409, **substitute(day, series=2))["code"] == "too-early"
    assert 1 in seated_next(day)
