"""From the door to the ceremony. Places follow the start numbers, and the pot holds 48."""

import csv
import io

import pytest

from tests.handouts.printed import printed
from tests.money.evenings import TABLES, Evening, edit_record, lines

pytestmark = pytest.mark.system


@pytest.fixture
def evening(organiser):
    evening = Evening(organiser, series=1)
    evening.save_table("Usual", from8=[50, 30, 20])
    evening.do("set-prizes", event_prizes="Usual")
    return evening


@pytest.fixture
def with_geese(evening):
    evening.do("add-team", kind="team", name="Aces", players=[1, 2, 3, 4])
    evening.do("add-team", kind="team", name="Jacks", players=[5, 6, 7, 8])
    evening.do("add-team", kind="mixed", name="Hearts", players=[2, 8])
    evening.do(
        "set-prizes",
        goods=["Goose", "Teams: Barrel", "Duck", "Voucher: the baker", "Ham", "mixed pairs: Wine"],
        category_prizes=[{"category": "Teams", "prizes": ["8"]}],
    )
    evening.sheets = evening.play()
    return evening


class TestTheDoor:
    @pytest.fixture
    def door(self, evening):
        evening.do("enter-players", names=["Ida Ilg", "Jan Jost"], expected=True)
        return evening

    def attendance(self, door):
        return [each["attendance"] for each in door.organiser.api("GET", door.route + "entrants/")[8:]]

    def test_a_helper_checks_in_and_collects_in_one_step_that_undoes_as_one(self, door, desk_helper):
        assert "Check in and collect €5.00" in desk_helper.page("/t/cup/desk/money/entry-fees/")
        step = desk_helper.api("POST", door.route + "admit/", {"player": "Ida", "expected": 500})
        assert (self.attendance(door), door.cash("in_box")) == (["present", "expected"], ["5.00"])
        door.undo(step)
        assert (self.attendance(door), door.cash("in_box")) == (["expected", "expected"], ["0.00"])

    def test_only_the_rest_is_collected_and_only_once(self, door):
        door.do("pay-part", player="Ida", amount="2")
        assert "€2.00 are paid in advance" in door.organiser.page("/t/cup/desk/money/")
        door.do("admit", player="Ida", expected=300)
        again = door.do("admit", player="Ida", expected=300)
        assert (again["step"], again["message"]) == (None, "That was paid already, so take no money for it.")
        assert door.cash("in_box") == ["5.00"]

    def test_a_start_card_from_the_advance_sale_costs_nothing_more(self, door):
        door.do("pay", player="Jan")
        assert door.refused("admit", 409, player="Jan", expected=500)["code"] == "amount-changed"
        assert self.attendance(door) == ["expected", "expected"]
        assert (
            door.do("admit", player="Jan")["message"] == "Jan Jost (10) is checked in, with nothing to pay."
        )

    def test_it_brings_no_leaver_back(self, door):
        door.do("leave", player=1)
        assert door.refused("admit", 409, player=1)["code"] == "not-expected"


def test_goods_go_by_place_and_a_teams_money_to_its_players(with_geese):
    prizes = with_geese.cash_sheet()["prizes"]
    assert [(each["team"] or each["start_number"], each["amount"], each["goods"]) for each in prizes] == [
        (1, "20.00", "Goose"),
        (2, "12.00", "Duck"),
        (3, "8.00", "Voucher: the baker"),
        (4, "0.00", "Ham"),
        ("Aces", "8.00", "Barrel"),
        ("Hearts", "0.00", "Wine"),
    ]
    assert with_geese.column("prizes_to_pay")[:5] == ["22.00", "14.00", "10.00", "2.00", "0.00"]


def test_a_player_for_no_prize_leaves_their_part_to_the_team(with_geese):
    with_geese.do("set-concession", player=4, no_prize=True)
    assert with_geese.column("prizes_to_pay")[:4] == ["22.67", "14.67", "10.66", "0.00"]


def test_saving_the_prizes_again_keeps_the_goods(with_geese):
    before = with_geese.cash_sheet()["prizes"]
    step = with_geese.do("set-prizes", goods=["Turnip"])
    with_geese.undo(step)
    with_geese.do("set-prizes")
    assert with_geese.cash_sheet()["prizes"] == before


