from functools import partial

from tests.sheets.entry.tables import Table, html_of, submitted

SCORING = ("DT", "S2", "CA", "SA", "HA", "DA")


def first_pile_has(*cards):
    return {f"took_{card}": 1 if card in cards else 2 for card in SCORING}


def test_at_two_no_scoring_card_is_given_out_unasked():
    assert Table("casino", 2).refused(cards_1=30, spades_1=6) == "took_" + SCORING[0]


def test_the_other_pile_fills_itself_in():
    form = Table("casino", 2).tap(**first_pile_has("DT"), cards_2=20, spades_1=6, sweeps_1=1)
    assert form.points == [3 + 2 + 1, 1 + 1 + 4]


def test_pairs_have_one_pile_a_side():
    table = Table("casino", 4, pairs=True)
    assert "Anke and Christa" in html_of(table.form())
    assert table.tap(**first_pile_has("SA"), cards_1=26, spades_1=7).points == [2, 6, 2, 6]


def test_at_three_each_card_must_be_tapped():
    table = Table("casino", 3)
    taps = {"cards_1": 20, "cards_3": 10, "spades_1": 5, "spades_2": 5}
    taps |= {"took_DT": 1, "took_S2": 2, "took_CA": 3, "took_SA": 3, "took_DA": 1}
    assert table.refused(**taps) == "took_HA"
    assert table.tap(**taps, took_HA=1).points == [2 + 2, 3 + 1, 2]


def test_a_wrong_count_is_named_in_its_row():
    refused = partial(Table("casino", 2).refused, **first_pile_has())
    assert refused(cards_1=30) == "spades_1"
    assert refused(cards_1=30, cards_2=30, spades_1=6) == "cards_1"
    assert refused(cards_1=30, spades_1=6, spades_2=6) == "spades_1"
    assert refused(cards_1=60, spades_1=6) == "cards_1"
    assert refused(cards_1=30, spades_1=13) == "spades_2"
    assert refused(cards_1=30, spades_1=6, sweeps_2=12) == "sweeps_2"


def test_a_corrected_count_moves_the_other_pile():
    table = Table("casino", 2)
    taps = submitted(html_of(table.form(deal=table.tap(**first_pile_has(), cards_1=30, spades_1=6).deal())))
    assert (taps["cards_1"], taps["cards_2"]) == ("30", "")
