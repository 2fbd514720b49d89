from tests.sheets.entry.tables import Table


def test_the_last_place_fills_itself_in():
    assert Table("imohori", 4).tap(place_1=3, place_2=1, place_3=4).points == [2, 0, 3, 1]


def test_a_gap_or_a_repeat_is_named_at_its_place():
    table = Table("only-one", 4)
    assert table.refused(place_1=3, place_3=4, place_4=1) == "place_2"
    assert table.refused(place_1=3, place_2=1, place_3=3) == "place_3"
