"""A club leaves its laptop for a server, by the pages alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_many_clubs import begin_tournament, follow, send, shown_link, type_totals
from tests.support.browser import PHONE, set_up_club
from tests.support.people import PASSWORD
from tests.support.server import Server

pytestmark = pytest.mark.browser


@pytest.fixture
def big_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), SCOREKEEPER_HOSTS="127.0.0.1,localhost") as server:
        yield server.start()
    assert "Traceback" not in server.log.read_text()


def test_from_a_laptop_to_a_server(open_device, server, big_server):
    laptop, operator, olga = open_device(), open_device(), open_device(PHONE)
    set_up_club(laptop, server)
    seats = begin_tournament(laptop, "Herz Cup")
    type_totals(laptop, [300, 200, 100])
    follow(laptop, "Scorekeeper", "Files", "Move or delete the club")
    with laptop.expect_download() as download:
        laptop.get_by_text("Download the club’s file").click()

    set_up_club(operator, big_server)
    follow(operator, "Operator", "Invite a club or an association")
    send(operator, "Invite", {"Its name": "Newcomers"})
    olga.goto(shown_link(operator))
    send(olga, "Accept the invitation", {"Your name": "Olga B", "Password": PASSWORD})
    follow(olga, "Files", "Move or delete the club")
    olga.get_by_label("The club’s file").set_input_files(download.value.path())
    send(olga, "Import")
    expect(olga.get_by_text("New players: 3. Tournaments: 1.")).to_be_visible()
    olga.goto(big_server.url + "/t/herz-cup/")
    expect(olga.locator(".ranking tbody tr a")).to_have_text(seats)

    follow(laptop, "Delete the club")
    send(laptop, "Delete for good", {"To confirm, type the club’s name": "Herz Bube"})
    expect(laptop.get_by_text("No tournament yet.")).to_be_visible()
