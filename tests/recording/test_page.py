import re

from tests.engines.skat.lists import HANDS, PASSED, SEAT_2_BIDS_18, moves
from tests.recording.tables import KINGS, NULL_LOST, NULL_LOST_POINTS, Table, text_of


def offered(page):
    return re.findall(r'name="move" value="([^"]+)"', page)


def crowded(person, cards):
    """A Casino table on which all these cards lie. An even number leaves the turn with Ben."""
    laid = [f"{2 - index % 2} {card} trails" for index, card in enumerate(cards[4:])]
    table = Table.casual(person, "casino", 2, preset="standard").begin()
    return table.play([f"1 turns {card}" for card in cards[:4]] + laid)


def test_the_list_links_to_the_recording(stranger):
    table = Table.casual(stranger)
    assert table.url in stranger.page(f"/sheets/{table.key}/")
    stranger.pages.post(table.url, {"way": "as-they-fall", "deal": 1, "dealer": 3})
    assert "Cleo deals" in text_of(stranger.page(table.url))
    assert "Go on recording deal 1" in stranger.page(f"/sheets/{table.key}/")


def test_a_card_with_one_way_is_played_at_once_and_another_says_why_not(stranger):
    table = Table.casual(stranger).begin("typed", start=HANDS)
    table.play(SEAT_2_BIDS_18 + moves("2 hand, 2 clubs, 2 plain")).tap(card="SA")
    assert "Cleo cannot play ♥7: ♠A was led, so Spades must be followed" in text_of(table.tap(card="H7"))
    assert table.state["moves"][-1] == "2 SA"


def test_rare_moves_are_folded_away_and_name_their_player(stranger):
    page = stranger.page(Table.casual(stranger).begin().play(NULL_LOST[:5]).url)
    (folded,) = re.findall(r"<details><summary>If the play stops early.*?</details>", page, re.DOTALL)
    assert "Anna gives up for both defenders" in folded


def test_a_card_tapped_twice_is_played_once(stranger):
    table = Table.casual(stranger).begin().play(NULL_LOST[:5])
    version = table.state["version"]
    table.tap(card="S9")
    assert "refusal" not in table.tap(card="S9", version=version)
    assert "moved on" in table.tap(card="S8", version=version)
    assert table.state["moves"] == NULL_LOST[:6]


def test_many_ways_are_capped_and_narrowed_by_table_cards(stranger):
    table = crowded(stranger, [suit + rank for rank in "A23" for suit in "CSHD"])
    page = table.tap(card="S6")
    assert len(offered(page)) == 8 + 1
    assert offered(page)[-1] == "2 S6 trails"
    assert "♣K cannot take ♣3" in table.tap(card="CK", toggle="C3")
    narrowed = offered(table.tap(card="S6", using=["C3", "H2"], toggle="S3"))
    assert all({"C3", "S3", "H2"} <= set(move.split()) for move in narrowed)
    assert offered(table.tap(card="S6", using=["C3", "S3", "H2"], toggle="H2"))[0] == "2 S6 takes C3 S3"


def test_a_move_that_is_not_listed_is_reached_by_its_table_cards(stranger):
    table = crowded(stranger, ["S2", "S3", *(suit + rank for rank in "789" for suit in "CSHD")])
    assert "2 S5 takes S2 S3" not in table.state["legal_moves"]
    assert 'name="toggle" value="S2"' in table.tap(card="S5")
    assert offered(table.tap(card="S5", using="S2", toggle="S3"))[0] == "2 S5 takes S2 S3"


def test_a_card_that_is_no_card_is_refused(stranger):
    table = crowded(stranger, KINGS)
    for form in ({"card": "XX"}, {"card": "XX", "toggle": "CK"}, {"card": ""}, {"keep": 99}):
        assert 'class="note error refusal"' in table.tap(**form)
    assert len(table.state["moves"]) == 4


def test_a_clash_offers_to_replace_or_to_keep(stranger):
    table = Table.casual(stranger).begin().play(NULL_LOST).enter(PASSED)
    page = text_of(table.tap("save/"))
    assert "Somebody has entered deal 1 meanwhile: Passed" in page
    assert "Replace it with mine" in page
    table.tap("save/", sheet_version=table.sheet["version"])
    assert table.sheet["result"]["totals"] == NULL_LOST_POINTS


def test_throwing_a_recording_away_leaves_the_list(stranger):
    table = Table.casual(stranger).enter(PASSED).begin(number=1).play(NULL_LOST)
    assert "still being recorded" in stranger.page(table.url + "?deal=2")
    table.tap("discard/")
    assert table.sheet["record"]["deals"] == [PASSED]
    assert "How do you want to record" in stranger.page(table.url)


def test_a_finished_list_says_so(stranger):
    table = Table.casual(stranger, rounds=1).enter(PASSED).enter(PASSED).enter(PASSED)
    assert "The list ended with deal 3." in stranger.page(table.url)
