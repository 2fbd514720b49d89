"""The organiser's pages and the public ones."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.days import GRAND_WON, Day
from tournaments.demo.services.making import demo_make
from tournaments.events.actions import ACTIONS

PAGES = ["", "?ranking=teams", "?ranking=series-1", "series/1/", "players/1/"]
PAGES += [
    f"desk/{page}" for page in ("", "players/", "teams/", "paper/", "standings/", "reports/", "log/", "more/")
]
PAGES += ["desk/seating/", "desk/paper/?table=1", "desk/leave/"]


def next_step(organiser, day):
    card = re.search(r'class="card next-step".*?</section>', organiser.page(day.url + "desk/"), re.DOTALL)[0]
    return re.search(r'(?:class="button"[^>]*|<button)>(.*?)<', card)[1]


def test_the_home_page_always_shows_the_next_step(organiser):
    day = Day(organiser, players=0, series=1)
    assert next_step(organiser, day) == "Enter players"
    day.do("enter-players", names=list("ABC"), expected=True)
    assert next_step(organiser, day) == "Check players in"
    day.do("check-in", players=[1, 2, 3])
    assert next_step(organiser, day) == "Seat series 1"
    (sheet,) = day.seat()
    assert next_step(organiser, day) == "Enter paper lists"
    differing = [{"game_points": 0, "won": 0, "lost": 0, "total": 5}] * 3
    organiser.api("PUT", f"sheets/{sheet}/totals/", {"totals": differing, "to_check": True})
    assert next_step(organiser, day) == "Check the first"
    day.totals(sheet, 1, 2, 3)
    assert next_step(organiser, day) == "Finish the tournament"
    day.do("finish")
    assert next_step(organiser, day) == "Print the ranking"


def test_pasted_names_lose_their_list_marks(organiser):
    day = Day(organiser, players=0)
    pasted = (
        "1. Jürgen  Müßig\r\n\r\n2)\u00a0Käthe Öztürk; Herz Bube, Süd\n• René O'Neill\u200b\n山田　花子\n"
    )
    organiser.pages.post(day.url + "desk/enter-players/", {"names": pasted})
    entered = [
        (each["start_number"], each["name"], each["player"]["club"])
        for each in organiser.api("GET", day.route + "entrants/")
    ]
    assert entered == [
        (1, "Jürgen Müßig", ""),
        (2, "Käthe Öztürk", "Herz Bube, Süd"),
        (3, "René O'Neill", ""),
        (4, "山田 花子", ""),
    ]


def test_a_bad_name_is_refused_by_line_and_the_rest_are_kept(day, organiser):
    response = organiser.pages.post(day.url + "desk/enter-players/", {"names": "Anna\n\n17\nBerta"})
    assert "Line 3: A name cannot be a number alone" in response.text
    assert "Anna\n\n17\nBerta" in response.text


def test_a_step_is_announced_with_a_way_to_undo_it(day, organiser):
    page = organiser.pages.post(
        day.url + "desk/leave/", {"player": "3", "their_table": "finishes"}, follow=True
    )
    assert "Player C (3) has left." in page.text
    undo = re.search(r'action="(/steps/\d+/undo/)"', page.text)[1]
    after = organiser.pages.post(undo, {"next": day.url + "desk/players/"}, follow=True)
    assert "8 of 8 present" in after.text


@pytest.mark.parametrize("action", ACTIONS, ids=lambda action: action.key)
def test_each_step_has_a_page_that_takes_nonsense_calmly(day, organiser, action):
    day.seat()
    url = f"{day.url}desk/{action.key}/"
    assert "<form" in organiser.page(url + "?player=nobody&series=x&table=%00")
    for nonsense in ("", "\x00", "9" * 30, "-1", "<x>"):
        response = organiser.pages.post(url, dict.fromkeys(action.base_fields, nonsense))
        assert response.status_code in (302, 400)


def test_names_stay_text_on_every_page(organiser):
    day = Day(organiser, ["<script>x</script>", '"><img src=x>', "B", "C"], name="<script>x</script>")
    day.do("edit-player", player=1, home_club="<script>x</script>")
    day.do("add-team", players=[1, 2])
    day.deal(sheet := day.seat()[0], GRAND_WON, declarer=2)
    day.do("adjust", player=1, points=1, reason="<script>x</script>")
    for url in [*(day.url + page for page in PAGES), f"/sheets/{sheet}/", f"/sheets/{sheet}/history/"]:
        assert not re.search("<script>|<img src=x", organiser.page(url)), url


def test_an_unchanged_page_is_polled_for_nothing(day, stranger):
    sheet = day.seat()[0]
    etag = re.search(r'data-etag="(.*?)"', stranger.page(day.url))[1].replace("&quot;", '"')
    poll = {"X-Live": "1", "If-None-Match": etag}
    assert stranger.pages.get(day.url, headers=poll).status_code == 304
    day.deal(sheet, GRAND_WON, declarer=2)
    changed = stranger.pages.get(day.url, headers=poll).text
    assert ("<b>98</b>" in changed, "<html" in changed) == (True, False)


def test_no_page_takes_more_queries_for_a_larger_field(organiser, club):
    def counts(players):
        slug = demo_make(club=club, players=players, series=2, slug=f"of-{players}").slug
        for action, body in [
            ("reopen", {}),
            ("add-series", {}),
            *(("add-team", {"players": [n, n + 1]}) for n in range(1, players, 2)),
        ]:
            organiser.api("POST", f"tournaments/{slug}/{action}/", body)
        organiser.api("POST", f"tournaments/{slug}/draw-seating/", {"seating": "standing"})
        queries = {}
        for page in PAGES:
            with CaptureQueriesContext(connection) as captured:
                organiser.page(f"/t/{slug}/{page}")
            queries[page] = len(captured)
        return queries

    assert counts(8) == counts(40)


def test_pasted_columns_lead_to_the_imports_preview(day, organiser):
    pasted = "Name\tVorname\tVerein\nMüßig\tJürgen\tHerz Bube"
    preview = organiser.pages.post(day.url + "desk/enter-players/", {"names": pasted}, follow=True)
    assert "Jürgen Müßig" in preview.text
    assert len(organiser.api("GET", day.route + "entrants/")) == 8
