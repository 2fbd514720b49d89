from scorekeeper.clubs.models import Player
from tests.hall.tables import PASSED, deals_of, grand, phone_at, play_out, post, short_day


def send(phone, key, number, taps, request_key="a"):
    return post(phone, key, f"deals/{number}/send", taps | {"request_key": request_key}).json()


def test_a_deal_whose_answer_was_lost_counts_as_stored_even_after_the_list_is_handed_in(day):
    phone = phone_at(day.one)
    assert "Deal 2 of 4" in send(phone, day.one, 1, grand(2))["state"]["next"]
    play_out(day, day.one)
    day.do("confirm-list", table=1)
    assert send(phone, day.one, 1, grand(2))["outcome"] == "stored"
    assert send(phone, day.one, 5, grand(2), "b")["outcome"] == "refused"
    assert len(deals_of(day, day.one)) == 4


def test_a_taken_deal_gives_a_choice(day):
    day.deal(day.one, PASSED)
    phone = phone_at(day.one)
    choice = send(phone, day.one, 1, grand(2))["choice"]
    for offer in ("Keep that one", "Replace it with mine", "Save mine as deal 2", "Entered by Olga"):
        assert offer in choice
    assert deals_of(day, day.one) == [PASSED]


def test_a_deal_past_the_end_keeps_its_number(day):
    play_out(day, day.one)
    answer = send(phone_at(day.one), day.one, 5, grand(2))
    assert 'data-deal="5"' in answer["choice"]
    assert "The list ended with deal 4." in answer["choice"]


def test_a_revoked_phone_is_told_so_in_a_private_tournament(organiser):
    day = short_day(organiser, public=False)
    phone = phone_at(day.one)
    day.do("revoke-link", table=1)
    answer = send(phone, day.one, 1, grand(2))
    assert (answer["outcome"], set(answer)) == ("denied", {"outcome", "notice"})


def test_the_coming_deals_say_who_deals_after_whom(day, stranger):
    coming_deals = phone_at(day.one).pages.get(f"/sheets/{day.one}/coming-deals/").json()
    assert [deal["title"] for deal in coming_deals["deals"]] == [f"Deal {n} of 4" for n in (1, 2, 3, 4)]
    second = coming_deals["deals"][1]
    assert second["dealers"] == {"0": 1, "1": 2, "2": 3, "3": 4, "4": 1}
    assert "Player B deals" in coming_deals["forms"][second["places"]["2"]]
    stranger.page(f"/sheets/{day.one}/coming-deals/", 403)


def test_the_coming_deals_end_where_the_time_limit_does(day):
    phone, url = phone_at(day.one), f"/sheets/{day.one}/coming-deals/"
    before = phone.pages.get(url).json()
    day.do("time-is-up")
    after = phone.pages.get(url).json()
    assert len(after["deals"]) == 1
    assert after["stamp"] != before["stamp"]


def test_a_follower_fetches_the_list_only_when_its_own_sheet_changes(day, stranger):
    def poll(etag):
        return stranger.pages.get(f"/sheets/{day.one}/", headers={"X-Live": "1", "If-None-Match": etag})

    etag = poll("")["ETag"]
    day.deal(day.two, PASSED)
    assert poll(etag).status_code == 304
    Player.objects.update(hidden=True)
    assert poll(etag).status_code == 200
