import re

from scorekeeper.clubs.models import Player
from tests.engines.skat.lists import PASSED, TEN_TRICKS, moves
from tests.recording.tables import CASINO_MOVES, NULL_LOST, Table, text_of
from tests.support.days import Day


def cards_in(page, title):
    figure = re.search(rf"<figcaption>{title}</figcaption>(.*?)</figure>", page, re.DOTALL)[1]
    return set(re.findall(r"#card-(\w+)", figure))


def replay(table, step):
    return table.person.page(f"/sheets/{table.key}/deals/1/replay/?step={step}")


def test_skat_shows_the_hands_that_were_worked_out(stranger):
    table = Table.casual(stranger).enter({"moves": moves("2 declare, 2 18, 2 take, 2 clubs") + TEN_TRICKS})
    assert len(cards_in(replay(table, 0), "Hand of Ben")) == 10
    before_the_last_cards = replay(table, 4 + 28)
    assert "Ben plays ♦7" in before_the_last_cards
    assert cards_in(before_the_last_cards, "Hand of Cleo") == {"DT"}
    assert cards_in(before_the_last_cards, "Skat") == {"C7", "S7"}
    assert "Move 34 of 34" in replay(table, 999)
    assert "Ben +48" in text_of(replay(table, 34))  # with 2, schneider: 4 × 12


def test_casino_shows_the_hands_that_were_worked_out(stranger):
    table = Table.casual(stranger, "casino", 2).enter({"moves": CASINO_MOVES})
    assert cards_in(replay(table, 5), "Hand of Ben") == {"HA", "C2", "H2"}


def test_german_faces_are_for_skat_alone(stranger):
    stranger.pages.cookies["faces"] = "german"
    assert "german.svg#card-S9" in replay(Table.casual(stranger).enter({"moves": NULL_LOST}), 6)
    assert "german.svg" not in replay(Table.casual(stranger, "casino", 2).enter({"moves": CASINO_MOVES}), 5)


def test_only_a_recorded_deal_has_a_replay(stranger):
    table = Table.casual(stranger).enter({"moves": NULL_LOST}).enter(PASSED)
    assert f"/sheets/{table.key}/deals/1/replay/" in stranger.page(f"/sheets/{table.key}/")
    for number in (0, 2, 3):
        stranger.page(f"/sheets/{table.key}/deals/{number}/replay/", 404)


def test_a_private_tournaments_deal_is_not_shown(organiser, stranger):
    from_cup = Table(organiser, Day(organiser, public=False).seat()[0]).enter({"moves": ["2 all-pass"]})
    assert "Correct it card by card" in replay(from_cup, 0)
    stranger.page(f"/sheets/{from_cup.key}/deals/1/replay/", 404)


def test_the_public_sees_no_hidden_name(organiser, stranger):
    key = Day(organiser, public=True).seat([[1, 2, 3, 4], [5, 6, 7, 8]])[0]
    Table(organiser, key).enter({"moves": ["2 declare", *NULL_LOST[1:-1], "4 S7"]})
    Player.objects.filter(name="Player B").update(hidden=True)
    page = replay(Table(stranger, key), 6)
    assert "Player C" in page
    assert "Player B" not in page
    assert "Correct it" not in page
