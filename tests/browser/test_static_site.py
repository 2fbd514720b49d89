"""A destination's pages, in a sub-folder of a plain web server and on a disk."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.days import GRAND_WON

pytestmark = pytest.mark.browser

NAMES = ["Anke Adler", "Jürgen Müller", "Christa Conrad", "Dieter Dietz", "Eva Eck", "Fritz Falk"]


@pytest.fixture
def web_space(tmp_path):
    (tmp_path / "web" / "skat").mkdir(parents=True)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "web")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as space:
        threading.Thread(target=space.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{space.server_port}/"
        space.shutdown()


def test_a_player_follows_the_evening_online_and_from_a_stick(server, open_device, web_space, tmp_path):
    folder, route = tmp_path / "web" / "skat", "tournaments/cup/"
    server.api("POST", "tournaments/", {"slug": "cup", "name": "Winter Cup", "series": 2})
    server.api("POST", route + "entrants/", [{"name": name} for name in NAMES])
    seated = server.api("POST", route + "series/", {"seating": "typed", "tables": [[3, 4, 5], [1, 2, 6]]})
    server.run("publish", "cup", "--to", folder.as_uri())

    phone = open_device(PHONE)
    phone.clock.install()
    phone.goto(f"{web_space}skat/t/cup/")
    expect(phone.get_by_text("Last brought up to date")).to_be_visible()
    phone.get_by_role("searchbox").fill("mueller")
    card, rows = phone.locator(".whereabouts"), phone.locator("tbody tr:visible")
    expect(card.locator("dd")).to_have_text(["1", "2", "2"])
    expect(rows).to_have_count(1)

    deal = {"number": 1, "deal": GRAND_WON | {"declarer": 2}}
    server.api("POST", f"sheets/{seated['tables'][1]['sheet']}/deals/", deal)
    server.run("publish", "cup", "--to", folder.as_uri())
    phone.clock.run_for(10_000)
    expect(card.locator("dd")).to_have_text(["1", "2", "2", "1", "98"])
    expect(rows.locator("b")).to_have_text(["98"])

    # The phone knows its owner on the next page, which lies a folder deeper.
    phone.get_by_role("link", name="Where do I sit?").click()
    card.get_by_role("link", name="All series").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Jürgen Müller")
    phone.get_by_role("link", name="Table 2").click()
    expect(phone.locator("tr.total td")).to_have_text(["0", "98", "0"])
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    (tmp_path / "web" / "club.html").write_text(
        '<iframe src="skat/t/cup/embed/"></iframe><iframe src="skat/t/cup/">'
    )
    phone.goto(f"{web_space}club.html")
    embedded, whole = (phone.frame_locator("iframe").nth(each) for each in (0, 1))
    expect(embedded.get_by_text("Jürgen Müller")).to_be_visible()
    expect(whole.locator("body")).to_have_attribute("hidden", "")

    server.kill()
    phone.goto((folder / "t" / "cup" / "index.html").as_uri())
    phone.get_by_role("searchbox").fill("falk")
    expect(rows).to_have_count(1)
    rows.get_by_role("link", name="Fritz Falk").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Fritz Falk")
