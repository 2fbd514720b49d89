"""A club takes its file to another club's place."""

import copy
import datetime
import json
import zipfile

import pytest
from django.db import connection, transaction
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scorekeeper.base.errors import Conflict
from scorekeeper.clubs.models import ApiToken, Club, Player
from scorekeeper.engines.phrases import joined
from scorekeeper.sheets.models import LateDeal, Sheet
from tests.seasons.year import Year, two_evenings
from tests.support.days import GRAND_WON, Day
from tests.support.full_club import FullClub
from tests.transfer.club_files import all_rows, bring, delete, download, packed, unpacked, without_ids
from tests.transfer.lists import as_file, send
from tests.transfer.test_exports import JUNK, paths
from tournaments.events.models import Tournament
from tournaments.seasons.models import Season
from tournaments.transfer.services.moving import archive, arriving, reading, transit


def answers(organiser):
    routes = ["seasons/2026/", "club/money/", "club/players/"]
    for slug in ("evening-1", "evening-2", "cup"):
        routes += [f"tournaments/{slug}/{part}/" for part in ("standings", "cash", "log")]
    found = {route: organiser.api("GET", route) for route in routes}
    for place, line in enumerate(found["seasons/2026/"]["tables"][0]["standings"][:2]):
        found[place] = organiser.api("GET", f"players/{line['player_id']}/")
    return without_ids(found)


def test_a_whole_club_arrives_equal_and_is_not_doubled(organiser, outsider):
    club = FullClub(organiser)
    club.cup.do("pay", player=1, purpose="entry")
    organiser.api("POST", "club/set-currency/", {"currency": "CHF"})
    organiser.api("POST", "club/public-names/", {"short_names": True})
    organiser.api(
        "POST", "club/erase-player/", {"player": Player.objects.get(name="Uta Ott").pk, "confirmed": True}
    )
    Day(organiser, 3, "mistake").do("delete", name="Winter Cup")
    organiser.api("POST", "club/new-season/", {"name": "Old", "slug": "old"})
    organiser.api("POST", "seasons/old/delete/", {})
    before, file = answers(organiser), download(organiser)
    secrets = [organiser.member.user.password, ApiToken.objects.first().digest]
    secrets += [key for keys in Sheet.objects.values_list("key", "link_key") for key in keys]
    assert not any(secret in json.dumps(unpacked(file)) for secret in [*secrets, "Pik Sieben"])
    delete(organiser, "Herz Bube")

    assert bring(outsider, file)["addresses"] == {}
    assert answers(outsider) == before
    assert [each["name"] for each in outsider.api("GET", "club/deleted/")] == ["Old", "Winter Cup"]
    # Three events, the deleted one, and the league's two matches.
    assert "Tournaments that were here already, and stay as they are: 6." in bring(outsider, file)["message"]
    again = unpacked(download(outsider))
    # The two imports are logged.
    del again["club.json"]["log"][-2:]
    assert again == unpacked(file)
    assert not Club.with_in_transit.exclude(in_transit=None).exists()


def test_taken_addresses_are_named_and_no_other_clubs_row_changes(organiser, outsider):
    year = two_evenings(organiser)
    Day(organiser, 3, "mistake").do("delete", name="Winter Cup")
    Club.objects.filter(pk=outsider.member.club_id).update(slug="pik")
    file, before = download(organiser), all_rows()
    del before["clubs.Club", outsider.member.club_id]
    assert bring(outsider, file)["addresses"] == {
        "/t/evening-1/": "/t/pik-evening-1/",
        "/t/evening-2/": "/t/pik-evening-2/",
        "/s/2026/": "/s/pik-2026/",
    }
    assert before.items() <= all_rows().items()
    assert without_ids(outsider.api("GET", "seasons/pik-2026/")["tables"][0]["standings"][0])["figure"] == 540
    assert year.figures()["Cleo"] == 540
    theirs = Player.objects.filter(entrants__tournament__club=outsider.member.club_id)
    assert set(theirs.values_list("club", flat=True)) == {outsider.member.club_id}
    assert not Player.objects.filter(club=organiser.member.club, seats__sheet__club=outsider.member.club_id)


