from tests.sheets.entry.tables import Table


def test_one_box_filled_in_names_the_loser():
    table = Table("skat", 4, preset="pub")
    assert table.tap(declarer="ramsch", taken_3=62, pushes=1).points == [0, 0, -124, 0]
    assert table.refused(declarer="ramsch", taken_3=40) == "taken_3"
    assert table.refused(declarer="ramsch", taken_1=70) == "taken_1"
    assert table.refused(declarer="ramsch") == "taken_2"


def test_a_correction_keeps_it_as_it_was_written():
    deal = {"contract": "ramsch", "loser": 2, "card_points": 75, "jungfrau": [3]}
    assert Table("skat", 3, preset="pub").saved_again(deal) == deal
