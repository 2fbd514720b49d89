import pytest

from scorekeeper.clubs.models import Player
from tests.casual.tables import PASSED, Table, grand
from tournaments.events.models import Tournament
from tournaments.transfer.services.exports.reading import tournament_import
from tournaments.transfer.services.exports.writing import tournament_export

NEW = ["member"] * 3


@pytest.fixture(autouse=True)
def season(organiser):
    return organiser.api("POST", "club/new-season/", {"name": "Year", "slug": "year"})


def count(member, table, players=NEW):
    return member.api("POST", f"casual/{table.key}/count/", {"players": players})


def ranking(organiser):
    lines = organiser.api("GET", "seasons/year/")["tables"][0]["standings"]
    return {line["player"]: line["figure"] for line in lines}


def test_a_helper_ties_a_strangers_list_to_the_players_and_it_counts_once(organiser, desk_helper, stranger):
    club = organiser.member.club
    anke, *_ = (club.players.create(name=name) for name in ("Anke Ott", "Bernd Aal", "Bernd Zug"))
    table = Table(stranger, grand(1), grand(3, won=False), date="2026-03-06")
    assert "/count/" not in stranger.page(f"/sheets/{table.key}/")
    assert f"{table.url}count/" in desk_helper.page(f"/sheets/{table.key}/")
    form = desk_helper.pages.get(f"{table.url}count/").context["form"]
    assert form.seats() == [("Anke", str(anke.pk)), ("Bernd", ""), ("Cleo", "guest")]
    chosen = [anke.pk, Player.objects.get(name="Bernd Zug").pk, "guest"]
    desk_helper.pages.post(f"{table.url}count/", {"season": "year", "players": chosen})
    assert ranking(organiser) == {"Anke Ott": 48, "Bernd Zug": 0, "Cleo": -96}
    evening = Tournament.objects.get()
    assert (str(evening.date), evening.finished, table.sheet.finished) == ("2026-03-06", True, True)
    assert Player.objects.get(name="Cleo").guest
    assert "Ott" not in stranger.page(f"/sheets/{table.key}/")
    assert f"/t/{evening.slug}/desk/" in desk_helper.page(f"/sheets/{table.key}/")
    organiser.refusal("POST", f"casual/{table.key}/count/", {"players": chosen}, 409)
    table.do("change", rules={"preset": "isko"})
    assert ranking(organiser)["Anke Ott"] == 48


def test_the_lists_of_one_day_make_one_evening_that_can_be_read_and_exported(organiser, outsider):
    count(organiser, Table(organiser, grand(1)))
    count(organiser, Table(organiser, grand(2), players=["D", "E", "F"]))
    known = list(Player.objects.order_by("pk").values_list("pk", flat=True))
    second = Table(organiser, grand(1), PASSED, PASSED)
    second.do("join", name="D")
    second.play(grand(4))
    count(organiser, second, known[:4])
    evening = Tournament.objects.get()
    assert [series.tables.count() for series in evening.series.all()] == [2, 1]
    assert ranking(organiser) == {"Anke": 96, "D": 48, "E": 48, "Bernd": 0, "Cleo": 0, "F": 0}
    for page in ("", "desk/", "desk/log/"):
        organiser.page(f"/t/{evening.slug}/{page}")
    organiser.page(f"/sheets/{evening.sheets.last().key}/history/")
    data = tournament_export(evening)
    _step, copy = tournament_import(club=outsider.member.club, actor=None, data=data, slug="copy")
    assert copy.sheets.count() == 3


def test_a_list_counts_again_once_its_evening_is_deleted(organiser):
    table = Table(organiser, grand(1))
    count(organiser, table)
    Tournament.objects.update(deleted=table.sheet.created)
    count(organiser, table, list(Player.objects.order_by("-pk").values_list("pk", flat=True)))
    assert ranking(organiser)["Cleo"] == 48


def test_what_is_refused_stores_nothing(organiser, outsider):
    own, foreign = (each.member.club.players.create(name="Anke").pk for each in (organiser, outsider))
    table = Table(organiser, grand(1))
    for players in ([own, own, "guest"], [foreign, "guest", "guest"], NEW[:2], [*NEW, "guest"]):
        assert table.refused("count", players=players)["field"] == "players"
    assert Table(organiser).refused("count", 409, players=NEW)["code"] == "no-results"
    outsider.refusal("POST", f"casual/{table.key}/count/", {"players": NEW}, 404)
    assert (Player.objects.count(), Tournament.objects.count(), table.sheet.finished) == (2, 0, False)
