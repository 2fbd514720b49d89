import pytest
from django.test import Client, RequestFactory

from scorekeeper.web import rates
from tests.support.people import PASSWORD

HALL, ELSEWHERE = "192.0.2.1", "192.0.2.2"


class Clock:
    now = 6000


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(rates, "time", lambda: clock.now)
    return clock


def sign_in(name, password, address=HALL):
    response = Client(REMOTE_ADDR=address).post("/sign-in/", {"username": name, "password": password})
    return "in" if response.status_code == 302 else "wait" if "Too many tries" in response.text else "wrong"


def write(sheet, address=HALL, **headers):
    return Client(REMOTE_ADDR=address, headers=headers).post(f"/api/v1/sheets/{sheet}/deals/")


def test_ten_wrong_passwords_stop_that_name_at_that_address_for_a_while(organiser, desk_helper, clock):
    assert [sign_in(name, "guess") for name in ["Olga", "OLGA"] * 5] == ["wrong"] * 10
    assert sign_in("Olga", PASSWORD) == "wait"
    assert sign_in("Dirk", PASSWORD) == "in"
    assert sign_in("Olga", PASSWORD, ELSEWHERE) == "in"
    clock.now += 300
    assert sign_in("Olga", PASSWORD) == "in"


def test_signing_in_or_a_new_password_starts_the_count_afresh(organiser):
    assert [sign_in("Olga", word) for word in ["guess"] * 9 + [PASSWORD]][-1] == "in"
    assert [sign_in("Olga", "guess") for _try in range(11)] == ["wrong"] * 10 + ["wait"]
    organiser.member.user.set_password("a new one")
    organiser.member.user.save()
    assert sign_in("Olga", "a new one") == "in"


def test_trying_many_names_is_stopped_too(db):
    assert [sign_in(f"Name {n}", "guess") for n in range(101)] == ["wrong"] * 100 + ["wait"]


def test_one_phone_gone_wild_stops_only_its_own_table(organiser, clock):
    for _write in range(599):
        rates.WRITES_AT_ONE_TABLE.count(HALL, "wild")
    assert write("wild").status_code == 404
    clock.now += 15
    refused = write("wild")
    assert (refused.status_code, refused["Retry-After"]) == (429, "45")
    assert refused.json()["error"]["code"] == "too-often"
    assert write("wild", Authorization="Bearer anything").status_code == 429
    assert Client(REMOTE_ADDR=HALL).post("/sheets/wild/deals/1/enter/").status_code == 429
    assert write("calm").status_code == 404
    assert write("wild", ELSEWHERE).status_code == 404
    assert write("wild", **organiser.headers).status_code == 404
    assert Client(REMOTE_ADDR=HALL).get("/sheets/wild/").status_code == 404


def test_a_hall_has_room_for_250_tables_that_write_twice_a_second(db):
    for _write in range(250 * 120 - 1):
        rates.TABLE_WRITES.count(HALL)
    assert [write(sheet).status_code for sheet in ("last", "one-more")] == [404, 429]


def test_strangers_other_writes_are_limited_and_keep_nobody_from_signing_in(organiser):
    for _write in range(599):
        rates.OTHER_WRITES.count(HALL)
    stranger = Client(REMOTE_ADDR=HALL)
    assert stranger.post("/setup/first-guess/").status_code == 302
    refused = stranger.post("/setup/second-guess/")
    assert (refused.status_code, "Try again in 10 min." in refused.text) == (429, True)
    assert sign_in("Olga", PASSWORD) == "in"


@pytest.mark.parametrize(
    ("behind_proxy", "forwarded", "address"),
    [
        (False, "198.51.100.7", HALL),
        (True, "198.51.100.7", "198.51.100.7"),
        (True, "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        (True, "::ffff:198.51.100.7", "198.51.100.7"),
        (True, "2001:db8:0:1:2:3:4:5", "2001:db8:0:1::/64"),
    ],
)
def test_only_the_proxy_is_believed_about_an_address(settings, behind_proxy, forwarded, address):
    settings.BEHIND_PROXY = behind_proxy
    request = RequestFactory().get("/", REMOTE_ADDR=HALL, headers={"X-Forwarded-For": forwarded})
    assert rates.client_address(request) == address