def test_a_later_file_brings_its_new_evening_and_nobody_who_was_erased(organiser, outsider):
    year = two_evenings(organiser)
    bring(outsider, download(organiser))
    theirs = outsider.member.club
    outsider.api(
        "POST", "club/erase-player/", {"player": theirs.players.get(name="Dora Dietz").pk, "confirmed": True}
    )
    theirs.seasons.update(name="Renamed")
    year.evening((1, 2, 3), names=["Anna Adler", "Cleo Conrad", "Emil Ernst"])
    assert "New players: 1. Tournaments: 1. Seasons: 0." in bring(outsider, download(organiser))["message"]
    assert not theirs.players.filter(name="Dora Dietz").exists()
    lines = outsider.api("GET", f"seasons/{theirs.seasons.get().slug}/")["tables"][0]["standings"]
    assert [line["figure"] for line in lines] == [542, 470, 101, 50, 3]


def test_a_club_that_has_played_keeps_its_settings_players_and_seasons(organiser, outsider):
    Year(organiser).evening((1, 2, 3, 4))
    organiser.api("POST", "club/set-currency/", {"currency": "CHF"})
    Day(outsider, ["Anna Adler"], "own")
    outsider.api("POST", "club/new-season/", {"name": "Year 2026"})
    outsider.member.club.seasons.get().tables.update(options={"keep": "best", "count": 1})
    bring(outsider, download(organiser))
    theirs = Club.objects.get(pk=outsider.member.club_id)
    assert (theirs.name, outsider.api("GET", "club/money/")["currency"]) == ("Pik Sieben", "EUR")
    assert (theirs.players.filter(name="Anna Adler").count(), theirs.seasons.count()) == (2, 2)


def test_a_late_deal_still_waits_for_the_desk(organiser, outsider):
    day = Day(organiser, 3)
    (key,) = day.seat()
    day.do("time-is-up", series=1)
    for verdict, declarer in (("refused", 1), ("waiting", 2)):
        deal = GRAND_WON | {"declarer": declarer}
        LateDeal.objects.create(
            event=Tournament.objects.get(), sheet_key=key, number=1, deal=deal, verdict=verdict
        )
    send(outsider, "import", organiser.call("GET", day.route + "export/").content, 201, slug="copy")
    sheet = Sheet.objects.get(club=outsider.member.club)
    outsider.api("POST", "tournaments/copy/take-late-deals/", {"sheet": sheet.key})
    assert [seat.total for seat in sheet.seats.all()] == [0, 98, 0]


@pytest.fixture
def small(organiser):
    """The members of a small club's file."""
    Year(organiser).evening((1, 2, 3), names=["A", "B", "C"])
    organiser.api("POST", "club/save-house-rules/", {"name": "Fridays", "game": "skat"})
    organiser.api("POST", "club/set-currency/", {"currency": "CHF"})
    sizes = [{"players": 4, "prizes": ["100"]}]
    organiser.api("POST", "club/save-prize-table/", {"name": "All", "kind": "percent", "sizes": sizes})
    organiser.api("POST", "sheets/", {"game": "skat", "players": ["A", "B", "C"]})
    return unpacked(download(organiser))


def changed(members, path, value):
    whole = inner = copy.deepcopy(members)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return packed(whole)


