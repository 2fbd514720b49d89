import html
import re

import pytest

from tests.handouts.printed import printed, unspaced
from tests.people.persons import edit
from tests.support.days import Day


@pytest.fixture
def day(organiser):
    day = Day(organiser, ["Anna Adler", "#panic()", "山田 花子", "Dora <b>Dietz"], series=1)
    day.totals(day.seat([[1, 2, 3, 4]])[0], 500, 1200, 800, -30)
    edit(organiser, "Anna Adler", home_club="Kiel", categories=["women"])
    day.do("add-team", kind="pair", players=[1, 2])
    return day


def test_the_results_for_a_mail(day):
    day.do("finish")
    assert printed(day, "results-list", "txt").content.decode().splitlines() == [
        *("Winter Cup", "Herz Bube, 10 January 2026", "Final standings, 4 players", ""),
        "1. #panic(), 1200 points",
        "2. 山田 花子, 800 points",
        "3. Anna Adler (Kiel), 500 points",
        "4. Dora <b>Dietz, −30 points",
        *("", "Tandems:", "1. Anna Adler / #panic(), 1700 points"),
        *("", "Women:", "1. Anna Adler (Kiel), 500 points"),
    ]


def test_the_results_for_a_newspaper(day):
    text = printed(day, "results-list", "txt", style="running", places=2).content.decode()
    assert "\n1. #panic(), 1200 points; 2. 山田 花子, 800 points.\n" in text


@pytest.mark.parametrize("paper", ["a4", "us-letter"])
def test_a_certificate_for_each_of_the_first_three(day, paper):
    certificates = printed(day, "certificates", paper=paper)
    expected = [
        "#panic() Place 1 1200 points",
        "山田 花子 Place 2 800 points",
        "Anna Adler Kiel Place 3 500 points",
    ]
    assert all(
        unspaced(words) in unspaced(page) for words, page in zip(expected, certificates.pages, strict=True)
    )
    assert "not finished" in certificates.answer["warning"]


def test_each_member_of_a_pair_gets_a_certificate(day):
    pages = printed(day, "certificates", ranking="pairs", places=10).pages
    assert ["Place 1 Tandems · 1700 points" in page for page in pages] == [True, True]


def test_certificates_are_never_made_from_half_the_results(day):
    assert "Nobody" in printed(day, "certificates", ranking="category-juniors").answer["error"]
    day.do("hold-back", held_back=[1])
    assert "held back" in printed(day, "certificates").answer["error"]
    assert len(printed(day, "certificates", internal=True, places=1).pages) == 1
    assert b"1200" not in printed(day, "results-list", "txt").content


def test_only_the_embedded_standings_may_be_framed(day, stranger):
    framed, usual = stranger.pages.get(day.url + "embed/"), stranger.pages.get(day.url)
    assert "frame-ancestors *" in framed["Content-Security-Policy"]
    assert "X-Frame-Options" not in framed
    assert "frame-ancestors 'none'" in usual["Content-Security-Policy"]
    assert "Dora &lt;b&gt;Dietz" in framed.text


@pytest.mark.parametrize(
    ("query", "points"),
    [
        ("places=2", ["1200", "800"]),
        ("ranking=pairs", ["1700"]),
        ("places=-1", ["1200", "800", "500", "−30"]),
    ],
)
def test_the_frame_shows_the_ranking_and_places_asked_for(day, stranger, query, points):
    assert re.findall(r"<strong>(.*?)</strong>", stranger.page(f"{day.url}embed/?{query}")) == points


def test_a_private_tournament_cannot_be_embedded(organiser):
    day = Day(organiser, public=False)
    organiser.page(day.url + "embed/", 404)
    assert organiser.refusal("GET", day.route + "embed/", status=409)["code"] == "private"
    assert "iframe" not in organiser.page(day.url + "desk/publish/")


def test_the_organiser_gets_the_snippet_as_text(day, organiser, desk_helper, outsider):
    snippet = organiser.api("GET", day.route + "embed/")["html"]
    assert snippet.startswith('<iframe src="http://testserver/t/cup/embed/" title="Winter Cup"')
    assert html.escape(snippet) in organiser.page(day.url + "desk/publish/")
    desk_helper.page(day.url + "desk/publish/", 403)
    outsider.page(day.url + "desk/publish/", 404)
    outsider.refusal("GET", day.route + "embed/", status=404)
