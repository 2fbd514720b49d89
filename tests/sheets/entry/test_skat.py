from dataclasses import replace

import pytest
from django.utils import translation

from tests.sheets.entry.tables import Table, html_of, submitted

GRAND = {"declarer": 2, "contract": "grand", "matadors": 1}


def test_120_points_ask_about_schwarz():
    table = Table("skat", 3, preset="plain")
    assert table.refused(**GRAND, card_points=120) == "level"
    assert table.tap(**GRAND, card_points=120, level="schneider").points == [0, 72, 0]
    assert table.tap(**GRAND, defender_points=0, level="schwarz").points == [0, 96, 0]


def test_a_null_meets_its_bid_and_drops_hidden_taps():
    table, null = Table("skat", 3, preset="plain"), GRAND | {"contract": "null", "won": "yes"}
    assert table.tap(**null, bid=23, level="schneider").points == [0, 23, 0]
    assert table.refused(**null, bid=24) == "bid"


def test_another_dealer_changes_who_sits_out():
    table, game = Table("skat", 4), GRAND | {"declarer": 1, "won": "yes"}
    assert table.refused(**game) == "declarer"
    assert table.tap(**game, dealer=3).points == [98, 0, 0, 0]


@pytest.mark.parametrize(("seats", "sitting_out"), [(3, 0), (4, 1), (5, 2)])
def test_who_sits_out_is_marked(seats, sitting_out):
    assert html_of(Table("skat", seats).form()).count("<small>sits out") == sitting_out


def test_kontra_re_and_bock():
    table = Table("skat", 3, preset="pub")
    assert table.tap(**GRAND, won="no", kontra="on", re="on", bock=1).points == [0, -96 * 8, 0]
    assert table.refused(**GRAND, won="no", re="on") == "re"


def test_bierlachs_writes_a_win_against_the_defenders():
    table = Table("skat", 4, preset="pub", bierlachs=True, target=301)
    assert table.tap(**GRAND, won="yes").points == [0, 0, -48, -48]


def test_ramsch():
    table = Table("skat", 4, preset="pub")
    ramsch = {"declarer": "ramsch", "taken_2": 0, "taken_3": 80}
    assert table.tap(**ramsch, taken_4=40, jungfrau=2, pushes=2).points == [0, 0, -80 * 8, 0]
    assert table.tap(**ramsch, durchmarsch=4).points == [0, 0, 0, 120]
    assert table.refused(**ramsch, taken_4=41) == "taken_2"
    assert table.refused(**ramsch) == "taken_4"


@pytest.mark.parametrize("forfeit", [{"resigned": "declarer"}, {"revoked": 2, "revoke_trick": 4}])
def test_a_correction_keeps_a_forfeit(forfeit):
    deal = GRAND | {"won": False} | forfeit
    assert Table("skat", 3).saved_again(deal) == deal


def test_a_blank_form_shows_nothing_of_another_table():
    first, second = Table("skat", 4), Table("skat", 4, faces="german", preset="pub")
    second.words = replace(second.words, players=["Ute", "Vera", "Willi", "Xaver"])
    first.tap(**GRAND, bid=48)
    assert "Bernd" in html_of(first.form())
    html = html_of(second.form())
    assert "Bernd" not in html
    assert all(each in html for each in ("Vera", "Acorns", 'name="kontra"', 'name="bock"'))
    assert submitted(html_of(first.form()))["bid"] == ""
    with translation.override("de"):
        assert "Gewonnen" in html_of(first.form())
