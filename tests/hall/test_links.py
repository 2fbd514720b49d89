import pytest

from scorekeeper.clubs.models import Player
from tests.hall.tables import (
    PASSED,
    PASSED_TAPS,
    TABLES,
    deals_of,
    grand,
    link_of,
    phone_at,
    play_out,
    post,
    replaces,
    short_day,
)


def test_a_link_writes_on_its_sheet_alone(day):
    phone = phone_at(day.one)
    assert phone.pages.cookies["table"]["path"] == f"/sheets/{day.one}/"
    assert post(phone, day.one, "deals/1/enter", grand(2)).status_code == 302
    # This client sends the cookie to every path, as no browser would.
    assert post(phone, day.two, "deals/1/enter", grand(2)).status_code == 403
    assert (len(deals_of(day, day.one)), deals_of(day, day.two)) == (1, [])


def test_a_link_opens_nothing_else_of_a_private_tournament(organiser):
    day = short_day(organiser, public=False)
    phone = phone_at(day.one)
    assert "Save the deal" in phone.page(f"/sheets/{day.one}/")
    for url in (f"/sheets/{day.two}/", f"/sheets/{day.two}/state/", day.url, f"/api/v1/sheets/{day.one}/"):
        phone.page(url, 404)


def test_a_link_works_in_a_held_back_series(day, stranger):
    day.do("hold-back", held_back=[1])
    stranger.page(f"/sheets/{day.one}/", 404)
    assert post(phone_at(day.one), day.one, "deals/1/enter", grand(2)).status_code == 302


def test_only_the_table_sees_a_hidden_name(day, stranger):
    Player.objects.filter(name="Player A").update(hidden=True)
    day.deal(day.one, PASSED)
    assert "Player A" in phone_at(day.one).page(f"/sheets/{day.one}/")
    assert "Player A" not in stranger.page(f"/sheets/{day.one}/") + stranger.page(f"/sheets/{day.one}/state/")


def test_a_revoked_link_opens_nothing_and_the_new_one_carries_on(day, stranger):
    old, phone = link_of(day.one), phone_at(day.one)
    post(phone, day.one, "deals/1/enter", grand(2))
    day.do("revoke-link", table=1)
    assert "no longer valid" in stranger.page(old, 404)
    assert post(phone, day.one, "deals/2/enter", grand(3)).status_code == 403
    assert post(phone_at(day.one), day.one, "deals/2/enter", grand(3)).status_code == 302


def test_phone_entry_can_be_turned_off_and_that_undone(day):
    phone = phone_at(day.one)
    step = day.do("set-phones", phone_entry=False)
    assert "turned off" in phone.page(f"/sheets/{day.one}/")
    assert post(phone, day.one, "deals/1/enter", grand(2)).status_code == 403
    day.undo(step)
    assert post(phone, day.one, "deals/1/enter", grand(2)).status_code == 302


@pytest.mark.parametrize("route", ["close", "reopen", "totals/take-back", "accept"])
def test_a_link_cannot_take_the_desks_steps(day, route):
    day.do("time-is-up")
    phone = phone_at(day.one)
    assert post(phone, day.one, route).status_code == 403
    assert f"/{route}/" not in phone.page(f"/sheets/{day.one}/")


def test_a_link_corrects_the_last_deal_and_is_offered_no_undo(day):
    play_out(day, day.one)
    phone = phone_at(day.one)
    page = post(phone, day.one, "deals/4", grand(1) | replaces(phone, day.one, 4), follow=True).text
    assert "deal 4 is corrected" in page
    assert "/undo/" not in page


def test_a_link_cannot_change_a_deal_that_the_desk_corrected_even_after_it_moved_up(day, organiser):
    play_out(day, day.one)
    ruling = {"declarer": 4, "contract": "null", "won": False}
    organiser.api("PUT", f"sheets/{day.one}/deals/3/", {"deal": ruling})
    phone = phone_at(day.one)
    post(phone, day.one, "deals/2/take-back", replaces(phone, day.one, 2))
    seen = replaces(phone, day.one, 2)
    assert "Only the desk" in post(phone, day.one, "deals/2", PASSED_TAPS | seen).text
    assert "Only the desk" in post(phone, day.one, "deals/2/take-back", seen, follow=True).text
    assert deals_of(day, day.one) == [PASSED, ruling | {"dealer": 3}, PASSED]


def test_a_link_ends_when_its_players_have_begun_their_next_list(day):
    play_out(day, day.one)
    play_out(day, day.two)
    phone, later = phone_at(day.one), day.seat(TABLES)
    phone.page(f"/sheets/{day.one}/deals/1/")
    day.deal(later[0], PASSED)
    phone.page(f"/sheets/{day.one}/deals/1/", 403)


def test_a_link_ends_with_totals_from_paper(day):
    day.totals(day.one, 1, 2, 3, 4)
    assert post(phone_at(day.one), day.one, "deals/1/enter", grand(2)).status_code == 403