def test_the_ceremony_ends_with_the_winner(with_geese):
    with_geese.do("pay", player=1)
    made = printed(with_geese, "prize-giving", "csv")
    rows = list(csv.DictReader(io.StringIO(made.content.decode("utf-8-sig"))))
    assert made.answer["internal"]
    assert [(each["Place"], each["Name"], each["Prize in kind"], each["Still owed"]) for each in rows] == [
        ("1", "Aces", "Barrel", ""),
        ("1", "Hearts", "Wine", ""),
        ("4", "Player D", "Ham", "9.50"),
        ("3", "Player C", "Voucher: the baker", "7.50"),
        ("2", "Player B", "Duck", "6.50"),
        ("1", "Player A", "Goose", ""),
    ]
    assert "Signature" in printed(with_geese, "prize-giving").pages[0]


def test_a_prize_that_nobody_can_win_is_pointed_out(evening):
    evening.do("set-prizes", goods=["Women: Flowers"])
    evening.play()
    assert "Nobody is there to win the prizes for “Women”." in evening.organiser.page(
        "/t/cup/desk/money/prizes/"
    )


def test_the_ceremony_needs_a_prize(evening):
    assert "Nobody has won a prize yet" in printed(evening, "prize-giving").answer["error"]


class TestTheNewspaper:
    def text(self, day):
        return printed(day, "results-list", "txt", style="running").content.decode()

    def test_it_names_the_first_three_prizes_of_each_ranking(self, with_geese):
        text = self.text(with_geese)
        assert "1. Player A, 800 points, wins €20.00 and Goose; 2. Player B" in text
        assert "2600 points, wins €8.00 and Barrel" in text
        assert "4. Player D, 500 points; 5." in text

    def test_it_gives_no_held_back_series_away(self, evening):
        evening.do("add-series")
        evening.play()
        evening.play()
        evening.do("hold-back", held_back=[2])
        assert "wins" not in self.text(evening)

    def test_it_names_no_hidden_donor(self, evening, organiser):
        organiser.api("POST", evening.route + "entrants/", {"name": "Gisela Unverzagt"})
        edit_record(evening, "Gisela Unverzagt", hidden=True)
        evening.do("leave", player=9)
        evening.do("set-prizes", goods=["A goose from Gisela Unverzagt"])
        evening.play()
        assert "1. Player A, 800 points, wins €24.00;" in self.text(evening)


def test_players_who_share_a_place_share_its_prizes(evening):
    evening.do("set-ranking", tie_breaks=[], share_places=True)
    assert [amount for _, _, amount in evening.prizes()] == ["20.00", "12.00", "8.00"]
    sheets = evening.seat(TABLES)
    evening.totals(sheets[0], *lines((800, 0), (800, 1), (600, 3), (500, 5)))
    evening.totals(sheets[1], *lines((600, 0), (300, 0), (200, 2), (100, 4)))
    assert sorted(evening.prizes()) == [(0, 1, "19.20"), (0, 2, "19.20"), (0, 3, "4.80"), (0, 5, "4.80")]


class TestPrizeMoneyTypedForOneEvent:
    @pytest.mark.parametrize(
        ("typed", "first"), [("30; 10,50", ["30.00", "10.50"]), ("75 % 25 %", ["36.00", "12.00"])]
    )
    def test_it_replaces_the_table_and_a_table_replaces_it(self, evening, typed, first):
        evening.play()
        evening.do("set-prizes", money=typed)
        evening.do("set-prizes", goods=["Goose"])
        assert [amount for _, _, amount in evening.prizes()] == first
        evening.do("set-prizes", event_prizes="Usual")
        assert [amount for _, _, amount in evening.prizes()] == ["24.00", "14.40", "9.60"]

    def test_what_cannot_be_meant_is_refused(self, evening):
        evening.save_table("Other", from4=[100])
        assert "not both" in evening.refused("set-prizes", money="10", event_prizes="Other")["message"]
        assert "90 per cent" in evening.refused("set-prizes", money="50%; 40%")["message"]
        assert "highest down" in evening.refused("set-prizes", money="5; 10")["message"]
