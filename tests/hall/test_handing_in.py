from tests.hall.tables import PASSED, TABLES, phone_at, play_out, post

NULL_WON = {"declarer": 2, "contract": "null", "won": True}


def first_table(day):
    tables = day.organiser.api("GET", day.route + "hall/")["series"][0]["tables"]
    return next((each["confirmed"], each["acceptance"]) for each in tables if each["number"] == 1)


def test_a_complete_list_needs_no_further_call(day):
    play_out(day, day.one)
    play_out(day, day.two)
    assert len(day.seat(TABLES)) == 2


def test_the_table_confirms_and_then_only_reads(day):
    play_out(day, day.one)
    phone = phone_at(day.one)
    for _tap in range(2):
        page = post(phone, day.one, "confirm", {"version": 4}, follow=True).text
        assert "The table has confirmed this list." in page
    assert "handed in" in phone.page(f"/sheets/{day.one}/deals/4/", 403)


def test_nobody_confirms_what_they_have_not_seen(day, organiser, stranger):
    phone = phone_at(day.one)
    assert "not complete" in post(phone, day.one, "confirm", {"version": 0}, follow=True).text
    play_out(day, day.one)
    organiser.api("PUT", f"sheets/{day.one}/deals/1/", {"deal": NULL_WON})
    assert "changed since" in post(phone, day.one, "confirm", {"version": 4}, follow=True).text
    assert post(stranger, day.one, "confirm", {"version": 5}).status_code == 403
    assert first_table(day) == (False, "not-asked")


def test_a_list_is_out_until_the_desk_accepts_it(day, desk_helper):
    day.do("set-phones", desk_accepts=True)
    play_out(day, day.one)
    day.totals(day.two, 1, 2, 3, 4)
    assert day.refused("series", 409, seating="lot")["message"].endswith("at table 1.")
    assert "Accept the list" in desk_helper.page(day.url + "desk/hall/")
    post(desk_helper, day.one, "accept", {"version": 4})
    assert len(day.seat(TABLES)) == 2


def test_a_correction_asks_both_again(day, organiser):
    day.do("set-phones", desk_accepts=True)
    play_out(day, day.one)
    day.do("confirm-list", table=1)
    day.do("accept-list", table=1)
    assert first_table(day) == (True, "accepted")
    organiser.api("PUT", f"sheets/{day.one}/deals/1/", {"deal": NULL_WON})
    assert first_table(day) == (False, "awaited")
    assert day.refused("accept-list", 409, table=1, version=4)["code"] == "list-changed"
    assert "The table confirms the list" in phone_at(day.one).page(f"/sheets/{day.one}/")


def test_changing_the_setting_leaves_no_list_waiting(day, organiser):
    play_out(day, day.one)
    day.do("set-phones", desk_accepts=True)
    assert first_table(day) == (False, "not-asked")
    organiser.api("DELETE", f"sheets/{day.one}/deals/4/")
    day.deal(day.one, PASSED)
    assert first_table(day) == (False, "awaited")
    day.do("set-phones", desk_accepts=False)
    assert first_table(day) == (False, "not-asked")
