"""A match that is played on a laptop. Another club of the same database stands for that."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scorekeeper.clubs.models import Player
from tests.captains.matches import Match, picture
from tests.support.days import GRAND_WON
from tournaments.captains.models import Photo, Version

pytestmark = pytest.mark.system

RESULT = [("A", 9, 0, 480), ("B", 6, 3, 360), ("C", 3, 6, 240), ("D", 0, 9, 0)]


def upload(person, url, content, follow=True):
    return person.pages.post(url, {"file": SimpleUploadedFile("match.json", content)}, follow=follow)


def file_of(match, person=None):
    return (person or match.organiser).pages.get(match.desk + "match/laptop/file/").content


def load(match, owner):
    url = upload(owner, "/files/match/", file_of(match, match.captain())).redirect_chain[0][0]
    return Match(owner, {"tournament": url.split("/")[2], "teams": match.teams, "host": None})


def hand_in(match, content):
    return upload(match.captain(), match.desk + "match/laptop/", content).text


@pytest.fixture
def away(match, outsider):
    return load(match, outsider)


def test_the_file_holds_names_and_nothing_private(match):
    Player.objects.filter(name="A1").update(born="1931-07-23", pass_number="SK-4711", other_names=["Tiny"])
    match.do("set-fees", entry_fee="7.77")
    content = file_of(match, match.captain()).decode()
    assert '"A5"' in content
    secrets = ["1931-07-23", "SK-4711", "Tiny", "entry_fee", "Olga", match.link().split("/")[2]]
    assert [each for each in secrets if each in content] == []


def test_a_match_comes_home_with_its_substitutes_and_photos_and_counts_once(match, away):
    away.line_up("A", "A1", "A2", "A3", others=[{"name": "Anna Gast", "pass_number": "77"}])
    away.do("seat-match")
    early = file_of(away)
    away.play_out(A=40, B=30, C=20)
    away.line_up("B", "B1", "B2", "B3", "B5")
    away.play_all(A=40, B=30, C=20)
    away.organiser.pages.post(away.desk + "match/photos/", {"table": "2/1", "photo": picture()})
    assert "have arrived, and count" in hand_in(match, early)
    assert "have arrived, and count" in hand_in(match, file_of(away))
    for again in (file_of(away), early):
        assert "They count once" in hand_in(match, again)
    assert match.season.table() == RESULT
    assert [table["players"] for table in match.tables()] == [table["players"] for table in away.tables()]
    assert match.captains()["flags"] == ["Anna Gast is not in the squad of Team Ax."]
    at_home = Player.objects.filter(club=match.organiser.member.club)
    assert (at_home.count(), at_home.get(name="Anna Gast").pass_number) == (21, "77")
    assert Photo.objects.filter(match__tournament__slug=match.slug).count() == 1


def test_a_seating_that_was_drawn_at_home_goes_along_and_deals_come_back(match, outsider):
    match.do("seat-match", whole_match=True)
    away, key = load(match, outsider), match.tables()[0]["sheet"]
    assert "They count once" in hand_in(match, file_of(away))
    away.deal(away.tables()[0]["sheet"], GRAND_WON, declarer=2)
    Player.objects.filter(club=match.organiser.member.club, name="A1").update(name="A-one")
    assert "have arrived" in hand_in(match, file_of(away))
    assert match.sheet(key)["record"]["deals"] == [GRAND_WON | {"declarer": 2}]
    assert "has results" in upload(outsider, "/files/match/", file_of(match)).text


def test_changed_on_both_sides_the_manager_sees_both_and_can_choose_again(match, away):
    match.play_all(D=111)
    at_home = match.season.table()
    away.play_all(A=40, B=30, C=20)
    for _twice in range(2):
        assert "its manager chooses" in hand_in(match, file_of(away))
    assert match.season.table() == at_home
    assert "two versions" in match.organiser.page(match.season.desk)
    page = match.organiser.page(match.season.desk + "matches/1/1/")
    assert all(figure in page for figure in ("1332", "480", "<b>111</b>", "<b>40</b>"))

    def choose():
        (other,) = match.captains()["versions"]
        match.do("choose-version", version=other["version"])
        return match.season.table()

    assert [choose(), choose(), choose()] == [RESULT, at_home, RESULT]
    assert "two versions" not in match.organiser.page(match.season.desk)


def test_a_correction_of_the_managers_is_not_overwritten(match, away):
    away.play_all(A=40, B=30, C=20)
    hand_in(match, file_of(away))
    match.totals(match.tables()[0]["sheet"], 1, 2, 3, 4)
    corrected = match.season.table()
    assert "They count once" in hand_in(match, file_of(away))
    away.totals(away.tables()[1]["sheet"], 5, 6, 7, 8)
    assert "its manager chooses" in hand_in(match, file_of(away))
    match.do("choose-version")
    assert "They count once" in hand_in(match, file_of(away))
    assert match.season.table() == corrected


def test_other_rules_or_penalties_from_a_laptop_wait_for_the_manager(match, away):
    away.do("adjust", player="B1", points=-500, reason="Rude")
    assert "its manager chooses" in hand_in(match, file_of(away))
    assert match.standings()["standings"][0]["total"] == 0


def test_a_file_changes_no_record_and_reaches_no_player_by_uuid(match, away, club):
    hidden = Player.objects.create(club=club, name="Hilde Geheim", hidden=True)
    whole = json.loads(file_of(away))
    whole["play"]["players"][0] |= {"uuid": str(hidden.uuid), "name": "Who"}
    whole["play"]["players"][1] |= {"name": "Renamed", "pass_number": "1"}
    assert "have arrived" in hand_in(match, json.dumps(whole).encode())
    assert not hidden.entrants.exists()
    assert not club.players.exclude(pass_number="").exists()
    assert not club.players.filter(name="Renamed").exists()


def _places(value, path=()):
    inner = (
        value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else ()
    )
    for key, each in inner:
        yield (*path, key)
        yield from _places(each, (*path, key))


def _without(content, path):
    whole = holder = json.loads(content)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = None
    return json.dumps(whole).encode()


def test_a_file_that_lacks_any_part_is_refused_or_taken_without_a_server_error(match, outsider):
    match.do("seat-match")
    outward, captain = file_of(match), match.captain()
    for path in _places(json.loads(outward)):
        if path[0] != "play" and len(path) < 4:
            assert upload(outsider, "/files/match/", _without(outward, path)).status_code in (200, 400)
    homeward = file_of(load(match, outsider))
    for path in _places(json.loads(homeward)):
        if len(path) < 5:
            answer = upload(captain, match.desk + "match/laptop/", _without(homeward, path), follow=False)
            assert answer.status_code in (302, 400)


def test_the_wrong_file_is_named_as_such(match, away, organiser):
    assert "not the file that a laptop sends back" in hand_in(match, file_of(match))
    assert "not the file of a league match" in upload(away.organiser, "/files/match/", file_of(away)).text
    other = Match.first_of(organiser, slug="south")
    assert "of another match" in hand_in(other, file_of(away))


def test_an_erased_name_leaves_the_version_that_is_kept(match, away, club):
    match.play_all(D=111)
    away.play_all(A=40)
    hand_in(match, file_of(away))
    erased = {"player": club.players.get(name="A1").pk, "confirmed": True}
    match.organiser.api("POST", "club/erase-player/", erased)
    assert '"A1"' not in json.dumps(Version.objects.get().play)
    match.do("choose-version", version=Version.objects.get().pk)
    assert not club.players.filter(name="A1").exists()
