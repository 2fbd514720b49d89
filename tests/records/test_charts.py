import re

from hypothesis import given
from hypothesis import strategies as st

from tests.support.days import CLUBS_LOST, GRAND_WON, Day
from tournaments.records.queries.charts import MOST_LINES, grid, line_chart


def paths(chart):
    """Each line as runs of (x, y)."""
    drawn = re.findall(r'<path d="([^"]*)"[^>]*vector-effect', chart)
    return [
        [[tuple(map(float, spot.split())) for spot in run.split("L")] for run in d.split("M")[1:]]
        for d in drawn
    ]


def table(page):
    rows = re.findall(r"<tr>(.*?)</tr>", page.partition("As a table")[2].partition("</table>")[0])
    return [re.findall(r">([^<>]*)</t[hd]>", row) for row in rows]


def test_more_points_are_higher_and_so_are_better_places():
    [[[first, second]]] = paths(line_chart("T", "Deal", [1, 2], [("A", [1, 5])]))
    assert first[0] < second[0]
    assert first[1] > second[1]
    [[[first, second]]] = paths(line_chart("T", "Series", [1, 2], [("A", [1, 5])], places=True))
    assert first[1] < second[1]


def test_a_missing_figure_leaves_a_gap():
    chart = line_chart("T", "Series", [1, 2, 3, 4], [("A", [0, 2, None, -4])])
    assert [len(run) for run in paths(chart)[0]] == [2, 1]
    assert table(chart) == [["Series", "A"], ["1", "0"], ["2", "2"], ["3", ""], ["4", "−4"]]
    assert line_chart("T", "Series", [1], [("A", [None])]) == ""


def test_lines_differ_in_more_than_colour_and_names_stay_text():
    chart = line_chart("T", "Deal", [1], [(f"<b>{number}", [number]) for number in range(MOST_LINES)])
    assert len(set(re.findall(r'stroke-dasharray="(.*?)"', chart))) == MOST_LINES
    assert "<b>" not in chart
    assert "style" not in chart


@given(st.integers(-(10**7), 10**7), st.integers(0, 10**7))
def test_the_grid_spans_the_figures_in_a_few_steps(low, span):
    levels = grid(low, low + span)
    assert levels[0] <= low <= low + span <= levels[-1]
    assert 2 <= len(levels) <= 6


def test_a_lists_running_totals_have_the_bonus(organiser, stranger):
    day = Day(organiser, ["Ann", "Bob", "Cy"])
    [sheet] = day.seat([[1, 2, 3]])
    assert f"/sheets/{sheet}/chart/" in stranger.page(f"/sheets/{sheet}/")
    assert "begins with the first deal" in stranger.page(f"/sheets/{sheet}/chart/")
    day.deal(sheet, GRAND_WON, declarer=1)
    day.deal(sheet, CLUBS_LOST, declarer=2)
    assert table(stranger.page(f"/sheets/{sheet}/chart/")) == [
        ["Deal", "Ann", "Bob", "Cy"],
        ["0", "0", "0", "0"],
        ["1", "98", "0", "0"],
        ["2", "138", "−98", "40"],
    ]
    day.do("hold-back", held_back=[1])
    stranger.page(f"/sheets/{sheet}/chart/", 404)


def test_places_by_series_leave_out_what_is_held_back(organiser, stranger):
    day = Day(organiser, ["Ann", "Bob", "Cy"])
    for totals in [(10, 500, 20), (300, 100, 200), (900, 1, 2)]:
        day.totals(day.seat([[1, 2, 3]])[0], *totals)
    day.do("hold-back", held_back=[3])
    assert table(stranger.page(day.url + "players/1/")) == [
        ["Series", "Overall", "In that series"],
        ["1", "3", "3"],
        ["2", "2", "1"],
    ]
