"""Two clubs and an association are set up through the pages of one server, and each runs a tournament."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, set_up_club
from tests.support.mail import Mailbox
from tests.support.people import PASSWORD
from tests.support.server import Server

pytestmark = pytest.mark.browser

# Anke plays in all three, and is a different person in each.
PLAYERS = {
    "Herz Cup": ["Anke", "Bernd", "Christa"],
    "Pik Cup": ["Anke", "Dieter", "Elke"],
    "Nord Cup": ["Anke", "Fritz", "Gisela"],
}


@pytest.fixture
def mailbox():
    with Mailbox().running() as mailbox:
        yield mailbox


@pytest.fixture
def server(tmp_path, mailbox):
    with Server(tmp_path, EMAIL_URL=mailbox.url, SCOREKEEPER_HOSTS="127.0.0.1,localhost") as server:
        yield server.start()
    assert "Traceback" not in server.log.read_text()


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=re.compile(rf"^{name}\W*$")).first.click()
        page.wait_for_load_state()


def send(page, button, typed=None):
    for label, text in (typed or {}).items():
        page.get_by_label(label, exact=True).fill(text)
    with page.expect_navigation():
        page.get_by_role("button", name=button, exact=True).click()


def shown_link(page):
    return page.get_by_label("The link works once").first.input_value()


def begin_tournament(page, name):
    """Gives the players in the order of their seats."""
    follow(page, "Scorekeeper", "New tournament")
    page.locator("[name=series]").fill("1")
    send(page, "Make the tournament", {"Name": name})
    follow(page, "Enter players")
    send(page, "Enter players", {"Names": "\n".join(PLAYERS[name])})
    follow(page, "On to the next step", "Seat series 1")
    send(page, "Show a preview")
    send(page, "Post the seating")
    return re.findall(r"(\w+) \(\d+\)", page.locator(".table-card").inner_text())


def type_totals(page, totals):
    follow(page, "Enter paper lists")
    expect(page.get_by_label("Table number")).to_be_focused()
    page.keyboard.type("1\n" + "".join(f"\n\n\n{total}\n" for total in totals) + "\n")
    expect(page.get_by_text("the totals from paper are in.")).to_be_visible()
    page.wait_for_load_state()


def test_two_clubs_and_an_association(open_device, server, mailbox):
    olga, otto, nina, phone = open_device(), open_device(), open_device(), open_device(PHONE)
    set_up_club(olga, server)

    # One club is invited by mail, and the association signs up.
    follow(olga, "Operator", "Invite a club or an association")
    send(olga, "Invite", {"Its name": "Pik Sieben", "Email address": "otto@example.org"})
    otto.goto(mailbox.last_link())
    send(otto, "Accept the invitation", {"Your name": "Otto", "Password": PASSWORD})
    follow(olga, "Change")
    olga.get_by_label("Clubs can sign up").check()
    send(olga, "Save")
    nina.goto("/")
    follow(nina, "Set up your club")
    nina.get_by_label("Association", exact=True).check()
    send(
        nina,
        "Make the club",
        {"The club's name": "Skatverband Nord", "Your name": "Nina", "Password": PASSWORD},
    )

    for organiser in (olga, otto):
        follow(organiser, "Club", "The club's association")
        organiser.get_by_label("Association", exact=True).select_option(label="Skatverband Nord")
        send(organiser, "Save")
    follow(olga, "Operator")
    expect(olga.locator(".lines li", has_text="Pik Sieben")).to_contain_text("Skatverband Nord")

    # Otto helps at the association's desk, with the account that he has.
    follow(nina, "Association", "Invite by a link")
    send(nina, "Invite", {"Name": "Otto"})
    otto.goto(shown_link(nina))
    send(otto, "Accept the invitation")
    seats = {"Nord Cup": begin_tournament(nina, "Nord Cup")}
    otto.reload()
    otto.get_by_role("link", name="Nord Cup").click()
    type_totals(otto, [900, 800, 700])

    otto.locator(".top .switch").click()
    send(otto, "Switch")
    for organiser, name, totals in ((olga, "Herz Cup", [300, 200, 100]), (otto, "Pik Cup", [600, 500, 400])):
        seats[name] = begin_tournament(organiser, name)
        type_totals(organiser, totals)

    for organiser, name in ((olga, "Herz Cup"), (otto, "Pik Cup"), (nina, "Nord Cup")):
        follow(organiser, "Scorekeeper")
        expect(organiser.locator(".rows strong")).to_have_text([name])
        organiser.get_by_role("link", name=name).click()
        send(organiser, "Finish the tournament")

    for club, name, totals in (
        ("Herz Bube", "Herz Cup", ["300", "200", "100"]),
        ("Pik Sieben", "Pik Cup", ["600", "500", "400"]),
        ("Skatverband Nord", "Nord Cup", ["900", "800", "700"]),
    ):
        phone.goto("/")
        phone.get_by_role("searchbox").fill(club)
        send(phone, "Find")
        phone.get_by_role("link", name=re.compile(f"^{club}")).first.click()
        phone.get_by_role("link", name=name).click()
        expect(phone.get_by_text("Final standings")).to_be_visible()
        expect(phone.locator(".ranking tbody tr a")).to_have_text(seats[name])
        expect(phone.locator(".ranking tbody tr b")).to_have_text(totals)

    # Neither the operator nor the association gets to a club's desk.
    assert [each.goto("/t/pik-cup/desk/").status for each in (olga, nina, otto)] == [404, 404, 200]

    # Otto has forgotten his password, and only has his phone.
    follow(phone, "Sign in", "Forgotten your password?")
    send(phone, "Send the link", {"Email address": "otto@example.org"})
    phone.goto(mailbox.last_link())
    send(phone, "Save", {"Password": "schellen-ober-9"})
    expect(phone.get_by_role("heading", name="Pik Sieben")).to_be_visible()
