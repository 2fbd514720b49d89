"""Drawing, previewing and posting a series."""

from itertools import combinations

import pytest

from tests.support.days import Day


def play_out(day, sheets, totals):
    for sheet, line in zip(sheets, totals, strict=True):
        day.totals(sheet, *line)


def test_threes_come_last(organiser):
    day = Day(organiser, players=14)
    day.seat()
    assert [len(table) for table in day.seating(1)] == [4, 4, 3, 3]


def test_two_players_cannot_be_seated_and_nothing_is_saved(organiser):
    day = Day(organiser, players=2)
    assert (
        day.refused("series", seating="lot")["message"]
        == "A table needs at least 3 players, and there are only 2."
    )
    assert day.seating(1) == []


def test_the_same_seed_gives_the_same_draw(organiser):
    days = [Day(organiser, players=13, slug=slug) for slug in "abc"]
    for day, seed in zip(days, (7, 7, 8), strict=True):
        day.seat(seed=seed)
    assert days[0].seating(1) == days[1].seating(1) != days[2].seating(1)


def test_by_standing_counts_penalties_and_puts_newcomers_where_asked(organiser):
    day = Day(organiser, players=7)
    play_out(day, day.seat([[1, 2, 3, 4], [5, 6, 7]]), [(100, 200, 300, 400), (500, 600, 700)])
    day.do("adjust", player=7, points=-450, reason="Late")
    day.do("enter-players", names=["Latecomer"])
    for newcomers, tables in {
        "last": [[6, 5, 4, 3], [7, 2, 1, 8]],
        "first": [[8, 6, 5, 4], [3, 7, 2, 1]],
        "middle": [[6, 5, 4, 8], [3, 7, 2, 1]],
    }.items():
        preview = day.do("draw-seating", seating="standing", newcomers=newcomers)
        assert [table["start_numbers"] for table in preview["tables"]] == tables


def test_a_final_seats_only_the_best(day):
    play_out(day, day.seat([[1, 2, 3, 4], [5, 6, 7, 8]]), [(80, 10, 70, 20), (30, 60, 40, 50)])
    day.seat(seating="standing", best=4)
    assert day.seating(2) == [[1, 3, 6, 8]]


def meetings(day, series):
    tables = [table for number in range(1, series + 1) for table in day.seating(number)]
    return [pair for table in tables for pair in combinations(sorted(table), 2)]


def test_a_plan_is_kept_from_series_to_series(organiser):
    day = Day(organiser, players=16, series=5)
    for seed in range(5):
        day.seat(seating="plan", seed=seed, despite_open_tables=True)
    assert len(set(meetings(day, 5))) == 16 * 15 // 2


def test_a_plan_is_repaired_around_a_leaver_and_a_late_arrival(organiser):
    day = Day(organiser, players=24, series=3)
    day.seat(seating="plan")
    day.do("leave", player=3)
    day.do("enter-players", names=["Latecomer", "Another"])
    for _series in (2, 3):
        day.seat(seating="plan", despite_open_tables=True)
    assert sorted(number for table in day.seating(3) for number in table) == [1, 2, *range(4, 27)]
    assert len(meetings(day, 3)) == len(set(meetings(day, 3)))


def test_the_preview_says_which_wishes_gave_way(day):
    day.do("add-team", players=[1, 2, 3])
    day.do("edit-player", player=8, tied_table=5)
    notes = day.do("draw-seating", seating="lot")["gave_way"]
    assert notes[0] == "Series 1: Player H (8) could not be given table 5."
    assert len(notes) == 2
    assert "Team-mates" in notes[1]


def test_a_tied_player_and_club_mates(organiser):
    day = Day(organiser, players=[])
    day.do("enter-players", names=[f"P{number}; Club {number % 4}" for number in range(12)])
    day.do("edit-player", player=1, tied_table=3)
    day.seat(clubs_apart=True)
    assert 1 in day.seating(1)[2]
    assert all(len({number % 4 for number in table}) == 4 for table in day.seating(1))


def test_what_is_posted_is_the_preview_with_its_swaps(day):
    stale = day.do("draw-seating", seating="typed", tables=[[1, 2, 3, 4], [5, 6, 7, 8]])
    assert day.seating(1) == []
    seen = day.do("swap-in-preview", one=1, other="Player H")
    assert day.refused("post-seating", 409, preview=stale["preview"])["code"] == "preview-changed"
    day.do("post-seating", preview=seen["preview"])
    assert day.seating(1) == [[8, 2, 3, 4], [5, 6, 7, 1]]


@pytest.mark.parametrize(
    ("action", "body"),
    [("enter-players", {"names": ["New"]}), ("leave", {"player": 1}), ("add-team", {"players": [1, 2]})],
)
def test_a_preview_goes_out_of_date_with_the_field(day, organiser, action, body):
    day.do("draw-seating", seating="lot")
    day.do(action, **body)
    assert organiser.api("GET", day.route + "preview/")["out_of_date"]
    assert "out of date" in organiser.page(day.url + "desk/seating/")
    assert day.refused("post-seating", 409)["code"] == "out-of-date"


def test_a_preview_by_standing_goes_out_of_date_with_a_correction(day):
    sheets = day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])
    play_out(day, sheets, [(8, 7, 6, 5), (4, 3, 2, 1)])
    day.do("draw-seating", seating="standing")
    day.totals(sheets[1], 4, 3, 2, 100)
    assert day.refused("post-seating", 409)["code"] == "out-of-date"


def test_posting_twice_seats_once(day, organiser):
    day.do("draw-seating", seating="lot")
    form = {"number": 1, "despite_open_tables": "on"}
    assert organiser.pages.post(day.url + "desk/post-seating/", form).status_code == 302
    assert "Series 1 is seated already." in organiser.pages.post(day.url + "desk/post-seating/", form).text
    assert day.refused("series", 409, seating="lot")["code"] == "tables-out"
    assert (len(day.seating(1)), day.seating(2)) == (2, [])


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ([[1, 2, 3, 4], [5, 6, 7]], "Player H (8) has no seat."),
        ([[1, 2, 3, 4], [5, 6, 7, 9]], "Line 2: Nobody has start number 9."),
        ([[1, 2], [3, 4, 5], [6, 7, 8]], "Table 1 has 2 players, but a table seats 3 to 5."),
    ],
)
def test_a_bad_hand_made_seating_names_its_fault(day, tables, message):
    error = day.refused("series", seating="typed", tables=tables)
    assert (error["field"], error["message"], day.seating(1)) == ("tables", message, [])


def test_a_seating_can_be_taken_back_until_it_has_results(day):
    sheet = day.seat()[0]
    day.totals(sheet, 1, 2, 3, 4)
    assert day.refused("take-back-seating", 409)["code"] == "has-results"
    day.organiser.api("DELETE", f"sheets/{sheet}/totals/")
    tables = day.seating(1)
    taken_back = day.do("take-back-seating")
    assert day.seating(1) == []
    day.undo(taken_back)
    assert day.seating(1) == tables
    assert len(day.organiser.api("GET", f"sheets/{sheet}/entries/")) == 2


def test_an_odd_casino_field_has_a_three_or_a_scored_bye(organiser):
    day = Day(organiser, players=5, game="casino")
    assert [len(table["players"]) for table in day.do("draw-seating")["tables"]] == [2, 3]
    sheets = day.seat([[1, 2], [3, 4], [5]], bye=True)
    play_out(day, sheets, [(22, 20), (3, 23)])
    assert day.points() == {4: 23, 1: 22, 5: 21, 2: 20, 3: 3}
    assert day.order() == [4, 1, 5, 2, 3]
