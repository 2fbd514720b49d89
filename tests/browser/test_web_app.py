"""The list as a web app on https: what it can do without a line, and what it leaves on the phone."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_hall import at_deal, enter_grand, press
from tests.hall.tables import deals_of, short_day
from tests.support.people import PASSWORD
from tests.support.processes import wait_until

pytestmark = pytest.mark.browser

ROOT = Path(__file__).parents[2]
NAMES = ["Anke", "Bernd", "Cleo"]
ALL_THAT_IS_KEPT = """async () => {
  let kept = JSON.stringify(localStorage);
  for (const name of await caches.keys()) {
    for (const each of await (await caches.open(name)).matchAll()) kept += await each.text();
  }
  return kept;
}"""


def open_list(https, names=NAMES, **more):
    key = https.server.api("POST", "sheets/", {"players": names, **more})["sheet"]
    phone = https.open_device()
    phone.goto(f"/casual/{key}/")
    https.kept(phone)
    return phone, key


def record_of(https, key):
    return https.server.api("GET", f"sheets/{key}/")["record"]


def key_of(phone):
    return phone.url.split("/")[-2]


def test_it_can_be_installed_and_opens_its_lists_without_a_line(https):
    phone, key = open_list(https)
    devtools = phone.context.new_cdp_session(phone)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["errors"] == []

    https.line.cut()
    enter_grand(phone, 1, 2)
    at_deal(phone, 2)
    devtools.send("Network.clearBrowserCache")
    phone.goto("/casual/")
    expect(phone.locator("[data-lists] a")).to_contain_text(["Anke, Bernd, Cleo"])
    phone.get_by_role("link", name="not yet sent").click()
    enter_grand(phone, 2, 3)
    at_deal(phone, 3)

    # A line that takes everything and brings nothing.
    https.line.mend()
    https.line.hang()
    phone.reload(wait_until="domcontentloaded")
    at_deal(phone, 3)
    https.line.mend()
    expect(phone.locator("[data-waiting]")).to_be_hidden()
    assert [deal["declarer"] for deal in record_of(https, key)["deals"]] == [2, 3]


def test_a_list_is_started_without_a_line(https):
    phone = https.open_device()
    phone.goto("/casual/")
    https.kept(phone)
    names = ["<i>Jo & $&</i>", 'O"Neil', "@@1@@", "山田"]
    phone.get_by_label("Players").fill("Anke\nAnke")
    phone.locator("#rules-skat-preset").select_option("pub")
    https.line.cut()
    press(phone, "Start the list")
    expect(phone.get_by_role("heading", name="No connection")).to_be_visible()
    expect(phone.get_by_label("Players")).to_have_value("Anke\nAnke")
    for typed, refusal in (("Anke\nAnke", "players: 3, 4, 5"), ("Anke\nAnke\nBo", "called: Anke")):
        phone.get_by_label("Players").fill(typed)
        press(phone, "Start the list")
        expect(phone.get_by_role("alert")).to_contain_text(refusal)
    phone.get_by_label("Players").fill("\n".join(names))
    press(phone, "Start the list")
    enter_grand(phone, 1, 2)
    at_deal(phone, 2)
    phone.reload()
    enter_grand(phone, 2, 3)
    at_deal(phone, 3)
    expect(phone.locator("tr.total td")).to_have_text(["0", "48", "48", "0"])
    expect(phone.locator("form.entry .who .short-name")).to_contain_text(names)
    expect(phone.locator(".seat-head .short-name")).to_have_text(names)

    https.line.mend()
    expect(phone.get_by_text("Share this list")).to_be_visible()
    expect(phone.locator("[data-waiting]")).to_be_hidden()
    record = record_of(https, key_of(phone))
    assert (record["players"], record["rules"]) == (names, {"preset": "pub"})
    assert [deal["declarer"] for deal in record["deals"]] == [2, 3]
    expect(phone.get_by_text("Delete this list")).to_be_visible()
    phone.goto("/casual/")
    expect(phone.locator("#recent + ul li")).to_have_count(1)


def test_the_rules_of_a_kept_list_serve_for_a_new_one_which_the_start_page_sends(https):
    rules = {"preset": "plain", "rounds": 2}
    phone, _key = open_list(https, rules=rules)
    phone.get_by_label("Grand", exact=True).check()
    expect(phone.locator("html")).to_have_attribute("data-ready", "for a new list")
    https.line.cut()
    phone.get_by_role("link", name="Play again").click()
    phone.get_by_label("Players").fill("Dora\nEmil\nFritz\nGerd")
    press(phone, "Start the list")
    expect(phone.locator("#entry-title")).to_contain_text("Deal 1 of 8")
    key = key_of(phone)
    phone.goto("/casual/")
    https.line.mend()
    phone.get_by_role("link", name="Try again").click()
    https.kept(phone)
    assert record_of(https, key)["rules"] == rules


def test_nothing_of_an_account_outlasts_its_sign_out(https):
    day = short_day(https.server)
    https.server.run("password", "Olga", typed=f"{PASSWORD}\n".encode())
    laptop = https.open_device()
    laptop.goto(f"/sign-in/?next=/sheets/{day.one}/")
    laptop.get_by_label("name").fill("Olga")
    laptop.get_by_label("Password").fill(PASSWORD)
    press(laptop, "Sign in")
    https.kept(laptop)
    enter_grand(laptop, 1, 2)
    at_deal(laptop, 2)
    expect(laptop.locator("[data-waiting]")).to_be_hidden()
    assert "Player B" in laptop.evaluate(ALL_THAT_IS_KEPT)

    with laptop.expect_navigation():
        press(laptop, "Sign out")
    wait_until(lambda: laptop.evaluate("async () => !/\\d/.test(await caches.keys())"))
    kept = laptop.evaluate(ALL_THAT_IS_KEPT)
    assert [word for word in ("Player B", "Olga", "Sign out", day.one) if word in kept] == []
    https.line.cut()
    laptop.goto(f"/sheets/{day.one}/")
    expect(laptop.get_by_role("heading", name="No connection")).to_be_visible()
    assert len(deals_of(day, day.one)) == 1


def test_a_deleted_list_leaves_the_phone(https):
    phone = https.open_device()
    phone.goto("/casual/")
    phone.get_by_label("Players").fill("\n".join(NAMES))
    press(phone, "Start the list")
    at_deal(phone, 1)
    https.kept(phone)
    assert "Bernd" in phone.evaluate(ALL_THAT_IS_KEPT)
    phone.get_by_text("Delete this list").click()
    press(phone, "Delete it for good")
    expect(phone.get_by_text("The list is deleted.")).to_be_visible()
    https.kept(phone)
    assert "Bernd" not in phone.evaluate(ALL_THAT_IS_KEPT)


def release_a_new_version(server, folder):
    """Of the same code, but for one more line in a script."""
    shutil.copytree(ROOT / "scorekeeper", folder / "scorekeeper")
    for name in ("templates", "tournaments"):
        (folder / name).symlink_to(ROOT / name)
    with (folder / "scorekeeper/site/static/js/list-page.js").open("a") as script:
        script.write("document.body.dataset.version = 'new';\n")
    server.environment["PYTHONPATH"] = str(folder)


def test_a_new_version_strands_no_waiting_deal(https, tmp_path):
    phone, key = open_list(https)
    old_script = phone.locator("script[src$='joined.js']").get_attribute("src")
    https.server.kill()
    enter_grand(phone, 1, 2)
    at_deal(phone, 2)
    # The proxy answers 502.
    phone.reload()
    enter_grand(phone, 2, 3)
    at_deal(phone, 3)
    phone.goto("about:blank")

    release_a_new_version(https.server, tmp_path / "new")
    https.server.start()
    https.line.cut()
    phone.goto(f"/sheets/{key}/")
    enter_grand(phone, 3, 1)
    at_deal(phone, 4)
    https.line.mend()
    expect(phone.locator("[data-waiting]")).to_be_hidden()
    https.line.cut()
    enter_grand(phone, 4, 2)
    at_deal(phone, 5)
    phone.goto("about:blank")

    https.line.mend()
    phone.goto(f"/sheets/{key}/")
    # On a busy machine the kept page may come first.
    if phone.locator("html[data-kept]").count():
        phone.reload()
    https.kept(phone)
    expect(phone.locator("[data-waiting]")).to_be_hidden()
    assert [deal["declarer"] for deal in record_of(https, key)["deals"]] == [2, 3, 1, 2]
    https.line.cut()
    phone.reload()
    expect(phone.locator("body")).to_have_attribute("data-version", "new")
    at_deal(phone, 5)
    assert not phone.evaluate("async (url) => Boolean(await caches.match(url))", old_script)
