"""The desk types paper lists in."""

import pytest

from tests.support.days import GRAND_WON, Day

# 44 games. With 50 a game and 30 for each of the others' losses they come to TOTALS.
LINES = [(512, 10, 2), (300, 8, 3), (-96, 2, 4), (700, 14, 1)]
TOTALS = [512 + 400 + 240, 300 + 250 + 210, -96 - 100 + 180, 700 + 650 + 270]


def boxes(lines=LINES, **more):
    columns = ("game_points", "won", "lost")
    return {
        f"{name}_{seat}": figure
        for seat, line in enumerate(lines, 1)
        for name, figure in zip(columns, line, strict=True)
    } | more


@pytest.fixture
def sheet(day):
    return day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])[0]


@pytest.fixture
def type_in(day, sheet, desk_helper):
    return lambda form, **options: desk_helper.pages.post(day.url + "desk/paper/?table=1", form, **options)


def test_the_bonuses_are_computed(day, sheet, type_in):
    assert type_in(boxes(game_points_3="−９６", total_1="1.152", passed=4)).status_code == 302
    result = day.sheet(sheet)["result"]
    assert (result["totals"], result["check"], result["finished"]) == (TOTALS, "checked", True)


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ({"won_1": 20}, "44 won + 10 lost makes 54 deals; the list has 48."),
        ({"passed": 3}, "34 won + 10 lost + 3 passed makes 47 deals; the list has 48."),
        ({"won_2": "8x"}, "“8x” is not a whole number."),
        ({"lost_4": ""}, "Lost: this is needed."),
    ],
)
def test_an_impossible_count_is_refused_and_the_figures_are_kept(day, sheet, type_in, slip, message):
    response = type_in(boxes(**slip))
    assert (response.status_code, message in response.text, 'value="512"' in response.text) == (
        400,
        True,
        True,
    )
    assert not day.sheet(sheet)["result"]["finished"]


def test_a_total_that_differs_shows_both_and_can_wait_to_be_checked(day, sheet, type_in, organiser):
    typed = boxes(total_1=1152 + 8 * 10)
    shown = type_in(typed).text
    assert "Player A (1): the list says 1232, but the figures make 1152. The table may have used 40" in shown
    assert not day.sheet(sheet)["result"]["finished"]
    assert type_in(typed | {"sure": "yes"}).status_code == 302
    assert (day.sheet(sheet)["result"]["check"], day.points()[1]) == ("to-check", 1152)
    assert "Series 1, table 1 is to be checked." in organiser.page(day.url + "desk/")
    assert "the list says 1232" in organiser.page(day.url + "desk/paper/?table=1")
    type_in(boxes(total_1=1152))
    assert day.sheet(sheet)["result"]["check"] == "checked"


def test_final_totals_alone_are_marked_unchecked(day, sheet, type_in, stranger):
    type_in({f"total_{seat}": total for seat, total in enumerate(TOTALS, 1)})
    assert (day.sheet(sheet)["result"]["check"], day.points()[4]) == ("unchecked", 1620)
    assert "could not be checked" in stranger.page(day.url)


def test_the_sums_shown_while_typing_store_nothing(day, sheet, type_in):
    assert "1620" in type_in(boxes(), headers={"HX-Request": "true"}).text
    assert day.sheet(sheet)["version"] == 0


def test_the_second_of_two_typists_is_told_and_sees_the_first_entry(day, sheet, type_in):
    day.totals(sheet, 11, 22, 33, 44)
    response = type_in(boxes(version=0))
    assert (response.status_code, "Player D 44" in response.text, 'value="512"' in response.text) == (
        409,
        True,
        True,
    )
    assert day.points()[4] == 44


def test_totals_replace_deals_and_undo_brings_those_back(day, sheet, type_in, organiser):
    day.deal(sheet, GRAND_WON, declarer=2)
    type_in(boxes(sure="yes"))
    day.undo(organiser.api("GET", day.route + "log/")[0])
    assert day.sheet(sheet)["result"]["totals"] == [0, 98, 0, 0]


@pytest.mark.parametrize(("typed", "message"), [("9", "Series 1 has no table 9."), ("x", "Type the table")])
def test_a_wrong_table_number_is_named(day, sheet, desk_helper, typed, message):
    assert message in desk_helper.page(f"{day.url}desk/paper/?table={typed}", 400)


def test_seat_cards_are_typed_with_the_totals(organiser, desk_helper):
    day = Day(organiser, players=7)
    day.seat(seating="cards")
    url = day.url + "desk/paper/?table=2"
    players = {f"player_{seat}": number for seat, number in enumerate([7, 2, "Player E", 1], 1)}
    assert (
        "Player B (2) is named twice." in desk_helper.pages.post(url, boxes(**players | {"player_4": 2})).text
    )
    assert desk_helper.pages.post(url, boxes(**players, won_1=30)).status_code == 400
    assert day.seating(1) == []
    assert desk_helper.pages.post(url, boxes(**players)).status_code == 302
    assert (day.seating(1), day.points()[7]) == ([[7, 2, 5, 1]], TOTALS[0])
    assert "3 players have no list yet." in organiser.page(day.url + "desk/")
    three = {"player_1": 3, "player_2": 4, "player_3": 6, "total_1": 1, "total_2": 2, "total_3": 3}
    desk_helper.pages.post(day.url + "desk/paper/?table=1", three)
    assert "Seat series 2" in organiser.page(day.url + "desk/")


def test_likely_slips_are_asked_about_before_they_are_stored(day, sheet, type_in, desk_helper):
    assert "37 games leave 11 deals passed." in type_in(boxes(won_2=1, game_points_2=100)).text
    assert type_in(boxes()).status_code == 302
    other_table = desk_helper.pages.post(day.url + "desk/paper/?table=2", boxes())
    assert "Table 1 has just the same totals." in other_table.text
    assert "This replaces every player" in type_in(boxes(LINES[::-1])).text
    assert day.points() == dict(zip(range(1, 9), [*TOTALS, 0, 0, 0, 0], strict=True))
    assert type_in(boxes(lost_1=3)).status_code == 302
    newest = day.organiser.api("GET", day.route + "log/")[0]["message"]
    assert newest == "Series 1, table 1: the totals 1152, 760, −16, 1620 become 1102, 790, 14, 1650."
    assert type_in(boxes(LINES[::-1], sure="yes")).status_code == 302


def test_after_a_correction_the_desk_is_back_in_the_running_series(day, sheet, desk_helper):
    for table in day.organiser.api("GET", day.route + "series/")[0]["tables"]:
        day.totals(table["sheet"], table["number"], 20, 30, 40)
    day.seat()
    corrected = {"total_1": 10, "total_2": 20, "total_3": 30, "total_4": 40}
    page = desk_helper.pages.post(day.url + "desk/paper/?series=1&table=1", corrected, follow=True)
    assert 'name="series" value="2"' in page.text
