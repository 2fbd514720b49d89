import pytest
from django.core.exceptions import ValidationError

from tests.money.evenings import TABLES, Evening, lines
from tournaments.money.models import Terms


@pytest.fixture
def evening(organiser):
    evening = Evening(organiser, series=1)
    evening.save_table("Usual", from4=[100], from8=[50, 30, 20])
    evening.do("set-prizes", event_prizes="Usual")
    return evening


def test_prizes_are_known_before_their_winners(evening):
    assert evening.prizes() == [(0, None, "20.00"), (0, None, "12.00"), (0, None, "8.00")]


def test_percentages_with_a_rounding_step(evening):
    evening.play()
    assert evening.prizes() == [(0, 1, "24.00"), (0, 2, "14.40"), (0, 3, "9.60")]
    # Nine fives are shared as 4.5, 2.7 and 1.8, and three euros are left for first place.
    evening.do("set-prizes", rounding="5")
    assert evening.prizes() == [(0, 1, "23.00"), (0, 2, "15.00"), (0, 3, "10.00")]


def test_places_count_held_back_series_and_pass_over_who_plays_for_no_prize(evening):
    evening.play()
    evening.do("hold-back", held_back=[1])
    evening.do("set-concession", player=2, no_prize=True)
    assert [winner for _contest, winner, _amount in evening.prizes()] == [1, 3, 4]


def test_category_prizes_come_off_the_pot_first(evening):
    evening.play()
    evening.do("edit-player", player=6, categories=["women"])
    evening.do("set-prizes", category_prizes=[{"category": "Women", "prizes": ["8", "4"]}])
    assert evening.prizes() == [(0, 1, "20.00"), (0, 2, "12.00"), (0, 3, "8.00"), ("women", 6, "8.00")]


def test_fixed_sums_beyond_the_pot_are_named(evening):
    evening.play()
    evening.save_table("Rich", "fixed", from4=["40", "12,50"])
    evening.do("set-prizes", event_prizes="Rich")
    assert "exceed the pot by €4.50" in evening.organiser.page("/t/cup/desk/money/prizes/")
    assert evening.cash("shortfall", "for_club") == ["4.50", "4.50"]


def test_a_series_prize_stands_while_later_series_are_played(evening):
    evening.do("add-series")
    evening.do("set-prizes", event_prizes="", series_prizes="Usual")
    evening.play()
    first = [(1, 1, "14.00"), (1, 2, "8.40"), (1, 3, "5.60")]
    assert evening.prizes()[:3] == first
    sheets = evening.seat(TABLES)
    evening.totals(sheets[0], 1, 2, 3, 4)
    evening.totals(sheets[1], 5, 6, 7, 8)
    assert evening.prizes() == [*first, (2, 8, "14.00"), (2, 7, "8.40"), (2, 6, "5.60")]


def test_a_series_that_was_never_played_keeps_nothing(evening):
    evening.do("add-series")
    evening.do("set-prizes", event_prizes="", series_prizes="Usual")
    evening.play()
    evening.do("finish")
    assert evening.prizes() == [(1, 1, "24.00"), (1, 2, "14.40"), (1, 3, "9.60")]


def test_a_correction_moves_a_prize_that_was_paid(evening):
    sheets = evening.play()
    evening.do("pay", purpose="prize")
    evening.totals(sheets[0], *lines((800, 0), (700, 1), (500, 3), (600, 5)))
    evening.do("pay")
    page = evening.organiser.page("/t/cup/desk/money/prizes/")
    assert "Get back €9.60" in page
    assert "Pay out €9.60" in page


def test_an_event_keeps_a_table_that_the_club_changes(evening, organiser):
    evening.save_table("Usual", from4=[100])
    evening.do("set-prizes", rounding="1")
    organiser.api("POST", "club/delete-prize-table/", {"name": "Usual"})
    assert len(evening.prizes()) == 3
    assert "Usual, as it was" in organiser.page("/t/cup/desk/money/set-prizes/")


def test_a_table_typed_on_the_page(organiser):
    typed = {"name": "Typed", "kind": "percent", "sizes": "12: 50 %, 33,5 %, 16,5 %\r\n\r\n４：１００"}
    assert organiser.pages.post("/club/save-prize-table/", typed).status_code == 302
    assert organiser.api("GET", "club/money/")["prize_tables"][0]["sizes"] == [
        {"players": 4, "prizes": ["100.00"]},
        {"players": 12, "prizes": ["50.00", "33.50", "16.50"]},
    ]
    assert "12: 50; 33.5; 16.5" in organiser.page("/club/save-prize-table/?name=Typed")


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ("4: 100\n8: 60; 30", "Line 2: These add up to 90 per cent"),
        ("60; 40", "Write it like this"),
        ("8: 40; 60", "from the highest down"),
        ("8: 100\n8: 60 40", "two lines for “8”"),
        ("many: 100", "not a whole number"),
    ],
)
def test_a_faulty_table_is_refused_and_kept(organiser, sizes, message):
    response = organiser.pages.post(
        "/club/save-prize-table/", {"name": "T", "kind": "percent", "sizes": sizes}
    )
    assert message in response.text
    assert sizes in response.text


@pytest.mark.parametrize(
    "damage",
    [
        {"currency": "XXX"},
        {"rounding": 0},
        {"lost_games": [0.5]},
        {"event_prizes": {"name": "T", "currency": "", "rows": [{"players": 4, "prizes": []}]}},
        {"category_prizes": ["women"]},
    ],
)
def test_damaged_terms_do_not_validate(evening, damage):
    terms = Terms.objects.get()
    terms.full_clean()
    vars(terms).update(damage)
    with pytest.raises(ValidationError):
        terms.full_clean()


def test_odd_json_is_taken_or_refused_and_never_stored_damaged(evening, organiser):
    odd = [None, "", "\0", -1, 1e300, [None], [[]], [{}], [{"category": "women", "prizes": []}], {"a": 1}]
    fields = {
        "tournaments/cup/set-fees/": ["entry_fee", "stake_to", "lost_games"],
        "tournaments/cup/set-prizes/": ["event_prizes", "rounding", "series_percent", "category_prizes"],
        "tournaments/cup/pay/": ["purpose", "expected"],
    }
    for route, names in fields.items():
        for body in ({name: value} for name in names for value in odd):
            assert organiser.call("POST", route, body).status_code in (200, 400, 409), body
    Terms.objects.get().full_clean()
    for sizes in odd:
        organiser.refusal("POST", "club/save-prize-table/", {"name": "T", "sizes": sizes})
    assert [table["name"] for table in organiser.api("GET", "club/money/")["prize_tables"]] == ["Usual"]