def test_damage_is_refused_with_its_place_and_leaves_nothing(small, outsider):
    evening, uuid = "tournaments/evening-1.json", "00000000-0000-4000-8000-000000000000"
    before = all_rows()
    for path, value, place in [
        (["club.json", "format"], 3, "format"),
        (["club.json", "club", "association"], 1, "club.association"),
        (["club.json", "players", 0, "club"], 1, "players.1.club"),
        (["club.json", "players", 1, "uuid"], small["club.json"]["players"][0]["uuid"], "players.2"),
        (["club.json", "treasury", "currency"], "XXX", "treasury.currency"),
        (["club.json", "house_rules", 0, "game"], "chess", "house_rules.1.game"),
        (["club.json", "prize_tables", 0, "rows"], [1], "prize_tables.1"),
        (["club.json", "seasons", 0, "evenings"], ["another-clubs"], "seasons.1.evenings"),
        (["club.json", "sheets", 0, "record", "deals"], [{"passed": True}], "sheets.1.entries"),
        ([evening, "tournament", "uuid"], uuid, f"{evening}.tournament.uuid"),
        ([evening, "players", 2, "uuid"], uuid, f"{evening}.players.3.uuid"),
        ([evening, "log", -1, "words"], {}, f"{evening}.log.{len(small[evening]['log'])}.words"),
    ]:
        assert bring(outsider, changed(small, path, value), 400)["error"]["field"] == place
    assert bring(outsider, packed({"club.json": small["club.json"]}), 400)["error"]["field"] == evening
    assert all_rows() == before


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=15)
@given(choice=st.integers(0, 10_000), value=st.sampled_from(JUNK))
def test_any_damage_is_refused_or_gives_a_sound_club(small, outsider, choice, value):
    places = list(paths(small["club.json"], ("club.json",)))
    file = changed(small, places[choice % len(places)], value)
    with transaction.atomic():
        response = outsider.pages.post("/files/club/", {"file": as_file(file)})
        arrived = Tournament.with_deleted.filter(club=outsider.member.club).exists()
        assert response.status_code == 200 or (response.status_code, arrived) == (400, False)
        assert unpacked(download(outsider))["club.json"]["format"] == 2
        transaction.set_rollback(True)


def test_what_is_no_clubs_file_or_too_large_is_refused(small, outsider, monkeypatch):
    file = packed(small)
    tournament = json.dumps(small["tournaments/evening-1.json"])
    for other in (
        tournament,
        file[:-30],
        file[:60] + bytes(40) + file[100:],
        packed(small, zipfile.ZIP_BZIP2),
    ):
        assert bring(outsider, other, 400)["error"]["code"] == "no-club-file"
    for limit, code in (
        ("MAX_BYTES", "too-large"),
        ("MAX_UNPACKED_MEGABYTES", "too-large"),
        ("MAX_PLAYERS", "too-many"),
    ):
        with monkeypatch.context() as patch:
            patch.setattr(archive, limit, 0)
            assert bring(outsider, file, 400)["error"]["code"] == code


def test_nobody_sees_a_club_on_its_way_and_a_stopped_import_is_cleared_away(
    small, outsider, stranger, monkeypatch
):
    def stop(holding):
        raise Conflict("stopped", joined(["Stopped"]))

    before = all_rows()
    with monkeypatch.context() as patch:
        patch.setattr(arriving, "keep_holding", stop)
        patch.setattr(transit, "club_destroy", lambda club: None)
        bring(outsider, packed(small), 409)
    held = Tournament.with_deleted.get(club__in_transit__isnull=False)
    assert (Club.objects.count(), Tournament.objects.count(), Season.objects.count()) == (2, 1, 1)
    for url in (held.get_absolute_url(), f"/c/{held.club.slug}/"):
        stranger.page(url, 404)
    transit.abandoned_destroy()
    transit.keep_holding(held.club)
    Club.with_in_transit.filter(pk=held.club_id).update(
        in_transit=timezone.now() - datetime.timedelta(minutes=16)
    )
    with pytest.raises(Conflict, match="interrupted"):
        transit.keep_holding(held.club)
    transit.abandoned_destroy()
    assert all_rows() == before


@pytest.mark.django_db(transaction=True)
def test_only_the_handover_is_one_transaction(small, outsider, monkeypatch):
    """SQLite has one writer, so any other club's deal would wait for a long one."""
    in_transaction = []
    for module in (reading, arriving):
        monkeypatch.setattr(
            module, "keep_holding", lambda _: in_transaction.append(connection.in_atomic_block)
        )
    outsider.pages.post("/files/club/", {"file": as_file(packed(small)), "csrfmiddlewaretoken": "x"})
    assert in_transaction == [False, True]
