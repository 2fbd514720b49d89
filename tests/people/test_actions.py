import re

import pytest

from scorekeeper.clubs.models import Player
from tests.people.persons import edit, id_of
from tournaments.events.models import Team


def test_a_call_changes_only_what_it_names_and_can_be_undone(organiser, day):
    edit(organiser, "Player A", home_club="Kiel", guest=True, categories=["women"], born="1957-03-24")
    step = edit(organiser, "Player A", name="山田 花子", reading="やまだ はなこ")
    player = Player.objects.get(name="山田 花子")
    assert (player.reading, player.home_club, player.guest) == ("やまだ はなこ", "Kiel", True)
    assert (player.categories, player.born.year) == (["women"], 1957)
    day.undo(step)
    assert Player.objects.get(pk=player.pk).name == "Player A"


def test_the_page_shows_the_details_and_saves_them(organiser, day):
    player = id_of("Player A")
    assert 'value="Player A"' in organiser.page(f"/club/edit-player/?player={player}")
    saved = organiser.pages.post("/club/edit-player/", {"player": player, "name": "Anna", "hidden": "on"})
    assert saved.url == "/club/players/"
    assert Player.objects.get(name="Anna").hidden


@pytest.mark.parametrize(
    "details", [{"name": " "}, {"name": "17"}, {"born": "soon"}, {"categories": ["owls"]}]
)
def test_bad_details_are_refused_by_field(organiser, day, details):
    asked = {"player": id_of("Player A"), **details}
    assert organiser.refusal("POST", "club/edit-player/", asked)["field"] in details


def test_each_change_moves_the_standings_etag(organiser, stranger, day):
    def etag():
        return stranger.call("GET", day.route + "standings/")["ETag"]

    etags = {etag()}
    edit(organiser, "Player A", hidden=True)
    etags.add(etag())
    organiser.api("POST", "club/public-names/", {"short_names": True})
    assert len(etags | {etag()}) == 3


def test_a_pair_that_is_called_after_its_members_follows_a_new_name(organiser, day):
    day.do("add-team", kind="pair", players=[1, 2])
    edit(organiser, "Player B", name="Bea Lind")
    assert Team.objects.get().name == "Player A / Bea Lind"


def test_two_hidden_players_at_one_table_are_told_apart_by_seat(organiser, stranger, day):
    sheet = day.seat([[1, 2, 3, 4], [5, 6, 7, 8]])[0]
    for name in ("Player A", "Player C"):
        edit(organiser, name, hidden=True)
    players = stranger.api("GET", f"sheets/{sheet}/")["record"]["players"]
    assert players == ["Anonymous (1)", "Player B", "Anonymous (3)", "Player D"]


def test_the_list_is_sorted_and_offers_to_merge_namesakes(organiser, day):
    edit(organiser, "Player H", name="Ärmel")
    edit(organiser, "Player G", name="player b")
    page = organiser.page("/club/players/")
    assert re.findall(r'data-find="(.*?) *"', page)[:3] == ["Ärmel", "Player A", "player b"]
    assert page.count("same name") == 2


@pytest.mark.parametrize("url", ["players", "edit-player", "public-names", "erase-player"])
def test_the_pages_are_the_organisers(organiser, desk_helper, stranger, outsider, day, url):
    organiser.page(f"/club/{url}/")
    desk_helper.page(f"/club/{url}/", 403)
    stranger.page(f"/club/{url}/", 302)
    assert "Player A" not in outsider.page(f"/club/{url}/?player={id_of('Player A')}")
