"""Rows are unticked before an import, and an import is undone after it."""

from django.urls import reverse

from scorekeeper.audit.models import Step
from scorekeeper.clubs.models import Player
from scorekeeper.sheets.models import Sheet
from tests.transfer.lists import send
from tests.transfer.test_pages import EVENT, long_list, preview
from tournaments.events.models import Tournament

SEASON = "Datum;Ida;Jan;Bo\n07.01.2025;900;200;310\n14.01.2025;410;-50;1200"


def known():
    return sorted(Player.objects.values_list("name", flat=True))


def undo(person, answer, status=201):
    response = person.call("POST", f"steps/{answer['step']}/undo/")
    assert response.status_code // 100 == status // 100, response.content
    return response.json()


def test_rows_are_unticked_and_ticked_again(organiser):
    url, page = preview(
        organiser, reverse("import-club-players"), pasted="Name;Geboren\nIda;\nJan;gestern\nBo;"
    )
    assert 'name="rows-shown" value="2 3 4"' in page
    assert 'name="store"' not in page
    page = preview(organiser, url, **{"rows-shown": "2 3 4", "take-2": "on"})[1]
    assert 'name="take-2" checked' in page
    assert 'name="take-4" aria' in page
    preview(organiser, url, store="", **{"rows-shown": "2 3 4", "take-2": "on", "take-4": "on"})
    assert known() == ["Bo", "Ida"]


def test_a_program_leaves_an_evening_out(organiser):
    assert len(send(organiser, "import-results", SEASON, skip_rows=[2])["tournaments"]) == 1
    assert str(Tournament.objects.get().date) == "2025-01-14"


def test_results_go_with_their_tournaments_and_new_players(organiser):
    send(organiser, "import-players", "Ida")
    undo(organiser, send(organiser, "import-results", SEASON))
    assert (Tournament.with_deleted.count(), Sheet.objects.count(), known()) == (0, 0, ["Ida"])
    assert not Step.objects.first().can_undo
    assert "6 results are imported" in send(organiser, "import-results", SEASON)["message"]


def test_a_tournament_that_was_there_is_as_it_was(day, organiser):
    for sheet in day.seat():
        day.totals(sheet, 500, 400, 300, 200)
    before = day.standings()["standings"]
    text = "Name;Serie 2;Serie 3;Serie 4\nPlayer A;700;800;900\nIda;1;2;3"
    answer = send(organiser, "import-results", text, tournament="cup")
    assert Tournament.objects.get().finished
    undo(organiser, answer)
    tournament = Tournament.objects.get()
    assert (tournament.finished, tournament.series.count(), len(known())) == (False, 3, 8)
    assert day.standings()["standings"] == before
    assert len(day.seat()) == 2


def test_what_was_done_since_is_undone_first(organiser):
    answer = send(organiser, "import-results", SEASON)
    reopened = organiser.api("POST", f"tournaments/{answer['tournaments'][0]}/reopen/")
    assert "open again" in undo(organiser, answer, 409)["error"]["message"]
    undo(organiser, reopened)
    undo(organiser, answer)
    assert not Tournament.objects.exists()


def test_a_new_player_who_has_played_since_keeps_the_import(day, organiser):
    answer = send(organiser, "import-results", SEASON)
    day.do("enter-players", names=["Ida"])
    assert undo(organiser, answer, 409)["error"]["code"] == "overtaken"
    assert Tournament.objects.count() == 3


def test_the_page_offers_the_undo_also_after_a_long_list(organiser):
    page = preview(organiser, long_list(organiser), store="", **EVENT)[1]
    undo_url, gone = reverse("undo", args=[Step.objects.first().pk]), Tournament.objects.get().desk_url
    assert undo_url in page
    assert "Undone: 400 results" in preview(organiser, undo_url, next=gone)[1]
    assert known() == []
