"""Each tap makes the one move that was meant, and a post that says nothing is refused."""

import pytest

from tests.engines.skat.lists import moves
from tests.recording.tables import NULL_LOST, SEVEN_BRIDGE_HANDS, Table, text_of
from tests.recording.test_page import offered


def seven_bridge(person, played):
    return Table.casual(person, "seven-bridge").begin("typed", start=SEVEN_BRIDGE_HANDS).play(moves(played))


def test_a_card_that_could_be_melded_asks_and_another_is_discarded(stranger):
    table = seven_bridge(stranger, "2 draw DA")
    assert offered(table.tap(card="S3")) == ["2 discard S3", "2 meld S2 S3 S4"]
    assert table.state["moves"] == ["2 draw DA"]
    table.tap(card="DA")
    assert table.state["moves"][-1] == "2 discard DA"


def test_a_tap_on_the_last_discard_takes_it(stranger):
    table = seven_bridge(stranger, "2 draw DA, 2 discard H9")
    table.tap(card="H9")
    assert table.state["moves"][-1] == "3 claim H9 HT HJ"


def test_a_discard_that_only_a_player_out_of_turn_can_take_asks(stranger):
    table = seven_bridge(stranger, "2 draw DA, 2 discard DK")
    assert offered(table.tap(card="DK")) == ["1 claim CK SK DK"]
    assert table.state["moves"][-1] == "2 discard DK"


def test_a_discard_that_nobody_can_meld_says_so(stranger):
    table = seven_bridge(stranger, "2 draw DA, 2 discard DA")
    assert "♦A can be taken only for a meld" in text_of(table.tap(card="DA"))


@pytest.mark.parametrize("form", [{}, {"keep": ""}, {"keep": "last"}, {"toggle": "S9"}, {"redo": "all"}])
def test_a_post_that_says_nothing_is_refused(stranger, form):
    table = Table.casual(stranger).begin().play(NULL_LOST[:5])
    form = {"version": table.state["version"], **form}
    response = stranger.pages.post(table.url, form, headers={"X-Live": "1"})
    assert response.status_code == 400
    assert 'class="note error refusal"' in response.text
    assert table.state["moves"] == NULL_LOST[:5]


def test_saving_a_recording_that_another_phone_threw_away_says_so(stranger):
    table = Table.casual(stranger).begin().play(NULL_LOST)
    version = table.state["version"]
    table.tap("discard/")
    page = stranger.pages.post(table.url + "save/", {"version": version}, follow=True).text
    assert "saved or thrown away already" in page
