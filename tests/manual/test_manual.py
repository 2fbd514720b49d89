"""The manual inside the product."""

import re
from html import unescape
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest

DOCS = Path(__file__).parents[2] / "docs"
FOR_USERS = {each.relative_to(DOCS).as_posix() for each in DOCS.rglob("*.md")}
FOR_USERS -= {"architecture.md", "benchmarks.md", "index.md"}

pytestmark = pytest.mark.django_db


def article(page):
    return page.partition("<article")[2].partition("</article>")[0]


def test_every_page_is_reached_from_the_front_page_and_every_link_leads_somewhere(stranger):
    pages = {f"/manual/{name}": article(stranger.page(f"/manual/{name}")) for name in ("", *FOR_USERS)}
    links = {
        (path, urljoin(path, unescape(href)))
        for path, page in pages.items()
        for href in re.findall(r'<a href="([^"]*)"', page)
    }
    assert {urlsplit(target).path for path, target in links if path == "/manual/"} == set(pages)
    pages["/manual/index.md"] = pages["/manual/"]
    dead = [
        (path, target)
        for path, target in links
        if not (to := urlsplit(target)).netloc
        and (to.path not in pages or (to.fragment and f'id="{to.fragment}"' not in pages[to.path]))
    ]
    assert dead == []
    assert [path for path, page in pages.items() if "<img" in page or "|---" in page] == []


def test_the_menu_leads_to_the_three_jobs_also_in_a_hall(stranger, day):
    assert 'href="/manual/"' in stranger.page(day.url).partition("</header>")[0]
    headings = re.findall(r"<h2[^>]*>(.*?)</h2>", stranger.page("/manual/"))
    assert headings[:3] == ["For an organiser", "For a player", "For a league's manager"]


@pytest.mark.parametrize("name", ["architecture.md", "../README.md", "screenshot.png", "games", "none.md"])
def test_no_other_file_is_shown(stranger, name):
    assert stranger.pages.get(f"/manual/{name}").status_code == 404


def test_a_german_reader_is_told_that_it_is_in_english(stranger):
    english, german = (
        stranger.pages.get("/manual/", headers={"Accept-Language": each}) for each in ("en", "de")
    )
    assert ('class="note info"' in english.text, 'class="note info"' in german.text) == (False, True)
