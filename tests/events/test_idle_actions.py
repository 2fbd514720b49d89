"""An action that would do nothing never claims that it did something."""

import pytest

from tests.support.days import Day

TWO_FOURS = [[1, 2, 3, 4], [5, 6, 7, 8]]
UNCHANGED = "Nothing has changed: it was like that already."


def log(day):
    return day.organiser.api("GET", day.route + "log/")


@pytest.mark.parametrize(
    ("before", "action", "body", "code"),
    [
        ([("leave", {"player": 1})], "leave", {"player": 1}, "left-already"),
        ([("time-is-up", {})], "time-is-up", {}, "nothing-open"),
        ([], "swap-lists", {"one": 1, "other": 2}, "same-lists"),
        ([], "reorder-table", {"players": [1, 2, 3, 4]}, "same-order"),
        ([("time-is-up", {})], "reorder-table", {"players": [1, 2, 3, 4]}, "same-order"),
        ([("drop-series", {"series": 1})], "drop-series", {"series": 1}, "dropped"),
        ([("drop-series", {"series": 1})], "time-is-up", {}, "dropped"),
        ([("drop-series", {"series": 1})], "join-table", {"player": 9, "table": 1}, "dropped"),
        ([("drop-series", {"series": 1})], "add-table", {"players": [9, 10, 11]}, "dropped"),
        (
            [("drop-series", {"series": 1})],
            "adjust",
            {"player": 1, "series": 1, "points": -5, "reason": "Late"},
            "dropped",
        ),
    ],
)
def test_what_can_have_no_effect_is_refused(day, before, action, body, code):
    day.seat(TWO_FOURS)
    day.do("enter-players", names=["Ida", "Jan", "Kai"])
    for earlier, its_body in before:
        day.do(earlier, **its_body)
    assert day.refused(action, 409, **body)["code"] == code


@pytest.mark.parametrize(
    ("action", "body"),
    [
        ("check-in", {"players": [1]}),
        ("edit-player", {"player": 1}),
        ("set-game", {}),
        ("set-game", {"series": 2}),
        ("hold-back", {"held_back": []}),
        ("settings", {}),
        ("reopen", {}),
        ("set-phones", {}),
        ("pause-clock", {}),
    ],
)
def test_what_is_so_already_is_said_and_not_logged(day, action, body):
    day.seat(TWO_FOURS)
    steps = log(day)
    assert day.do(action, **body) == {"step": None, "message": UNCHANGED}
    assert log(day) == steps


def test_the_page_says_so_too(day, organiser):
    page = organiser.pages.post(day.url + "desk/check-in/", {"players": "1"}, follow=True)
    assert UNCHANGED in page.text


def test_new_rules_that_reach_no_series_say_so(organiser):
    day = Day(organiser, series=1)
    day.seat()
    assert day.do("set-game", rules={"rounds": 6})["message"].startswith("No series is changed.")


def test_the_order_of_dealing_of_a_complete_list_is_not_changed(day):
    day.totals(day.seat(TWO_FOURS)[0], 1, 2, 3, 4)
    assert day.refused("reorder-table", 409, players=[4, 3, 2, 1])["field"] == "results_follow"


def test_nobody_is_swapped_with_themselves_in_a_preview(day):
    day.do("draw-seating", seating="lot")
    assert day.refused("swap-in-preview", one=1, other=1)["code"] == "same-player"


def test_tables_that_a_call_gives_are_seated(day):
    tables = [[8, 1, 6, 3], [4, 5, 2, 7]]
    day.do("series", tables=tables)
    assert day.seating(1) == tables
