"""The paper desk with a scanner, a camera, a second typist and a line that is cut."""

import io
import subprocess
import time

import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from tests.hall.tables import short_day, table_link

pytestmark = pytest.mark.browser

# What the keys 0 to 9 of an American scanner give on a French keyboard.
AZERTY = "à&é\"'(-è_ç"
FIGURES = "96\n2\n0\n\n-44\n0\n1\n\n0\n0\n0\n\n27\n1\n0\n\n"
SAVED = "table 1: the totals from paper are in."
# A canvas stands in for the lens.
CAMERA = """(jpeg) => { navigator.mediaDevices.getUserMedia = async () => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
  const picture = await createImageBitmap(new Blob([new Uint8Array(jpeg)]));
  setInterval(() => canvas.getContext("2d").drawImage(picture, 0, 0), 100);
  return canvas.captureStream();
} }"""


@pytest.fixture
def day(server, laptop):
    day = short_day(server)
    laptop.goto(day.url + "desk/paper/")
    return day


def heading(page):
    return page.get_by_role("heading", level=1)


def scan(page, text, layout):
    """All at once, as a scanner does however busy the computer is."""
    keyboard, moment = page.context.new_cdp_session(page), time.time()
    codes = [
        f"Digit{each}" if each.isdigit() else f"Key{each.upper()}" if each.isalpha() else "Slash"
        for each in text
    ]
    for code, key in [*zip(codes, map(layout, text), strict=True), ("Enter", "Enter")]:
        press = {"type": "keyDown", "code": code, "key": key, "text": key if len(key) == 1 else "\r"}
        keyboard.send("Input.dispatchKeyEvent", press | {"timestamp": moment})


def photo_of_the_list(server, day):
    """Its foot, at arm's length from a cheap camera: askew, dim and out of focus."""
    asked = {"kind": "blank-lists", "format": "pdf", "options": {"tables": [1]}}
    pdf = server.report_file(server.api("POST", day.route + "reports/", asked))
    page = Image.open(io.BytesIO(subprocess.check_output(["pdftoppm", "-r", "120", "-gray"], input=pdf)))
    seen = Image.new("L", (1280, 720), 90)
    seen.paste(page, (0, -250))
    seen = seen.rotate(12, Image.Resampling.BICUBIC).filter(ImageFilter.GaussianBlur(0.8))
    jpeg = io.BytesIO()
    seen.point(lambda level: 40 + level * 0.6).save(jpeg, "JPEG")
    return jpeg.getvalue()


def test_a_printed_list_opens_by_camera_and_by_scanner(server, laptop, day):
    laptop.evaluate(CAMERA, list(photo_of_the_list(server, day)))
    with laptop.expect_request("**/paper/?table=*") as seen:
        laptop.get_by_role("button", name="Camera").click()
    expect(heading(laptop)).to_have_text("Series 1, table 1")
    barcode = seen.value.url.rpartition("=")[2]

    laptop.goto(day.url + "desk/paper/?table=2")
    laptop.keyboard.type("55")
    laptop.keyboard.press("Enter")
    scan(laptop, barcode, lambda digit: AZERTY[int(digit)])
    expect(heading(laptop)).to_have_text("Series 1, table 1")
    laptop.keyboard.type(FIGURES + "\n2\n")
    expect(heading(laptop)).to_have_text("Series 1, table 2")
    expect(laptop.locator("#id_game_points_1")).to_have_value("55")
    expect(laptop.locator("#id_won_1")).to_have_value("")

    scan(laptop, table_link(day), lambda key: "ж" if key.isalpha() else key)
    expect(laptop.get_by_text("This list is in already")).to_be_visible()


def test_a_typed_list_outlasts_a_cut_line_and_a_closed_page(laptop, day):
    laptop.keyboard.type("1\n")
    expect(heading(laptop)).to_have_text("Series 1, table 1")
    laptop.route("**/paper/?*", lambda route: route.abort() if route.request.post_data else route.continue_())
    laptop.keyboard.type(FIGURES + "\n")
    expect(laptop.get_by_text("What you typed is kept")).to_be_visible()
    laptop.reload()
    expect(laptop.get_by_text("are not saved yet")).to_be_visible()
    expect(laptop.locator("#id_game_points_2")).to_have_value("-44")
    laptop.unroute("**/paper/?*")

    laptop.context.set_offline(True)
    laptop.keyboard.press("Control+Enter")
    expect(laptop.get_by_text("What you typed is kept")).to_be_visible()
    laptop.keyboard.type("2\n512\n")
    laptop.context.set_offline(False)
    expect(laptop.get_by_text("Player A 226")).to_be_visible()
    expect(laptop.get_by_text(SAVED)).to_be_visible()
    assert laptop.evaluate("localStorage['paper drafts']") == "{}"


def test_two_typists_are_told_before_either_has_finished(laptop, day, open_device):
    signed_in = [each for each in laptop.context.cookies() if "csrf" not in each["name"]]
    second = open_device(storage_state={"cookies": signed_in, "origins": []})
    laptop.keyboard.type("1\n")
    expect(heading(laptop)).to_have_text("Series 1, table 1")
    second.goto(laptop.url)
    second.keyboard.type("97\n")
    for page in (second, laptop):
        expect(page.get_by_text("open on another computer too")).to_be_visible()
    laptop.keyboard.type(FIGURES + "\n")
    expect(second.get_by_text("Somebody has changed this list")).to_be_visible()
    second.reload()
    expect(second.locator("#id_game_points_1")).to_have_value("96")
    second.get_by_role("button", name="Bring them back").click()
    expect(second.locator("#id_game_points_1")).to_have_value("97")
