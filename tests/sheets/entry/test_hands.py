import gzip

from scorekeeper.faces.sprite import sprite
from tests.sheets.entry.tables import Table, html_of


def test_counts_are_tapped_or_typed():
    assert Table("page-one", 3).tap(left_1=4, left_2=0, more_3="１５").points == [0, 19, 0]


def test_a_wrong_count_is_named_at_its_player():
    table = Table("page-one", 3)
    assert table.refused(left_1=4, left_2=0) == "left_3"
    assert table.refused(left_1=0, left_2=0, left_3=1) == "left_2"
    assert table.refused(left_1=0, left_2=1, more_3="x") == "more_3"


def test_a_fault_of_all_hands_together_is_the_forms():
    [message] = Table("page-one", 2).tap(left_1=1, left_2=2).non_field_errors()
    assert message.startswith("Nobody is out")


def test_cards_tapped_for_the_winner_are_dropped():
    form = Table("page-one", 2, values="pips").tap(out=1, hands_1=["C2"], hands_2=["SA", "JK"])
    assert form.points == [31, 0]


def test_a_wrong_hand_is_named():
    table = Table("seven-bridge", 3, liability=True)
    assert table.refused(hands_2=["SA"], hands_3=["S2"]) == "out"
    assert table.refused(out=1, hands_2=["SA"]) == "hands_3"
    assert table.refused(out=1, hands_2=["SA"], hands_3=["SA"]) == "hands_3"
    assert table.refused(out=1, hands_2=[f"C{rank}" for rank in "23456789"], hands_3=["SA"]) == "hands_2"
    assert table.refused(out=1, hands_2=["SA"], hands_3=["S2"], discarder=1) == "discarder"


def test_a_drawn_deal_ignores_the_other_taps():
    assert Table("seven-bridge", 2).tap(out="drawn", hands_1=["SA"], in_one="on").deal() == {"drawn": True}


def test_someone_who_has_not_yet_joined_has_no_hand():
    table = Table("seven-bridge", 3, changes=[{"deal": 3, "joins": 2}])
    assert table.tap(out=3, hands_1=["S5"]).points == [-5, 0, 5]


def test_french_faces_stand_in_for_the_short_german_pack():
    html = html_of(Table("seven-bridge", 2, faces="german").form())
    assert "french.svg#card-S2" in html
    assert "german" not in html
    assert "card-JK" not in html


def test_a_correction_warns_that_the_recording_goes():
    table, deal = Table("page-one", 2), {"left": [0, 1]}
    assert "card by card" in html_of(table.form(deal=deal | {"moves": ["1 SA"]}))
    assert "card by card" not in html_of(table.form(deal=deal))


def test_the_largest_form_is_light():
    html = html_of(Table("page-one", 8, values="pips").form())
    assert len(gzip.compress((html + sprite("french")).encode())) < 20_000
